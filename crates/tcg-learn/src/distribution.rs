//! The options of a batch as a table, one row for each position.

use tcg_game::Batch;
use tcg_model::Backend;
use tch::Tensor;

/// The logit of padding. Its probability is exactly zero, and zero times it is not NaN.
const NEVER: f64 = -1e9;

pub(crate) struct OptionTable {
    backend: Backend,
    shape: [i64; 2],
    /// Where each option lies in the flattened table.
    cells: Tensor,
}

impl OptionTable {
    pub fn new(batch: &Batch, backend: Backend) -> Self {
        let counts = batch.options.position_starts.windows(2).map(|it| i64::from(it[1] - it[0]));
        let shape = [counts.len() as i64, counts.clone().max().unwrap_or(0)];
        let row = |(row, count): (i64, i64)| row * shape[1]..row * shape[1] + count;
        let cells: Vec<i64> = (0..).zip(counts).flat_map(row).collect();
        OptionTable { backend, shape, cells: backend.upload(&cells) }
    }

    /// Each position's log-probabilities, from one logit for each option.
    pub fn log_policy(&self, logits: &Tensor) -> Tensor {
        let size = self.shape[0] * self.shape[1];
        let padding = Tensor::full(size, NEVER, (logits.kind(), logits.device()));
        padding.index_copy(0, &self.cells, logits).view(self.shape).log_softmax(1, None)
    }

    /// The log-probability that each position's choice is one of its `right` options.
    pub fn log_share<'a>(
        &self,
        log_policy: &Tensor,
        right: impl Iterator<Item = &'a [u16]>,
    ) -> Tensor {
        let mut mask = vec![NEVER as f32; (self.shape[0] * self.shape[1]) as usize];
        for (row, right) in mask.chunks_mut(self.shape[1] as usize).zip(right) {
            right.iter().for_each(|&option| row[usize::from(option)] = 0.0);
        }
        (log_policy + self.backend.upload(&mask).view(self.shape)).logsumexp(1, false)
    }
}

/// Each row's mean of `values` under the policy.
pub(crate) fn expectation(log_policy: &Tensor, values: &Tensor) -> Tensor {
    (log_policy.exp() * values).sum_dim_intlist(1, false, None)
}

/// Each row's cross-entropy of `logits` against the probabilities in `targets`.
pub(crate) fn cross_entropy(logits: &Tensor, targets: &Tensor) -> Tensor {
    -(logits.log_softmax(1, None) * targets).sum_dim_intlist(1, false, None)
}

#[cfg(test)]
mod tests {
    use tcg_game::{Encode, toy::Encoder};
    use tch::Kind;

    use super::*;

    #[test]
    fn padding_changes_no_probability_and_no_gradient_is_nan() {
        for (kind, longest) in [(Kind::Float, 3), (Kind::Float, 60), (Kind::BFloat16, 60)] {
            let mut batch = Batch::new(Encoder::default().schema());
            batch.options.position_starts = vec![0, 3, 3 + longest];
            let table = OptionTable::new(&batch, Backend::CPU);
            let logits = Tensor::arange(i64::from(3 + longest), (kind, tch::Device::Cpu)) + 1;
            let logits = logits.set_requires_grad(true);
            // As in the network, whose logits are fp32 in every precision.
            let log_policy = table.log_policy(&logits.to_kind(Kind::Float));
            let entropy = -expectation(&log_policy, &log_policy);

            let shares = Vec::<f32>::try_from(log_policy.get(0).exp()).unwrap();
            for (share, expected) in shares.iter().zip([0.090, 0.245, 0.665]) {
                assert!((share - expected).abs() < 1e-3);
            }
            assert!(shares[3..].iter().all(|&share| share == 0.0));
            assert!((entropy.double_value(&[0]) - 0.8324).abs() < 1e-4);
            let either = table.log_share(&log_policy, [&[0, 2][..], &[1]].into_iter());
            assert!((either.exp().double_value(&[0]) - 0.755).abs() < 1e-3);
            (entropy + either).sum(None).backward();
            assert_eq!(logits.grad().isfinite().all().int64_value(&[]), 1);
        }
    }
}
