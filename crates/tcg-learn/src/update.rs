//! What every update from a round of self-play has in common.

use rand::seq::SliceRandom;
use serde::Serialize;
use tcg_game::{Batch, GameRng};
use tcg_model::{Backend, Output, Policy};
use tcg_rollout::Deadline;
use tch::Tensor;

use crate::{
    Recipe, Team, TrainError,
    advantage::Credit,
    distribution::cross_entropy,
    learner::{Learner, Sample, minibatches},
};

/// The means over one update. `docs/training.md` says how to read them.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Metrics {
    /// PPO's clipped objective, negated, or the cross-entropy of the search's visits.
    pub policy_loss: f64,
    /// The critic's squared error.
    pub value_loss: f64,
    /// The cross-entropy of loss, draw and win.
    pub outcome_loss: f64,
    /// The policy's entropy, in nats.
    pub entropy: f64,
    /// The KL divergence from what played: an earlier policy, or the search's visits.
    pub kl: f64,
    /// The KL divergence from the best policy so far, while the recipe penalises it.
    pub anchor_kl: f64,
    /// The share of moves whose probability ratio left PPO's clip range.
    pub clip_fraction: f64,
    /// The norm of the gradient, before clipping.
    pub gradient_norm: f64,
    /// The share of the returns' variance that the critic, or the search, foresaw.
    pub explained_variance: f64,
    /// The share of the value head's squared error that the hidden-card critic removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critic_gain: Option<f64>,
    /// The share of moves that gave up the rest of a turn.
    pub end_turn_rate: f64,
    /// The learning rate.
    pub learning_rate: f64,
}

impl Metrics {
    /// Those that are known before the first step.
    pub(crate) fn of_round<'a>(
        credits: impl Iterator<Item = &'a Credit> + Clone,
        learning_rate: f64,
        team: &Team,
    ) -> Self {
        let of = |read: fn(&Credit) -> f32| moments(credits.clone().map(read), team);
        Metrics {
            explained_variance: 1.0 - of(|it| it.advantage).1 / of(|it| it.value).1.max(1e-12),
            end_turn_rate: of(|it| it.played.is_pass.into()).0,
            learning_rate,
            ..Metrics::default()
        }
    }
}

/// The mean and the variance of every rank's values.
pub(crate) fn moments(values: impl Iterator<Item = f32> + Clone, team: &Team) -> (f64, f64) {
    let (count, values) = (team.total(values.clone().count()) as f64, values.map(f64::from));
    let mean = team.totals([values.clone().sum()])[0] / count;
    (mean, team.totals([values.map(|value| (value - mean).powi(2)).sum()])[0] / count)
}

/// The loss of each sample, and what [`Metrics`] reports of it.
pub(crate) struct Losses {
    pub total: Tensor,
    pub policy: Tensor,
    pub value: Tensor,
    pub outcome: Tensor,
    pub entropy: Tensor,
    pub kl: Tensor,
    pub anchor_kl: Tensor,
    pub clipped: Tensor,
}

/// The losses of the value head and of the outcome head.
pub(crate) fn value_losses<'a>(
    output: &Output,
    credits: impl Iterator<Item = &'a Credit> + Clone,
    backend: Backend,
) -> (Tensor, Tensor) {
    let values = backend.upload(&Vec::from_iter(credits.clone().map(|credit| credit.value)));
    let chances = backend.upload(&Vec::from_iter(credits.flat_map(|credit| credit.chances)));
    ((&output.values - values).square(), cross_entropy(&output.outcomes, &chances.view([-1, 3])))
}

/// One update.
pub(crate) struct Update<'a> {
    pub recipe: &'a Recipe,
    /// The moves trained so far, which schedules go by.
    pub trained: u64,
    /// The most moves to train, over all ranks.
    pub limit: usize,
    pub learner: &'a mut Learner,
    pub rng: &'a mut GameRng,
    pub deadline: &'a Deadline,
    /// Gets the weights for the next round, once only the recipe's `overlap` of the steps is left.
    pub hand_over: &'a dyn Fn(Policy),
}

/// The number of this rank's moves that an update trained and its metrics, unless no rank had any.
pub(crate) type Updated = Result<Option<(usize, Metrics)>, TrainError>;

impl Update<'_> {
    /// Makes `passes` over `samples`, which are shuffled already, and completes `round`. The count
    /// that it returns is of samples, in every pass.
    pub fn descend<T: Sync>(
        self,
        samples: &mut [Sample<T>],
        passes: u32,
        round: Metrics,
        loss: impl Fn(&Batch, &[Sample<T>], Output) -> Losses + Sync,
    ) -> Updated {
        let Update { recipe, learner, rng, deadline, hand_over, .. } = self;
        let sizes = recipe.sizes(learner.backend);
        let (steps, team) =
            (learner.steps_for(samples.len(), sizes.minibatch), learner.team.clone());
        let (mut sums, mut seen, mut taken) = (Vec::new(), 0, 0);
        let steps_alone = (1.0 - sizes.overlap) * steps as f64 * f64::from(passes);
        let mut hand_over = Some(hand_over);
        for _ in 0..passes {
            for minibatch in minibatches(samples, steps).take_while(|_| !team.has_passed(deadline))
            {
                if let Some(hand_over) = hand_over.take_if(|_| f64::from(taken) >= steps_alone) {
                    hand_over(learner.policy());
                }
                sums.extend(learner.step(
                    minibatch,
                    round.learning_rate,
                    |batch, shard, output| {
                        let Losses {
                            total,
                            policy,
                            value,
                            outcome,
                            entropy,
                            kl,
                            anchor_kl,
                            clipped,
                        } = loss(batch, shard, output);
                        (total, vec![policy, value, outcome, entropy, kl, anchor_kl, clipped])
                    },
                ));
                (seen, taken) = (seen + minibatch.len(), taken + 1);
            }
            samples.shuffle(rng);
        }
        if let Some(hand_over) = hand_over {
            hand_over(learner.policy());
        }
        if team.total(seen) == 0 {
            return Ok(None);
        }
        let [_, policy_loss, value_loss, outcome_loss, entropy, kl, anchor_kl, clipped, norm] =
            learner.means(sums, seen)?;
        let metrics = Metrics {
            policy_loss,
            value_loss,
            outcome_loss,
            entropy,
            kl,
            anchor_kl,
            clip_fraction: clipped,
            gradient_norm: norm,
            ..round
        };
        Ok(Some((seen, metrics)))
    }
}
