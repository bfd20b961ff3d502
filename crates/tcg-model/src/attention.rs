//! Attention over lines of packed positions, on libtorch.

use tch::{Device, Kind, TchError, Tensor};

/// A way to compute it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attention {
    /// Two products and a softmax.
    Plain,
    /// CUDA's memory-efficient kernel, which on lines this short beats the one that libtorch picks.
    Fused,
}

/// The fused kernel takes only heads whose size is a multiple of this.
const ALIGNMENT: i64 = 8;

impl Attention {
    /// The fused kernel, if on this device it gives the plain outputs and gradients.
    pub fn best_on(device: Device) -> Attention {
        let agrees = |kind| Attention::Fused.agrees_with_plain(kind, device).unwrap_or(false);
        let is_sound = agrees(Kind::Float) && agrees(Kind::BFloat16);
        if is_sound { Attention::Fused } else { Attention::Plain }
    }

    /// The inputs are `[lines, heads, length, size]`, and `mask` is added to every head's scores.
    pub fn apply(self, inputs: [&Tensor; 3], mask: &Tensor) -> Tensor {
        let method = if inputs[0].size()[3] % ALIGNMENT == 0 { self } else { Attention::Plain };
        // As with every other operation of libtorch's, what is left to fail is memory.
        method.attempt(inputs, mask).unwrap()
    }

    fn attempt(self, [query, key, value]: [&Tensor; 3], mask: &Tensor) -> Result<Tensor, TchError> {
        let (_, heads, _, size) = query.size4()?;
        match self {
            Attention::Plain => {
                let scores = query.f_matmul(&key.transpose(2, 3))? / (size as f64).sqrt();
                (scores + mask).softmax(-1, None).f_matmul(value)
            }
            Attention::Fused => {
                let (mask, learns) =
                    (mask.expand([-1, heads, -1, -1], false), query.requires_grad());
                let (out, ..) = Tensor::f_internal_scaled_dot_product_efficient_attention(
                    query,
                    key,
                    value,
                    Some(mask),
                    learns,
                    0.0,
                    false,
                    None,
                )?;
                Ok(out)
            }
        }
    }

    fn agrees_with_plain(self, kind: Kind, device: Device) -> Result<bool, TchError> {
        let waves = |shape: [i64; 4], pace: f64| {
            let steps = Tensor::arange(shape.iter().product::<i64>(), (Kind::Float, device));
            (steps * pace).sin().view(shape)
        };
        let inputs = [(48, 0.3), (32, 0.7), (32, 1.1)].map(|(length, pace)| {
            waves([4, 2, length, 32], pace).to_kind(kind).set_requires_grad(true)
        });
        let mask = waves([4, 1, 48, 32], 1.7).gt(0.0).to_kind(kind) * -1e9;
        let results = |method: Attention| -> Result<Tensor, TchError> {
            let out = method.attempt(inputs.each_ref(), &mask)?;
            let slopes = Tensor::f_run_backward(&[out.square().sum(None)], &inputs, false, false)?;
            let all = Vec::from_iter(slopes.iter().chain([&out]).map(|it| it.reshape(-1)));
            Ok(Tensor::cat(&all, 0).to_kind(Kind::Float))
        };
        let (found, expected) = (results(self)?, results(Attention::Plain)?);
        Ok(((found - &expected).norm() / expected.norm()).f_double_value(&[])? < 0.03)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_without_the_fused_kernel_gets_the_plain_one() {
        assert!(Attention::Plain.agrees_with_plain(Kind::BFloat16, Device::Cpu).unwrap());
        assert_eq!(Attention::best_on(Device::Cpu), Attention::Plain);
    }
}
