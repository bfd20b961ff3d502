//! Seeded, seat-swapped matches.

use std::{ops::Range, sync::Arc};

use rayon::prelude::*;
use tcg_game::{
    Batch, BySeat, Encode, Evaluate, Game, GameRng, Outcome, Player, Seat, Seed, Stop, Table, best,
};
use tcg_search::{Judge, Network, Playouts, Search};

use crate::{Deadline, MAX_DECISIONS, RolloutError, Score, Thinking, Weighted, choice::score};

/// Games that share a batch. It must not depend on the number of threads, because a network's
/// rounding depends on what else is in its batch.
const GAMES_PER_BATCH: u32 = 50;

/// One side of a [`Match`].
#[derive(Clone, Copy)]
pub enum Contestant<'a, G: Game> {
    /// A player that needs no network.
    Rules(&'a dyn Player<G>),
    /// A network, which takes its best option.
    Network(&'a dyn Evaluate),
}

/// Games in pairs: both games of a pair have one seed, and the players swap seats.
pub struct Match<'a, G: Game> {
    /// The player whom the score is for, then the opponent.
    pub players: [Contestant<'a, G>; 2],
    /// How each of them searches, if it does. One without a network judges by [`Playouts`].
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

struct Bout<G: Game> {
    table: Table<G>,
    /// The first player's seat.
    seat: Seat,
    rng: GameRng,
    decisions: u32,
    /// Each player's, if it searches.
    searches: [Option<Search<G>>; 2],
}

impl<G: Game> Match<'_, G> {
    /// Plays on the current rayon pool, and tells `progress` of each batch's score. A batch that
    /// the deadline cuts off is left out whole, since its short games are no fair sample.
    pub fn play(
        &self,
        deadline: &Deadline,
        progress: impl Fn(Score) + Sync,
    ) -> Result<Score, RolloutError> {
        let play = |batch: u32| {
            let first = batch * GAMES_PER_BATCH;
            let games = first..self.games.min(first.saturating_add(GAMES_PER_BATCH));
            self.play_batch(games, deadline).inspect(|&score| progress(score))
        };
        let batches = (0..self.games.div_ceil(GAMES_PER_BATCH)).into_par_iter().with_max_len(1);
        batches.map(play).try_reduce(Score::default, |sum, score| Ok(sum + score))
    }

    fn play_batch(&self, games: Range<u32>, deadline: &Deadline) -> Result<Score, RolloutError> {
        // No pair of games has this number.
        let mut seeds = (0..).map(|at| self.seed.child(!u64::from(games.start)).child(at));
        let mut bouts: Vec<_> = games.clone().map(|game| self.deal(game.into())).collect();
        let mut batch = Batch::new(self.encoder.schema());
        while bouts.iter().any(|bout| bout.mover().is_some()) {
            if deadline.has_passed() {
                return Ok(Score::default());
            }
            for (side, seed) in (0..2).zip(&mut seeds) {
                let waiting = bouts.iter_mut().filter(|bout| bout.mover() == Some(side));
                match (self.players[side], self.thinking[side]) {
                    (Contestant::Rules(player), None) => {
                        waiting.for_each(|bout| bout.play_on(side, player));
                    }
                    (Contestant::Network(network), None) => {
                        self.play_once(side, network, waiting.collect(), &mut batch)?;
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
        Ok(bouts.iter().map(Bout::score).fold(Score::default(), |sum, score| sum + score))
    }

    fn deal(&self, game: u64) -> Bout<G> {
        let (pair, seat) = (self.seed.child(game / 2), Seat::BOTH[game as usize % 2]);
        let table = Table::new(&self.setups.draw(pair.child(2))[seat], pair);
        let searches = [0, 1].map(|side| {
            let seed = pair.child(3 + seat_of(side, seat).index() as u64);
            self.thinking[side].map(|it| Search::new(self.encoder.clone(), it.settings, seed))
        });
        Bout { table, seat, rng: pair.child(game % 2).rng(), decisions: 0, searches }
    }

    fn play_once(
        &self,
        side: usize,
        network: &dyn Evaluate,
        waiting: Vec<&mut Bout<G>>,
        batch: &mut Batch,
    ) -> Result<(), RolloutError> {
        if waiting.is_empty() {
            return Ok(());
        }
        batch.clear();
        for Bout { table, seat, .. } in waiting.iter().map(|bout| &**bout) {
            self.encoder.encode(table.game().view(seat_of(side, *seat)), table.actions(), batch);
        }
        let logits = score(network, batch)?.logits;
        for (index, bout) in waiting.into_iter().enumerate() {
            bout.play(best(&logits[batch.options.of(index)]));
        }
        Ok(())
    }
}

/// Has `side` search one decision in each of the games that wait for it.
fn search_once<G: Game>(
    side: usize,
    thinking: Thinking,
    judge: &mut dyn Judge<G>,
    mut waiting: Vec<&mut Bout<G>>,
    deadline: &Deadline,
) -> Result<(), RolloutError> {
    let decisions =
        waiting.iter_mut().filter_map(|bout| Some((&bout.table, bout.searches[side].as_mut()?)));
    let searches = thinking.think(decisions, judge, deadline)?;
    let choices = Vec::from_iter(searches.into_iter().flatten().map(|search| search.best()));
    waiting.into_iter().zip(choices).for_each(|(bout, choice)| bout.play(choice));
    Ok(())
}

impl<G: Game> Bout<G> {
    /// The player who must choose: 0 for the first, 1 for the opponent.
    fn mover(&self) -> Option<usize> {
        match self.table.stop() {
            Stop::Decide(seat) if self.decisions < MAX_DECISIONS => {
                Some((seat != self.seat).into())
            }
            _ => None,
        }
    }

    fn play(&mut self, choice: usize) {
        self.table.play(choice);
        self.decisions += 1;
    }

    /// Lets `player` move for as long as it is `side`'s turn.
    fn play_on(&mut self, side: usize, player: &dyn Player<G>) {
        while self.mover() == Some(side) {
            let view = self.table.game().view(seat_of(side, self.seat));
            let choice = player.choose(view, self.table.actions(), &mut self.rng);
            self.play(choice);
        }
    }

    fn score(&self) -> Score {
        let none = Score::default();
        match self.table.stop() {
            Stop::Over(Outcome::Win(winner)) if winner == self.seat => Score { wins: 1, ..none },
            Stop::Over(Outcome::Win(_)) => Score { losses: 1, ..none },
            Stop::Over(Outcome::Draw) => Score { draws: 1, ..none },
            Stop::Decide(_) => Score { errors: 1, ..none },
        }
    }
}

fn seat_of(side: usize, first_players_seat: Seat) -> Seat {
    if side == 0 { first_players_seat } else { first_players_seat.other() }
}
