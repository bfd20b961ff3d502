//! Events queue the rules that they set off; those run once the current effect has finished.

use tcg_game::Seat;
use tinyvec::ArrayVec;

use super::{Frame, Options};
use crate::book::{BOOK, RuleId};
use crate::effect::lower::Pc;
use crate::effect::{Event, Limit, Purpose, When};
use crate::rules::Routine;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{CardId, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trigger {
    rule: RuleId,
    entry: Pc,
    source: CardId,
    /// The damage of the event, in counters.
    counters: i16,
    event: Event,
    player: Seat,
    /// `None` for a lasting effect or a routine of the rule book.
    card: Option<Card>,
    this: Option<Mon>,
    subject: Option<Mon>,
    /// The Pokémon to which the event happened.
    affected: Option<Mon>,
    /// A player is being asked for its place in the order.
    ordering: bool,
    ordered: bool,
}

impl Trigger {
    /// It runs as soon as the rules allow, and nobody orders it.
    fn interrupts(&self) -> bool {
        matches!(self.event, Event::AboutToBeDamaged | Event::Softened | Event::TurnHasEnded)
    }

    /// Knock Outs, Prizes and promotions are settled between the triggers of the end of a turn.
    fn comes_last(&self) -> bool {
        self.event == Event::TurnEnds && self.ordered
    }

    fn of_card(state: &State, rule: RuleId, card: Card, about: Trigger) -> Trigger {
        let (entry, source, player) = (BOOK.rule(rule).entry, state.id(card), card.owner());
        Trigger { rule, entry, source, player, card: Some(card), this: state.holder(card), ..about }
    }

    fn frame(&self, state: &State) -> Frame {
        let (rule, set) =
            (BOOK.rule(self.rule), |mon: Option<Mon>| mon.map_or(MonSet::EMPTY, Mon::set));
        let base = match self.card {
            Some(card) => Frame::of_card(state, rule, card, self.this),
            None => Frame {
                pc: self.entry,
                source: self.source,
                this: set(self.this),
                ..Frame::start(rule, self.player)
            },
        };
        Frame {
            subject: set(self.subject),
            chosen: set(self.affected),
            dealt: 10 * self.counters,
            ..base
        }
    }
}

impl State {
    /// Announces that `event` happened to `mons`.
    #[inline]
    pub(crate) fn fire(&mut self, event: Event, mons: MonSet, subject: Option<Mon>) {
        self.fire_from(self.sources, event, mons, subject);
    }

    /// Announces an event to the rules of `listeners`, and to lasting effects.
    #[inline]
    pub(crate) fn fire_from(
        &mut self,
        listeners: CardSet,
        event: Event,
        mons: MonSet,
        subject: Option<Mon>,
    ) {
        if self.reach(event).meets(mons) {
            self.queue(listeners, mons, Trigger { event, subject, ..Trigger::default() });
        }
    }

    /// Announces an event of an attack's damage, and returns whether any rule will answer it.
    pub(crate) fn fire_damage(
        &mut self,
        event: Event,
        attacker: Mon,
        target: Mon,
        damage: i16,
    ) -> bool {
        let before = self.triggers.len();
        if self.reach(event).contains(target) {
            self.queue(
                self.sources,
                target.set(),
                Trigger {
                    event,
                    subject: Some(attacker),
                    counters: damage / 10,
                    ..Trigger::default()
                },
            );
        }
        if event == Event::AboutToBeDamaged {
            // One such rule settles the matter.
            self.triggers.truncate(before + 1);
        }
        self.triggers.len() > before
    }

    pub(super) fn fire_milled(&mut self, card: Card) {
        let (about, mut trigger) = (Trigger { event: Event::Milled, ..Trigger::default() }, None);
        self.listening(card.set(), about.event.into(), |card, rule| {
            trigger = Some(Trigger::of_card(self, rule.id, card, about));
        });
        self.triggers.extend(trigger);
    }

    fn queue(&mut self, listeners: CardSet, mons: MonSet, about: Trigger) {
        let (at, mut rules) = (about.event.into(), ArrayVec::<[(Card, RuleId); 64]>::new());
        self.listening(listeners & self.sources, at, |card, rule| rules.push((card, rule.id)));
        for &(card, id) in &rules {
            let rule = BOOK.rule(id).rule;
            let When::On(_, watched) = &rule.when else { continue };
            let trigger = Trigger::of_card(self, id, card, about);
            let frame = trigger.frame(self);
            let affected = self.mons_among(watched, &frame, mons).first();
            let frame = Frame { chosen: affected.map_or(MonSet::EMPTY, Mon::set), ..frame };
            let stacks = rule.limit != Limit::DoesNotStack
                || self
                    .triggers
                    .iter()
                    .all(|queued| (queued.rule, queued.affected) != (id, affected));
            let spent = rule.limit == Limit::OncePerTurn
                && self.is_used_up(BOOK.rule(id), frame.player, trigger.this);
            if stacks
                && !spent
                && affected.is_some()
                && self.unlocked(&frame)
                && self.all_hold(rule.given, &frame)
            {
                self.triggers.push(Trigger { affected, ..trigger });
            }
        }
        for mark in self.marks {
            // The simulator counts a lasting answer to damage as an Ability.
            let locked = || {
                about.event == Event::DamagedByAttack
                    && self.is_under(crate::effect::Hook::AbilityLock, mons)
            };
            if mark.modifier().listens() == at && self.marked(&mark, mons) && !locked() {
                let (rule, entry) = (BOOK.routine(Routine::Reaction).id, mark.reaction());
                self.triggers.push(Trigger {
                    rule,
                    entry,
                    source: mark.source,
                    player: mark.player,
                    this: mark.on,
                    ..about
                });
            }
        }
    }

    pub(crate) fn queue_routine(&mut self, routine: Routine) {
        let rule = BOOK.routine(routine);
        self.triggers.push(Trigger {
            rule: rule.id,
            entry: rule.entry,
            player: self.turn.player,
            ..Trigger::default()
        });
    }

    /// Starts a rule that does not wait for the effect to end, and then repeats the running step.
    pub(crate) fn interrupt(&mut self) {
        if let Some(at) = self.triggers.iter().position(Trigger::interrupts) {
            self.repeat_step();
            self.start_trigger(at);
        }
    }

    /// Whether a trigger runs before Knock Outs are declared, or a `vacated` Active Spot is filled.
    pub(crate) fn has_urgent_trigger(&self, vacated: bool) -> bool {
        self.triggers.iter().any(|trigger| match trigger.event {
            Event::PlayedFromHand => trigger.ordered,
            Event::AboutToFall => !vacated,
            _ => !trigger.comes_last(),
        })
    }

    /// The places in the queue of the triggers that run next. Cards that return after their own
    /// attack come before all else, and triggers that have been ordered before newer ones.
    fn next_batch(&self) -> impl Iterator<Item = usize> {
        let rank = |trigger: &Trigger| {
            (
                !trigger.comes_last(),
                trigger.event == Event::DiscardedByOwnAttack,
                trigger.event != Event::AboutToFall,
                trigger.ordered,
            )
        };
        let first = self.triggers.iter().map(rank).max();
        (0..self.triggers.len()).filter(move |&at| Some(rank(&self.triggers[at])) == first)
    }

    pub(super) fn triggers_to_order(&self) -> impl Iterator<Item = CardId> {
        self.triggers.iter().filter(|trigger| trigger.ordering).map(|trigger| trigger.source)
    }

    pub(super) fn order_trigger(&mut self, id: CardId) {
        if let Some(at) =
            self.triggers.iter().position(|trigger| trigger.ordering && trigger.source == id)
        {
            let trigger = self.triggers.remove(at);
            self.triggers.push(Trigger { ordering: false, ordered: true, ..trigger });
        }
    }

    /// Returns whether there was an order to ask for.
    pub(crate) fn ask_trigger_order(&mut self) -> bool {
        let batch: ArrayVec<[usize; 20]> =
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
        if self.triggers.len() == 1 {
            self.start_trigger(0);
        } else if !self.ask_trigger_order() {
            let next = self.next_batch().next();
            next.into_iter().for_each(|next| self.start_trigger(next));
        }
    }

    /// A trigger takes its place in the order even if it then has nothing to do.
    fn start_trigger(&mut self, at: usize) {
        let trigger = self.triggers.remove(at);
        let frame = trigger.frame(self);
        let left_play = trigger.card.is_some_and(|card| !self.sources.contains(card));
        let must_stay = !matches!(trigger.event, Event::DiscardedByOwnAttack | Event::Milled);
        if !(left_play && must_stay) && self.available(BOOK.rule(trigger.rule), &frame) {
            self.call(frame);
        }
    }

    /// The defender orders what an attack sets off, and the next player orders Checkup.
    fn orderer(&self) -> Seat {
        let defends =
            |trigger: &Trigger| matches!(trigger.event, Event::DamagedByAttack | Event::Checkup);
        if self.triggers.iter().filter(|trigger| trigger.ordering).any(defends) {
            self.turn.player.other()
        } else {
            self.turn.player
        }
    }
}
