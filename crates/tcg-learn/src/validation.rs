//! How well a policy predicts lessons that it was not trained on.

use std::fmt;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tcg_game::{Evaluate, EvaluateError};
use tcg_rollout::{RolloutError, best, log_sum_exp};

use crate::{
    TrainError,
    learner::{Learner, Sample},
    lessons::Answer,
};

/// A policy's marks on held-out episodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    /// The mean negative log-probability of a right answer.
    pub loss: f64,
    /// The share of decisions where the best option is a right one.
    pub accuracy: f64,
    /// How often a position of a won game is rated above one of a lost game, if there are both.
    pub value_auc: Option<f64>,
}

impl fmt::Display for Validation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "accuracy {:.1}%, loss {:.3}", 100.0 * self.accuracy, self.loss)?;
        self.value_auc.map_or(Ok(()), |auc| write!(out, ", value AUC {auc:.3}"))
    }
}

struct Mark {
    loss: f32,
    is_right: bool,
    /// P(win) - P(loss).
    rating: f32,
    reward: Option<f32>,
}

pub(crate) fn validate(
    learner: &Learner,
    samples: &[Sample<&Answer>],
) -> Result<Validation, TrainError> {
    let (policy, net) = (learner.policy(), &*learner.net);
    let mark = |chunk: &[Sample<&Answer>]| -> Result<Vec<Mark>, EvaluateError> {
        let batch = Sample::gather(chunk, net);
        let scores = policy.evaluate(&batch)?;
        let mark = |(index, sample): (usize, &Sample<&Answer>)| {
            let (logits, answer) = (&scores.logits[batch.options.of(index)], sample.target);
            let right = Vec::from_iter(answer.right.iter().map(|&at| logits[usize::from(at)]));
            let [loss, _, win] = scores.chances[index];
            Mark {
                loss: log_sum_exp(logits) - log_sum_exp(&right),
                is_right: answer.right.contains(&(best(logits) as u16)),
                rating: win - loss,
                reward: answer.reward,
            }
        };
        Ok(chunk.iter().enumerate().map(mark).collect())
    };
    let marks: Result<Vec<_>, _> = samples.par_chunks(256).map(mark).collect();
    let marks: Vec<Mark> = marks.map_err(RolloutError::from)?.into_iter().flatten().collect();
    let mean = |read: fn(&Mark) -> f64| marks.iter().map(read).sum::<f64>() / marks.len() as f64;
    let ratings =
        |reward| marks.iter().filter(move |it| it.reward == Some(reward)).map(|it| it.rating);
    Ok(Validation {
        loss: mean(|mark| mark.loss.into()),
        accuracy: mean(|mark| mark.is_right.into()),
        value_auc: auc(ratings(1.0).collect(), ratings(-1.0).collect()),
    })
}

/// The share of pairs in which the won rating is the higher, with half for a tie.
fn auc(won: Vec<f32>, mut lost: Vec<f32>) -> Option<f64> {
    lost.sort_by(f32::total_cmp);
    let halves = |won| lost.partition_point(|it| it < won) + lost.partition_point(|it| it <= won);
    let pairs = won.len() * lost.len();
    (pairs > 0).then(|| won.iter().map(halves).sum::<usize>() as f64 / (2 * pairs) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auc_counts_pairs_and_halves_ties() {
        assert_eq!(auc(vec![0.9, 0.2], vec![0.5, 0.2]), Some(0.625));
        assert_eq!(auc(vec![0.9], vec![]), None);
    }
}
