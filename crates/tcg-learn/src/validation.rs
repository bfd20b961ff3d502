//! How well a policy predicts lessons that it was not trained on.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tcg_game::{Evaluate, EvaluateError, best};
use tcg_rollout::RolloutError;
use tcg_search::log_sum_exp;

use crate::{
    TrainError,
    learner::{Learner, Sample},
    lessons::Answer,
};

/// A policy's marks on held-out episodes. Forced decisions are not among them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    /// The mean negative log-probability of a right answer.
    pub loss: f64,
    /// Over all decisions.
    #[serde(flatten)]
    pub agreement: Agreement,
    /// How often a position of a won game is rated above one of a lost game, if there are both.
    pub value_auc: Option<f64>,
    /// By the kind of option that the teacher chose, as the encoder's schema names it.
    pub kinds: BTreeMap<String, Agreement>,
}

/// How often a policy's best option is the teacher's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    /// The number of decisions.
    pub decisions: usize,
    /// The share where it is the teacher's choice or an equivalent one.
    pub accuracy: f64,
    /// The share where it is the very option that the teacher chose.
    pub exact: f64,
}

impl Agreement {
    fn of(marks: &[Mark]) -> Agreement {
        let accuracy = mean(marks, |mark| mark.is_right.into());
        Agreement { decisions: marks.len(), accuracy, exact: mean(marks, |it| it.is_exact.into()) }
    }
}

impl Validation {
    /// The agreement by kind as lines of a table, the commonest kind first.
    pub fn table(&self) -> String {
        let mut kinds = Vec::from_iter(self.kinds.iter().map(|(kind, it)| (kind.as_str(), it)));
        kinds.sort_by_key(|(_, agreement)| Reverse(agreement.decisions));
        let row = |(kind, &Agreement { decisions, accuracy, exact })| {
            format!(
                "  {kind:<16} {decisions:>9} {:>6.1}% {:>14.1}%\n",
                100.0 * exact,
                100.0 * accuracy
            )
        };
        let rows: String = kinds.into_iter().chain([("All", &self.agreement)]).map(row).collect();
        format!("  Teacher's choice Decisions   Exact   Or equivalent\n{rows}")
    }
}

impl fmt::Display for Validation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let accuracy = 100.0 * self.agreement.accuracy;
        write!(out, "accuracy {accuracy:.1}%, loss {:.3}", self.loss)?;
        self.value_auc.map_or(Ok(()), |auc| write!(out, ", value AUC {auc:.3}"))
    }
}

struct Mark {
    kind: u8,
    loss: f32,
    is_right: bool,
    is_exact: bool,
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
                kind: batch.options.kinds[batch.options.of(index).start + answer.chosen],
                loss: log_sum_exp(logits) - log_sum_exp(&right),
                is_right: answer.right.contains(&(best(logits) as u16)),
                is_exact: best(logits) == answer.chosen,
                rating: win - loss,
                reward: answer.reward,
            }
        };
        Ok(chunk.iter().enumerate().map(mark).collect())
    };
    let marks: Result<Vec<_>, _> = samples.par_chunks(256).map(mark).collect();
    let mut marks: Vec<Mark> = marks.map_err(RolloutError::from)?.into_iter().flatten().collect();
    marks.sort_by_key(|mark| mark.kind);
    let of_kind = |marks: &[Mark]| {
        (net.schema().options.kinds[usize::from(marks[0].kind)].name.clone(), Agreement::of(marks))
    };
    let ratings =
        |reward| marks.iter().filter(move |it| it.reward == Some(reward)).map(|it| it.rating);
    Ok(Validation {
        loss: mean(&marks, |mark| mark.loss.into()),
        agreement: Agreement::of(&marks),
        value_auc: auc(ratings(1.0).collect(), ratings(-1.0).collect()),
        kinds: marks.chunk_by(|a, b| a.kind == b.kind).map(of_kind).collect(),
    })
}

fn mean(marks: &[Mark], read: fn(&Mark) -> f64) -> f64 {
    marks.iter().map(read).sum::<f64>() / marks.len() as f64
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
