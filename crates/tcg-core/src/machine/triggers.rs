//! Events queue the rules that they set off; those run once the current effect has finished.

use tcg_game::Seat;

use super::{Frame, Options};
use crate::book::{BOOK, RuleId};
use crate::effect::{Event, Limit, Purpose, When};
use crate::rules::Routine;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{CardId, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trigger {
    rule: RuleId,
    /// `None` for a routine of the rule book.
    card: Option<Card>,
    this: Option<Mon>,
    subject: Option<Mon>,
}

impl State {
    /// Announces that `event` happened to `mons`.
    pub(crate) fn fire(&mut self, event: Event, mons: MonSet, subject: Option<Mon>) {
        self.fire_from(self.sources, event, mons, subject);
    }

    /// Announces an event to the rules of `listeners` only.
    pub(crate) fn fire_from(
        &mut self,
        listeners: CardSet,
        event: Event,
        mons: MonSet,
        subject: Option<Mon>,
    ) {
        if self.hooks & event.bit() == 0 {
            return;
        }
        for (card, rule) in self
            .listening(listeners & self.sources, event.bit())
            .collect::<tinyvec::ArrayVec<[_; 32]>>()
        {
            let rule = BOOK.rule(rule);
            let When::On(_, watched) = &rule.rule.when else { continue };
            let this = self.holder(card);
            let frame = Frame {
                subject: subject.map_or(MonSet::EMPTY, Mon::set),
                ..Frame::of_card(self, rule, card, this)
            };
            let stacks = rule.rule.limit != Limit::DoesNotStack
                || self.triggers.iter().all(|queued| queued.rule != rule.id);
            if stacks
                && !self.mons_among(watched, &frame, mons).is_empty()
                && self.in_force(rule, &frame)
            {
                self.triggers.push(Trigger { rule: rule.id, card: Some(card), this, subject });
            }
        }
    }

    pub(crate) fn queue_routine(&mut self, routine: Routine) {
        self.triggers.push(Trigger { rule: BOOK.routine(routine).id, ..Trigger::default() });
    }

    fn trigger_source(&self, trigger: &Trigger) -> CardId {
        trigger.card.map_or(CardId::UNKNOWN, |card| self.id(card))
    }

    pub(super) fn unordered_triggers(&self) -> impl Iterator<Item = CardId> {
        self.triggers[self.ordered.into()..].iter().map(|trigger| self.trigger_source(trigger))
    }

    pub(super) fn order_trigger(&mut self, id: CardId) {
        let (next, found) =
            (usize::from(self.ordered), self.unordered_triggers().position(|source| source == id));
        self.triggers[next..=next + found.unwrap_or(0)].rotate_right(1);
        self.ordered += 1;
    }

    /// Asks for the order of the queued triggers, or starts the next one.
    pub(crate) fn run_next_trigger(&mut self) {
        let waiting = self.triggers.len() as u8;
        if self.ordered == 0 && waiting > 1 {
            return self.ask_seat(
                self.orderer(),
                Purpose::Order,
                Options::Triggers,
                (waiting, waiting),
            );
        }
        self.ordered = self.ordered.saturating_sub(1);
        let Trigger { rule, card, this, subject } = self.triggers.remove(0);
        let rule = BOOK.rule(rule);
        let frame = match card {
            Some(card) => Frame::of_card(self, rule, card, this),
            None => Frame::start(rule, self.turn.player),
        };
        // A trigger takes its place in the order even if it then has nothing to do.
        let frame = Frame { subject: subject.map_or(MonSet::EMPTY, Mon::set), ..frame };
        if self.all_hold(&rule.needs, &frame) {
            self.call(frame);
        }
    }

    /// The defender orders what an attack sets off, and the next player orders Checkup.
    fn orderer(&self) -> Seat {
        let event = |trigger: &Trigger| match BOOK.rule(trigger.rule).rule.when {
            When::On(event, _) => event,
            _ => Event::Checkup,
        };
        let defends = |trigger| matches!(event(trigger), Event::DamagedByAttack | Event::Checkup);
        if self.triggers.iter().any(defends) { self.turn.player.other() } else { self.turn.player }
    }
}
