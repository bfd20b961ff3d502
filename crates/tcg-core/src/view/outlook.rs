//! The rest of a turn as far as one seat can be sure of it, for proving a win.

use tcg_game::{Game, Outcome, Seat, fingerprint};

use super::View;
use crate::machine::{Options, Request, Transfer, Wait};
use crate::set::CardSet;
use crate::{Action, CardId, State, Zone};

/// Flips until tails are followed this far: the rest has a chance of one in four billion.
const LONGEST_RUN: u8 = 32;

/// A position in the viewer's turn that stands for every deal and every draw at once.
///
/// A card that may be one of several is a blank. It can be drawn, held and passed on, but never
/// played, and a line ends unproven as soon as a rule's result could depend on what a blank is.
#[derive(Clone, Copy)]
pub struct Outlook {
    state: State,
    seat: Seat,
    turn: u16,
    is_in_doubt: bool,
}

/// What an [`Outlook`] has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The viewer has won.
    Won,
    /// The turn has ended without a win, or a blank would decide how it goes on.
    Unproven,
    /// The viewer chooses.
    Choice,
    /// The rival chooses.
    Rival,
    /// Coins are flipped, and give up to this many heads.
    Coins(u8),
}

impl View<'_> {
    /// This position, to be played on with nothing left to luck.
    pub fn outlook(self) -> Outlook {
        let (mut state, seat) = (*self.state, self.seat);
        let (hidden, unseen) = (state.hidden_from(seat), Vec::from_iter(self.unseen()));
        hidden.for_each(|card| state.rebind(card, CardId::UNKNOWN));
        // The Prize cards cannot hold all copies of a card that has more unseen than they are.
        let in_deck = hidden & state.zone(seat, Zone::Deck);
        if (in_deck - state.deck_end(seat, true)).is_empty() {
            let elsewhere = (hidden.of(seat) - in_deck).len().into();
            let sure =
                unseen.chunk_by(|a, b| a == b).flat_map(|copies| copies.iter().skip(elsewhere));
            in_deck.iter().zip(sure).for_each(|(card, &id)| state.rebind(card, id));
        }
        let turn = self.turn();
        let is_in_doubt = turn.number == 0 || turn.player != seat;
        Outlook { state, seat, turn: turn.number, is_in_doubt }
    }
}

impl Outlook {
    /// The position as the viewer would know it, with blanks as [`CardId::UNKNOWN`].
    pub fn view(&self) -> View<'_> {
        View::new(&self.state, self.seat)
    }

    /// What it has come to.
    pub fn prospect(&self) -> Prospect {
        match self.state.wait {
            _ if self.is_in_doubt => Prospect::Unproven,
            Wait::Over(Outcome::Win(winner)) if winner == self.seat => Prospect::Won,
            _ if self.state.turn.number != self.turn => Prospect::Unproven,
            Wait::Decision(prompt) if prompt.seat == self.seat => Prospect::Choice,
            Wait::Decision(_) => Prospect::Rival,
            Wait::Coins(coins) => Prospect::Coins(coins.unwrap_or(LONGEST_RUN)),
            _ => Prospect::Unproven,
        }
    }

    /// Replaces `out` with the options of whoever chooses.
    pub fn actions(&self, out: &mut Vec<Action>) {
        self.state.actions(out);
    }

    /// Plays one of [`Outlook::actions`], and then whatever is forced. `scratch` is overwritten.
    pub fn play(&mut self, action: Action, scratch: &mut Vec<Action>) {
        self.state.take_answer(action);
        self.play_forced(scratch);
    }

    /// Goes on from [`Prospect::Coins`] with this many heads, whose order never matters.
    pub fn flip(&mut self, heads: u8, scratch: &mut Vec<Action>) {
        let mut flipped = 0_u16;
        while matches!(self.state.wait, Wait::Coins(_)) {
            let is_heads = flipped < heads.into();
            self.state.take_outcome(if is_heads { Request::HEADS } else { Request::TAILS });
            flipped += 1;
        }
        self.play_forced(scratch);
    }

    /// A hash that is the same wherever two lines from one start meet.
    pub fn key(&self) -> u64 {
        let (state, turn, frame) = (&self.state, &self.state.turn, &self.state.frame);
        let bits = |cards: CardSet| Seat::BOTH.map(|seat| cards.half(seat));
        let lineups = Seat::BOTH.into_iter().flat_map(|seat| state.lineup(seat));
        let board = lineups.fold(0, |key, (spot, mon)| {
            let it = state.pokemon(mon);
            let flags = [it.promoted, it.healed, state.is_down(mon)];
            let conditions = state.conditions(mon).iter().fold(0, |all, it| all | 1 << it as u8);
            // A sum, since the order of a Bench is of no consequence.
            let place = (spot.seat, spot.is_active());
            fingerprint((place, it.cards, it.damage, it.aimed, flags, conditions)).wrapping_add(key)
        });
        let piles = [Zone::Hand, Zone::Deck, Zone::Discard, Zone::Stadium];
        let effect = (!self.is_at_menu()).then(|| {
            let chosen = [frame.chosen, frame.this]
                .map(|mons| mons.iter().fold(0, |all, mon| all | 1 << mon.index()));
            let waiting = (state.triggers.len(), self.view().prompt().map(|it| it.taken));
            (
                frame.pc,
                frame.attack,
                frame.number,
                frame.repeats,
                bits(frame.picked),
                chosen,
                waiting,
            )
        });
        let piles = piles.map(|zone| bits(state.all_in(zone)));
        fingerprint((
            board,
            piles,
            state.oracle().unseen_progress(),
            turn.over,
            turn.attacks,
            effect,
        ))
    }

    fn is_at_menu(&self) -> bool {
        matches!(self.state.wait, Wait::Decision(prompt) if prompt.options == Options::Menu)
    }

    fn play_forced(&mut self, scratch: &mut Vec<Action>) {
        while !self.is_in_doubt {
            let (seat, is_in_doubt) = (self.seat, &mut self.is_in_doubt);
            self.state
                .run_watched(&mut |state| *is_in_doubt |= state.next_step_reads_a_blank(seat));
            match self.state.wait {
                _ if self.state.turn.number != self.turn => return,
                Wait::Reveal => self.state.take_outcome(0),
                Wait::Transfer(transfer) => self.transfer_a_blank(transfer),
                Wait::Decision(_) if self.is_at_menu() => {
                    // Costs and other continuous effects count discarded cards outside any step.
                    self.is_in_doubt |= self.state.has_blank(self.state.all_in(Zone::Discard));
                    return;
                }
                Wait::Decision(_) => {
                    self.state.actions(scratch);
                    let [forced] = scratch[..] else { return };
                    self.state.take_answer(forced);
                }
                _ => return,
            }
        }
    }

    /// Any kind of card may be the one that leaves, so the pile is sure of one fewer of each.
    fn transfer_a_blank(&mut self, transfer: Transfer) {
        let state = &mut self.state;
        let mut kinds = CardSet::EMPTY;
        let candidates = state.candidates(&transfer).iter();
        state.for_distinct(candidates, |_| true, |card| kinds |= card.set());
        if kinds.len() > 1 {
            kinds.for_each(|card| state.rebind(card, CardId::UNKNOWN));
        }
        match kinds.first() {
            Some(card) => state.transfer_card(transfer, card),
            None => self.is_in_doubt = true,
        }
    }
}
