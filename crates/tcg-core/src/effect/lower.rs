//! Flattens trees of steps into one instruction list, so that a paused effect is a program counter.

use super::words::*;

/// An index into the instruction list.
pub(crate) type Pc = u16;

/// A lasting reaction starts this far after the step that makes it.
pub(crate) const REACTION_OFFSET: Pc = 2;

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(crate) enum Instruction {
    /// A step with no steps inside it. The purpose matters only if it asks something.
    Step(Op, Purpose),
    Jump(Pc),
    JumpUnless(Cond, Pc),
    StartRepeat(Amount),
    StartEachMon(Mons),
    StartEachCard,
    /// Each of these three begins a round of its loop, or jumps out of it.
    NextRepeat(Pc),
    NextMon(Pc),
    NextCard(Pc),
}

#[derive(Default)]
pub(crate) struct Assembler {
    pub code: Vec<Instruction>,
    /// The jumps that stand for a condition of a text, rather than for a detail of lowering.
    pub branches: Vec<Pc>,
    /// The program being written has dealt damage by now.
    has_hit: bool,
}

impl Assembler {
    /// Appends a whole program and returns where it starts.
    pub fn program(&mut self, write: impl FnOnce(&mut Self)) -> Pc {
        let entry = self.here();
        self.has_hit = false;
        write(self);
        self.op(Stop);
        self.name_purposes(usize::from(entry));
        entry
    }

    pub fn ops(&mut self, ops: &[Op]) {
        ops.iter().for_each(|&op| self.op(op));
    }

    pub fn op(&mut self, op: Op) {
        match op {
            If(cond, ops) => {
                self.branches.push(self.here());
                self.when(cond, |code| code.ops(ops));
            }
            IfElse(cond, then, otherwise) => {
                self.branches.push(self.here());
                let mut skip = 0;
                self.when(cond, |code| {
                    code.ops(then);
                    skip = code.push(Instruction::Jump(0));
                });
                self.ops(otherwise);
                self.land(skip);
            }
            While(All([]), ops) => {
                let top = self.here();
                self.ops(ops);
                self.push(Instruction::Jump(top));
            }
            While(cond, ops) => self.repeat(None, Instruction::JumpUnless(cond, 0), ops),
            Repeat(times, ops) => {
                self.repeat(Some(Instruction::StartRepeat(times)), Instruction::NextRepeat(0), ops)
            }
            ForEach(mons, ops) => {
                self.repeat(Some(Instruction::StartEachMon(mons)), Instruction::NextMon(0), ops)
            }
            ForEachPicked(ops) => {
                self.repeat(Some(Instruction::StartEachCard), Instruction::NextCard(0), ops)
            }
            Do(ops) => self.ops(ops),
            May(ops) => self.ops(&[Ask(Purpose::Use), If(Did, ops)]),
            Opposing(ops) => self.ops(&[Handover, Do(ops), Handover]),
            Take(cards, quota, to) => self.ops(&[Pick(cards, quota), Move(Picked, to)]),
            Search(filter, quota, to) => self.ops(&[Take(deck(filter), quota, to), Shuffle]),
            Keep(filter, quota) => {
                self.ops(&[
                    Take(looked_at(filter), quota, To::HandShown),
                    Move(looked_at(&ANY), To::Deck),
                ]);
            }
            Spend(cards, units, to) => {
                // Once enough has gone, more may follow, up to one card for each unit.
                self.op(Let(units));
                self.push(Instruction::StartRepeat(Number));
                let top = self.push(Instruction::NextRepeat(0));
                self.when(More(Number, N(0)), |code| code.op(Pick(cards, ONE)));
                self.when(AtLeast(N(0), Number), |code| code.op(Pick(cards, UpTo(1))));
                self.when(Did, |code| {
                    code.ops(&[Let(Minus(&Number, &PickedUnits)), Move(Picked, to)]);
                    code.push(Instruction::Jump(top));
                });
                self.land(top);
            }
            AttachToOne(mons) => self
                .when(Has(Picked), |code| code.ops(&[Choose(mons, ONE), Attach(Picked, CHOSEN)])),
            Distribute(mons) => {
                self.repeat(
                    Some(Instruction::StartEachCard),
                    Instruction::NextCard(0),
                    &[AttachToOne(mons)],
                );
            }
            Reserve(cards, units) => {
                self.op(Pick(cards, ONE));
                for _ in 1..units {
                    self.when(Did, |code| {
                        code.op(Let(PickedUnits));
                        code.when(More(N(units), Number), |code| code.op(PickMore(cards, ONE)));
                        code.when(AtLeast(Number, N(units)), |code| {
                            code.op(PickMore(cards, UpTo(1)))
                        });
                    });
                }
            }
            SwitchIn(mons) => self.ops(&[Choose(mons, ONE), MakeActive(CHOSEN)]),
            // The defender orders what the damage set off as soon as a later coin has fallen.
            Flip(_) | FlipEach(_) | FlipUntilTails if self.has_hit => {
                self.push(Instruction::Step(op, Purpose::Main));
                self.op(Rules(Step::OrderTriggers));
            }
            Hit(..) | Damage(..) | Volley(..) => {
                self.push(Instruction::Step(op, Purpose::Main));
                self.op(Rules(Step::Interrupt));
                self.has_hit = true;
            }
            Mark(_, Reacts(_, reaction), _) | Decree(_, Reacts(_, reaction), _) => {
                self.push(Instruction::Step(op, Purpose::Main));
                let skip = self.push(Instruction::Jump(0));
                self.ops(&[Do(reaction), Stop]);
                self.land(skip);
            }
            _ => drop(self.push(Instruction::Step(op, Purpose::Main))),
        }
    }

