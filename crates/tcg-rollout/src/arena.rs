//! Seeded, seat-swapped matches.

use std::sync::Arc;

use rayon::prelude::*;
use tcg_game::{BySeat, Encode, Game, Seed};

use crate::{Contestant, Deadline, Deal, Finished, RolloutError, Score, Sides, Thinking, Weighted};

/// Games that share a batch. It must not depend on the number of threads, because a network's
/// rounding depends on what else is in its batch.
pub const GAMES_PER_BATCH: u32 = 50;

/// Games in pairs: both games of a pair have one seed, and the players swap seats.
pub struct Match<'a, G: Game> {
    /// The player whom the score is for, then the opponent.
    pub players: [Contestant<'a, G>; 2],
    /// How each of them searches, if it does.
    pub thinking: [Option<Thinking>; 2],
    /// Turns positions into the networks' input.
    pub encoder: Arc<dyn Encode<G>>,
    /// Each pair of games draws one of these: the setup for when the first player has each seat.
    pub setups: &'a Weighted<BySeat<G::Setup>>,
    /// How many games to play.
    pub games: u32,
    /// Decides every game, on any number of threads.
    pub seed: Seed,
}

impl<G: Game> Match<'_, G> {
    /// Plays on the current rayon pool, and tells `progress` of each batch's score. A batch that
    /// the deadline cuts off is left out whole.
    pub fn play(
        &self,
        deadline: &Deadline,
        progress: impl Fn(Score) + Sync,
    ) -> Result<Score, RolloutError> {
        let Match { players, thinking, .. } = *self;
        let sides = Sides { players, thinking, encoder: self.encoder.clone() };
        let deal = |game| {
            let deal = Deal::nth(self.seed, game);
            let setup = self.setups.draw(deal.setup_seed())[deal.seat(0)].clone();
            (deal, setup, deal.chance_seed().rng())
        };
        let play = |batch: u32| {
            let games = (batch * GAMES_PER_BATCH..self.games).take(GAMES_PER_BATCH as usize);
            let score = sides.play(games.map(deal), deadline)?.iter().map(Finished::score).sum();
            progress(score);
            Ok(score)
        };
        let batches = (0..self.games.div_ceil(GAMES_PER_BATCH)).into_par_iter().with_max_len(1);
        batches.map(play).try_reduce(Score::default, |sum, score| Ok(sum + score))
    }
}
