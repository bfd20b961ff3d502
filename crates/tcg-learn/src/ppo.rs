//! Proximal policy optimisation: one update from one round of self-play.

use rand::seq::SliceRandom;
use serde::Serialize;
use tcg_game::{Batch, GameRng};
use tcg_model::{Backend, Output, Policy};
use tcg_rollout::{Deadline, Rollout};
use tch::{Kind, Tensor};

use crate::{
    Recipe, TrainError,
    advantage::{Credit, credit},
    distribution::{OptionTable, cross_entropy, expectation},
    learner::{Learner, Sample, means},
    recipe::Ppo,
};

/// The means over one update. `docs/training.md` says how to read them.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Metrics {
    /// The clipped objective, negated.
    pub policy_loss: f64,
    /// The critic's squared error.
    pub value_loss: f64,
    /// The cross-entropy of loss, draw and win.
    pub outcome_loss: f64,
    /// The policy's entropy, in nats.
    pub entropy: f64,
    /// An estimate of the KL divergence from the policy that played.
    pub kl: f64,
    /// The KL divergence from the starting policy, while the recipe penalises it.
    pub anchor_kl: f64,
    /// The share of moves whose probability ratio left the clip range.
    pub clip_fraction: f64,
    /// The norm of the gradient, before clipping.
    pub gradient_norm: f64,
    /// The share of the returns' variance that the critic foresaw.
    pub explained_variance: f64,
    /// The share of moves that gave up the rest of a turn.
    pub end_turn_rate: f64,
    /// The learning rate.
    pub learning_rate: f64,
}

/// One update's settings.
pub(crate) struct Update<'a> {
    pub recipe: &'a Recipe,
    /// The moves trained so far, which schedules go by.
    pub trained: u64,
    /// The most moves to train.
    pub limit: usize,
    /// The policy that self-play began from.
    pub anchor: &'a Policy,
}

impl Update<'_> {
    /// Returns the number of moves trained and their metrics, unless there were none. `hand_over`
    /// gets the weights for the next round once only the recipe's `overlap` of the steps is left.
    pub fn run(
        &self,
        learner: &mut Learner,
        rollouts: &[Rollout],
        rng: &mut GameRng,
        deadline: &Deadline,
        hand_over: impl FnOnce(Policy),
    ) -> Result<Option<(usize, Metrics)>, TrainError> {
        let (ppo, backend) = (self.recipe.ppo, learner.backend);
        let sizes = self.recipe.sizes(backend);
        let mut samples = self.samples(rollouts);
        let share = |count: usize| count as f64 / samples.len() as f64;
        let end_turn_rate = share(samples.iter().filter(|it| it.target.played.is_pass).count());
        let (centre, variance) = moments(&samples, |credit| credit.advantage);
        let explained_variance = 1.0 - variance / moments(&samples, |it| it.value).1.max(1e-12);
        for Sample { target, .. } in &mut samples {
            target.advantage = (target.advantage - centre as f32) / (variance.sqrt() as f32 + 1e-6);
        }
        samples.shuffle(rng);
        samples.truncate(self.limit);

        // Equal minibatches: a small remainder would get a full step of its own.
        let steps = (samples.len() / sizes.minibatch).max(1);
        let size = samples.len().div_ceil(steps).max(1);
        let learning_rate = ppo.learning_rate.at(self.trained);
        let (mut sums, mut seen) = (Vec::new(), 0);
        let steps_alone = (1.0 - sizes.overlap) * steps as f64 * f64::from(ppo.passes);
        let mut hand_over = Some(hand_over);
        for _ in 0..ppo.passes {
            for minibatch in samples.chunks(size).take_while(|_| !deadline.has_passed()) {
                if let Some(hand_over) = hand_over.take_if(|_| sums.len() as f64 >= steps_alone) {
                    hand_over(learner.policy());
                }
                sums.push(learner.step(minibatch, learning_rate, |batch, shard, output| {
                    self.loss(batch, shard, output, backend)
                }));
                seen += minibatch.len();
            }
            samples.shuffle(rng);
        }
        if let Some(hand_over) = hand_over {
            hand_over(learner.policy());
        }
        if seen == 0 {
            return Ok(None);
        }
        let [_, policy_loss, value_loss, outcome_loss, entropy, kl, anchor_kl, clipped, norm] =
            means(sums, seen)?;
        let metrics = Metrics {
            policy_loss,
            value_loss,
            outcome_loss,
            entropy,
            kl,
            anchor_kl,
            clip_fraction: clipped,
            gradient_norm: norm,
            explained_variance,
            end_turn_rate,
            learning_rate,
        };
        Ok(Some((seen.min(samples.len()), metrics)))
    }

    fn samples<'a>(&self, rollouts: &'a [Rollout]) -> Vec<Sample<'a, Credit>> {
        let mut samples = Vec::new();
        for Rollout { positions: batch, trajectories } in rollouts {
            for trajectory in trajectories {
                let credits = credit(trajectory, self.recipe.reward, self.recipe.ppo.lambda);
                let sample =
                    |target: Credit| Sample { batch, position: target.played.position, target };
                samples.extend(credits.into_iter().map(sample));
            }
        }
        samples
    }

    fn loss(
        &self,
        batch: &Batch,
        samples: &[Sample<Credit>],
        output: Output,
        backend: Backend,
    ) -> (Tensor, Vec<Tensor>) {
        let Ppo { clip, value_weight, outcome_weight, .. } = self.recipe.ppo;
        let [entropy_weight, anchor_weight] =
            [self.recipe.ppo.entropy, self.recipe.ppo.anchor_kl].map(|it| it.at(self.trained));
        let credits = || samples.iter().map(|sample| &sample.target);
        let column =
            |read: fn(&Credit) -> f32| backend.upload(&Vec::from_iter(credits().map(read)));
        let choices = Vec::from_iter(credits().map(|credit| credit.played.choice as i64));
        let chances = Vec::from_iter(credits().flat_map(|credit| credit.chances));

        let table = OptionTable::new(batch, backend);
        let log_policy = table.log_policy(&output.logits);
        let chosen = log_policy.gather(1, &backend.upload(&choices).unsqueeze(1), false).view(-1);
        let log_ratio = chosen - column(|credit| credit.played.log_probability);
        let (ratio, advantage) = (log_ratio.exp(), column(|credit| credit.advantage));
        let clipped = ratio.clamp(1.0 - clip, 1.0 + clip);

        let policy = -(&ratio * &advantage).minimum(&(&clipped * &advantage));
        let value = (output.values - column(|credit| credit.value)).square();
        let outcome = cross_entropy(&output.outcomes, &backend.upload(&chances).view([-1, 3]));
        let entropy = -expectation(&log_policy, &log_policy);
        let anchor_kl = if anchor_weight > 0.0 {
            let log_anchor = table.log_policy(&self.anchor.forward(batch).logits);
            expectation(&log_policy, &(&log_policy - log_anchor))
        } else {
            entropy.zeros_like()
        };

        let loss = &policy + &value * value_weight + &outcome * outcome_weight
            - &entropy * entropy_weight
            + &anchor_kl * anchor_weight;
        let kl = log_ratio.expm1() - log_ratio;
        let clipped = ratio.ne_tensor(&clipped).to_kind(Kind::Float);
        (loss, vec![policy, value, outcome, entropy, kl, anchor_kl, clipped])
    }
}

