//! Decisions: listing their options and taking their answers.

use tcg_game::Seat;

use super::{Pile, Wait};
use crate::effect::{Purpose, Sight, Zone};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{Action, AttackId, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prompt {
    pub options: Options,
    pub seat: Seat,
    pub purpose: Purpose,
    pub least: u8,
    pub most: u8,
    pub taken: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Options {
    Menu,
    SecondAttack,
    Cards(CardSet),
    Mons(MonSet),
    Numbers(u8, u8),
    YesNo,
    /// The attacks printed on these cards.
    Attacks(CardSet),
    StageSkips,
    /// To end one of the player's own, or to give one to these Pokémon.
    Conditions(crate::condition::Conditions, MonSet),
    Triggers,
    Prizes(u8),
    Peek(Sight),
    Reflip,
}

impl State {
    pub(crate) fn ask(&mut self, purpose: Purpose, options: Options) {
        self.ask_for_some(purpose, options, (1, 1));
    }

    pub(crate) fn ask_for_some(&mut self, purpose: Purpose, options: Options, bounds: (u8, u8)) {
        self.ask_seat(self.frame.player, purpose, options, bounds);
    }

    /// A decision with nothing to pick is skipped.
    pub(crate) fn ask_seat(
        &mut self,
        seat: Seat,
        purpose: Purpose,
        options: Options,
        (least, most): (u8, u8),
    ) {
        // Ordering triggers interrupts an effect, which must find its last result unchanged.
        self.frame.did &= purpose == Purpose::Order;
        if most > 0 {
            self.wait = Wait::Decision(Prompt { options, seat, purpose, least, most, taken: 0 });
        }
    }

    pub(crate) fn offer_prizes(&mut self, seat: Seat, count: u8) {
        let count = count.min(self.zone(seat, Zone::Prizes).len());
        if seat == self.turn.player {
            self.sides[seat].prizes_taken += count;
        }
        self.ask_seat(seat, Purpose::Prizes, Options::Prizes(count), (1, count.min(1)));
    }

    /// An attack that only copies cannot copy another such attack.
    pub(super) fn attacks_to_pick(
        &self,
        of: CardSet,
        purpose: Purpose,
    ) -> impl Iterator<Item = AttackId> {
        of.iter().flat_map(|card| self.id(card).printed().attacks).copied().filter(move |&attack| {
            purpose != Purpose::Attack
                || !(attack.copies() && self.frame.attack.is_some_and(AttackId::copies))
        })
    }

    pub(crate) fn list_options(&self, prompt: &Prompt, out: &mut Vec<Action>) {
        let seat = prompt.seat;
        match prompt.options {
            Options::Menu => return self.list_menu(out),
            Options::SecondAttack => self.list_second_attacks(out),
            Options::Cards(among) => {
                let loose = among - self.attached();
                loose.for_owners(|seat| {
                    self.for_distinct(
                        loose.iter_of(seat),
                        |_| true,
                        |card| out.push(Action::Card(self.id(card))),
                    );
                });
                if among != loose {
                    self.for_mons(
                        self.in_play.keep(|mon| among.meets(self.cards_of(mon))),
                        |spot, mon| {
                            let cards = (among & self.cards_of(mon)).iter_of(spot.seat);
                            out.extend(cards.map(|card| Action::Attached(self.id(card), spot)));
                        },
                    );
                }
            }
            Options::Mons(among) => self.for_mons(among, |spot, _| out.push(Action::Pokemon(spot))),
            Options::Numbers(least, most) => out.extend((least..=most).map(Action::Number)),
            Options::YesNo | Options::Reflip => out.extend([Action::Yes, Action::No]),
            Options::Attacks(of) => {
                out.extend(self.attacks_to_pick(of, prompt.purpose).map(Action::Attack))
            }
            Options::StageSkips => out.extend(self.stage_skips(seat)),
            Options::Conditions(among, _) => out.extend(among.iter().map(Action::Condition)),
            Options::Triggers => out.extend(self.triggers_to_order().map(Action::Trigger)),
            Options::Prizes(count) => {
                out.extend(self.face_up.of(seat).iter().map(|card| Action::Card(self.id(card))));
                out.extend(
                    ((self.zone(seat, Zone::Prizes) - self.face_up).len() >= count)
                        .then_some(Action::Prizes),
                );
            }
            Options::Peek(sight) => {
                // The simulator lets a private look fall on a card that is already face up.
                let seen = self.face_up.iter_of(seat.other()).filter(|_| sight == Sight::Private);
                out.extend(seen.map(|card| Action::Card(self.id(card))).chain([Action::Prizes]));
            }
        }
        let listed_in_order = match prompt.options {
            Options::Cards(among) => {
                !among.meets(self.attached())
                    && (among.of(Seat::Zero).is_empty() | among.of(Seat::One).is_empty())
            }
            Options::Mons(_) | Options::Numbers(..) | Options::YesNo => true,
            _ => false,
        };
        if !listed_in_order {
            out.sort_unstable();
            out.dedup();
        }
        if prompt.taken >= prompt.least {
            out.push(Action::Done);
        }
    }

    pub(crate) fn answer(&mut self, mut prompt: Prompt, action: Action) {
        let seat = prompt.seat;

        match (&mut prompt.options, action) {
            (Options::Menu, _) => return self.play_from_menu(action),
            (Options::SecondAttack, Action::Attack(attack)) => return self.attack(attack),
            (_, Action::Done) => return,
            (Options::Cards(among), Action::Card(id) | Action::Attached(id, _)) => {
                let holder =
                    if let Action::Attached(_, spot) = action { self.at(spot) } else { None };
                let place = holder.map_or(*among, |mon| *among & self.cards_of(mon));
                let Some(card) = self.copy_of(id, place, seat.other()) else { return };
                self.note_pick(card);
                self.frame.picked |= card.set();
                *among -= card.set();
            }
            (Options::Mons(among), Action::Pokemon(spot)) => {
                let Some(mon) = self.at(spot) else { return };
                self.note_pick(self.pokemon(mon).top);
                self.frame.chosen |= mon.set();
                *among -= mon.set();
            }
            (Options::Prizes(count), Action::Card(id)) => {
                let Some(card) = self.copy_of(id, self.face_up.of(seat), seat) else { return };
                self.relocate(card.set(), Zone::Hand);
                return self.ask_seat(
                    seat,
                    Purpose::Prizes,
                    Options::Prizes(*count - 1),
                    (1, (*count - 1).min(1)),
                );
            }
            (Options::Peek(sight), Action::Prizes) => {
                return self.peek_at_prize(seat.other(), *sight);
            }
            (Options::Reflip, _) => {
                self.frame.did = self.frame.number > 0;
                if action == Action::Yes {
                    let mut source = None;
                    self.modifiers(crate::effect::Hook::Reflip, self.frame.this, |_, frame| {
                        source = Some(*frame)
                    });
                    source.iter().for_each(|frame| self.spend_use(frame));
                    self.repeat_step();
                }
                return;
            }
            (Options::Conditions(_, on), Action::Condition(condition))
                if prompt.purpose == Purpose::Inflict =>
            {
                on.iter().for_each(|mon| self.inflict(mon, condition));
            }
            (Options::Prizes(count), _) => {
                return self.transfer(seat, Pile::Prizes, Zone::Hand, (*count).into());
            }
            (Options::StageSkips, Action::Evolve(id, spot)) if self.may_play(id) => {
                self.evolve_from_hand(id, spot)
            }
            (_, Action::Number(number)) => self.frame.number = number.into(),
            (_, Action::Attack(attack)) => self.frame.attack = Some(attack),
            (_, Action::Condition(condition)) => self.sides[seat].conditions.remove(condition),
            (_, Action::Trigger(id)) => self.order_trigger(id),
            _ => {}
        }
        if prompt.purpose != Purpose::Order {
            self.frame.did = action != Action::No;
        }
        prompt.taken += 1;
        if prompt.taken < prompt.most {
            self.wait = Wait::Decision(prompt);
        }
    }

    fn note_pick(&mut self, card: Card) {
        self.picks.retain(|&earlier| earlier != card);
        if self.picks.len() == self.picks.capacity() {
            self.picks.remove(0);
        }
        self.picks.push(card);
    }

    /// The one of `cards` that was picked first, or else any.
    pub(crate) fn first_picked(&self, cards: CardSet) -> Option<Card> {
        self.picks.iter().copied().find(|&card| cards.contains(card)).or(cards.first())
    }

    /// The one of `mons` that was chosen first, or else the one that stands first.
    pub(super) fn first_chosen(&self, mons: MonSet) -> Option<Mon> {
        let chosen = self
            .picks
            .iter()
            .find_map(|&card| mons.iter().find(|&mon| self.pokemon(mon).top == card));
        chosen.or_else(|| self.in_order(mons).into_iter().next())
    }
}
