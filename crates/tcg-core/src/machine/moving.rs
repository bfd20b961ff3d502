//! Sends cards to where an effect says.

use super::Cause;
use crate::State;
use crate::effect::{Event, Hook, To, Zone};
use crate::set::{Card, CardSet, Mon};

impl State {
    /// Attaches a card, and announces it if it came from the hand.
    pub(crate) fn attach_from_anywhere(&mut self, card: Card, mon: Mon) {
        let from_hand = self.all_in(Zone::Hand).contains(card);
        if from_hand
            && self.is_under(Hook::ForbidEnergy, mon.set())
            && self.id(card).printed().kind != crate::CardKind::Tool
        {
            return;
        }
        if !self.attached().contains(card) && !self.id(card).may_attach_to(self.species(mon)) {
            return;
        }
        if self.reachable(mon.set()).is_empty() {
            return self.relocate(card.set(), Zone::Discard);
        }
        self.attach(card, mon);
        if from_hand && self.all_in(Zone::Energy).contains(card) {
            self.fire_from(card.set(), Event::AttachedFromHand, mon.set(), None);
            self.fire(Event::EnergyFromHand, mon.set(), Some(mon));
        }
    }

    /// Sends away the cards that `take` yields from each Pokémon that can be made to lose them.
    pub(super) fn take_from_play(
        &mut self,
        mons: &crate::effect::Mons,
        to: To,
        take: fn(&mut State, Mon) -> CardSet,
    ) {
        let reached = self.reachable(self.mons(mons, &self.frame));
        let reached =
            reached.keep(|mon| to != To::Hand || !self.is_under(Hook::ForbidReturn, mon.set()));
        for mon in reached.iter() {
            let cards = take(self, mon);
            self.move_cards(cards, to);
        }
        self.frame.did = !reached.is_empty();
    }

    pub(super) fn show_to_both(&mut self, cards: CardSet) {
        tcg_game::Seat::BOTH.into_iter().for_each(|seat| self.show(cards, seat));
    }

    pub(crate) fn move_cards(&mut self, cards: CardSet, to: To) {
        let mut cards = self.reachable_cards(cards);
        if to != To::Discard {
            cards -=
                (cards & self.all_in(Zone::Discard)).keep(|card| self.id(card).stays_discarded());
        }
        if to == To::Hand {
            let held_back = self.all_under(Hook::ForbidReturn, self.in_play);
            held_back.iter().for_each(|mon| cards -= self.cards_of(mon));
        }
        self.frame.did = !cards.is_empty();
        match to {
            To::Hand => self.relocate(cards, Zone::Hand),
            To::HandShown => {
                self.relocate(cards, Zone::Hand);
                self.show(cards, self.frame.player.other());
            }
            To::Discard => {
                if self.frame.cause == Cause::Attack {
                    self.fire_from(cards, Event::DiscardedByOwnAttack, self.frame.this, None);
                }
                self.relocate(cards, Zone::Discard);
            }
            To::Prizes => self.relocate(cards, Zone::Prizes),
            To::Resolving => self.relocate(cards, Zone::Resolving),
            To::FaceUpPrize => {
                self.relocate(cards, Zone::Prizes);
                self.face_up |= cards;
                self.show_to_both(cards);
            }
            To::Looking => self.relocate(cards, Zone::Looking),
            To::Deck | To::DeckBottom => {
                for seat in
                    tcg_game::Seat::BOTH.into_iter().filter(|&seat| !cards.of(seat).is_empty())
                {
                    if to == To::Deck {
                        self.shuffle_in(seat, cards.of(seat));
                    } else {
                        self.put_on_bottom(seat, cards.of(seat));
                    }
                }
            }
            To::DeckTop | To::Bench | To::Active => {
                while let Some(card) = self.first_picked(cards) {
                    cards -= card.set();
                    match to {
                        To::DeckTop => self.put_on_top(card),
                        To::Bench => self.frame.chosen = self.put_on_bench(card).set(),
                        _ => drop(self.put_into_play(card, true)),
                    }
                }
            }
        }
    }
}
