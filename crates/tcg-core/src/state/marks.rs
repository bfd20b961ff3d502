//! Lasting effects: a modifier with a target and a turn.

use tcg_game::Seat;

use super::State;
use crate::book::BOOK;
use crate::effect::lower::{Instruction, Pc};
use crate::effect::{Modifier, Mons, Op, Until};
use crate::set::Mon;
use crate::{AttackId, CardId};

const EVERY_TURN: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark {
    /// The step that made it, which holds its modifier.
    pc: Pc,
    /// The one turn in which it applies, or [`EVERY_TURN`].
    pub turn: u16,
    pub source: CardId,
    /// The attack that made it or that it forbids; `None` if no attack made it.
    pub attack: Option<AttackId>,
    pub player: Seat,
    /// `None` if it applies to whatever its step selects.
    pub on: Option<Mon>,
}

impl Mark {
    pub fn parts(&self) -> (&'static Mons, &'static Modifier) {
        match BOOK.instruction(self.pc) {
            Instruction::Step(Op::Mark(mons, modifier, _) | Op::Decree(mons, modifier, _), _) => {
                (mons, modifier)
            }
            _ => unreachable!("only these two steps make marks"),
        }
    }

    pub fn applies_in(&self, turn: u16) -> bool {
        self.turn == turn || self.turn == EVERY_TURN
    }

    /// Where its reaction starts, if it has one.
    pub fn reaction(&self) -> Pc {
        self.pc + crate::effect::lower::REACTION_OFFSET
    }

    /// The frame in which its modifier is read.
    pub fn frame(&self) -> crate::machine::Frame {
        crate::machine::Frame {
            player: self.player,
            source: self.source,
            attack: self.attack,
            ..Default::default()
        }
    }

    pub fn modifier(&self) -> &'static Modifier {
        self.parts().1
    }
}

impl State {
    /// Records the lasting effect of the step that is running.
    pub(crate) fn add_mark(&mut self, on: Option<Mon>, until: Until) {
        let frame = &self.frame;
        let turn = match until {
            Until::ThisTurn => self.turn.number,
            Until::TheirNextTurn => self.turn.number + 1,
            Until::MyNextTurn => self.turn.number + 2,
            Until::ItLeaves => EVERY_TURN,
        };
        self.marks.push(Mark {
            pc: frame.pc - 1,
            turn,
            source: frame.source,
            attack: frame.attack,
            player: frame.player,
            on,
        });
        self.refresh_reach();
    }

    pub(super) fn drop_marks(&mut self, mon: Mon) {
        if self.marks.iter().any(|mark| mark.on == Some(mon)) {
            self.keep_marks(|mark| mark.on != Some(mon));
        }
    }

    pub(crate) fn expire_marks(&mut self) {
        let turn = self.turn.number;
        self.keep_marks(|mark| mark.turn >= turn);
    }

    fn keep_marks(&mut self, keep: impl FnMut(&Mark) -> bool) {
        if !self.marks.is_empty() {
            self.marks.retain(keep);
            self.refresh_reach();
        }
    }
}
