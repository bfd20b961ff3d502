//! The decisions of a game that are worth a second look.

use serde::Serialize;
use tcg_game::{Outcome, Seat};

/// The drops marked for each seat.
const DROPS: usize = 3;

/// A decision, as its own seat saw it.
#[derive(Clone, Copy)]
pub(crate) struct Judged {
    pub seat: Seat,
    pub turn: u32,
    pub chance: f32,
    pub has_win: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Mark {
    frame: usize,
    seat: usize,
    /// Whether a sure win was given up here.
    missed_win: bool,
    /// How far the seat's chance had fallen by its next decision, or by the end.
    drop: f32,
}

/// The largest drops and every missed win, in the order played.
pub(crate) fn marks(
    decisions: &[Judged],
    last_turn: u32,
    outcome: Option<Outcome>,
    least_drop: f32,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    for seat in Seat::BOTH {
        let own = Vec::from_iter(decisions.iter().enumerate().filter(|(_, it)| it.seat == seat));
        let mut drops = Vec::new();
        for (index, &(frame, decision)) in own.iter().enumerate() {
            let later = own[index + 1..].iter().map(|(_, it)| it);
            let at_end = outcome.map(|outcome| (outcome.reward(seat) + 1.0) / 2.0);
            let next = later.clone().next().map(|it| it.chance).or(at_end);
            let is_kept = later.take_while(|it| it.turn == decision.turn).any(|it| it.has_win);
            let is_missed = match at_end {
                // A win by deck-out comes as the next turn begins, before any decision.
                Some(points) => points < 1.0 || decisions.iter().any(|it| it.turn > decision.turn),
                None => decision.turn < last_turn,
            };
            let missed_win = decision.has_win && !is_kept && is_missed;
            let drop = next.map_or(0.0, |next| decision.chance - next);
            let mark = Mark { frame, seat: seat.index(), missed_win, drop };
            if missed_win {
                marks.push(mark);
            } else if drop >= least_drop {
                drops.push(mark);
            }
        }
        drops.sort_by(|a, b| b.drop.total_cmp(&a.drop));
        marks.extend(drops.into_iter().take(DROPS));
    }
    marks.sort_by_key(|mark| mark.frame);
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game with an outcome ends by deck-out, in the turn after its last decision.
    fn marked(game: &[(usize, u32, f32)], outcome: Option<Outcome>) -> Vec<(usize, bool)> {
        let judged = |&(seat, turn, chance): &(usize, u32, f32)| Judged {
            seat: Seat::BOTH[seat],
            turn,
            chance,
            has_win: chance == 1.0,
        };
        let decisions = Vec::from_iter(game.iter().map(judged));
        let marks =
            marks(&decisions, game[game.len() - 1].1 + u32::from(outcome.is_some()), outcome, 0.1);
        marks.iter().map(|mark| (mark.frame, mark.missed_win)).collect()
    }

    #[test]
    fn a_win_is_missed_at_the_last_decision_that_had_it_even_by_the_winner() {
        let game = [(0, 1, 1.0), (0, 1, 1.0), (0, 1, 0.9), (1, 2, 0.05), (0, 3, 1.0)];
        assert_eq!(marked(&game, Some(Outcome::Win(Seat::Zero))), [(1, true)]);
        assert_eq!(marked(&game, None), [(1, true)]);
    }

    #[test]
    fn a_drop_is_measured_to_the_same_seats_next_decision() {
        let game = [(0, 1, 0.8), (1, 2, 0.7), (0, 3, 0.75), (1, 4, 0.7), (0, 5, 0.3)];
        assert_eq!(marked(&game, Some(Outcome::Win(Seat::One))), [(2, false), (4, false)]);
    }

    #[test]
    fn only_the_largest_drops_are_marked() {
        let game = [0.95, 0.8, 0.69, 0.4, 0.2].map(|chance| (0, 1, chance));
        assert_eq!(marked(&game, None), [(0, false), (2, false), (3, false)]);
    }
}
