//! A player, as an opponent and as a judge of positions.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use tcg_core::State;
use tcg_game::{Encode, Game, Seat, Seed};
use tcg_rollout::Thinking;
use tcg_search::{Brain, Budget, Search, Verdict, finish};

use crate::error::Result;
use crate::record::options;
use crate::shown::{GameName, Shown};

/// A network's estimates wander by less than this from one decision to the next.
const LEAST_DROP: f32 = 0.1;

/// Turns a `PLAYER` argument into a player. An error is a message for the page.
pub trait Players: Send + Sync {
    /// Those that need no file, strongest first.
    fn built_in(&self, game: GameName) -> Vec<String>;

    /// The game that a policy file was trained for.
    fn game_of(&self, policy: &Path) -> Option<GameName>;

    /// A player of Pokémon.
    fn pokemon(&self, player: &str) -> std::result::Result<Mind<State>, String>;

    /// A player of Splendor.
    fn splendor(&self, player: &str) -> std::result::Result<Mind<splendor::Splendor>, String>;
}

/// A player that is ready to play.
pub struct Mind<G: Game> {
    /// What scores its options.
    pub brain: Brain<G>,
    /// How it searches, if it does.
    pub thinking: Option<Thinking>,
    /// Writes a network's input.
    pub encoder: Arc<dyn Encode<G>>,
}

/// What a [`Mind`] makes of a decision.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Opinion {
    /// The share of the points that the seat to act expects.
    pub chance: f32,
    /// Best first.
    pub ranking: Vec<Ranked>,
    /// The option that starts a sure win.
    pub win: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Ranked {
    pub option: usize,
    /// Of the policy's probability, or of the search's visits.
    pub share: f32,
    /// After this option, if a search tried it.
    pub chance: Option<f32>,
}

fn points(value: f32) -> f32 {
    (value + 1.0) / 2.0
}

impl<G: Game> Mind<G> {
    pub(crate) fn choose(&self, game: &G, seat: Seat, seed: Seed) -> Result<usize> {
        match (&self.brain, self.thinking) {
            (Brain::Rules(player), None) => {
                Ok(player.choose(game.view(seat), &options(game), &mut seed.rng()))
            }
            _ => Ok(self.verdict(game, seat, seed)?.best),
        }
    }

    pub(crate) fn opinion(&self, game: &G, seat: Seat, seed: Seed) -> Result<Opinion>
    where
        G: Shown,
    {
        let Verdict { best, value, shares, values } = self.verdict(game, seat, seed)?;
        let ranked = |option: usize| Ranked {
            option,
            share: shares[option],
            chance: values[option].map(points),
        };
        let mut ranking = Vec::from_iter((0..shares.len()).map(ranked));
        ranking.sort_by(|a, b| b.share.total_cmp(&a.share));
        ranking.sort_by_key(|ranked| ranked.option != best);
        let winning = G::winning_move(game.view(seat));
        let win = options(game).into_iter().position(|action| Some(action) == winning);
        Ok(Opinion { chance: if win.is_some() { 1.0 } else { points(value) }, ranking, win })
    }

    /// The smallest fall in the win chance that means something. Where games are played out, that is
    /// 2.4 standard errors of the difference between two even positions.
    pub(crate) fn least_drop(&self) -> f32 {
        let playouts = self.thinking.map_or(Brain::<G>::PLAYOUTS, |thinking| thinking.simulations);
        match self.brain {
            Brain::Rules(_) => LEAST_DROP.max(2.4 * (0.5 / playouts as f32).sqrt()),
            Brain::Network(_) => LEAST_DROP,
        }
    }

    fn verdict(&self, game: &G, seat: Seat, seed: Seed) -> Result<Verdict> {
        let Some(Thinking { settings, simulations }) = self.thinking else {
            return Ok(self.brain.glance(game, seat, &*self.encoder, seed)?);
        };
        let mut search = Search::new(self.encoder.clone(), settings, seed.child(1));
        search.start(game, Budget::simulations(simulations))?;
        finish(&mut [&mut search], &mut *self.brain.judge(&*self.encoder, seed.child(0)))?;
        Ok(search.verdict())
    }
}

/// A game whose players [`Players`] can load.
pub(crate) trait Hosted: Shown {
    fn load(players: &dyn Players, player: &str) -> std::result::Result<Mind<Self>, String>;
}

impl Hosted for State {
    fn load(players: &dyn Players, player: &str) -> std::result::Result<Mind<Self>, String> {
        players.pokemon(player)
    }
}

impl Hosted for splendor::Splendor {
    fn load(players: &dyn Players, player: &str) -> std::result::Result<Mind<Self>, String> {
        players.splendor(player)
    }
}
