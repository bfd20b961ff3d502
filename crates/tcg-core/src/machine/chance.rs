//! Random outcomes, one coin or one card at a time.

use tcg_game::Seat;

use super::{Cause, Options, Wait};
use crate::effect::{Hook, Purpose, Sight, To, Zone};
use crate::set::{Card, CardSet};
use crate::{CardId, State};

/// What a game that waits on chance wants to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A flip: [`Request::HEADS`] or [`Request::TAILS`].
    Coin,
    /// Which card leaves a hidden zone. [`State::outcome_for`] turns a card into an outcome.
    Card {
        /// The card's owner.
        seat: Seat,
        /// The zone that it leaves.
        from: Zone,
        /// The zone that it enters.
        to: Zone,
    },
    /// A hidden zone is about to be seen. The only outcome is 0.
    Reveal,
}

impl Request {
    /// The outcome for tails.
    pub const TAILS: u8 = 0;
    /// The outcome for heads.
    pub const HEADS: u8 = 1;
}

/// Where an unseen card is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    DeckTop,
    DeckBottom,
    Hand,
    /// The face-down ones.
    Prizes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub seat: Seat,
    from: Pile,
    to: Zone,
    left: u8,
    /// The card ends face up among the Prize cards.
    face_up: bool,
}

impl Transfer {
    /// The seat that may know only some of the pile's cards.
    fn witness(&self) -> Seat {
        if self.from == Pile::Hand { self.seat.other() } else { self.seat }
    }
}

impl Pile {
    fn zone(self) -> Zone {
        match self {
            Pile::DeckTop | Pile::DeckBottom => Zone::Deck,
            Pile::Hand => Zone::Hand,
            Pile::Prizes => Zone::Prizes,
        }
    }
}

impl State {
    /// What chance must answer, if the game waits on it.
    pub fn request(&self) -> Option<Request> {
        match self.wait {
            Wait::Coins(_) => Some(Request::Coin),
            Wait::Transfer(Transfer { seat, from, to, .. }) => {
                Some(Request::Card { seat, from: from.zone(), to })
            }
            Wait::Reveal => Some(Request::Reveal),
            _ => None,
        }
    }

    /// The outcome that answers a [`Request::Card`] with a copy of `id`, if one could be next.
    pub fn outcome_for(&self, id: CardId) -> Option<u8> {
        let Wait::Transfer(transfer) = &self.wait else { return None };
        self.copy_of(id, self.candidates(transfer), transfer.witness())
            .map(|card| card.place() as u8)
    }

    #[inline]
    pub(crate) fn candidates(&self, transfer: &Transfer) -> CardSet {
        match transfer.from {
            Pile::Prizes => self.zone(transfer.seat, Zone::Prizes) - self.face_up,
            Pile::Hand => self.zone(transfer.seat, Zone::Hand),
            end => self.deck_end(transfer.seat, end == Pile::DeckTop),
        }
    }

    #[inline]
    pub(crate) fn outcomes(&self) -> u64 {
        match &self.wait {
            Wait::Coins(_) => 1 << Request::TAILS | 1 << Request::HEADS,
            Wait::Transfer(transfer) => self.candidates(transfer).half(transfer.seat),
            _ => 1,
        }
    }

    /// Starts moving up to `count` unseen cards. They become the picked cards.
    pub(crate) fn transfer(&mut self, seat: Seat, from: Pile, to: Zone, count: i16) {
        let left = count.clamp(0, self.zone(seat, from.zone()).len().into()) as u8;
        (self.frame.picked, self.frame.did) = (CardSet::EMPTY, left > 0);
        if left > 0 {
            self.wait = Wait::Transfer(Transfer { seat, from, to, left, face_up: false });
        }
    }

    pub(super) fn peek_at_prize(&mut self, seat: Seat, sight: Sight) {
        self.frame.picked = CardSet::EMPTY;
        self.wait = Wait::Transfer(Transfer {
            seat,
            from: Pile::Prizes,
            to: Zone::Prizes,
            left: 1,
            face_up: sight == Sight::FaceUp,
        });
    }

    /// `None` flips until tails.
    pub(super) fn flip(&mut self, coins: Option<u8>) {
        (self.frame.number, self.frame.did) = (0, false);
        if coins != Some(0) {
            self.wait = Wait::Coins(coins);
        }
    }

    fn offer_reflip(&mut self) {
        if self.frame.cause == Cause::Attack && self.is_under(Hook::Reflip, self.frame.this) {
            self.ask(Purpose::Reflip, Options::Reflip);
        }
    }

    /// An outcome that was not on offer leaves the request standing.
    pub(crate) fn take_outcome(&mut self, outcome: u8) {
        let among = self.outcomes();
        if among.checked_shr(outcome.into()).is_none_or(|among| among & 1 == 0) {
            return;
        }
        match self.wait {
            Wait::Coins(left) => {
                let heads = outcome == Request::HEADS;
                self.frame.number = self.frame.number.saturating_add(heads.into());
                self.frame.did = self.frame.number > 0;
                self.wait = match left {
                    Some(left @ 2..) => Wait::Coins(Some(left - 1)),
                    None if heads => Wait::Coins(None),
                    _ => Wait::Nothing,
                };
                if self.wait == Wait::Nothing {
                    self.offer_reflip();
                }
            }
            Wait::Transfer(transfer) => {
                let (seat, drawn) = (transfer.seat, Card::new(transfer.seat, outcome));
                let known = CardSet::from_half(seat, among) & self.known_to(transfer.witness());
                let twin = (!known.is_empty() & !known.contains(drawn))
                    .then(|| self.copy_of(self.id(drawn), known, transfer.witness()));
                self.transfer_card(transfer, twin.flatten().unwrap_or(drawn));
            }
            Wait::Reveal => (self.frame.revealed, self.wait) = (true, Wait::Nothing),
            Wait::Nothing | Wait::Decision(_) | Wait::Over(_) => {}
        }
    }

    pub(crate) fn transfer_card(&mut self, transfer: Transfer, card: Card) {
        let (from, player) = (transfer.from.zone(), self.frame.player);
        if transfer.face_up {
            self.move_cards(card.set(), To::FaceUpPrize);
        } else if from == transfer.to {
            self.show(card.set(), player);
        } else {
            self.deal(card, from, transfer.to);
        }
        match (from, transfer.to) {
            (Zone::Hand, Zone::Deck) => self.shuffle(transfer.seat),
            (Zone::Deck, Zone::Discard)
                if transfer.seat != self.turn.player && transfer.seat != self.frame.author() =>
            {
                self.fire_milled(card)
            }
            _ => {}
        }
        self.frame.picked |= card.set();
        self.wait = match transfer.left {
            1 => Wait::Nothing,
            left => Wait::Transfer(Transfer { left: left - 1, ..transfer }),
        };
    }
}
