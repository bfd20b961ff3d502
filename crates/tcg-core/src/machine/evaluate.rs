//! Reads selections, amounts and conditions against a frame.

use tcg_game::Seat;

use super::{Cause, Frame};
use crate::condition::Conditions;
use crate::effect::{Amount, Cards, Cond, Filter, Group, Hook, Mons, Test, Who, Zone};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{EnergyType, State};

impl Frame {
    pub fn seat(&self, who: Who) -> Seat {
        who.seat(self.player)
    }

    fn own_card(&self) -> CardSet {
        self.card.map_or(CardSet::EMPTY, Card::set)
    }
}

impl State {
    pub(crate) fn filtered(&self, cards: CardSet, filter: &Filter) -> CardSet {
        if filter.is_any() { cards } else { cards.keep(|card| filter.passes(self.id(card))) }
    }

    fn attached_to(&self, mons: &Mons, frame: &Frame) -> CardSet {
        let mons = self.mons(mons, frame);
        let of = |seat| {
            let mons = mons.of(seat);
            if mons == self.in_play.of(seat) {
                return self.attached().of(seat);
            }
            CardSet::from_half(seat, mons.iter().fold(0, |all, mon| all | self.pokemon(mon).cards))
        };
        (of(Seat::Zero) | of(Seat::One)) & self.attached()
    }

    pub(crate) fn cards(&self, cards: &Cards, frame: &Frame) -> CardSet {
        match cards {
            Cards::In(who, zone, filter) => {
                self.filtered(self.zone(frame.seat(*who), *zone) - frame.own_card(), filter)
            }
            Cards::Attached(mons, filter) => self.filtered(self.attached_to(mons, frame), filter),
            Cards::Starters => {
                self.zone(frame.player, Zone::Hand).keep(|card| self.id(card).can_start())
            }
            Cards::Providing(mons, energy) => {
                self.mons(mons, frame).iter().fold(CardSet::EMPTY, |all, mon| {
                    all | self
                        .cards_on(mon, Zone::Energy)
                        .keep(|card| self.energy_from(mon, card.set()).counting_as(*energy) > 0)
                })
            }
            Cards::Stadium => self.all_in(Zone::Stadium),
            Cards::FaceDown(who) => self.zone(frame.seat(*who), Zone::Prizes) - self.face_up,
            Cards::Held => frame.held,
            Cards::Or(a, b) => self.cards(a, frame) | self.cards(b, frame),
            Cards::FirstOf(cards) => {
                self.cards(cards, frame).first().map_or(CardSet::EMPTY, Card::set)
            }
            Cards::NamedAs(cards, mons) => {
                let mons = self.mons(mons, frame);
                self.cards(cards, frame).keep(|card| {
                    mons.iter()
                        .any(|mon| self.printed(mon).name_key == self.id(card).printed().name_key)
                })
            }
            Cards::ThisCard => frame.own_card(),
            Cards::Picked => frame.picked,
            Cards::Among(cards, filter) => self.filtered(self.cards(cards, frame), filter),
            Cards::EvolvingFrom(cards, mons) => {
                let mons = self.mons(mons, frame);
                self.cards(cards, frame)
                    .keep(|card| mons.iter().any(|mon| self.evolves_from(card, mon)))
            }
            Cards::OfAnotherType(cards) => {
                let energy = |card| self.id(card).printed().energy_type;
                self.cards(cards, frame)
                    .keep(|card| frame.picked.iter().all(|other| energy(other) != energy(card)))
            }
        }
    }

    pub(crate) fn evolves_from(&self, card: Card, mon: Mon) -> bool {
        self.id(card).evolves_from(self.species(mon)) && !self.id(card).is_never_played()
    }

    pub(crate) fn mons(&self, mons: &Mons, frame: &Frame) -> MonSet {
        self.mons_among(mons, frame, self.in_play)
    }

    #[inline]
    pub(crate) fn mons_among(&self, mons: &Mons, frame: &Frame, among: MonSet) -> MonSet {
        let group = among
            & self.in_play
            & match mons.group {
                Group::Side(who) => self.in_play.of(frame.seat(who)),
                Group::Active(who) => self.actives.of(frame.seat(who)),
                Group::Bench(who) => self.bench(frame.seat(who)),
                Group::Everyone => self.in_play,
                Group::This => frame.this,
                Group::Chosen => frame.chosen,
                Group::Subject => frame.subject,
            };
        if mons.filter.is_any() && mons.tests.is_empty() {
            return group;
        }
        self.narrowed(group, mons, frame)
    }

