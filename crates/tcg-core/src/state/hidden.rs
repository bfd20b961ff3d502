//! What each seat knows, and dealing again what it does not.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use tcg_game::Seat;
use tinyvec::ArrayVec;

use super::State;
use crate::CardId;
use crate::effect::Zone;
use crate::set::{Card, CardSet};

impl State {
    pub(crate) fn known_to(&self, seat: Seat) -> CardSet {
        self.known[seat]
    }

    pub(crate) fn show(&mut self, cards: CardSet, to: Seat) {
        self.known[to] |= cards;
    }

    pub(crate) fn forget(&mut self, cards: CardSet, seat: Seat) {
        self.known[seat] -= cards;
    }

    /// Called before `cards`, all of one owner, move.
    #[inline]
    pub(super) fn track_knowledge(&mut self, owner: Seat, cards: CardSet, to: Zone) {
        let rival = owner.other();
        let deck = self.zones[Zone::Deck as usize].of(owner);
        if cards.meets(deck) {
            // The rival cannot tell which card left the deck.
            self.known[rival] -= deck;
        }
        match to {
            Zone::Hand => {
                // Nor which face-down Prize card was taken, though it may have looked at one.
                let prizes = self.zone(owner, Zone::Prizes) - self.face_up;
                if cards.meets(prizes) {
                    self.known[rival] -= prizes;
                }
                self.known[owner] |= cards;
            }
            Zone::Looking => {
                if self.frame.player == rival && cards.meets(deck) {
                    // Nor can the owner, if it is the rival who looks.
                    self.known[owner] -= deck;
                }
                self.known[self.frame.player] |= cards;
            }
            Zone::Pokemon if self.turn.number == 0 => {}
            Zone::Deck => {
                // The rival cannot tell which cards left a hand face down.
                let hand = self.zone(owner, Zone::Hand);
                self.known[rival] -= if cards.meets(hand) { cards | hand } else { cards };
            }
            Zone::Prizes if !cards.meets(deck) => {}
            Zone::Prizes => self.known[owner] -= deck,
            _ => Seat::BOTH.into_iter().for_each(|seat| self.known[seat] |= cards),
        }
    }

    /// A copy of `id` among `cards`, for `witness` to see move. Copies look alike, so the one that
    /// the witness knew about is taken: otherwise it would learn that another one stayed behind.
    pub(crate) fn copy_of(&self, id: CardId, cards: CardSet, witness: Seat) -> Option<Card> {
        let copies = cards.keep(|card| self.id(card) == id);
        (copies & self.known[witness]).first().or(copies.first())
    }

    pub(crate) fn rebind(&mut self, card: Card, id: CardId) {
        self.ids[card.owner()][card.place()] = id;
    }

    pub(crate) fn hidden_from(&self, seat: Seat) -> CardSet {
        let unseen = [Zone::Deck, Zone::Hand, Zone::Prizes, Zone::Looking, Zone::Pokemon];
        unseen.into_iter().fold(CardSet::EMPTY, |cards, zone| cards | self.all_in(zone))
            - self.known[seat]
    }

    /// Identities move and the cards stay, so every set in the state remains valid.
    pub(super) fn shuffle_hidden(&mut self, seat: Seat, rng: &mut impl Rng) {
        let rival = seat.other();
        let kept_hand =
            self.sides[rival].ready && self.turn.number == 0 && self.active(rival).is_none();
        let hidden = self.hidden_from(seat);
        for owner in Seat::BOTH {
            let mut ids: ArrayVec<[CardId; Card::PER_SEAT]> =
                hidden.of(owner).iter().map(|card| self.id(card)).collect();
            // Sorted first, so that the deal depends on the seed and not on the true arrangement.
            ids.sort_unstable();
            ids.shuffle(rng);
            hidden.of(owner).iter().zip(ids).for_each(|(card, id)| self.rebind(card, id));
        }

        // During set-up, some of the rival's hidden cards can only be Basic Pokémon.
        let mut free = hidden.of(rival);
        let placed = (self.frame.held | self.all_in(Zone::Pokemon)) & free;
        let promised = self.zone(rival, Zone::Hand).first().filter(|_| kept_hand);
        let basics_first =
            (placed & self.frame.held).iter().chain((placed - self.frame.held).iter());
        for card in basics_first
            .chain(promised)
            .filter(|_| self.turn.number == 0)
            .collect::<ArrayVec<[Card; 14]>>()
        {
            let basics = free.keep(|other| self.id(other).printed().is_basic_pokemon());
            let fitting = if basics.is_empty() {
                free.keep(|other| self.id(other).can_start())
            } else {
                basics
            };
            if let Some(other) = fitting.iter().choose(rng) {
                let (id, basic) = (self.id(card), self.id(other));
                self.rebind(other, id);
                self.rebind(card, basic);
            }
            free -= card.set();
        }
    }
}
