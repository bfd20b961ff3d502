use tcg_cpu::Network;
use tcg_game::Batch;
use tch::{Kind, Tensor};

use crate::{
    Output, Policy,
    policy::{Weights, as_tensors},
    prepare_thread,
};

/// The gradient of a loss by a policy's weights, summed over batches.
pub struct Gradient<'a>(Sum<'a>);

enum Sum<'a> {
    Rust(&'a Network, Vec<f32>),
    Libtorch { policy: &'a Policy, weights: Tensor, sum: Tensor },
}

impl Policy {
    /// A gradient of zeros.
    pub fn gradient(&self) -> Gradient<'_> {
        prepare_thread();
        Gradient(match &self.weights {
            Weights::Rust(network) => Sum::Rust(network, vec![0.0; self.net.weight_count()]),
            Weights::Libtorch(shared) => {
                let weights = shared.get().set_requires_grad(true);
                let sum = Tensor::zeros(weights.size(), (Kind::Float, weights.device()));
                Sum::Libtorch { policy: self, weights, sum }
            }
        })
    }
}

impl Gradient<'_> {
    /// Adds that of one batch's `loss`, and returns whatever else that gives beside the loss.
    pub fn add<T>(&mut self, batch: &Batch, loss: impl FnOnce(Output) -> (Tensor, T)) -> T {
        match &mut self.0 {
            Sum::Rust(network, sum) => network.add_gradient(batch, sum, |scores| {
                let output = as_tensors(scores).map(|it| it.set_requires_grad(true));
                let leaves = output.each_ref().map(Tensor::shallow_clone);
                let (loss, rest) = loss(output);
                loss.backward();
                let slopes = leaves.map(|leaf| {
                    let mut slopes = vec![0.0; leaf.numel()];
                    // A loss need not read every head.
                    if leaf.grad().defined() {
                        leaf.grad().copy_data(&mut slopes, leaf.numel());
                    }
                    slopes
                });
                (slopes, rest)
            }),
            Sum::Libtorch { policy, weights, sum } => {
                let (loss, rest) = loss(policy.run(weights, policy.inputs(batch)));
                *sum += Tensor::run_backward(&[loss], &[&*weights], false, false).remove(0);
                rest
            }
        }
    }

    /// The sum, as a flat fp32 vector on the policy's device.
    pub fn total(self) -> Tensor {
        match self.0 {
            Sum::Rust(_, sum) => Tensor::from_slice(&sum),
            Sum::Libtorch { sum, .. } => sum,
        }
    }
}
