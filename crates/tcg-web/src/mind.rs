//! A player, as an opponent and as a judge of positions.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use tcg_core::State;
use tcg_game::{Encode, Evaluate, Game, Player, Seat, Seed, best};
use tcg_rollout::{Thinking, log_sum_exp};
use tcg_search::{Budget, Judge, Leaf, Network, Playouts, Search, SearchError, finish};

use crate::error::Result;
use crate::record::options;
use crate::shown::{GameName, Shown};

/// The games that a player with no network finishes to judge a position.
const PLAYOUTS: u32 = 32;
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

/// What scores a player's options.
pub enum Brain<G: Game> {
    /// Rules, which judge a position by finishing it many times.
    Rules(&'static dyn Player<G>),
    /// A network.
    Network(Box<dyn Evaluate>),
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
            _ => Ok(self.rank(game, seat, seed)?.1[0].option),
        }
    }

    pub(crate) fn opinion(&self, game: &G, seat: Seat, seed: Seed) -> Result<Opinion>
    where
        G: Shown,
    {
        let (chance, ranking) = self.rank(game, seat, seed)?;
        let winning = G::winning_move(game.view(seat));
        let win = options(game).into_iter().position(|action| Some(action) == winning);
        Ok(Opinion { chance: if win.is_some() { 1.0 } else { chance }, ranking, win })
    }

    /// The smallest fall in the win chance that means something. Where games are played out, that is
    /// 2.4 standard errors of the difference between two even positions.
    pub(crate) fn least_drop(&self) -> f32 {
        let playouts = self.thinking.map_or(PLAYOUTS, |thinking| thinking.simulations);
        match self.brain {
            Brain::Rules(_) => LEAST_DROP.max(2.4 * (0.5 / playouts as f32).sqrt()),
            Brain::Network(_) => LEAST_DROP,
        }
    }

    fn rank(&self, game: &G, seat: Seat, seed: Seed) -> Result<(f32, Vec<Ranked>)> {
        let mut judge: Box<dyn Judge<G>> = match &self.brain {
            Brain::Rules(player) => Box::new(Playouts::new(*player, seed.child(0))),
            Brain::Network(network) => Box::new(Network::new(&*self.encoder, &**network)),
        };
        let (value, favourite, mut ranking) = match self.thinking {
            Some(thinking) => self.search(game, thinking, &mut *judge, seed.child(1))?,
            None => self.glance(game, seat, &mut *judge, seed.child(1))?,
        };
        ranking.sort_by(|a, b| b.share.total_cmp(&a.share));
        ranking.sort_by_key(|ranked| ranked.option != favourite);
        Ok((points(value), ranking))
    }

    fn search(
        &self,
        game: &G,
        thinking: Thinking,
        judge: &mut dyn Judge<G>,
        seed: Seed,
    ) -> Result<(f32, usize, Vec<Ranked>)> {
        let mut search = Search::new(self.encoder.clone(), thinking.settings, seed);
        search.start(game, Budget::simulations(thinking.simulations))?;
        finish(&mut [&mut search], judge)?;
        let visits = search.choices().map(|choice| choice.visits).sum::<u32>().max(1);
        let ranking = search.choices().enumerate().map(|(option, choice)| Ranked {
            option,
            share: choice.visits as f32 / visits as f32,
            chance: choice.value.map(points),
        });
        Ok((search.value(), search.best(), ranking.collect()))
    }

    /// Judges fresh deals, so that the result does not depend on what the seat cannot see.
    fn glance(
        &self,
        game: &G,
        seat: Seat,
        judge: &mut dyn Judge<G>,
        seed: Seed,
    ) -> Result<(f32, usize, Vec<Ranked>)> {
        let is_network = matches!(self.brain, Brain::Network(_));
        let (deals, actions) = (if is_network { 1 } else { PLAYOUTS }, options(game));
        let mut rng = seed.rng();
        for _ in 0..deals {
            let mut dealt = *game;
            dealt.redeal(seat, &mut rng);
            judge.ask(Leaf { game: &dealt, seat, actions: &actions });
        }
        let (mut total, mut shares) = (0.0, vec![0.0; actions.len()]);
        judge.answer(&mut |logits, value| {
            if logits.len() != shares.len() {
                return Err(SearchError::Mismatch);
            }
            total += value;
            if is_network {
                let scale = log_sum_exp(logits);
                shares = logits.iter().map(|logit| (logit - scale).exp()).collect();
            } else {
                shares[best(logits)] += 1.0 / deals as f32;
            }
            Ok(())
        })?;
        let ranked = |(option, &share)| Ranked { option, share, chance: None };
        Ok((total / deals as f32, best(&shares), shares.iter().enumerate().map(ranked).collect()))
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
