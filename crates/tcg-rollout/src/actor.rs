//! Many games on one thread, between the learner and its opponents. Self-play is the case in which
//! the opponent is the learner too.

use std::{mem, sync::Arc};

use tcg_game::{Batch, Encode, Evaluate, Game, GameRng, Seat, Seed, Stop, best};
use tcg_search::{Network, Search};

use crate::{
    Deadline, Ending, MAX_DECISIONS, Move, Opponent, Pilot, Reveal, Rollout, RolloutError,
    Thinking, Weighted,
    choice::{sample, score},
    live::Live,
    opponent::Matchmaker,
};

/// Added to every count of visits, so that it has a logarithm.
const FLOOR: f32 = 1e-9;

/// How actors play.
#[derive(Clone)]
pub struct SelfPlay<G: Game> {
    /// Turns positions into the network's input.
    pub encoder: Arc<dyn Encode<G>>,
    /// The games that each actor keeps in flight, which bounds its batches.
    pub games_per_actor: usize,
    /// The games that an actor deals against one frozen network before it draws another.
    pub streak: usize,
    /// Without this, each of the learner's moves is drawn from the policy.
    pub search: Option<Exploring>,
    /// With this, what was hidden at each move is recorded beside it.
    pub reveal: Option<Arc<dyn Reveal<G>>>,
}

/// How self-play chooses by search.
#[derive(Clone, Copy, Debug)]
pub struct Exploring {
    /// The search, with its noise.
    pub thinking: Thinking,
    /// A move is drawn in proportion to its visits to the power of one over this, which is above 0.
    pub temperature: f32,
}

/// What an actor is to play in one round.
pub(crate) struct Order<G: Game> {
    pub network: Arc<dyn Evaluate>,
    /// Each new game draws one. A game in flight keeps the opponent that it has.
    pub lineup: Weighted<Opponent<G>>,
    pub quota: usize,
    pub deadline: Deadline,
}

pub(crate) struct Actor<G: Game> {
    play: SelfPlay<G>,
    matchmaker: Matchmaker<G>,
    seed: Seed,
    dealt: u64,
    games: Vec<Live<G>>,
    rng: GameRng,
    batch: Batch,
    rollout: Rollout,
}

impl<G: Game> Actor<G> {
    pub fn new(play: SelfPlay<G>, seed: Seed) -> Self {
        Actor {
            matchmaker: Matchmaker::new(play.streak),
            seed: seed.child(0),
            dealt: 0,
            games: Vec::new(),
            rng: seed.child(1).rng(),
            batch: Batch::new(play.encoder.schema()),
            rollout: Rollout::new(play.encoder.schema()),
            play,
        }
    }

    /// Plays until the quota of moves have a known sequel, or until the deadline.
    pub fn collect(&mut self, order: &Order<G>) -> Result<Rollout, RolloutError> {
        while self.games.len() < self.play.games_per_actor {
            let game = self.deal(order);
            self.games.push(game);
            self.settle(self.games.len() - 1, order);
        }
        let open = |game: &Live<G>| game.moves.0.iter().filter(|moves| !moves.is_empty()).count();
        while self.rollout.positions.len()
            < order.quota + self.games.iter().map(open).sum::<usize>()
            && !order.deadline.has_passed()
        {
            self.move_frozen(order)?;
            self.move_learner(order)?;
        }
        Ok(self.cut())
    }

    /// Each game has a seed of its own, and the learner takes each seat in turn.
    fn deal(&mut self, order: &Order<G>) -> Live<G> {
        let (seed, seat) = (self.seed.child(self.dealt), Seat::BOTH[self.dealt as usize % 2]);
        self.dealt += 1;
        Live::deal(&self.play, self.matchmaker.draw(&order.lineup, seed.child(3)), seat, seed)
    }

