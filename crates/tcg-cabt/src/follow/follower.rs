use tcg_core::{Action, CardId, Coverage, IllegalAction, State};
use tcg_game::Game;

/// Makes the moves of a game that is being followed, and may take note of them.
pub trait Follower {
    /// Plays the first of `picks`, which are what remains of a recorded answer.
    fn play(&mut self, state: &mut State, picks: &[Action]) -> Result<(), IllegalAction>;

    /// Answers chance. `card` is what the outcome stands for, if a card was asked for.
    fn resolve(&mut self, state: &mut State, outcome: u8, _card: Option<CardId>) {
        state.resolve(outcome);
    }
}

impl Follower for Coverage {
    fn play(&mut self, state: &mut State, picks: &[Action]) -> Result<(), IllegalAction> {
        Coverage::play(self, state, picks[0])
    }

    fn resolve(&mut self, state: &mut State, outcome: u8, _card: Option<CardId>) {
        Coverage::resolve(self, state, outcome);
    }
}

/// Shows each decision to a function.
pub(super) struct Visitor<F>(pub F);

impl<F: FnMut(&State, &[Action])> Follower for Visitor<F> {
    fn play(&mut self, state: &mut State, picks: &[Action]) -> Result<(), IllegalAction> {
        self.0(state, picks);
        state.play(picks[0])
    }
}
