//! What follows every effect: triggers, Knock Outs, Prizes, the result, and empty Active Spots.

use tcg_game::{Outcome, Seat};

use super::Routine;
use crate::State;
use crate::effect::{Event, Hook, Modifier, Zone};
use crate::machine::Frame;
use crate::set::{Mon, MonSet};
use crate::state::{BENCH_SIZE, Fate};

impl State {
    /// Returns whether nothing is pending. Otherwise it starts the next thing, and the running
    /// step is repeated afterwards.
    #[inline]
    pub(super) fn settle(&mut self) -> bool {
        let quiet = self.is_plainly_quiet() || self.look_closer();
        if quiet {
            self.stirred = MonSet::EMPTY;
        }
        quiet
    }

    /// True after most effects, and only if nothing is pending.
    #[inline]
    fn is_plainly_quiet(&self) -> bool {
        let at_rest = |seat: Seat| {
            let side = &self.sides[seat];
            side.fallen.is_empty()
                & side.prizes_due.is_empty()
                & (self.benched(seat) <= BENCH_SIZE)
                & !self.actives.of(seat).is_empty()
                & !self.zone(seat, Zone::Prizes).is_empty()
        };
        let simple =
            self.triggers.is_empty() & !self.doubled_tools & self.reach(Hook::Immune).is_empty();
        simple & at_rest(Seat::Zero) & at_rest(Seat::One) && self.down().is_empty()
    }

    #[inline]
    fn down(&self) -> MonSet {
        self.may_be_down().keep(|mon| self.is_down(mon))
    }

    #[inline(never)]
    fn look_closer(&mut self) -> bool {
        self.cure_the_immune();
        self.settle_next()
    }

    fn settle_next(&mut self) -> bool {
        // Knock Outs that follow from others wait until those have given their Prize cards.
        let between_waves =
            self.sides.0.iter().all(|side| side.fallen.is_empty() && side.prizes_due.is_empty());
        // An attacker that has left play is replaced before its Knock Outs are declared.
        let player = self.turn.player;
        let vacated = self.active(player).is_none()
            && !self.bench(player).is_empty()
            && between_waves
            && !self.down().is_empty();
        if !self.has_urgent_trigger(vacated) && between_waves && !vacated {
            self.declare_knock_outs();
        }
        let first = self.first.unwrap_or_default();
        let find = |start: Seat, test: &dyn Fn(Seat) -> bool| {
            [start, start.other()].into_iter().find(|&seat| test(seat))
        };
        let crowded =
            |seat| self.benched(seat) > BENCH_SIZE && self.benched(seat) > self.bench_size(seat);

        if self.has_urgent_trigger(vacated) {
            self.repeat_step();
            self.run_next_trigger();
        } else if vacated {
            self.repeat_step();
            self.call(Frame::routine(Routine::Promote, player));
        } else if let Some(seat) = find(first, &|seat| !self.sides[seat].fallen.is_empty()) {
            self.repeat_step();
            self.discard_fallen(seat);
        } else if let Some(seat) =
            find(first.other(), &|seat| !self.sides[seat].prizes_due.is_empty())
        {
            self.repeat_step();
            let count = self.sides[seat].prizes_due.remove(0);
            self.offer_prizes(seat, count);
        } else if let Some(seat) = find(self.turn.evicted.unwrap_or(self.turn.player), &crowded) {
            self.repeat_step();
            self.call(Frame::routine(Routine::ShrinkBench, seat));
        } else if let Some(mon) = self.overloaded() {
            self.repeat_step();
            self.call(Frame { this: mon.set(), ..Frame::routine(Routine::DropTool, mon.owner()) });
        } else if let Some(outcome) = self.result() {
            self.end(outcome);
        } else if let Some(seat) =
            find(self.turn.player.other(), &|seat| self.active(seat).is_none())
        {
            self.repeat_step();
            self.call(Frame::routine(Routine::Promote, seat));
        } else if !self.triggers.is_empty() {
            self.repeat_step();
            self.run_next_trigger();
        } else {
            return true;
        }
        false
    }

    /// The last Pokémon with more Tools than it may hold.
    fn overloaded(&self) -> Option<Mon> {
        let holders = if self.doubled_tools { self.in_play } else { MonSet::EMPTY };
        self.in_order(holders).into_iter().rfind(|&mon| {
            let tools = self.cards_on(mon, Zone::Tool).len();
            tools > 1 && tools > self.tool_limit(mon)
        })
    }

    fn declare_knock_outs(&mut self) {
        for mon in self.down().iter() {
            if self.sides[mon.owner()].fallen.iter().all(|&(declared, _)| declared != mon) {
                let bounty = self.bounty(mon);
                self.sides[mon.owner()].fallen.push((mon, bounty));
                self.fire(Event::KnockedOut, mon.set(), Some(mon));
                if self.pokemon(mon).fate == Fate::StruckDown {
                    self.fire(Event::StruckDown, mon.set(), self.turn.attacker.first());
                }
            }
        }
    }

    /// The Prize cards that a fallen Pokémon gives. Triggers may yet change them.
    pub(crate) fn bounty(&self, mon: Mon) -> u8 {
        let mut prizes = self.printed(mon).prizes();
        if self.pokemon(mon).fate == Fate::StruckDown {
            self.modifiers(Hook::Bounty, mon.set(), |modifier, _| match modifier {
                Modifier::Bounty(change, by) if by.passes(self.turn.attacker_card) => {
                    prizes = prizes.saturating_add_signed(*change);
                }
                _ => {}
            });
        }
        prizes
    }

    pub(crate) fn raise_bounty(&mut self, mons: MonSet, extra: i8) {
        let fallen = self.sides.0.iter_mut().flat_map(|side| &mut side.fallen);
        fallen
            .filter(|(mon, _)| mons.contains(*mon))
            .for_each(|(_, bounty)| *bounty = bounty.saturating_add_signed(extra));
    }

    fn discard_fallen(&mut self, seat: Seat) {
        let mut fallen = std::mem::take(&mut self.sides[seat].fallen);
        fallen.sort_unstable_by_key(|&(mon, _)| {
            self.lineup(seat).position(|(_, other)| other == mon)
        });
        for (mon, bounty) in fallen {
            let loss = (self.species(mon), self.pokemon(mon).fate);
            if seat != self.turn.player
                && !self.turn.in_checkup
                && !self.sides[seat].lost.contains(&loss)
            {
                self.sides[seat].lost.try_push(loss);
            }
            self.sides[seat.other()].prizes_due.push(bounty);
            if loss.1 == Fate::StruckDown
                && self.is_under(Hook::FallsToHand, mon.set())
                && !self.is_under(Hook::ForbidReturn, mon.set())
            {
                self.relocate(self.cards_of(mon) - self.attached(), Zone::Hand);
            }
            self.relocate(self.cards_of(mon), Zone::Discard);
            self.remove_from_play(mon);
        }
    }

    /// A point for having no Prize cards left, and one for a rival with no Pokémon.
    fn result(&self) -> Option<Outcome> {
        let points = |seat: Seat| {
            u8::from(self.zone(seat, Zone::Prizes).is_empty())
                + u8::from(self.in_play.of(seat.other()).is_empty())
        };
        match (points(Seat::Zero), points(Seat::One)) {
            (0, 0) => None,
            (zero, one) if zero == one => Some(Outcome::Draw),
            (zero, one) => Some(Outcome::Win(if zero > one { Seat::Zero } else { Seat::One })),
        }
    }
}
