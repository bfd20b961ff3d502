//! What scores a player's options, and what it makes of a decision.

use std::sync::Arc;

use tcg_game::{Encode, Evaluate, Game, Player, Seat, Seed, best};

use crate::{Judge, Leaf, Network, Playouts, Search, SearchError};

/// What scores a player's options.
#[derive(Clone)]
pub enum Brain<G: Game> {
    /// Rules, which judge a position by finishing it.
    Rules(&'static dyn Player<G>),
    /// A network.
    Network(Arc<dyn Evaluate>),
}

/// What a player makes of a decision. Lists are in the order of [`Game::actions`].
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The option to play.
    pub best: usize,
    /// P(win) - P(loss), for the seat to act.
    pub value: f32,
    /// The policy's probabilities, or the shares of a search's visits.
    pub shares: Vec<f32>,
    /// The value after each option that a search tried.
    pub values: Vec<Option<f32>>,
}

impl<G: Game> Brain<G> {
    /// The games that rules finish for a [`Brain::glance`].
    pub const PLAYOUTS: u32 = 32;

    /// For a search. `encoder` writes a network's input, and `seed` decides the playouts of rules.
    pub fn judge<'a>(&'a self, encoder: &'a dyn Encode<G>, seed: Seed) -> Box<dyn Judge<G> + 'a> {
        match self {
            Brain::Rules(player) => Box::new(Playouts::new(*player, seed)),
            Brain::Network(network) => Box::new(Network::new(encoder, &**network)),
        }
    }

    /// Its verdict without search, which does not depend on what `seat` cannot see.
    pub fn glance(
        &self,
        game: &G,
        seat: Seat,
        encoder: &dyn Encode<G>,
        seed: Seed,
    ) -> Result<Verdict, SearchError> {
        let is_network = matches!(self, Brain::Network(_));
        let deals = if is_network { 1 } else { Self::PLAYOUTS };
        let (mut judge, mut rng) = (self.judge(encoder, seed.child(0)), seed.child(1).rng());
        let mut actions = Vec::new();
        game.actions(&mut actions);
        for _ in 0..deals {
            let mut dealt = *game;
            // A network reads only the seat's view, but a playout would draw the true cards.
            if !is_network {
                dealt.redeal(seat, &mut rng);
            }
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
        let (value, values) = (total / deals as f32, vec![None; shares.len()]);
        Ok(Verdict { best: best(&shares), value, shares, values })
    }
}

impl<G: Game> Search<G> {
    /// All that it has found so far.
    pub fn verdict(&self) -> Verdict {
        let visits = self.choices().map(|choice| choice.visits).sum::<u32>().max(1);
        Verdict {
            best: self.best(),
            value: self.value(),
            shares: self.choices().map(|choice| choice.visits as f32 / visits as f32).collect(),
            values: self.choices().map(|choice| choice.value).collect(),
        }
    }
}

/// The logarithm of a softmax's denominator.
pub fn log_sum_exp(logits: &[f32]) -> f32 {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln()
}