    fn narrowed(&self, group: MonSet, mons: &Mons, frame: &Frame) -> MonSet {
        let narrow = |left: MonSet, test: &Test| match test {
            Test::IsActive => left & self.actives,
            _ => left.keep(|mon| self.passes(test, mon, frame)),
        };
        mons.tests.iter().fold(self.fitting(group, mons.filter), narrow)
    }

    fn is_unspent(&self, seat: Seat, wanted: impl Fn(crate::CardId) -> bool) -> bool {
        let seen = self.all_in(Zone::Discard) | self.all_in(Zone::Pokemon);
        seen.iter_of(seat).filter(|&card| wanted(self.id(card))).count() < crate::deck::COPY_LIMIT
    }

    fn passes(&self, test: &Test, mon: Mon, frame: &Frame) -> bool {
        let pokemon = self.pokemon(mon);
        match *test {
            Test::Unless(test) => !self.passes(test, mon, frame),
            Test::Other => !frame.this.contains(mon),
            Test::NameUnspent => self.is_unspent(frame.player, |card| {
                card.printed().name_key == self.printed(mon).name_key
            }),
            Test::NotChosen => !frame.chosen.contains(mon),
            Test::HasCounters(counters) => pokemon.damage == 10 * counters,
            Test::Frailest => (self.in_play - frame.this)
                .iter()
                .all(|other| self.hp_left(other) >= self.hp_left(mon)),
            Test::SharesTypeWithRival => self
                .in_play
                .of(mon.owner().other())
                .iter()
                .any(|rival| self.types(rival).meets(self.types(mon))),
            Test::JustEvolvedFrom(filter) => {
                pokemon.arrived
                    && !self.filtered(self.cards_on(mon, Zone::Beneath), filter).is_empty()
            }
            Test::JustHealed => pokemon.healed,
            Test::AttackedLastTurn => self.sides[mon.owner()].last_attacker.contains(mon),
            Test::IsActive => self.actives.contains(mon),
            Test::StruckActive => pokemon.struck_active,
            Test::Damaged => pokemon.damage > 0,
            Test::HpLeftAtMost(hp) => self.hp_left(mon) <= hp,
            Test::Holds(filter) => {
                !self.filtered(self.cards_of(mon) & self.attached(), filter).is_empty()
            }
            Test::Powered(energy, units) => self.energy(mon).counting_as(energy) >= units,
            Test::HasAbility => self.has_ability(mon),
            Test::Is(condition) => self.conditions(mon).has(condition),
            Test::Afflicted => self.conditions(mon) != Conditions::NONE,
            Test::Exposed => !self.reachable_by(frame, mon.set()).is_empty(),
            Test::MayLoseCounters => !self.is_under(Hook::CountersStay, mon.set()),
            Test::Evolved => !self.cards_on(mon, Zone::Beneath).is_empty(),
            Test::Settled => self.settled(mon),
            Test::JustPromoted => pokemon.promoted,
            Test::EvolvesIntoPicked => frame.picked.iter().any(|card| self.evolves_from(card, mon)),
            Test::NotSubject => !frame.subject.contains(mon),
            Test::NotHoldingPicked => !self.cards_of(mon).meets(frame.picked),
        }
    }

