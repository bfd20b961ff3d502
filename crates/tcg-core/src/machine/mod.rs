//! The one machine that runs card effects and the rule book, and pauses for decisions and chance.

mod chance;
mod evaluate;
mod execute;
mod frame;
mod moving;
mod prompt;
mod triggers;

pub use chance::Request;
pub(crate) use chance::{Pile, Transfer};
pub(crate) use frame::{Cause, Frame};
pub(crate) use prompt::{Options, Prompt};
use tcg_game::Outcome;
pub(crate) use triggers::Trigger;

use crate::State;
use crate::book::BOOK;
use crate::effect::lower::Instruction;
use crate::set::MonSet;

/// Why the machine has stopped. It goes on at the frame's next instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Wait {
    /// It is running; callers never see this.
    Nothing,
    Decision(Prompt),
    /// This many more flips, or `None` until tails.
    Coins(Option<u8>),
    Transfer(Transfer),
    /// A hidden zone is about to be seen.
    Reveal,
    Over(Outcome),
}

impl State {
    #[inline]
    pub(crate) fn run(&mut self) {
        if matches!(self.wait, Wait::Nothing) {
            self.run_unwatched();
        }
    }

    #[inline(never)]
    fn run_unwatched(&mut self) {
        self.run_watched(&mut |_| ());
    }

    /// `watch` sees the state before each instruction.
    pub(crate) fn run_watched(&mut self, watch: &mut impl FnMut(&State)) {
        let book = &*BOOK;
        while matches!(self.wait, Wait::Nothing) {
            watch(self);
            let instruction = book.instruction(self.frame.pc);
            self.frame.pc += 1;
            match instruction {
                Instruction::Step(op, purpose) => self.execute(op, *purpose),
                Instruction::Jump(to) => self.frame.pc = *to,
                Instruction::JumpUnless(cond, to) => {
                    if !self.holds(cond, &self.frame) {
                        self.frame.pc = *to;
                    }
                }
                Instruction::StartRepeat(times) => {
                    self.frame.repeats = self.amount(times, &self.frame)
                }
                Instruction::StartEachMon(mons) => {
                    self.frame.waiting = self.mons(mons, &self.frame)
                }
                Instruction::StartEachCard => self.frame.held = self.frame.picked,
                Instruction::NextRepeat(exit) if self.frame.repeats <= 0 => self.frame.pc = *exit,
                Instruction::NextRepeat(_) => self.frame.repeats -= 1,
                Instruction::NextMon(exit) => match self.first_chosen(self.frame.waiting) {
                    Some(mon) => {
                        (self.frame.chosen, self.frame.waiting) =
                            (mon.set(), self.frame.waiting - mon.set())
                    }
                    None => (self.frame.chosen, self.frame.pc) = (MonSet::EMPTY, *exit),
                },
                Instruction::NextCard(exit) => match self.first_picked(self.frame.held) {
                    Some(card) => {
                        (self.frame.picked, self.frame.held) =
                            (card.set(), self.frame.held - card.set())
                    }
                    None => self.frame.pc = *exit,
                },
            }
        }
    }

    /// Runs `frame`, and then the rest of the current one.
    pub(crate) fn call(&mut self, frame: Frame) {
        self.callers.push(std::mem::replace(&mut self.frame, frame));
    }

    fn finish_frame(&mut self) {
        self.frame = self.callers.pop().expect("the game's own routine never returns");
    }

    /// Makes the running step run again once what it is about to start has finished.
    pub(crate) fn repeat_step(&mut self) {
        self.frame.pc -= 1;
    }
}
