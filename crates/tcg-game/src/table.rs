use crate::{Chance, Game, GameRng, Outcome, Seat, Seed, Status};

/// Answers chance requests until the game needs a decision or ends.
pub fn settle<G: Game>(game: &mut G, mut answer: impl FnMut(Chance) -> u8) -> Stop {
    loop {
        match game.status() {
            Status::Chance(request) => game.resolve(answer(request)),
            Status::Act(seat) => return Stop::Decide(seat),
            Status::Over(outcome) => return Stop::Over(outcome),
        }
    }
}

/// Where a game stands once chance is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This seat must choose.
    Decide(Seat),
    /// The game has ended.
    Over(Outcome),
}

/// A game with a seeded source of chance. It plays forced moves by itself.
#[derive(Clone)]
pub struct Table<G: Game> {
    game: G,
    rng: GameRng,
    actions: Vec<G::Action>,
    stop: Stop,
}

impl<G: Game> Table<G> {
    /// Deals a game and runs it to its first real decision.
    pub fn new(setup: &G::Setup, seed: Seed) -> Self {
        Table::resume(G::new(setup), seed)
    }

    /// Takes up a game where it stands, and runs it to its next real decision.
    pub fn resume(game: G, seed: Seed) -> Self {
        let stop = Stop::Over(Outcome::Draw);
        let mut table = Table { game, rng: seed.rng(), actions: Vec::new(), stop };
        table.advance();
        table
    }

    /// The full position, hidden parts included.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Who must choose, or how the game ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }

    /// The options: two or more, or none once the game is over.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Plays `actions()[index]` and runs to the next real decision.
    ///
    /// # Panics
    /// If `index` is out of range, as indexing does.
    pub fn play(&mut self, index: usize) -> Stop {
        self.game.apply(self.actions[index]);
        self.advance();
        self.stop
    }

    fn advance(&mut self) {
        loop {
            self.stop = settle(&mut self.game, |request| request.sample(&mut self.rng));
            self.game.actions(&mut self.actions);
            match self.actions[..] {
                [forced] => self.game.apply(forced),
                _ => return,
            }
        }
    }
}
