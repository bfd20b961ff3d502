//! One game of a match, and its record.

use tcg_game::{Chance, Game, GameRng, Outcome, Player, Status};

use crate::{Deal, MAX_DECISIONS, Score};

/// Answers one game's chance requests. Every outcome must be equally likely.
pub trait Dealer<G> {
    /// One of `request`'s outcomes.
    fn answer(&mut self, game: &G, request: Chance) -> u8;
}

impl<G> Dealer<G> for GameRng {
    #[inline]
    fn answer(&mut self, _: &G, request: Chance) -> u8 {
        request.sample(self)
    }
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<Action> {
    /// For [`Game::apply`].
    Choice(Action),
    /// For [`Game::resolve`].
    Chance(u8),
}

/// A game that is over, or was abandoned after [`MAX_DECISIONS`].
pub struct Finished<G: Game> {
    /// Who sat where.
    pub deal: Deal,
    /// The last position.
    pub end: G,
    /// All that led there from [`Game::new`], forced moves included.
    pub steps: Vec<Step<G::Action>>,
}

impl<G: Game> Finished<G> {
    /// This game alone, for the first player.
    pub fn score(&self) -> Score {
        let none = Score::default();
        match self.end.status() {
            Status::Over(Outcome::Win(winner)) if self.deal.side(winner) == 0 => {
                Score { wins: 1, ..none }
            }
            Status::Over(Outcome::Win(_)) => Score { losses: 1, ..none },
            Status::Over(Outcome::Draw) => Score { draws: 1, ..none },
            _ => Score { errors: 1, ..none },
        }
    }
}

/// A game under way, which rests only at real decisions.
pub(crate) struct Bout<G: Game, D> {
    pub deal: Deal,
    pub game: G,
    pub actions: Vec<G::Action>,
    dealer: D,
    rng: GameRng,
    steps: Vec<Step<G::Action>>,
    decisions: u32,
}

impl<G: Game, D: Dealer<G>> Bout<G, D> {
    pub fn new(deal: Deal, setup: &G::Setup, dealer: D) -> Self {
        let (game, rng) = (G::new(setup), deal.choice_seed().rng());
        let (actions, steps) = (Vec::new(), Vec::with_capacity(256));
        let mut bout = Bout { deal, game, actions, dealer, rng, steps, decisions: 0 };
        bout.advance();
        bout
    }

    /// The side that must choose.
    pub fn mover(&self) -> Option<usize> {
        match self.game.status() {
            Status::Act(seat) if self.decisions < MAX_DECISIONS => Some(self.deal.side(seat)),
            _ => None,
        }
    }

    pub fn play(&mut self, choice: usize) {
        self.apply(self.actions[choice]);
        self.decisions += 1;
        self.advance();
    }

    /// Lets `player` move for as long as it is `side`'s turn.
    pub fn play_on(&mut self, side: usize, player: &dyn Player<G>) {
        while self.mover() == Some(side) {
            let view = self.game.view(self.deal.seat(side));
            let choice = player.choose(view, &self.actions, &mut self.rng);
            self.play(choice);
        }
    }

    pub fn finish(self) -> Finished<G> {
        Finished { deal: self.deal, end: self.game, steps: self.steps }
    }

    fn apply(&mut self, action: G::Action) {
        self.steps.push(Step::Choice(action));
        self.game.apply(action);
    }

    fn advance(&mut self) {
        loop {
            while let Status::Chance(request) = self.game.status() {
                let outcome = self.dealer.answer(&self.game, request);
                self.steps.push(Step::Chance(outcome));
                self.game.resolve(outcome);
            }
            self.game.actions(&mut self.actions);
            let [forced] = self.actions[..] else { return };
            self.apply(forced);
        }
    }
}
