//! Special Conditions and Pokémon Checkup.

use tcg_game::Seat;

use super::Routine;
use crate::condition::Conditions;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::set::Mon;
use crate::{Condition, State};

const POISON: Op = If(
    Exists(MY_ACTIVE.with(&[Is(Poisoned)])),
    &[Rules(Step::CountPoison), Counters(MY_ACTIVE, Number)],
);
const BURN: Op = If(
    Exists(MY_ACTIVE.with(&[Is(Burned)])),
    &[Counters(MY_ACTIVE, N(2)), Flip(1), If(HEADS, &[Recover(Burned)])],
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
    pub(super) fn queue_checkup(&mut self) {
        self.close_turn();
        let needs_checkup =
            |seat| self.sides[seat].conditions.iter().any(|condition| condition != Confused);
        if Seat::BOTH.into_iter().any(needs_checkup) {
            self.queue_routine(Routine::Conditions);
        }
        self.fire(Checkup, self.in_play, None);
    }

    pub(super) fn poison_counters(&self, seat: Seat) -> i16 {
        let mut counters = 1;
        self.modifiers(Hook::Poison, self.actives.of(seat), |modifier, _| {
            if let PoisonCounters(more) = modifier {
                counters += more;
            }
        });
        counters
    }

    /// It can neither attack nor retreat.
    pub(super) fn is_immobile(&self, mon: Mon) -> bool {
        self.conditions(mon).has(Asleep) || self.conditions(mon).has(Paralyzed)
    }

    pub(crate) fn inflict(&mut self, mon: Mon, condition: Condition) {
        if self.actives.contains(mon) && !self.is_under(Hook::Immune, mon.set()) {
            self.sides[mon.owner()].conditions.add(condition);
        }
    }

    pub(super) fn cure_the_immune(&mut self) {
        for seat in Seat::BOTH {
            if self.sides[seat].conditions != Conditions::NONE
                && self.is_under(Hook::Immune, self.actives.of(seat))
            {
                self.sides[seat].conditions = Conditions::NONE;
            }
        }
    }
}
