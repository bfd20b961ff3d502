//! Events queue the rules that they set off; those run once the current effect has finished.

use tcg_game::Seat;
use tinyvec::ArrayVec;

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
    /// A player is being asked for its place in the order.
    ordering: bool,
    ordered: bool,
}

impl Trigger {
    fn event(&self) -> Event {
        match BOOK.rule(self.rule).rule.when {
            When::On(event, _) => event,
            _ => Event::Checkup,
        }
    }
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
        for (card, rule) in
            self.listening(listeners & self.sources, event.bit()).collect::<ArrayVec<[_; 32]>>()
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
            if stacks && !self.mons_among(watched, &frame, mons).is_empty() && self.unlocked(&frame)
            {
                self.triggers.push(Trigger {
                    rule: rule.id,
                    card: Some(card),
                    this,
                    subject,
                    ..Trigger::default()
                });
            }
        }
    }

    pub(crate) fn queue_routine(&mut self, routine: Routine) {
        self.triggers.push(Trigger { rule: BOOK.routine(routine).id, ..Trigger::default() });
    }

    fn trigger_source(&self, trigger: &Trigger) -> CardId {
        trigger.card.map_or(CardId::UNKNOWN, |card| self.id(card))
    }

    /// The places in the queue of the triggers that run next. Cards that return after their own
    /// attack come before all else, and triggers that have been ordered before newer ones.
    fn next_batch(&self) -> impl Iterator<Item = usize> {
        let rank =
            |trigger: &Trigger| (trigger.event() == Event::DiscardedByOwnAttack, trigger.ordered);
        let first = self.triggers.iter().map(rank).max();
        (0..self.triggers.len()).filter(move |&at| Some(rank(&self.triggers[at])) == first)
    }

    pub(super) fn triggers_to_order(&self) -> impl Iterator<Item = CardId> {
        self.triggers
            .iter()
            .filter(|trigger| trigger.ordering)
            .map(|trigger| self.trigger_source(trigger))
    }

    pub(super) fn order_trigger(&mut self, id: CardId) {
        if let Some(at) = self
            .triggers
            .iter()
            .position(|trigger| trigger.ordering && self.trigger_source(trigger) == id)
        {
            let trigger = self.triggers.remove(at);
            self.triggers.push(Trigger { ordering: false, ordered: true, ..trigger });
        }
    }

    /// Returns whether there was an order to ask for.
    pub(crate) fn ask_trigger_order(&mut self) -> bool {
        let batch: ArrayVec<[usize; 24]> =
            self.next_batch().filter(|&at| !self.triggers[at].ordered).collect();
        if batch.len() > 1 {
            batch.iter().for_each(|&at| self.triggers[at].ordering = true);
            self.ask_seat(
                self.orderer(),
                Purpose::Order,
                Options::Triggers,
                (batch.len() as u8, batch.len() as u8),
            );
        }
        batch.len() > 1
    }

    /// Asks for the order of the queued triggers, or starts the next one.
    pub(crate) fn run_next_trigger(&mut self) {
        if self.ask_trigger_order() {
            return;
        }
        let Some(next) = self.next_batch().next() else { return };
        let trigger = self.triggers.remove(next);
        let rule = BOOK.rule(trigger.rule);
        let frame = match trigger.card {
            Some(card) => Frame::of_card(self, rule, card, trigger.this),
            None => Frame::start(rule, self.turn.player),
        };
        let frame = Frame { subject: trigger.subject.map_or(MonSet::EMPTY, Mon::set), ..frame };
        // A trigger takes its place in the order even if it then has nothing to do.
        let in_play = trigger.card.is_none_or(|card| self.sources.contains(card));
        if (in_play || trigger.event() == Event::DiscardedByOwnAttack)
            && self.available(rule, &frame)
        {
            self.call(frame);
        }
    }

    /// The defender orders what an attack sets off, and the next player orders Checkup.
    fn orderer(&self) -> Seat {
        let defends =
            |trigger: &Trigger| matches!(trigger.event(), Event::DamagedByAttack | Event::Checkup);
        if self.triggers.iter().filter(|trigger| trigger.ordering).any(defends) {
            self.turn.player.other()
        } else {
            self.turn.player
        }
    }
}
