//! Which rules a game used, and which way their conditions went.

use std::fmt;
use std::sync::LazyLock;

use crate::book::{BOOK, Lowered};
use crate::effect::lower::{Instruction, Pc};
use crate::effect::{Amount, Cond, Op, When};
use crate::machine::Frame;
use crate::{Action, AttackId, CardId, IllegalAction, State};

static CASES: LazyLock<Vec<Case>> = LazyLock::new(list_cases);

/// One thing that comparing games should have shown: a rule at work, or one side of a condition.
#[derive(Clone, Debug)]
pub struct Case {
    /// The cards that have the rule.
    pub cards: Vec<CardId>,
    /// The attack that has it, if it is an attack's.
    pub attack: Option<AttackId>,
    /// Which of the rule's conditions, counted from 1, and which side; `None` for the rule itself.
    pub condition: Option<(usize, bool)>,
    slot: usize,
}

impl Case {
    /// Every case of every distinct text.
    pub fn all() -> &'static [Case] {
        &CASES
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.cards[0])?;
        if let Some(attack) = self.attack {
            write!(f, ", {}", attack.printed().name)?;
        }
        match self.condition {
            Some((number, side)) => write!(f, ": condition {number} {side}"),
            None => write!(f, ": at work"),
        }
    }
}

/// Plays a game as [`State`] does, and remembers the [`Case`]s that it met.
#[derive(Clone, Debug)]
pub struct Coverage {
    met: Vec<bool>,
}

/// An instruction was reached, or its condition was false or true.
const SLOTS: usize = 3;

fn slot(pc: Pc, side: Option<bool>) -> usize {
    SLOTS * usize::from(pc) + side.map_or(0, |side| 1 + usize::from(side))
}

impl Default for Coverage {
    fn default() -> Coverage {
        Coverage { met: vec![false; SLOTS * BOOK.len()] }
    }
}

impl Coverage {
    /// Whether the game met this case.
    pub fn has(&self, case: &Case) -> bool {
        self.met[case.slot]
    }

    /// As [`State::play`].
    pub fn play(&mut self, state: &mut State, action: Action) -> Result<(), IllegalAction> {
        state.check(action)?;
        self.note_modifiers(state);
        state.take_answer(action);
        state.run_watched(&mut |state| self.note_instruction(state));
        Ok(())
    }

    /// As [`Game::resolve`](tcg_game::Game::resolve).
    pub fn resolve(&mut self, state: &mut State, outcome: u8) {
        state.take_outcome(outcome);
        state.run_watched(&mut |state| self.note_instruction(state));
    }

    fn note_instruction(&mut self, state: &State) {
        let pc = state.frame.pc;
        self.met[slot(pc, None)] = true;
        if let Some(cond) = condition_at(pc) {
            self.met[slot(pc, Some(state.holds(cond, &state.frame)))] = true;
        }
    }

    /// A continuous rule is at work while it covers a Pokémon.
    fn note_modifiers(&mut self, state: &State) {
        for card in state.sources.iter() {
            for rule in BOOK.rules(BOOK.card(state.id(card))) {
                if let When::Always(mons, _) = &rule.rule.when {
                    let frame = Frame::of_card(state, rule, card, state.holder(card));
                    let applies =
                        !state.mons(mons, &frame).is_empty() && state.usable(rule, &frame);
                    self.met[slot(rule.entry, Some(applies))] = true;
                }
            }
        }
    }
}

fn condition_at(pc: Pc) -> Option<&'static Cond> {
    fn within(amount: &'static Amount) -> Option<&'static Cond> {
        match amount {
            Amount::Provided(cond, _) => Some(cond),
            Amount::Plus(a, b) | Amount::Minus(a, b) => within(a).or_else(|| within(b)),
            _ => None,
        }
    }
    match BOOK.instruction(pc) {
        Instruction::JumpUnless(cond, _) if BOOK.branches.binary_search(&pc).is_ok() => Some(cond),
        Instruction::Step(
            Op::Hit(amount, _) | Op::Draw(_, amount) | Op::Mill(_, amount) | Op::Heal(_, amount),
            _,
        ) => within(amount),
        _ => None,
    }
}

/// The slots of a rule's cases, with each one's condition.
fn cases_of(rule: &Lowered, of_attack: bool) -> Vec<(usize, Option<(usize, bool)>)> {
    match &rule.rule.when {
        // An attack's own continuous rule is only read as its cost is worked out.
        When::Always(..) if of_attack => Vec::new(),
        When::Always(mons, _) => {
            let conditional =
                !rule.needs.is_empty() || !mons.tests.is_empty() || !mons.filter.is_any();
            let idle = conditional.then_some((slot(rule.entry, Some(false)), Some((1, false))));
            [(slot(rule.entry, Some(true)), None)].into_iter().chain(idle).collect()
        }
        When::Used | When::Copies(_) | When::Activated | When::On(..) => {
            let conditions =
                (1..).zip((rule.entry..rule.body.end).filter(|&pc| condition_at(pc).is_some()));
            let sides = conditions.flat_map(|(number, pc)| {
                [false, true].map(|side| (slot(pc, Some(side)), Some((number, side))))
            });
            [(slot(rule.body.start, None), None)].into_iter().chain(sides).collect()
        }
        _ => Vec::new(),
    }
}

fn list_cases() -> Vec<Case> {
    let mut cases = std::collections::BTreeMap::new();
    for card in CardId::all() {
        let attacks =
            card.printed().attacks.iter().map(|&attack| (Some(attack), BOOK.attack(attack)));
        for (attack, entry) in attacks.chain([(None, BOOK.card(card))]) {
            for (slot, condition) in
                BOOK.rules(entry).iter().flat_map(|rule| cases_of(rule, attack.is_some()))
            {
                cases
                    .entry(slot)
                    .or_insert(Case { cards: Vec::new(), attack, condition, slot })
                    .cards
                    .push(card);
            }
        }
    }
    cases.into_values().collect()
}
