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
        self.ids.0.as_flattened()[card.index() % (2 * Card::PER_SEAT)]
    }

    #[inline]
    pub(crate) fn all_in(&self, zone: Zone) -> CardSet {
        self.zones[zone as usize]
    }

    #[inline]
    pub(crate) fn zone(&self, seat: Seat, zone: Zone) -> CardSet {
        self.all_in(zone).of(seat)
    }

    /// Of one seat's `cards` that pass `test`, one copy of each id, by ascending id.
    #[inline]
    pub(crate) fn for_distinct(
        &self,
        cards: impl Iterator<Item = Card>,
        test: impl Fn(CardId) -> bool,
        mut visit: impl FnMut(Card),
    ) {
        // Decks start out sorted, so copies are neighbours unless cards have been redealt.
        let (mut kept, mut count) = ([Card::default(); Card::PER_SEAT], 0);
        let (mut previous, mut sorted) = (-1, true);
        for card in cards {
            let number = i32::from(self.id(card).number());
            kept[count % Card::PER_SEAT] = card;
            count += usize::from(test(self.id(card)) & (number != previous));
            (previous, sorted) = (number, sorted & (number >= previous));
        }
        if !sorted {
            count = self.sort_distinct(&mut kept[..count]);
        }
        kept[..count].iter().for_each(|&card| visit(card));
    }

    /// Returns how many are left at the front.
    fn sort_distinct(&self, cards: &mut [Card]) -> usize {
        cards.sort_unstable_by_key(|&card| self.id(card));
        let mut count = 0;
        for at in 0..cards.len() {
            if count == 0 || self.id(cards[at]) != self.id(cards[count - 1]) {
                cards[count] = cards[at];
                count += 1;
            }
        }
        count
    }

    pub(crate) fn attached(&self) -> CardSet {
        self.all_in(Zone::Energy) | self.all_in(Zone::Tool)
    }

    pub(crate) fn relocate(&mut self, cards: CardSet, to: Zone) {
        if self.shift(cards, to) {
            self.refresh_reach();
        }
    }

    /// Returns whether the sources have changed.
    pub(super) fn shift(&mut self, cards: CardSet, to: Zone) -> bool {
        let on_board = self.attached() | self.all_in(Zone::Beneath) | self.all_in(Zone::Pokemon);
        for card in (cards & on_board).iter() {
            self.slots[self.holders[card.owner()][card.place()].index()].cards &=
                !(1 << card.place());
        }
        cards.for_owners(|owner| self.track_knowledge(owner, cards.of(owner), to));
        self.zones.iter_mut().for_each(|zone| *zone -= cards);
        self.arrive(cards, to);

        // A source that stays in play has changed its holder.
        let mut changed = self.sources.meets(cards);
        self.sources -= cards;
        if matches!(to, Zone::Pokemon | Zone::Energy | Zone::Tool | Zone::Stadium) {
            let arrivals = self.with_hooks(cards);
            self.sources |= arrivals;
            changed |= !arrivals.is_empty();
        }
        changed
    }

    /// As [`State::relocate`], between two zones outside play.
    #[inline]
    pub(crate) fn deal(&mut self, card: Card, from: Zone, to: Zone) {
        self.track_knowledge(card.owner(), card.set(), to);
        self.zones[from as usize] -= card.set();
        self.arrive(card.set(), to);
    }

    #[inline]
    fn arrive(&mut self, cards: CardSet, to: Zone) {
        self.zones[to as usize] |= cards;
        self.face_up -= cards;
        self.order.top -= cards;
        self.order.bottom -= cards;
    }

    /// Face-down Pokémon have no effect, so nothing is a source during set-up.
    pub(super) fn with_hooks(&self, cards: CardSet) -> CardSet {
        cards.keep(|card| self.turn.number > 0 && BOOK.card(self.id(card)).hooks != 0)
    }

    pub(super) fn face_up_cards(&self) -> CardSet {
        self.attached() | self.all_in(Zone::Pokemon) | self.all_in(Zone::Stadium)
    }

    /// Ends set-up.
    pub(crate) fn turn_face_up(&mut self) {
        let cards = self.face_up_cards();
        Seat::BOTH.into_iter().for_each(|seat| self.show(cards, seat));
        self.sources = self.with_hooks(cards);
        self.refresh_reach();
    }

    pub(crate) fn shuffle(&mut self, seat: Seat) {
        self.order.top = self.order.top.of(seat.other());
        self.order.bottom = self.order.bottom.of(seat.other());
    }

    pub(crate) fn shuffle_in(&mut self, seat: Seat, cards: CardSet) {
        self.relocate(cards, Zone::Deck);
        self.shuffle(seat);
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
    #[inline]
    pub(crate) fn deck_end(&self, seat: Seat, from_top: bool) -> CardSet {
        if (self.order.top | self.order.bottom).half(seat) == 0 {
            self.zone(seat, Zone::Deck)
        } else {
            self.end_of_ordered_deck(seat, from_top)
        }
    }

    fn end_of_ordered_deck(&self, seat: Seat, from_top: bool) -> CardSet {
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
