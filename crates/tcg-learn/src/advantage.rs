//! Generalised advantage estimation along one seat's decisions.

use std::array;

use tcg_game::{Chances, certain};
use tcg_rollout::{Move, Trajectory};

use crate::recipe::Reward;

/// A move, with what turned out to follow from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Credit {
    pub played: Move,
    pub advantage: f32,
    /// The target for the value head.
    pub value: f32,
    /// The target for the outcome head: the same λ-return, of chances and without a discount.
    pub chances: Chances,
}

/// Credits every move whose sequel is known, last move first.
pub(crate) fn credit(trajectory: &Trajectory, reward: Reward, lambda: f64) -> Vec<Credit> {
    let [step, shaping, discount, lambda] =
        [reward.step, reward.shaping, reward.discount, lambda].map(|setting| setting as f32);
    let mut moves = trajectory.moves.iter().rev();
    // The end of a game has no value and no potential; a cut has those of its last move.
    let (mut prize, mut next) = match trajectory.reward {
        Some(prize) => (prize, Move { chances: certain(prize), ..Move::default() }),
        None => (0.0, moves.next().copied().unwrap_or_default()),
    };
    let (mut advantage, mut chances) = (0.0, next.chances);
    let credit = |&played: &Move| {
        let earned = prize + step + shaping * (discount * next.potential - played.potential);
        advantage = earned + discount * (next.value + lambda * advantage) - played.value;
        chances = array::from_fn(|at| lambda * chances[at] + (1.0 - lambda) * next.chances[at]);
        (prize, next) = (0.0, played);
        Credit { played, advantage, value: played.value + advantage, chances }
    };
    moves.map(credit).collect()
}

#[cfg(test)]
mod tests {
    use tcg_game::{Seat, Seed};

    use super::*;

    const PLAIN: Reward = Reward { step: 0.0, shaping: 0.0, discount: 1.0 };

    /// `moves` are values with potentials. The credits are in the order of play.
    fn credits(moves: &[(f32, f32)], end: Option<f32>, reward: Reward, lambda: f64) -> Vec<Credit> {
        let chances = [0.5, 0.0, 0.5];
        let played = |&(value, potential)| Move { value, potential, chances, ..Move::default() };
        let moves = moves.iter().map(played).collect();
        let trajectory = Trajectory { game: Seed(0), seat: Seat::Zero, moves, reward: end };
        credit(&trajectory, reward, lambda).into_iter().rev().collect()
    }

    #[track_caller]
    fn check(credits: &[Credit], read: impl Fn(&Credit) -> f32, expected: &[f32]) {
        let found: Vec<f32> = credits.iter().map(read).collect();
        assert_eq!(found.len(), expected.len());
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{found:?}");
    }

    #[test]
    fn each_seat_is_credited_along_its_own_decisions() {
        // A, A, B, A, and A wins.
        let (a, b) = ([(0.0, 0.0), (0.4, 0.0), (0.2, 0.0)], [(-0.1, 0.0)]);
        check(&credits(&a, Some(1.0), PLAIN, 1.0), |it| it.value, &[1.0; 3]);
        check(&credits(&b, Some(-1.0), PLAIN, 1.0), |it| it.value, &[-1.0]);
        check(&credits(&a, Some(1.0), PLAIN, 0.5), |it| it.advantage, &[0.5, 0.2, 0.8]);
        check(&credits(&b, Some(-1.0), PLAIN, 0.5), |it| it.advantage, &[-0.9]);
        check(&credits(&a, Some(1.0), PLAIN, 0.5), |it| it.chances[2], &[0.625, 0.75, 1.0]);
    }

    #[test]
    fn a_game_that_is_cut_off_is_not_lost() {
        let cut = credits(&[(0.1, 0.0), (0.3, 0.0), (0.7, 0.0)], None, PLAIN, 1.0);
        check(&cut, |it| it.value, &[0.7, 0.7]);
        check(&cut, |it| it.chances[0], &[0.5, 0.5]);
    }

    #[test]
    fn shaping_cannot_make_a_loss_pay() {
        // The lead that was gained on the way is handed back at the end.
        let shaped = Reward { step: -0.002, shaping: 0.3, discount: 0.997 };
        let lost = credits(&[(0.0, 0.0), (0.0, 0.5)], Some(-1.0), shaped, 1.0);
        check(&lost, |it| it.value, &[-0.002 + 0.997 * -1.002, -1.002 - 0.3 * 0.5]);
    }
}
