//! A saved game as the engine's own steps.

use tcg_core::{Action, State};
use tcg_rollout::Step;

use crate::resume::{play, rebuild};
use crate::{Board, SavedGame};

/// Every choice and chance outcome of a game that today's rules can repeat.
#[derive(Clone, Debug)]
pub struct Walk {
    /// Each with the position that it was taken in.
    pub steps: Vec<(State, Step<Action>)>,
    /// Where the last of them led.
    pub end: State,
    /// Whether that is the whole game. If not, each decision that no longer leads to its saved
    /// board is left out with what follows it, up to a main menu that can be rebuilt.
    pub is_exact: bool,
}

impl SavedGame {
    /// Plays the game again. There is no walk if no decision of it can be repeated.
    pub fn walk(&self) -> Option<Walk> {
        let (mut steps, mut end, mut repeated) = (Vec::new(), None, 0);
        let boards = self.steps.iter().skip(1).map(|step| &step.board).chain([&self.end]);
        let mut position = self.start();
        for (decision, next) in self.steps.iter().zip(boards) {
            let rebuilt = || rebuild(&decision.board).filter(|_| decision.purpose == "Main");
            let Some(mut state) = position.or_else(rebuilt) else { continue };
            let kept = steps.len();
            let played = play(&mut state, decision, |from, step| steps.push((*from, step)));
            position = played.and(Some(state)).filter(|state| Board::from(state) == *next);
            match position {
                Some(_) => (end, repeated) = (position, repeated + 1),
                None => steps.truncate(kept),
            }
        }
        Some(Walk { steps, end: end?, is_exact: repeated == self.steps.len() })
    }
}
