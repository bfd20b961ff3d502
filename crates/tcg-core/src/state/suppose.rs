//! A game held from one seat, which learns what the hidden cards are only as they show.

use tcg_game::{BySeat, Game, Seat};
use tinyvec::ArrayVec;

use super::State;
use crate::effect::Zone;
use crate::machine::{Frame, Options, Request, Wait};
use crate::rules::Routine;
use crate::set::{Card, CardSet};
use crate::{CardId, DECK_SIZE, Deck};

type Pile = ArrayVec<[CardId; Card::PER_SEAT]>;

fn remove(pile: &mut Pile, id: CardId) -> bool {
    pile.iter().position(|&other| other == id).map(|at| pile.remove(at)).is_some()
}

impl State {
    /// A new game in which `viewer` plays `deck`, and every opposing card is [`CardId::UNKNOWN`].
    pub fn against_unknown(deck: &Deck, viewer: Seat, chooser: Seat) -> State {
        let list = |seat| if seat == viewer { deck.cards() } else { &[CardId::UNKNOWN; DECK_SIZE] };
        let mut state = State::blank(BySeat::from_fn(list));
        state.frame = Frame::routine(Routine::Game, chooser);
        state.run();
        state
    }

    /// Takes a hidden pile to hold the first of `cards`, as many as it has room for. No card that
    /// `viewer` knows changes. Its own others trade places with those hidden elsewhere; the rest of
    /// the rival's pile becomes unknown.
    pub fn suppose(
        &mut self,
        viewer: Seat,
        owner: Seat,
        zone: Zone,
        cards: impl IntoIterator<Item = CardId>,
    ) {
        let at_menu =
            matches!(self.wait, Wait::Decision(prompt) if prompt.options == Options::Menu);
        let in_use = if at_menu { CardSet::EMPTY } else { self.frame.picked | self.frame.held };
        let pile = self.zone(owner, zone);
        let mut free = (pile & self.hidden_from(viewer)) - in_use.of(viewer.other());
        let mut settled = self.ids_of(pile - free);
        let mut elsewhere = self.hidden_from(viewer).of(owner);
        for id in cards {
            let Some(card) = free.first() else { return };
            if !remove(&mut settled, id) && self.bind(viewer, card, id, elsewhere) {
                (free, elsewhere) = (free - card.set(), elsewhere - card.set());
            }
        }
        free.of(viewer.other()).iter().for_each(|card| self.rebind(card, CardId::UNKNOWN));
    }

    /// Takes the rival's hidden cards to be the rest of `list`, in no particular places: follow it
    /// with [`Game::redeal`]. Any that `list` is too short for become unknown.
    pub fn suppose_list(&mut self, viewer: Seat, list: &[CardId; DECK_SIZE]) {
        let hidden = self.hidden_from(viewer).of(viewer.other());
        let mut rest: Pile = list.iter().copied().collect();
        for card in self.known_to(viewer).of(viewer.other()).iter() {
            remove(&mut rest, self.id(card));
        }
        let mut rest = rest.into_iter();
        hidden.iter().for_each(|card| self.rebind(card, rest.next().unwrap_or_default()));
    }

    /// Answers a [`Request::Card`] with a copy of `id`, which any card hidden from `viewer` may turn
    /// out to be, or with any card if `id` is unknown. Returns whether that was possible.
    pub fn resolve_as(&mut self, viewer: Seat, id: CardId) -> bool {
        let Wait::Transfer(transfer) = self.wait else { return false };
        let candidates = self.candidates(&transfer);
        let hidden = candidates & self.hidden_from(viewer);
        // The first cards of a pile hold what was supposed of it.
        let spare = hidden.iter().last();
        let card = match id {
            CardId::UNKNOWN => spare.or(candidates.first()),
            _ => self.copy_of(id, candidates, viewer).or_else(|| {
                let elsewhere = self.hidden_from(viewer).of(viewer);
                spare.filter(|&card| self.bind(viewer, card, id, elsewhere))
            }),
        };
        card.inspect(|card| self.resolve(card.place() as u8)).is_some()
    }

    /// Answers a [`Request::Reveal`] so that a search of `viewer`'s deck finds nothing new to it.
    pub fn search_in_vain(&mut self, viewer: Seat) {
        if self.request() == Some(Request::Reveal) {
            let hidden = self.zone(viewer, Zone::Deck) & self.hidden_from(viewer);
            let ids = self.ids_of(hidden);
            hidden.iter().for_each(|card| self.rebind(card, CardId::UNKNOWN));
            self.resolve(0);
            hidden.iter().zip(ids).for_each(|(card, id)| self.rebind(card, id));
        }
    }

    fn ids_of(&self, cards: CardSet) -> Pile {
        cards.iter().map(|card| self.id(card)).collect()
    }

    /// The viewer knows its list, so one of its cards can only trade places with one of `elsewhere`.
    fn bind(&mut self, viewer: Seat, card: Card, id: CardId, elsewhere: CardSet) -> bool {
        if card.owner() == viewer {
            let Some(other) = self.copy_of(id, elsewhere, viewer) else { return false };
            self.rebind(other, self.id(card));
        }
        self.rebind(card, id);
        true
    }
}
