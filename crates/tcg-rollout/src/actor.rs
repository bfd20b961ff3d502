//! Many games of self-play on one thread.

use std::{mem, sync::Arc};

use tcg_game::{Batch, BySeat, Encode, Evaluate, Game, GameRng, Seat, Seed, Stop, Table};
use tcg_search::{Network, Search};

use crate::{
    Deadline, MAX_DECISIONS, Move, Rollout, RolloutError, Thinking, Trajectory, Weighted,
    choice::{sample, score},
};

/// Added to every count of visits, so that it has a logarithm.
const FLOOR: f32 = 1e-9;

/// The games that actors play.
#[derive(Clone)]
pub struct SelfPlay<G: Game> {
    /// Turns positions into the network's input.
    pub encoder: Arc<dyn Encode<G>>,
    /// Each game draws one of these.
    pub setups: Weighted<G::Setup>,
    /// The games that each actor keeps in flight, which is also its batch size.
    pub games_per_actor: usize,
    /// Without this, each move is drawn from the policy.
    pub search: Option<Exploring>,
}

/// How self-play chooses by search.
#[derive(Clone, Copy, Debug)]
pub struct Exploring {
    /// The search, with its noise.
    pub thinking: Thinking,
    /// A move is drawn in proportion to its visits to the power of one over this, which is above 0.
    pub temperature: f32,
}

/// A game in flight.
struct Live<G: Game> {
    seed: Seed,
    table: Table<G>,
    mover: Seat,
    decisions: u32,
    moves: BySeat<Vec<Move>>,
    /// One for each seat, since a tree is dealt from what its own seat knows.
    searches: Option<BySeat<Search<G>>>,
}

/// Deals games, each from a seed of its own.
struct Dealer<G: Game> {
    play: SelfPlay<G>,
    seed: Seed,
    dealt: u64,
}

impl<G: Game> Dealer<G> {
    fn deal(&mut self) -> Live<G> {
        let SelfPlay { encoder, setups, search, .. } = &self.play;
        loop {
            let seed = self.seed.child(self.dealt);
            self.dealt += 1;
            let table = Table::new(setups.draw(seed.child(0)), seed);
            if let Stop::Decide(mover) = table.stop() {
                let searches = search.map(|Exploring { thinking, .. }| {
                    let seed = |seat: Seat| seed.child(1 + seat.index() as u64);
                    BySeat::from_fn(|seat| {
                        Search::new(encoder.clone(), thinking.settings, seed(seat))
                    })
                });
                return Live {
                    seed,
                    table,
                    mover,
                    decisions: 0,
                    moves: BySeat::default(),
                    searches,
                };
            }
        }
    }
}

pub(crate) struct Actor<G: Game> {
    encoder: Arc<dyn Encode<G>>,
    dealer: Dealer<G>,
    games: Vec<Live<G>>,
    rng: GameRng,
    batch: Batch,
    rollout: Rollout,
}

impl<G: Game> Actor<G> {
    pub fn new(play: SelfPlay<G>, seed: Seed) -> Self {
        let (encoder, games) = (play.encoder.clone(), play.games_per_actor);
        let mut dealer = Dealer { play, seed: seed.child(0), dealt: 0 };
        Actor {
            games: (0..games).map(|_| dealer.deal()).collect(),
            rng: seed.child(1).rng(),
            batch: Batch::new(encoder.schema()),
            rollout: Rollout::new(encoder.schema()),
            dealer,
            encoder,
        }
    }

    /// Plays until `quota` moves have a known sequel, or until the deadline.
    pub fn collect(
        &mut self,
        network: &dyn Evaluate,
        quota: usize,
        deadline: &Deadline,
    ) -> Result<Rollout, RolloutError> {
        let open = |game: &Live<G>| game.moves.0.iter().filter(|moves| !moves.is_empty()).count();
        while self.rollout.positions.len() < quota + self.games.iter().map(open).sum::<usize>()
            && !deadline.has_passed()
        {
            self.step(network, deadline)?;
        }
        Ok(self.cut())
    }

