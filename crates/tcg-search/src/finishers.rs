//! Noticing at a new position that one of its options wins on the spot. PUCT alone would come to
//! that option only after many visits, and again beyond every card that can be drawn.

use tcg_game::{Game, GameRng, Outcome, Seat, Stop, settle};

use crate::node::Win;

/// The winning options that are remembered.
const REMEMBERED: usize = 4;
/// At one position in this many all options are tried, and elsewhere only those remembered.
const TRY_ALL_EVERY: u32 = 16;
/// A try goes on through this many more of the seat's decisions, such as claiming a prize.
const FOLLOW_UPS: usize = 3;

/// The options that have lately won a game, since they are likely to win in its neighbours too.
pub(crate) struct Finishers<G: Game> {
    /// Newest first.
    recent: Vec<G::Action>,
    positions: u32,
    follow_ups: Vec<G::Action>,
}

impl<G: Game> Finishers<G> {
    pub fn new() -> Self {
        Finishers { recent: Vec::new(), positions: 0, follow_ups: Vec::new() }
    }

    /// An option that won for `seat` when it was tried once, perhaps by luck.
    pub fn find(
        &mut self,
        game: &G,
        seat: Seat,
        actions: &[G::Action],
        must_try_all: bool,
        rng: &mut GameRng,
    ) -> Option<Win> {
        self.positions = self.positions.wrapping_add(1);
        let tries_all = must_try_all || self.positions.is_multiple_of(TRY_ALL_EVERY);
        if !tries_all && self.recent.is_empty() {
            return None;
        }
        let found = actions.iter().position(|&action| {
            (tries_all || self.recent.contains(&action)) && self.wins(*game, seat, action, rng)
        })?;
        self.recent.retain(|&action| action != actions[found]);
        self.recent.truncate(REMEMBERED - 1);
        self.recent.insert(0, actions[found]);
        Some(Win { option: found as u32, streak: 0 })
    }

    fn wins(&mut self, mut game: G, seat: Seat, mut action: G::Action, rng: &mut GameRng) -> bool {
        for _ in 0..=FOLLOW_UPS {
            game.apply(action);
            match settle(&mut game, |chance| chance.sample(rng)) {
                Stop::Decide(mover) if mover == seat => game.actions(&mut self.follow_ups),
                stop => return stop == Stop::Over(Outcome::Win(seat)),
            }
            action = self.follow_ups[0];
        }
        false
    }
}
