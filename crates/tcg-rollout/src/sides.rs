//! Two players in many games at once.

use std::sync::Arc;

use tcg_game::{Batch, Encode, Evaluate, Game, Player, Seed, Table, best};
use tcg_search::{Brain, Judge, Network, Playouts, Search};

use crate::{Deadline, Deal, Dealer, Finished, RolloutError, Thinking, bout::Bout, choice::score};

/// One of two [`Sides`].
#[derive(Clone, Copy)]
pub enum Contestant<'a, G: Game> {
    /// A player that needs no network.
    Rules(&'a dyn Player<G>),
    /// A network, which takes its best option.
    Network(&'a dyn Evaluate),
    /// A function that gets the whole position and a seed, and is trusted to use only what its seat
    /// knows. It gives an index into [`Game::actions`], and never searches.
    Trusted(&'a (dyn Fn(&G, Seed) -> usize + Sync)),
}

impl<'a, G: Game> From<&'a Brain<G>> for Contestant<'a, G> {
    fn from(brain: &'a Brain<G>) -> Self {
        match brain {
            Brain::Rules(player) => Contestant::Rules(*player),
            Brain::Network(network) => Contestant::Network(&**network),
        }
    }
}

/// The first player and the opponent.
pub struct Sides<'a, G: Game> {
    /// Who they are.
    pub players: [Contestant<'a, G>; 2],
    /// How each of them searches, if it does. One without a network judges by [`Playouts`].
    pub thinking: [Option<Thinking>; 2],
    /// Turns positions into the networks' input.
    pub encoder: Arc<dyn Encode<G>>,
}

struct Seated<G: Game, D> {
    bout: Bout<G, D>,
    /// Each side's, if it searches.
    searches: [Option<Search<G>>; 2],
}

impl<G: Game> Sides<'_, G> {
    /// Plays these games on this thread, as one batch for each network, and returns them in order.
    /// It returns none if the deadline cuts them off, since the short ones are no fair sample.
    ///
    /// A network's rounding depends on what else is in its batch, so only the same list of games
    /// is sure to repeat.
    pub fn play<D: Dealer<G>>(
        &self,
        games: impl IntoIterator<Item = (Deal, G::Setup, D)>,
        deadline: &Deadline,
    ) -> Result<Vec<Finished<G>>, RolloutError> {
        let seat = |(deal, setup, dealer)| self.seat(Bout::new(deal, &setup, dealer));
        let mut games: Vec<_> = games.into_iter().map(seat).collect();
        let root = games.first().map_or(Seed(0), |first| first.bout.deal.choice_seed());
        let mut seeds = (0..).map(|at| root.child(at));
        let mut batch = Batch::new(self.encoder.schema());
        while games.iter().any(|it| it.bout.mover().is_some()) {
            if deadline.has_passed() {
                return Ok(Vec::new());
            }
            for (side, seed) in (0..2).zip(&mut seeds) {
                let waiting = games.iter_mut().filter(|it| it.bout.mover() == Some(side));
                match (self.players[side], self.thinking[side]) {
                    (Contestant::Rules(player), None) => {
                        waiting.for_each(|it| it.bout.play_on(side, player));
                    }
                    (Contestant::Trusted(choose), _) => {
                        for (at, Seated { bout, .. }) in (0..).zip(waiting) {
                            bout.play(choose(&bout.game, seed.child(at)));
                        }
                    }
                    (Contestant::Network(network), None) => {
                        let waiting = waiting.map(|it| &mut it.bout).collect();
                        self.play_once(side, network, waiting, &mut batch)?;
                    }
                    (Contestant::Rules(player), Some(thinking)) => {
                        let judge = &mut Playouts::new(player, seed);
                        search_once(side, thinking, judge, waiting.collect(), deadline)?;
                    }
                    (Contestant::Network(network), Some(thinking)) => {
                        let judge = &mut Network::new(&*self.encoder, network);
                        search_once(side, thinking, judge, waiting.collect(), deadline)?;
                    }
                }
            }
        }
        Ok(games.into_iter().map(|it| it.bout.finish()).collect())
    }

    fn seat<D>(&self, bout: Bout<G, D>) -> Seated<G, D> {
        let searches = [0, 1].map(|side| {
            let seed = bout.deal.search_seed(side);
            self.thinking[side].map(|it| Search::new(self.encoder.clone(), it.settings, seed))
        });
        Seated { bout, searches }
    }

    fn play_once<D: Dealer<G>>(
        &self,
        side: usize,
        network: &dyn Evaluate,
        waiting: Vec<&mut Bout<G, D>>,
        batch: &mut Batch,
    ) -> Result<(), RolloutError> {
        if waiting.is_empty() {
            return Ok(());
        }
        batch.clear();
        for bout in &waiting {
            self.encoder.encode(bout.game.view(bout.deal.seat(side)), &bout.actions, batch);
        }
        let logits = score(network, batch)?.logits;
        for (index, bout) in waiting.into_iter().enumerate() {
            bout.play(best(&logits[batch.options.of(index)]));
        }
        Ok(())
    }
}

/// Has `side` search one decision in each of the games that wait for it.
fn search_once<G: Game, D: Dealer<G>>(
    side: usize,
    thinking: Thinking,
    judge: &mut dyn Judge<G>,
    mut waiting: Vec<&mut Seated<G, D>>,
    deadline: &Deadline,
) -> Result<(), RolloutError> {
    // Each game is at a decision, so its table never draws on the seed.
    let tables = Vec::from_iter(waiting.iter().map(|it| Table::resume(it.bout.game, Seed(0))));
    let searches = waiting.iter_mut().filter_map(|it| it.searches[side].as_mut());
    let searches = thinking.think(tables.iter().zip(searches), judge, deadline)?;
    let choices = Vec::from_iter(searches.into_iter().flatten().map(|search| search.best()));
    waiting.into_iter().zip(choices).for_each(|(it, choice)| it.bout.play(choice));
    Ok(())
}