    /// Makes one decision in every game, unless the deadline cuts their searches off.
    fn step(&mut self, network: &dyn Evaluate, deadline: &Deadline) -> Result<(), RolloutError> {
        self.batch.clear();
        for Live { table, mover, .. } in &self.games {
            self.encoder.encode(table.game().view(*mover), table.actions(), &mut self.batch);
        }
        let moves = match self.dealer.play.search {
            Some(exploring) => self.choose_by_search(exploring, network, deadline)?,
            None => self.choose_by_policy(network)?,
        };
        for (index, (game, chosen)) in self.games.iter_mut().zip(moves).enumerate() {
            let choice = chosen.choice;
            game.moves[game.mover].push(Move {
                position: self.rollout.positions.len(),
                potential: self.encoder.potential(game.table.game().view(game.mover)),
                is_pass: self.encoder.is_pass(game.table.actions()[choice]),
                ..chosen
            });
            self.rollout.positions.push_from(&self.batch, index);
            game.decisions += 1;
            let outcome = match game.table.play(choice) {
                Stop::Decide(mover) if game.decisions < MAX_DECISIONS => {
                    game.mover = mover;
                    continue;
                }
                Stop::Decide(_) => None,
                Stop::Over(outcome) => Some(outcome),
            };
            for seat in Seat::BOTH {
                let reward = outcome.map(|outcome| outcome.reward(seat));
                self.rollout.trajectories.extend(game.close(seat, reward));
            }
            *game = self.dealer.deal();
        }
        Ok(())
    }

    fn choose_by_policy(&mut self, network: &dyn Evaluate) -> Result<Vec<Move>, RolloutError> {
        let scores = score(network, &self.batch)?;
        let choose = |index| {
            let logits = &scores.logits[self.batch.options.of(index)];
            let (choice, log_probability) = sample(logits, &mut self.rng);
            let (value, chances) = (scores.values[index], scores.chances[index]);
            Move { choice, log_probability, value, chances, ..Move::default() }
        };
        Ok((0..self.batch.len()).map(choose).collect())
    }

    /// Also records the visits.
    fn choose_by_search(
        &mut self,
        Exploring { thinking, temperature }: Exploring,
        network: &dyn Evaluate,
        deadline: &Deadline,
    ) -> Result<Vec<Move>, RolloutError> {
        let decisions =
            self.games.iter_mut().filter_map(|Live { table, mover, searches, .. }| {
                Some((&*table, &mut searches.as_mut()?[*mover]))
            });
        let judge = &mut Network::new(&*self.encoder, network);
        let searches = thinking.think(decisions, judge, deadline)?;
        let choose = |search: &mut Search<G>| {
            let visits = Vec::from_iter(search.choices().map(|it| it.visits as f32 + FLOOR));
            let total: f32 = visits.iter().sum();
            self.rollout.visits.extend(visits.iter().map(|visits| visits / total));
            let logits = Vec::from_iter(visits.iter().map(|visits| visits.ln() / temperature));
            let (choice, log_probability) = sample(&logits, &mut self.rng);
            let value = search.value();
            let chances = [(1.0 - value) / 2.0, 0.0, (1.0 + value) / 2.0];
            Move { choice, log_probability, value, chances, ..Move::default() }
        };
        Ok(searches.into_iter().flatten().map(choose).collect())
    }

    /// Ends the round. Each seat's last move is carried into the next, where its sequel will be.
    fn cut(&mut self) -> Rollout {
        let mut done = mem::replace(&mut self.rollout, Rollout::new(self.encoder.schema()));
        for game in &mut self.games {
            for seat in Seat::BOTH {
                let Some(&last) = game.moves[seat].last() else { continue };
                done.trajectories.extend(game.close(seat, None));
                game.moves[seat].push(Move { position: self.rollout.positions.len(), ..last });
                self.rollout.positions.push_from(&done.positions, last.position);
                let visits = done.visits.get(done.positions.options.of(last.position));
                self.rollout.visits.extend(visits.unwrap_or_default());
            }
        }
        done
    }
}

impl<G: Game> Live<G> {
    fn close(&mut self, seat: Seat, reward: Option<f32>) -> Option<Trajectory> {
        let moves = mem::take(&mut self.moves[seat]);
        (!moves.is_empty()).then_some(Trajectory { game: self.seed, seat, moves, reward })
    }
}
