//! Whom the learner plays.

use std::sync::Arc;

use tcg_game::{BySeat, Evaluate, Game, Player, Seed};

use crate::Weighted;

/// Draws one game's setup, as it is when the learner has each seat.
pub type Pairing<G> = Arc<dyn Fn(Seed) -> BySeat<<G as Game>::Setup> + Send + Sync>;

/// Who moves for a seat.
#[derive(Clone)]
pub enum Pilot<G: Game> {
    /// The network that is being trained. Only its moves are recorded.
    Learner,
    /// A fixed network, which takes its best option as it does in a match.
    Frozen(Arc<dyn Evaluate>),
    /// A player that needs no network.
    Rules(&'static dyn Player<G>),
}

/// One of those whom the learner may meet.
#[derive(Clone)]
pub struct Opponent<G: Game> {
    /// Marks the [`crate::Ending`] games against it.
    pub id: u64,
    /// Who moves for it.
    pub pilot: Pilot<G>,
    /// What its games are played with.
    pub deal: Pairing<G>,
}

impl<G: Game> Pilot<G> {
    /// Whether both are the same frozen network, so that their positions can share a batch.
    pub(crate) fn shares_network(&self, other: &Self) -> bool {
        matches!((self, other), (Pilot::Frozen(a), Pilot::Frozen(b)) if Arc::ptr_eq(a, b))
    }
}

/// Draws opponents so that few networks are in play at once, since each costs a forward pass at
/// every step. A frozen network, once drawn, gets a whole streak of the games that go to frozen
/// networks. Streaks are equally long, so each opponent's share of the games is still its weight.
pub(crate) struct Matchmaker<G: Game> {
    length: usize,
    /// The opponents that share the streak's network, and the games that they have left.
    streak: Option<(Weighted<Opponent<G>>, usize)>,
}

impl<G: Game> Matchmaker<G> {
    pub fn new(length: usize) -> Self {
        Matchmaker { length, streak: None }
    }

    pub fn draw(&mut self, lineup: &Weighted<Opponent<G>>, seed: Seed) -> Opponent<G> {
        let drawn = lineup.draw(seed.child(0));
        if !matches!(drawn.pilot, Pilot::Frozen(_)) {
            return drawn.clone();
        }
        if self.streak.as_ref().is_none_or(|(_, left)| *left == 0) {
            let alike = lineup.only(|it| it.pilot.shares_network(&drawn.pilot));
            self.streak = alike.ok().map(|alike| (alike, self.length.max(1)));
        }
        let Some((alike, left)) = &mut self.streak else { return drawn.clone() };
        *left -= 1;
        alike.draw(seed.child(1)).clone()
    }
}
