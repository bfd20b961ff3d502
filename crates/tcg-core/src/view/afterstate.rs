//! Looking ahead without looking at hidden cards.

use tcg_game::{Game, Seat};

use super::View;
use crate::machine::{Options, Request, Wait};
use crate::{Action, CardId, State, Zone};

/// A position that follows from a view. It starts as a copy in which every hidden card is
/// [`CardId::UNKNOWN`], so it cannot leak one, and the real rules play it on.
#[derive(Clone, Copy)]
pub struct Afterstate {
    state: State,
    seat: Seat,
}

/// Why an [`Afterstate`] goes no further by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The viewer has a real choice, or is back at the main menu.
    Choice,
    /// The rival must answer.
    Rival,
    /// A coin is flipped.
    Coin,
    /// Unknown cards would be seen.
    Reveal,
    /// The game has ended.
    Over,
}

impl View<'_> {
    /// This position, to be played on.
    pub fn imagine(self) -> Afterstate {
        let mut state = *self.state;
        state.hidden_from(self.seat).for_each(|card| state.rebind(card, CardId::UNKNOWN));
        if state.turn.number == 0 {
            // Even how many Pokémon the rival has picked for its Bench is secret.
            state.frame.held = state.frame.held.of(self.seat);
        }
        Afterstate { state, seat: self.seat }
    }
}

impl Afterstate {
    /// The position as the viewer would know it. Cards drawn on the way are unknown.
    pub fn view(&self) -> View<'_> {
        View::new(&self.state, self.seat)
    }

    /// Replaces `out` with the viewer's options, if it has a choice.
    pub fn actions(&self, out: &mut Vec<Action>) {
        out.clear();
        if self.view().prompt().is_some() {
            self.state.actions(out);
        }
    }

    /// Plays one of the viewer's options, and then whatever is forced. `scratch` is overwritten.
    pub fn play(&mut self, action: Action, scratch: &mut Vec<Action>) -> Pause {
        if self.view().prompt().is_some() {
            self.state.apply(action);
        }
        self.play_forced(scratch)
    }

    /// Goes on from [`Pause::Coin`] with this result.
    pub fn flip(&mut self, heads: bool, scratch: &mut Vec<Action>) -> Pause {
        if self.state.request() == Some(Request::Coin) {
            self.state.resolve(if heads { Request::HEADS } else { Request::TAILS });
        }
        self.play_forced(scratch)
    }

    /// Goes on from [`Pause::Reveal`] as if the unknown cards of the viewer's deck were `guess`.
    /// Only a search goes on: looking at some of the deck stays paused.
    pub fn search(&mut self, guess: &[CardId], scratch: &mut Vec<Action>) -> Pause {
        let state = &mut self.state;
        if state.request() == Some(Request::Reveal) {
            let unknown =
                state.zone(self.seat, Zone::Deck).keep(|card| state.id(card) == CardId::UNKNOWN);
            unknown.iter().zip(guess).for_each(|(card, &id)| state.rebind(card, id));
            state.resolve(0);
        }
        self.play_forced(scratch)
    }

    fn play_forced(&mut self, scratch: &mut Vec<Action>) -> Pause {
        let (state, mut is_guess) = (&mut self.state, false);
        loop {
            match state.wait {
                Wait::Decision(prompt)
                    if matches!(prompt.options, Options::Prizes(_))
                        && state.face_up.of(prompt.seat).is_empty() =>
                {
                    state.apply(Action::Prizes)
                }
                Wait::Decision(prompt) if prompt.seat != self.seat => return Pause::Rival,
                Wait::Decision(prompt) if prompt.options == Options::Menu => return Pause::Choice,
                Wait::Decision(_) => {
                    state.actions(scratch);
                    match scratch[..] {
                        [forced] => state.apply(forced),
                        _ => return Pause::Choice,
                    }
                }
                Wait::Transfer(transfer) => {
                    let candidates = state.candidates(&transfer);
                    let dealing = state.turn.number == 0;
                    let looking =
                        matches!(state.request(), Some(Request::Card { to: Zone::Looking, .. }));
                    let Some(card) = candidates.first().filter(|_| !dealing && !looking) else {
                        return Pause::Reveal;
                    };
                    // Once one card was arbitrary, so is the last that is left.
                    is_guess |= candidates.len() > 1;
                    if is_guess {
                        state.rebind(card, CardId::UNKNOWN);
                    }
                    state.transfer_card(transfer, card);
                    state.run();
                }
                Wait::Coins(_) => return Pause::Coin,
                Wait::Reveal | Wait::Nothing => return Pause::Reveal,
                Wait::Over(_) => return Pause::Over,
            }
        }
    }
}
