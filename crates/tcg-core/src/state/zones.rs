//! Where each card is. Every move passes through [`State::relocate`], which keeps the derived sets.

use tcg_game::{BySeat, Seat};

use super::State;
use crate::CardId;
use crate::book::BOOK;
use crate::effect::Zone;
use crate::set::{Card, CardSet};

/// A deck is unordered but for the layers that effects have put on top of it or under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DeckOrder {
    top: CardSet,
    bottom: CardSet,
    /// For a card in `top` or `bottom`: a higher layer is drawn sooner.
    layer: BySeat<[u8; Card::PER_SEAT]>,
}

impl Default for DeckOrder {
    fn default() -> Self {
        DeckOrder {
            top: CardSet::EMPTY,
            bottom: CardSet::EMPTY,
            layer: BySeat([[0; Card::PER_SEAT]; 2]),
        }
    }
}

impl DeckOrder {
    fn layer(&self, card: Card) -> u8 {
        self.layer[card.owner()][card.place()]
    }

    fn set_layer(&mut self, card: Card, layer: u8) {
        self.layer[card.owner()][card.place()] = layer;
    }

    fn outermost(&self, cards: CardSet, from_top: bool) -> CardSet {
        let layers = cards.iter().map(|card| self.layer(card));
        let layer = if from_top { layers.max() } else { layers.min() };
        cards.keep(|card| Some(self.layer(card)) == layer)
    }
}

impl State {
    #[inline]
    pub(crate) fn id(&self, card: Card) -> CardId {
        self.ids[card.owner()][card.place()]
    }

    pub(crate) fn all_in(&self, zone: Zone) -> CardSet {
        self.zones[zone as usize]
    }

    pub(crate) fn zone(&self, seat: Seat, zone: Zone) -> CardSet {
        self.all_in(zone).of(seat)
    }

    pub(crate) fn attached(&self) -> CardSet {
        self.all_in(Zone::Energy) | self.all_in(Zone::Tool)
    }

    pub(crate) fn relocate(&mut self, cards: CardSet, to: Zone) {
        if cards.meets(self.attached() | self.all_in(Zone::Beneath) | self.all_in(Zone::Pokemon)) {
            for mon in self.in_play.iter() {
                self.pokemon_mut(mon).cards &= !cards.half(mon.owner());
            }
        }
        self.track_knowledge(cards, to);
        for zone in &mut self.zones {
            *zone -= cards;
        }
        self.zones[to as usize] |= cards;
        self.face_up -= cards;
        self.order.top -= cards;
        self.order.bottom -= cards;

        let mut sources = self.sources - cards;
        if matches!(to, Zone::Pokemon | Zone::Energy | Zone::Tool | Zone::Stadium) {
            sources |= self.with_hooks(cards);
        }
        if sources != self.sources {
            self.sources = sources;
            self.refresh_hooks();
        }
    }

    /// Face-down Pokémon have no effect, so nothing is a source during set-up.
    pub(super) fn with_hooks(&self, cards: CardSet) -> CardSet {
        cards.keep(|card| self.turn.number > 0 && BOOK.card(self.id(card)).hooks != 0)
    }

    pub(super) fn live_hooks(&self) -> u64 {
        let of_cards = self.sources.iter().map(|card| BOOK.card(self.id(card)).hooks);
        let of_marks = self.marks.iter().map(|mark| mark.modifier().bit());
        of_cards.chain(of_marks).fold(0, |all, hooks| all | hooks)
    }

    pub(super) fn refresh_hooks(&mut self) {
        self.hooks = self.live_hooks();
    }

    pub(super) fn face_up_cards(&self) -> CardSet {
        self.attached() | self.all_in(Zone::Pokemon) | self.all_in(Zone::Stadium)
    }

    /// Ends set-up.
    pub(crate) fn turn_face_up(&mut self) {
        let cards = self.face_up_cards();
        Seat::BOTH.into_iter().for_each(|seat| self.show(cards, seat));
        self.sources = self.with_hooks(cards);
        self.refresh_hooks();
    }

    pub(crate) fn shuffle(&mut self, seat: Seat) {
        self.order.top = self.order.top.of(seat.other());
        self.order.bottom = self.order.bottom.of(seat.other());
    }

    pub(crate) fn put_on_top(&mut self, card: Card) {
        self.relocate(card.set(), Zone::Deck);
        let highest =
            self.order.top.of(card.owner()).iter().map(|card| self.order.layer(card)).max();
        self.order.set_layer(card, highest.map_or(0, |layer| layer.saturating_add(1)));
        self.order.top |= card.set();
    }

    pub(crate) fn put_on_bottom(&mut self, seat: Seat, cards: CardSet) {
        if cards.is_empty() {
            return;
        }
        self.relocate(cards, Zone::Deck);
        for card in self.order.bottom.of(seat).iter() {
            self.order.set_layer(card, self.order.layer(card).saturating_add(1));
        }
        cards.iter().for_each(|card| self.order.set_layer(card, 0));
        self.order.bottom |= cards;
    }

    /// The cards that might be at one end of a deck.
    pub(crate) fn deck_end(&self, seat: Seat, from_top: bool) -> CardSet {
        let (top, bottom) = (self.order.top.of(seat), self.order.bottom.of(seat));
        let (near, far) = if from_top { (top, bottom) } else { (bottom, top) };
        let middle = self.zone(seat, Zone::Deck) - top - bottom;
        match (near.is_empty(), middle.is_empty()) {
            (false, _) => self.order.outermost(near, from_top),
            (true, false) => middle,
            (true, true) => self.order.outermost(far, from_top),
        }
    }
}
