//! Proximal policy optimisation: one update from one round of self-play.

use rand::seq::SliceRandom;
use tcg_game::Batch;
use tcg_model::{Backend, Output, Policy};
use tcg_rollout::Rollout;
use tch::Kind;

use crate::{
    Metrics, Recipe, Team,
    advantage::{Credit, credit},
    distribution::{OptionTable, expectation},
    learner::Sample,
    recipe::Ppo,
    update::{Losses, Update, Updated, moments, value_losses},
};

/// Trains on a round. `anchor` is the best policy so far.
pub(crate) fn learn(rollouts: &[Rollout], anchor: &Policy, update: Update) -> Updated {
    let Update { recipe, trained, .. } = update;
    let team = &update.learner.team;
    let mut samples = samples(rollouts, recipe);
    let credits = samples.iter().map(|sample| &sample.target);
    let round = Metrics::of_round(credits.clone(), recipe.ppo.learning_rate.at(trained), team);
    let (centre, variance) = moments(credits.map(|credit| credit.advantage), team);
    for Sample { target, .. } in &mut samples {
        target.advantage = (target.advantage - centre as f32) / (variance.sqrt() as f32 + 1e-6);
    }
    keep_largest_advantages(&mut samples, recipe.ppo.advantage_share, team);
    samples.shuffle(update.rng);
    samples.truncate(team.keep(samples.len(), update.limit));

    let objective = Objective { ppo: recipe.ppo, trained, anchor, backend: update.learner.backend };
    let updated =
        update.descend(&mut samples, recipe.ppo.passes, round, |batch, shard, output| {
            objective.losses(batch, shard, &output)
        })?;
    Ok(updated.map(|(seen, metrics)| (seen.min(samples.len()), metrics)))
}

fn samples<'a>(rollouts: &'a [Rollout], recipe: &Recipe) -> Vec<Sample<'a, Credit>> {
    let mut samples = Vec::new();
    for Rollout { positions: batch, trajectories, .. } in rollouts {
        for trajectory in trajectories {
            let credits = credit(trajectory, recipe.reward, recipe.ppo.lambda);
            let sample =
                |target: Credit| Sample { batch, position: target.played.position, target };
            samples.extend(credits.into_iter().map(sample));
        }
    }
    samples
}

/// Keeps this share of all ranks' moves: those that turned out furthest from what was expected,
/// either way. The bar is found bit by bit, so that ranks exchange only counts.
fn keep_largest_advantages(samples: &mut Vec<Sample<Credit>>, share: f64, team: &Team) {
    if share >= 1.0 {
        return;
    }
    // Floats without a sign have the order of their bits.
    let size = |sample: &Sample<Credit>| sample.target.advantage.abs().to_bits();
    let sizes = Vec::from_iter(samples.iter().map(size));
    let wanted = (team.total(samples.len()) as f64 * share).ceil() as usize;
    let leaves_enough = |bar| team.total(sizes.iter().filter(|&&it| it >= bar).count()) >= wanted;
    let raise =
        |bar: u32, bit: u32| if leaves_enough(bar | 1 << bit) { bar | 1 << bit } else { bar };
    let bar = (0..u32::BITS - 1).rev().fold(0, raise);
    samples.retain(|sample| size(sample) >= bar);
}

struct Objective<'a> {
    ppo: Ppo,
    trained: u64,
    anchor: &'a Policy,
    backend: Backend,
}