    /// Plays on until the game at `index` waits for a network, and replaces it if it ends.
    fn settle(&mut self, index: usize, order: &Order<G>) {
        loop {
            let game = &mut self.games[index];
            let outcome = match (game.table.stop(), game.pilot()) {
                (Stop::Over(outcome), _) => Some(outcome),
                _ if game.decisions >= MAX_DECISIONS => None,
                (_, Pilot::Rules(player)) => {
                    game.play(player.choose(game.view(), game.table.actions(), &mut self.rng));
                    continue;
                }
                _ => return,
            };
            let reward = |seat| outcome.map(|outcome| outcome.reward(seat));
            let closed = Seat::BOTH.map(|seat| game.close(seat, reward(seat)));
            self.rollout.trajectories.extend(closed.into_iter().flatten());
            let finished = Ending { opponent: game.opponent.id, reward: reward(game.seat) };
            self.rollout.finished.push(finished);
            self.games[index] = self.deal(order);
        }
    }

    /// Encodes the games at `indexes` as the batch.
    fn encode(&mut self, indexes: &[usize]) {
        self.batch.clear();
        indexes.iter().for_each(|&at| self.games[at].encode(&*self.play.encoder, &mut self.batch));
    }

    /// Makes one decision in every game that waits for a frozen network, with one forward pass for
    /// each distinct network.
    fn move_frozen(&mut self, order: &Order<G>) -> Result<(), RolloutError> {
        let mut queues: Vec<(Arc<dyn Evaluate>, Vec<usize>)> = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let Pilot::Frozen(network) = game.pilot() else { continue };
            match queues.iter_mut().find(|(known, _)| Arc::ptr_eq(known, network)) {
                Some((_, waiting)) => waiting.push(index),
                None => queues.push((network.clone(), vec![index])),
            }
        }
        for (network, waiting) in queues {
            self.encode(&waiting);
            let logits = score(&*network, &self.batch)?.logits;
            for (position, index) in waiting.into_iter().enumerate() {
                self.games[index].play(best(&logits[self.batch.options.of(position)]));
                self.settle(index, order);
            }
        }
        Ok(())
    }

    /// Makes and records one decision in every game that waits for the learner, unless the deadline
    /// cuts their searches off.
    fn move_learner(&mut self, order: &Order<G>) -> Result<(), RolloutError> {
        let waiting = (0..self.games.len()).filter(|&at| self.games[at].waits_for_learner());
        let waiting = Vec::from_iter(waiting);
        if waiting.is_empty() {
            return Ok(());
        }
        self.encode(&waiting);
        let moves = match self.play.search {
            Some(exploring) => self.choose_by_search(exploring, order)?,
            None => self.choose_by_policy(&*order.network)?,
        };
        for (position, (index, chosen)) in waiting.into_iter().zip(moves).enumerate() {
            let (game, encoder) = (&mut self.games[index], &self.play.encoder);
            let played = Move {
                position: self.rollout.positions.len(),
                potential: encoder.potential(game.view()),
                is_pass: encoder.is_pass(game.table.actions()[chosen.choice]),
                ..chosen
            };
            game.moves[game.mover].push(played);
            self.rollout.positions.push_from(&self.batch, position);
            if let Some(reveal) = &self.play.reveal {
                reveal.reveal(game.table.game(), game.mover, &mut self.rollout.secrets.tokens);
                self.rollout.secrets.end_position();
            }
            game.play(chosen.choice);
            self.settle(index, order);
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
        order: &Order<G>,
    ) -> Result<Vec<Move>, RolloutError> {
        let waiting = self.games.iter_mut().filter(|game| game.waits_for_learner());
        let decisions = waiting.filter_map(|Live { table, mover, searches, .. }| {
            Some((&*table, &mut searches.as_mut()?[*mover]))
        });
        let judge = &mut Network::new(&*self.play.encoder, &*order.network);
        let searches = thinking.think(decisions, judge, &order.deadline)?;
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
        let mut done = mem::replace(&mut self.rollout, Rollout::new(self.play.encoder.schema()));
        for game in &mut self.games {
            for seat in Seat::BOTH {
                let Some(&last) = game.moves[seat].last() else { continue };
                done.trajectories.extend(game.close(seat, None));
                game.moves[seat].push(Move { position: self.rollout.positions.len(), ..last });
                self.rollout.push_from(&done, last.position);
            }
        }
        done
    }
}
