//! Whether a step's result could depend on what an unknown card is.

use tcg_game::Seat;

use crate::book::BOOK;

use crate::effect::lower::Instruction;
use crate::effect::{Amount, Cards, Cond, Op, Quota, Zone};
use crate::set::CardSet;
use crate::{CardId, State};

impl State {
    pub(super) fn has_blank(&self, cards: CardSet) -> bool {
        cards.iter().any(|card| self.id(card) == CardId::UNKNOWN)
    }

    /// A pick of the viewer's own is safe if the known cards are enough for it: whatever the blanks
    /// are, they only add options.
    pub(super) fn next_step_reads_a_blank(&self, viewer: Seat) -> bool {
        let op = match BOOK.instruction(self.frame.pc) {
            Instruction::Step(op, _) => op,
            Instruction::JumpUnless(cond, _) => return self.cond_reads_a_blank(cond),
            Instruction::StartRepeat(amount) => return self.amount_reads_a_blank(amount),
            _ => return false,
        };
        match op {
            Op::Pick(cards, quota) | Op::PickMore(cards, quota) => {
                let is_enough = || match *quota {
                    Quota::UpTo(_) | Quota::UpToThatMany => true,
                    Quota::OneTo(_) => !self.cards(cards, &self.frame).is_empty(),
                    Quota::Exactly(count) => self.cards(cards, &self.frame).len() >= count,
                    _ => false,
                };
                self.sifts_a_blank(cards) && !(self.frame.player == viewer && is_enough())
            }
            Op::Move(cards, _) | Op::Show(cards) => self.sifts_a_blank(cards),
            Op::Attach(cards, _) | Op::PickAttackOf(cards, _) => self.holds_a_blank(cards),
            Op::UseSupporter | Op::Evolve(_) | Op::Transform(..) => {
                self.has_blank(self.frame.picked)
            }
            Op::PickNumber(_, amount)
            | Op::TakeAtRandom(amount, _)
            | Op::Draw(_, amount)
            | Op::Mill(_, amount)
            | Op::TakePrizes(amount)
            | Op::Hit(amount, _)
            | Op::Damage(_, amount, _)
            | Op::Counters(_, amount)
            | Op::Heal(_, amount)
            | Op::LiftCounters(_, amount)
            | Op::Suffer(amount)
            | Op::FlipEach(amount)
            | Op::Let(amount) => self.amount_reads_a_blank(amount),
            _ => false,
        }
    }

    /// Whether a selection takes or leaves a blank by what it is.
    fn sifts_a_blank(&self, cards: &Cards) -> bool {
        match *cards {
            Cards::In(who, zone, filter) => {
                !filter.is_any() && self.has_blank(self.zone(self.frame.seat(who), zone))
            }
            Cards::Starters => self.has_blank(self.zone(self.frame.player, Zone::Hand)),
            Cards::Or(a, b) => self.sifts_a_blank(a) || self.sifts_a_blank(b),
            Cards::FirstOf(cards)
            | Cards::NamedAs(cards, _)
            | Cards::Among(cards, _)
            | Cards::EvolvingFrom(cards, _)
            | Cards::OfAnotherType(cards) => self.holds_a_blank(cards),
            Cards::Attached(..)
            | Cards::Providing(..)
            | Cards::Stadium
            | Cards::FaceDown(_)
            | Cards::Held
            | Cards::ThisCard
            | Cards::Picked => false,
        }
    }

    fn holds_a_blank(&self, cards: &Cards) -> bool {
        self.has_blank(self.cards(cards, &self.frame)) || self.sifts_a_blank(cards)
    }

    fn amount_reads_a_blank(&self, amount: &Amount) -> bool {
        match amount {
            Amount::Count(cards) => self.sifts_a_blank(cards),
            Amount::Per(_, of) | Amount::ShortOf(_, of) | Amount::AtMost(_, of) => {
                self.amount_reads_a_blank(of)
            }
            Amount::Plus(a, b) | Amount::Minus(a, b) => {
                self.amount_reads_a_blank(a) || self.amount_reads_a_blank(b)
            }
            Amount::Provided(cond, _) => self.cond_reads_a_blank(cond),
            _ => false,
        }
    }

    fn cond_reads_a_blank(&self, cond: &Cond) -> bool {
        match cond {
            Cond::Has(cards) => {
                self.cards(cards, &self.frame).is_empty() && self.sifts_a_blank(cards)
            }
            Cond::AtLeast(a, b) | Cond::More(a, b) | Cond::Equal(a, b) => {
                self.amount_reads_a_blank(a) || self.amount_reads_a_blank(b)
            }
            Cond::Not(cond) => self.cond_reads_a_blank(cond),
            Cond::All(conds) | Cond::Either(conds) => {
                conds.iter().any(|cond| self.cond_reads_a_blank(cond))
            }
            _ => false,
        }
    }
}
