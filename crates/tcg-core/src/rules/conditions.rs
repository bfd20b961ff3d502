//! Special Conditions and Pokémon Checkup.

use tcg_game::Seat;

use super::Routine;

use crate::condition::Conditions;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::set::Mon;
use crate::{Condition, State};

const POISON: Op =
    If(Exists(MY_ACTIVE.with(&[Is(Poisoned)])), &[Counters(MY_ACTIVE, CheckupCounters(Poisoned))]);
const BURN: Op = If(
    Exists(MY_ACTIVE.with(&[Is(Burned)])),
    &[Counters(MY_ACTIVE, CheckupCounters(Burned)), Flip(1), If(HEADS, &[Recover(Burned)])],
);
const SLEEP: Op =
    If(Exists(MY_ACTIVE.with(&[Is(Asleep)])), &[Flip(1), If(HEADS, &[Recover(Asleep)])]);

/// Runs as the player whose turn has ended.
pub(super) const CHECKUP: &[Op] = &[
    Recover(Paralyzed),
    Rules(Step::AsFirstPlayer),
    POISON,
    Opposing(&[POISON]),
    BURN,
    Opposing(&[BURN]),
    SLEEP,
    Opposing(&[SLEEP]),
];

impl State {
    pub(super) fn conditions_need_checkup(&self) -> bool {
        self.sides.0.iter().any(|side| side.conditions.need_checkup())
    }

    pub(super) fn queue_checkup(&mut self) {
        if self.conditions_need_checkup() {
            self.queue_routine(Routine::Conditions);
        }
        self.fire(Checkup, self.in_play, None);
    }

    pub(crate) fn checkup_counters(&self, seat: Seat, condition: Condition) -> i16 {
        let mut counters =
            if condition == Burned { 2 } else { 1 + i16::from(self.sides[seat].extra_poison) };
        self.modifiers(
            Hook::CheckupCounters,
            self.actives.of(seat),
            |modifier, _| match modifier {
                MoreCounters(raised, more) if *raised == condition => counters += more,
                _ => {}
            },
        );
        counters
    }

    /// It can neither attack nor retreat.
    pub(super) fn is_immobile(&self, mon: Mon) -> bool {
        self.conditions(mon).has(Asleep) || self.conditions(mon).has(Paralyzed)
    }

    fn is_immune(&self, mon: Mon, condition: Condition) -> bool {
        self.printed(mon).tags.has(crate::Tags::FOSSIL)
            || self.any_modifier(
                Hook::Immune,
                mon.set(),
                |modifier, _| !matches!(modifier, ImmuneTo(other) if *other != condition),
            )
    }

    pub(crate) fn inflict(&mut self, mon: Mon, condition: Condition) {
        if self.actives.contains(mon) && !self.is_immune(mon, condition) {
            let side = &mut self.sides[mon.owner()];
            side.conditions.add(condition);
            if condition == Poisoned {
                side.extra_poison = 0;
            }
        }
    }

    /// Immunity to one Special Condition only keeps it from starting.
    pub(super) fn cure_the_immune(&mut self) {
        for mon in (self.actives & self.reach(Hook::Immune)).iter() {
            if self.any_modifier(Hook::Immune, mon.set(), |modifier, _| matches!(modifier, Immune))
            {
                self.sides[mon.owner()].conditions = Conditions::NONE;
            }
        }
    }
}
