//! From a network's logits to a move.

use rand::Rng;
use tcg_game::{Batch, Evaluate, Evaluation, best};
use tcg_search::log_sum_exp;

use crate::RolloutError;

/// Evaluates, and refuses scores that no move should be chosen by.
pub(crate) fn score(network: &dyn Evaluate, batch: &Batch) -> Result<Evaluation, RolloutError> {
    let scores = network.evaluate(batch)?;
    let finite = scores.logits.iter().chain(&scores.values).all(|value| value.is_finite());
    finite.then_some(scores).ok_or(RolloutError::NotFinite)
}

/// An index drawn from the softmax of `logits`, and its log-probability.
pub(crate) fn sample(logits: &[f32], rng: &mut impl Rng) -> (usize, f32) {
    let total = log_sum_exp(logits);
    let mut left: f32 = rng.random();
    let drawn = logits.iter().position(|logit| {
        left -= (logit - total).exp();
        left < 0.0
    });
    // Rounding can leave a sliver of probability over.
    let index = drawn.unwrap_or_else(|| best(logits));
    (index, logits[index] - total)
}

#[cfg(test)]
mod tests {
    use tcg_game::Seed;

    use super::*;

    #[test]
    fn samples_follow_the_softmax() {
        let (mut rng, mut counts) = (Seed(1).rng(), [0.0_f32; 3]);
        let expected = [0.090, 0.245, 0.665];
        for _ in 0..100_000 {
            let (index, log_probability) = sample(&[101.0, 102.0, 103.0], &mut rng);
            assert!((log_probability.exp() - expected[index]).abs() < 1e-3);
            counts[index] += 1e-5;
        }
        for (share, expected) in counts.into_iter().zip(expected) {
            assert!((share - expected).abs() < 0.006, "{counts:?}");
        }
    }
}
