//! Many games of self-play on one thread.

use std::{mem, sync::Arc};

use rand::Rng;
use tcg_game::{Batch, BySeat, Encode, Evaluate, Game, GameRng, Seat, Seed, Stop, Table};

use crate::{
    Deadline, MAX_DECISIONS, Move, Rollout, RolloutError, Trajectory,
    choice::{sample, score},
};

/// The games that actors play.
#[derive(Clone)]
pub struct SelfPlay<G: Game> {
    /// Turns positions into the network's input.
    pub encoder: Arc<dyn Encode<G>>,
    /// Each game draws one of these uniformly.
    pub setups: Vec<G::Setup>,
    /// The games that each actor keeps in flight, which is also its batch size.
    pub games_per_actor: usize,
}

/// A game in flight.
struct Live<G: Game> {
    seed: Seed,
    table: Table<G>,
    mover: Seat,
    decisions: u32,
    moves: BySeat<Vec<Move>>,
}

/// Deals games, each from a seed of its own.
struct Dealer<G: Game> {
    setups: Vec<G::Setup>,
    seed: Seed,
    dealt: u64,
}

impl<G: Game> Dealer<G> {
    fn deal(&mut self) -> Live<G> {
        loop {
            let seed = self.seed.child(self.dealt);
            self.dealt += 1;
            let setup = &self.setups[seed.child(0).rng().random_range(0..self.setups.len())];
            let table = Table::new(setup, seed);
            if let Stop::Decide(mover) = table.stop() {
                return Live { seed, table, mover, decisions: 0, moves: BySeat::default() };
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
    pub fn new(SelfPlay { encoder, setups, games_per_actor }: SelfPlay<G>, seed: Seed) -> Self {
        let mut dealer = Dealer { setups, seed: seed.child(0), dealt: 0 };
        Actor {
            games: (0..games_per_actor).map(|_| dealer.deal()).collect(),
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
            self.step(network)?;
        }
        Ok(self.cut())
    }

    /// Makes one decision in every game.
    fn step(&mut self, network: &dyn Evaluate) -> Result<(), RolloutError> {
        self.batch.clear();
        for Live { table, mover, .. } in &self.games {
            self.encoder.encode(table.game().view(*mover), table.actions(), &mut self.batch);
        }
        let scores = score(network, &self.batch)?;
        for (index, game) in self.games.iter_mut().enumerate() {
            let logits = &scores.logits[self.batch.options.of(index)];
            let (choice, log_probability) = sample(logits, &mut self.rng);
            game.moves[game.mover].push(Move {
                position: self.rollout.positions.len(),
                choice,
                log_probability,
                value: scores.values[index],
                chances: scores.chances[index],
                potential: self.encoder.potential(game.table.game().view(game.mover)),
                is_pass: self.encoder.is_pass(game.table.actions()[choice]),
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

    /// Ends the round. Each seat's last move is carried into the next, where its sequel will be.
    fn cut(&mut self) -> Rollout {
        let mut done = mem::replace(&mut self.rollout, Rollout::new(self.encoder.schema()));
        for game in &mut self.games {
            for seat in Seat::BOTH {
                let Some(&last) = game.moves[seat].last() else { continue };
                done.trajectories.extend(game.close(seat, None));
                game.moves[seat].push(Move { position: self.rollout.positions.len(), ..last });
                self.rollout.positions.push_from(&done.positions, last.position);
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