    pub(crate) fn amount(&self, amount: &Amount, frame: &Frame) -> i16 {
        let of = |amount| self.amount(amount, frame);
        let total = |mons: MonSet, each: &dyn Fn(Mon) -> i16| {
            mons.iter().map(each).fold(0, i16::saturating_add)
        };
        match amount {
            Amount::ConditionsOf(mons) => {
                total(self.mons(mons, frame), &|mon| self.conditions(mon).iter().count() as i16)
            }
            Amount::RetreatCostOf(mons) => {
                total(self.mons(mons, frame), &|mon| self.retreat_cost(mon).into())
            }
            Amount::CountersAbove(hp, mons) => {
                total(self.mons(mons, frame), &|mon| (self.hp_left(mon) - hp).max(0) / 10)
            }
            Amount::SpareEnergy => total(frame.this & self.in_play, &|mon| {
                let cost = self
                    .turn
                    .attack
                    .filter(|_| frame.cause == Cause::Attack)
                    .or(frame.attack)
                    .map_or(0, |attack| self.attack_cost(mon, attack).needed());
                i16::from(self.energy(mon).total()) - i16::from(cost)
            }),
            Amount::DamageDealt => frame.dealt,
            Amount::Incoming => frame.dealt / 10,
            Amount::DamageLastTurn => total(frame.this, &|mon| self.pokemon(mon).hurt),
            Amount::PrizesTheyJustTook => self.sides[frame.player.other()].prizes_taken.into(),
            Amount::CheckupCounters(condition) => self.checkup_counters(frame.player, *condition),
            Amount::HeadsToAttack => self.heads_needed(frame.this).0,
            Amount::HeadsToRetreat => self.heads_needed(frame.this).1,
            Amount::N(value) => *value,
            Amount::Number => frame.number,
            Amount::Count(cards) => self.cards(cards, frame).len().into(),
            Amount::Headcount(mons) => self.mons(mons, frame).len().into(),
            Amount::CountersOn(mons) => {
                self.mons(mons, frame).iter().map(|mon| self.pokemon(mon).damage / 10).sum()
            }
            Amount::EnergyOn(mons, energy) => self
                .mons(mons, frame)
                .iter()
                .map(|mon| i16::from(self.energy(mon).counting_as(*energy)))
                .sum(),
            Amount::PickedUnits => {
                let units =
                    |mon| self.energy_from(mon, frame.picked).counting_as(EnergyType::Colorless);
                self.in_play
                    .iter()
                    .filter(|&mon| self.cards_of(mon).meets(frame.picked))
                    .map(units)
                    .map(i16::from)
                    .sum()
            }
            Amount::Per(each, count) => each.saturating_mul(of(count)),
            Amount::Provided(cond, value) => value * i16::from(self.holds(cond, frame)),
            Amount::Plus(a, b) => of(a).saturating_add(of(b)),
            Amount::Minus(a, b) => of(a).saturating_sub(of(b)),
            Amount::ShortOf(goal, value) => (goal - of(value)).max(0),
            Amount::AtMost(most, value) => of(value).min(*most),
        }
    }

    pub(crate) fn holds(&self, cond: &Cond, frame: &Frame) -> bool {
        let of = |amount| self.amount(amount, frame);
        match cond {
            Cond::Did => frame.did,
            Cond::Has(Cards::In(who, zone, filter)) => {
                let seat = frame.seat(*who);
                (self.all_in(*zone) - frame.own_card())
                    .iter_of(seat)
                    .any(|card| filter.is_any() || filter.passes(self.id(card)))
            }
            Cond::Has(cards) => !self.cards(cards, frame).is_empty(),
            Cond::Exists(mons) => !self.mons(mons, frame).is_empty(),
            Cond::AtLeast(a, b) => of(a) >= of(b),
            Cond::More(a, b) => of(a) > of(b),
            Cond::Equal(a, b) => of(a) == of(b),
            Cond::BenchRoom(who) => self.has_bench_room(frame.seat(*who)),
            Cond::Unspent(filter) => self.is_unspent(frame.player, |card| filter.passes(card)),
            Cond::AttackedBy(filter) => filter.passes(self.turn.attacker_card),
            Cond::LastAttackBy(filter) => {
                filter.passes_in_play(self.sides[frame.player].last_attacker_card)
            }
            Cond::TurnIs(turn) => self.turn.number == *turn,
            Cond::RepeatsLastAttack => self.sides[frame.player].last_attack == frame.attack,
            Cond::LostToAttack(filter) => self.sides[frame.player]
                .lost
                .iter()
                .any(|&(card, fate)| fate == crate::state::Fate::StruckDown && filter.passes(card)),
            Cond::MyFirstTurn => self.turn.number <= 2,
            Cond::PlayedSupporter(filter) => {
                self.turn.supporter.is_some_and(|card| filter.passes(card))
            }
            Cond::LostLastTurn(filter) => {
                self.sides[frame.player].lost.iter().any(|&(card, _)| filter.passes(card))
            }
            Cond::CanSkipStage => self.stage_skips(frame.player).next().is_some(),
            Cond::Ready(who) => self.sides[frame.seat(*who)].ready,
            Cond::EventfulChangeOfTurn => self.is_change_of_turn_eventful(),
            Cond::Not(cond) => !self.holds(cond, frame),
            Cond::All(conds) => self.all_hold(conds, frame),
            Cond::Either(conds) => conds.iter().any(|cond| self.holds(cond, frame)),
        }
    }

    pub(crate) fn all_hold(&self, conds: &[Cond], frame: &Frame) -> bool {
        conds.iter().all(|cond| self.holds(cond, frame))
    }
}
