//! Carrying out a choice from the main menu.

use super::Routine;
use crate::effect::{Event, Hook, Modifier, Zone};
use crate::machine::Frame;
use crate::set::{Card, Mon};
use crate::{Action, CardId, CardKind, Spot, State, Tags};

impl State {
    pub(crate) fn play_from_menu(&mut self, action: Action) {
        let seat = self.turn.player;
        self.turn.menu_choices += 1;
        match action {
            Action::Play(id) => {
                self.hand_copy(id).into_iter().for_each(|card| self.play_card(card))
            }
            Action::Attach(id, spot) => {
                let Some((card, mon)) = self.hand_copy(id).zip(self.at(spot)) else { return };
                self.turn.energy_attached |= id.printed().kind != CardKind::Tool;
                self.attach_from_anywhere(card, mon);
            }
            Action::Evolve(id, spot) => self.evolve_from_hand(id, spot),
            Action::Ability(spot) => self
                .at(spot)
                .into_iter()
                .for_each(|mon| self.use_card(self.pokemon(mon).top, Some(mon))),
            Action::Discard(spot) => {
                let Some(mon) = self.at(spot) else { return };
                self.relocate(self.cards_of(mon), Zone::Discard);
                self.remove_from_play(mon);
            }
            Action::Stadium => {
                self.all_in(Zone::Stadium).iter().for_each(|stadium| self.use_card(stadium, None))
            }
            Action::Attack(attack) => self.attack(attack),
            Action::Retreat => {
                let Some(mon) = self.active(seat) else { return };
                self.turn.retreated = true;

                self.call(Frame { this: mon.set(), ..Frame::routine(Routine::Retreat, seat) });
            }
            _ => self.turn.over = true,
        }
    }

    fn hand_copy(&self, id: CardId) -> Option<Card> {
        self.copy_of(id, self.zone(self.turn.player, Zone::Hand), self.turn.player.other())
    }

    fn use_card(&mut self, card: Card, this: Option<Mon>) {
        if let Some(rule) = self.main_rule(card) {
            self.call(self.frame_for_turn(rule, card, this));
        }
    }

    fn is_barred_from_play(&self, id: CardId) -> bool {
        self.any_modifier(Hook::ForbidPlay, self.in_play.of(self.turn.player), |modifier, _| {
            matches!(modifier, Modifier::CannotPlay(filter) if filter.passes_in_play(id))
        })
    }

    fn play_card(&mut self, card: Card) {
        let id = self.id(card);
        match id.printed().kind {
            // The simulator offers a Fossil that is barred only as a Pokémon, and then ignores it.
            _ if id.printed().tags.has(Tags::FOSSIL) && self.is_barred_from_play(id) => {}
            _ if id.printed().hp > 0 => {
                let mon = self.put_on_bench(card);
                self.fire(Event::PlayedFromHand, mon.set(), Some(mon));
            }
            CardKind::Stadium => {
                let old = self.all_in(Zone::Stadium);
                self.turn.evicted = old.first().map(Card::owner);
                self.relocate(old, Zone::Discard);
                self.relocate(card.set(), Zone::Stadium);
                (self.turn.stadium_played, self.turn.stadium_used) = (true, false);
            }
            kind => {
                if kind == CardKind::Supporter {
                    self.turn.supporter = Some(id);
                }
                self.relocate(card.set(), Zone::Resolving);
                self.use_card(card, None);
            }
        }
    }

    pub(crate) fn put_on_bench(&mut self, card: Card) -> Mon {
        let mon = self.put_into_play(card, false);
        if card.owner() == self.turn.player {
            self.fire(Event::Benched, mon.set(), Some(mon));
        }
        mon
    }

    pub(crate) fn evolve_from_hand(&mut self, id: CardId, spot: Spot) {
        if let Some((card, mon)) = self.hand_copy(id).zip(self.at(spot)) {
            self.evolve(card, mon);
            self.fire(Event::PlayedFromHand, mon.set(), Some(mon));
        }
    }
}
