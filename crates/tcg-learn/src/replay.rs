//! Learning from search: visit counts and outcomes, drawn from a window of recent rounds.

use std::collections::VecDeque;

use rand::Rng;
use tcg_game::Batch;
use tcg_model::{Backend, Output};
use tcg_rollout::Rollout;

use crate::{
    Metrics,
    advantage::{Credit, credit},
    distribution::{OptionTable, expectation},
    learner::Sample,
    recipe::Reward,
    update::{Losses, Update, Updated, value_losses},
};

/// A search's values are chances of winning, so the returns that mix with them are too.
const UNSHAPED: Reward = Reward { step: 0.0, shaping: 0.0, discount: 1.0 };

/// The newest moves of self-play. It is not saved: a resumed run fills it again.
#[derive(Default)]
pub(crate) struct Window {
    /// Oldest first.
    rounds: VecDeque<Round>,
    moves: usize,
}

/// One actor's part of a round.
struct Round {
    positions: Batch,
    visits: Vec<f32>,
    credits: Vec<Credit>,
}

struct Target<'a> {
    credit: &'a Credit,
    visits: &'a [f32],
}

impl Window {
    /// Adds a round, and trains on the recipe's `reuse` times as many moves as it has.
    pub fn learn(&mut self, rollouts: &[Rollout], update: Update) -> Updated {
        let (settings, backend) = (update.recipe.search, update.learner.backend);
        self.add(rollouts, settings.lambda, settings.window);
        let fresh = self.rounds.iter().rev().take(rollouts.len()).flat_map(|it| &it.credits);
        let team = &update.learner.team;
        let moves = team.keep(fresh.clone().count(), update.limit);
        let round = Metrics::of_round(fresh, settings.learning_rate.at(update.trained), team);

        let wanted = (moves as f64 * settings.reuse).ceil() as usize;
        let mut samples = self.draw(wanted, update.rng);
        let updated = update.descend(&mut samples, 1, round, |batch, shard, output| {
            losses(batch, shard, &output, settings.value_weight, backend)
        })?;
        Ok(updated.map(|(seen, metrics)| ((moves * seen).div_ceil(wanted.max(1)), metrics)))
    }

    /// Adds `rollouts`, and drops the older rounds that are not needed to hold `size` moves.
    fn add(&mut self, rollouts: &[Rollout], lambda: f64, size: usize) {
        for Rollout { positions, visits, trajectories, .. } in rollouts {
            let credits = trajectories.iter().flat_map(|it| credit(it, UNSHAPED, lambda));
            // A clone has no spare capacity.
            let (positions, visits) = (positions.clone(), visits.clone());
            let round = Round { positions, visits, credits: credits.collect() };
            self.moves += round.credits.len();
            self.rounds.push_back(round);
        }
        while self.rounds.len() > rollouts.len()
            && let Some(old) = self.rounds.pop_front_if(|it| self.moves - it.credits.len() >= size)
        {
            self.moves -= old.credits.len();
        }
    }

    /// Draws moves uniformly, with replacement.
    fn draw(&self, count: usize, rng: &mut impl Rng) -> Vec<Sample<'_, Target<'_>>> {
        let ends = Vec::from_iter(self.rounds.iter().scan(0, |end, round| {
            *end += round.credits.len();
            Some(*end)
        }));
        let draw = |_| {
            let drawn = rng.random_range(0..self.moves);
            let index = ends.partition_point(|&end| end <= drawn);
            let Round { positions: batch, visits, credits } = &self.rounds[index];
            let credit = &credits[ends[index] - 1 - drawn];
            let position = credit.played.position;
            let visits = &visits[batch.options.of(position)];
            Sample { batch, position, target: Target { credit, visits } }
        };
        (0..count).map(draw).collect()
    }
}

fn losses(
    batch: &Batch,
    samples: &[Sample<Target>],
    output: &Output,
    value_weight: f64,
    backend: Backend,
) -> Losses {
    let visits = samples.iter().flat_map(|sample| sample.target.visits);
    let log_visits = backend.upload(&Vec::from_iter(visits.map(|share| share.ln())));
    let table = OptionTable::new(batch, backend);
    let (log_visits, log_policy) =
        (table.log_policy(&log_visits), table.log_policy(&output.logits));

    let policy = -expectation(&log_visits, &log_policy);
    let (value, outcome) = value_losses(output, samples.iter().map(|it| it.target.credit), backend);
    Losses {
        total: &policy + (&value + &outcome) * value_weight,
        entropy: -expectation(&log_policy, &log_policy),
        kl: &policy + expectation(&log_visits, &log_visits),
        anchor_kl: policy.zeros_like(),
        clipped: policy.zeros_like(),
        policy,
        value,
        outcome,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tcg_game::{Encode, Seat, Seed, toy::Encoder};
    use tcg_rollout::{Move, Trajectory};

    use super::*;

    /// A won game of this many moves, whose choices count up from `first`.
    fn round(first: usize, moves: usize) -> Rollout {
        let mut positions = Batch::new(Encoder::default().schema());
        (0..moves).for_each(|_| positions.end_position());
        let played = |position| Move { position, choice: first + position, ..Move::default() };
        let moves = (0..moves).map(played).collect();
        let trajectory = Trajectory { game: Seed(0), seat: Seat::Zero, moves, reward: Some(1.0) };
        Rollout {
            positions,
            trajectories: vec![trajectory],
            ..Rollout::new(Encoder::default().schema())
        }
    }

    #[test]
    fn the_window_draws_every_recent_move_and_no_old_one() {
        let mut window = Window::default();
        let mut drawn_after = |rollouts: &[Rollout]| {
            window.add(rollouts, 1.0, 8);
            let samples = window.draw(1000, &mut Seed(1).rng());
            BTreeSet::from_iter(samples.iter().map(|it| it.target.credit.played.choice))
        };
        assert!(drawn_after(&[round(0, 5), round(5, 0)]).into_iter().eq(0..5));
        assert!(drawn_after(&[round(5, 4)]).into_iter().eq(0..9));
        assert!(drawn_after(&[round(9, 4)]).into_iter().eq(5..13));
        assert!(drawn_after(&[round(13, 9), round(22, 9)]).into_iter().eq(13..31));
    }
}
