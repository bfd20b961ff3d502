use rand::Rng;

use crate::{Game, GameRng};

/// A player that needs no network.
pub trait Player<G: Game>: Send + Sync {
    /// The index of the chosen option. `actions` is never empty.
    fn choose(&self, view: G::View<'_>, actions: &[G::Action], rng: &mut GameRng) -> usize;

    /// Adds to `right` the index of each option that this player holds as good as `chosen`,
    /// that one included, so that a student is not marked wrong on a tie.
    fn ties(
        &self,
        _view: G::View<'_>,
        _actions: &[G::Action],
        chosen: usize,
        right: &mut Vec<u16>,
    ) {
        right.push(chosen as u16);
    }
}

/// Chooses uniformly.
#[derive(Clone, Copy, Debug)]
pub struct RandomPlayer;

impl<G: Game> Player<G> for RandomPlayer {
    fn choose(&self, _view: G::View<'_>, actions: &[G::Action], rng: &mut GameRng) -> usize {
        rng.random_range(0..actions.len())
    }
}