    pub fn when(&mut self, cond: Cond, then: impl FnOnce(&mut Self)) {
        let test = self.push(Instruction::JumpUnless(cond, 0));
        then(self);
        self.land(test);
    }

    fn repeat(&mut self, start: Option<Instruction>, next: Instruction, body: &[Op]) {
        self.code.extend(start);
        let top = self.push(next);
        self.ops(body);
        self.push(Instruction::Jump(top));
        self.land(top);
    }

    pub fn here(&self) -> Pc {
        Pc::try_from(self.code.len()).expect("the card pool fits in a program counter")
    }

    fn push(&mut self, instruction: Instruction) -> Pc {
        let at = self.here();
        self.code.push(instruction);
        at
    }

    /// Points the jump at `from` to the next instruction.
    fn land(&mut self, from: Pc) {
        use Instruction::*;
        let here = self.here();
        if let Jump(to) | JumpUnless(_, to) | NextRepeat(to) | NextMon(to) | NextCard(to) =
            &mut self.code[usize::from(from)]
        {
            *to = here;
        }
    }

    /// Gives each question the purpose of the first later step that uses its answer.
    fn name_purposes(&mut self, entry: usize) {
        for at in entry..self.code.len() {
            let Instruction::Step(
                question @ (Pick(..) | PickMore(..) | Choose(..) | PickNumber(..) | PickAttack(_)
                | PickAttackOf(..)),
                _,
            ) = self.code[at]
            else {
                continue;
            };
            let purpose = self.code[at + 1..].iter().find_map(|later| match later {
                Instruction::Step(user, _) => Purpose::of(&question, user),
                _ => None,
            });
            let purpose =
                purpose.unwrap_or_else(|| panic!("no step uses the answer to {question:?}"));
            self.code[at] = Instruction::Step(question, purpose);
        }
    }
}

/// What must hold for a rule to be offered: its own needs, its cost in full, and something for
/// its first steps to work on. None of it looks at a hidden card.
pub(crate) fn requirements(rule: &Rule) -> Vec<Cond> {
    let mut needs = rule.needs.to_vec();
    for op in rule.cost {
        if let Take(cards, Exactly(count), _) = *op {
            needs.push(AtLeast(cards.count(), N(count.into())));
        }
    }
    if !rule.regardless && !rule.ops.iter().any(|op| op.any(&|op| matches!(op, Hit(..)))) {
        add_requirements(rule.ops, &mut needs);
    }
    needs
}

/// Adds what each step needs, up to the first that does more than ask or flip.
fn add_requirements(ops: &[Op], needs: &mut Vec<Cond>) {
    for op in ops {
        if let Take(_, _, To::Bench) | Search(_, _, To::Bench) = op {
            needs.push(BenchRoom(Me));
        }
        match *op {
            Pick(cards, quota) | Take(cards, quota, _) => needs.push(match (cards.zone(), quota) {
                (Some((Me, Zone::Deck)), _) => Has(MY_DECK),
                (_, AllBut(kept)) => More(cards.count(), N(kept.into())),
                _ => Has(cards),
            }),
            Spend(cards, ..) | Reserve(cards, _) | Show(cards) | Move(cards @ Attached(..), _) => {
                needs.push(Has(cards))
            }
            Search(..) | Look(_) | LookAtBottom(_) | MillBottom => needs.push(Has(MY_DECK)),
            LookAtTheirs(_) => needs.push(Has(THEIR_DECK)),
            Mill(who, _) => needs.push(Has(In(who, Zone::Deck, &ANY))),
            Draw(Me, amount) => needs.extend([Has(MY_DECK), More(amount, N(0))]),
            TakeAtRandom(Number, _) | Move(_, To::Looking) => needs.push(Has(THEIR_HAND)),
            TakeAtRandom(amount, _) => needs.extend([Has(THEIR_HAND), More(amount, N(0))]),
            Choose(mons, _)
            | SwitchIn(mons)
            | AttachToOne(mons)
            | Distribute(mons)
            | ForEach(mons, _)
            | KnockOut(mons)
            | Counters(mons, _)
            | Damage(mons, ..)
            | Devolve(mons, _) => {
                let depends_on_answer = mons.group == Group::Chosen
                    || mons.group == Group::Subject
                    || mons
                        .tests
                        .iter()
                        .any(|test| matches!(test, EvolvesIntoPicked | NotHoldingPicked));
                needs.extend((!depends_on_answer).then_some(Exists(mons)));
            }
            Heal(mons, _)
                if !matches!(mons.group, Group::Chosen | Group::This | Group::Subject) =>
            {
                needs.push(More(CountersOn(mons), N(0)))
            }
            SkipStage => needs.push(CanSkipStage),
            If(Did | Equal(Number, _), then) => add_requirements(then, needs),
            If(cond, _) => needs.push(cond),
            _ => {}
        }
        if !matches!(op, Pick(..) | Choose(..) | Flip(_) | FlipUntilTails | Let(_)) {
            return;
        }
    }
}