impl Objective<'_> {
    fn losses(&self, batch: &Batch, samples: &[Sample<Credit>], output: &Output) -> Losses {
        let Objective { ppo, backend, .. } = *self;
        let Ppo { clip, value_weight, outcome_weight, .. } = ppo;
        let [entropy_weight, anchor_weight] =
            [ppo.entropy, ppo.anchor_kl].map(|it| it.at(self.trained));
        let credits = || samples.iter().map(|sample| &sample.target);
        let column =
            |read: fn(&Credit) -> f32| backend.upload(&Vec::from_iter(credits().map(read)));
        let choices = Vec::from_iter(credits().map(|credit| credit.played.choice as i64));

        let table = OptionTable::new(batch, backend);
        let log_policy = table.log_policy(&output.logits);
        let chosen = log_policy.gather(1, &backend.upload(&choices).unsqueeze(1), false).view(-1);
        let log_ratio = chosen - column(|credit| credit.played.log_probability);
        let (ratio, advantage) = (log_ratio.exp(), column(|credit| credit.advantage));
        let clipped = ratio.clamp(1.0 - clip, 1.0 + clip);

        let policy = -(&ratio * &advantage).minimum(&(&clipped * &advantage));
        let (value, outcome) = value_losses(output, credits(), backend);
        let entropy = -expectation(&log_policy, &log_policy);
        let anchor_kl = if anchor_weight > 0.0 {
            let log_anchor = table.log_policy(&self.anchor.forward(batch).logits);
            expectation(&log_policy, &(&log_policy - log_anchor))
        } else {
            entropy.zeros_like()
        };

        let total = &policy + &value * value_weight + &outcome * outcome_weight
            - &entropy * entropy_weight
            + &anchor_kl * anchor_weight;
        let kl = log_ratio.expm1() - log_ratio;
        let clipped = ratio.ne_tensor(&clipped).to_kind(Kind::Float);
        Losses { total, policy, value, outcome, entropy, kl, anchor_kl, clipped }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tcg_game::{
        BySeat, Encode, Seed,
        toy::{Encoder, Tricks},
    };
    use tcg_model::{Net, Size, Stored};
    use tcg_rollout::{Actors, Deadline, Opponent, Pilot, SelfPlay, Weighted};

    use super::*;
    use crate::{TrainError, learner::Learner, team::tests::on_ranks};

    /// An untrained learner, and a round that it played.
    fn played(size: Size) -> (Learner, Vec<Rollout>) {
        let encoder = Arc::new(Encoder::default());
        let net = Net::new(size.settings(), encoder.schema()).unwrap();
        let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
        let learner = Learner::new(&stored, 0, Backend::CPU, &Team::default());
        let itself = |cards| Opponent {
            id: 0,
            pilot: Pilot::Learner,
            deal: Arc::new(move |_| BySeat([cards; 2])),
        };
        let lineup = Weighted::even([3, 8].map(itself)).unwrap();
        let (search, reveal) = (None, None);
        let games = SelfPlay::<Tricks> { encoder, games_per_actor: 16, streak: 1, search, reveal };
        let actors = Actors::spawn(&games, 1, Seed(2)).unwrap();
        actors.begin(Arc::new(learner.policy()), &lineup, 100, &Deadline::default());
        (learner, actors.finish().unwrap())
    }

    fn update(
        learner: &mut Learner,
        rollouts: &[Rollout],
        recipe: &str,
    ) -> Result<Metrics, TrainError> {
        let (recipe, anchor) = (&Recipe::parse(recipe).unwrap(), &learner.policy());
        let (rng, deadline, limit) = (&mut Seed(3).rng(), &Deadline::default(), usize::MAX);
        let update = Update { recipe, trained: 0, limit, learner, rng, deadline, hand_over: &drop };
        Ok(learn(rollouts, anchor, update)?.unwrap().1)
    }

    #[test]
    fn the_ratio_starts_at_one_and_two_updates_move_every_tensor() {
        for size in Size::ALL {
            let (mut learner, rollouts) = played(size);
            let before = learner.stored().unwrap().weights;
            let recipe =
                "base = 'bench'\n[ppo]\nclip = 0.001\nanchor_kl = 0.1\n[cpu]\nminibatch = 1000";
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
    fn the_moves_that_are_kept_have_the_largest_advantages_of_either_sign() {
        let (_, rollouts) = played(Size::Tiny);
        let mut samples = samples(&rollouts, &Recipe::parse("").unwrap());
        samples.truncate(7);
        let advantages = [0.1, -3.0, 0.5, 2.0, -0.4, 1.0, 0.0];
        samples.iter_mut().zip(advantages).for_each(|(it, value)| it.target.advantage = value);
        keep_largest_advantages(&mut samples, 0.25, &Team::default());
        let mut kept = Vec::from_iter(samples.iter().map(|it| it.target.advantage));
        kept.sort_by(f32::total_cmp);
        assert_eq!(kept, [-3.0, 2.0]);
    }

    #[test]
    fn ranks_compute_the_update_that_one_computes_from_all_their_games() {
        let (mut alone, rollouts) = played(Size::Tiny);
        let (start, recipe) =
            (alone.stored().unwrap(), "[ppo]\npasses = 3\n[cpu]\nminibatch = 1000");
        let expected = update(&mut alone, &rollouts, recipe).unwrap();
        let on_rank = |team: Team| {
            // The shares are unequal, and one rank has no game at all.
            let (mut own, count) = (rollouts[0].clone(), rollouts[0].trajectories.len());
            let share = [0..count / 3, 0..0, count / 3..count][team.rank()].clone();
            own.trajectories = own.trajectories[share].into();
            let mut learner = Learner::new(&start, 0, Backend::CPU, &team);
            let metrics = update(&mut learner, &[own], recipe).unwrap();
            (learner.stored().unwrap().weights, metrics)
        };
        // A rank that waits must not hold up a thread that another needs.
        let in_own_pool = |team| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(1)
                .build()
                .unwrap()
                .install(|| on_rank(team))
        };
        let (ranks, weights) = (on_ranks(3, in_own_pool), alone.stored().unwrap().weights);
        let distance = |other: &[f32]| {
            weights.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
        };
        for (together, metrics) in &ranks {
            assert!(*together == ranks[0].0);
            assert!(distance(together) < 0.002 * distance(&start.weights));
            assert!((metrics.gradient_norm / expected.gradient_norm - 1.0).abs() < 1e-4);
            assert!((metrics.value_loss / expected.value_loss - 1.0).abs() < 1e-4);
        }
    }

    #[test]
    fn a_loss_that_is_not_finite_is_an_error() {
        let (mut learner, mut rollouts) = played(Size::Tiny);
        rollouts[0].trajectories[0].moves[0].log_probability = -1e6;
        assert!(matches!(
            update(&mut learner, &rollouts, "base = 'bench'"),
            Err(TrainError::NotFinite)
        ));
    }
}