/// The mean and the variance.
fn moments(samples: &[Sample<Credit>], read: fn(&Credit) -> f32) -> (f64, f64) {
    let values = || samples.iter().map(|sample| f64::from(read(&sample.target)));
    let mean = values().sum::<f64>() / samples.len() as f64;
    (mean, values().map(|value| (value - mean).powi(2)).sum::<f64>() / samples.len() as f64)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tcg_game::{
        Encode, Seed,
        toy::{Encoder, Tricks},
    };
    use tcg_model::{Net, Size, Stored};
    use tcg_rollout::{Actors, SelfPlay};

    use super::*;

    /// An untrained learner, and a round that it played.
    fn played(size: Size) -> (Learner, Vec<Rollout>) {
        let encoder = Arc::new(Encoder::default());
        let net = Net::new(size.settings(), encoder.schema()).unwrap();
        let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
        let learner = Learner::new(&stored, 0, Backend::CPU);
        let games = SelfPlay::<Tricks> { encoder, setups: vec![3, 8], games_per_actor: 16 };
        let actors = Actors::spawn(&games, 1, Seed(2)).unwrap();
        actors.begin(Arc::new(learner.policy()), 100, &Deadline::default());
        (learner, actors.finish().unwrap())
    }

    fn update(
        learner: &mut Learner,
        rollouts: &[Rollout],
        recipe: &str,
    ) -> Result<Metrics, TrainError> {
        let (recipe, anchor) = (&Recipe::parse(recipe).unwrap(), &learner.policy());
        let update = Update { recipe, trained: 0, limit: usize::MAX, anchor };
        Ok(update
            .run(learner, rollouts, &mut Seed(3).rng(), &Deadline::default(), drop)?
            .unwrap()
            .1)
    }

    #[test]
    fn the_ratio_starts_at_one_and_two_updates_move_every_tensor() {
        for size in Size::ALL {
            let (mut learner, rollouts) = played(size);
            let before = learner.stored().unwrap().weights;
            let recipe = "[ppo]\nclip = 0.001\nanchor_kl = 0.1\n[cpu]\nminibatch = 1000";
            let first = update(&mut learner, &rollouts, recipe).unwrap();
            // KL is half the squared log-ratio, so no ratio among 200 can be 1e-4 off.
            assert!(first.kl < 0.5e-8 / 200.0 && first.clip_fraction == 0.0, "{first:?}");
            assert!(first.anchor_kl.abs() < 1e-6);
            let second = update(&mut learner, &rollouts, recipe).unwrap();
            assert!(second.kl > 1e-7 && second.clip_fraction > 0.0, "{second:?}");

            let after = learner.stored().unwrap().weights;
            for parameter in learner.net.parameters() {
                let moved = |at: usize| (after[at] - before[at]).abs() > 1e-5;
                assert!(parameter.range.clone().any(moved), "{} is dead", parameter.name);
            }
        }
    }

    #[test]
    fn a_loss_that_is_not_finite_is_an_error() {
        let (mut learner, mut rollouts) = played(Size::Tiny);
        rollouts[0].trajectories[0].moves[0].log_probability = -1e6;
        assert!(matches!(update(&mut learner, &rollouts, ""), Err(TrainError::NotFinite)));
    }
}
