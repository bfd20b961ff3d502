//! The rule book. Its sequences are written in the cards' vocabulary, so they pause in the same way.

mod attack;
mod conditions;
mod damage;
mod facts;
mod menu;
mod play;
mod settle;
mod setup;
mod turn;

pub(crate) use facts::Facts;
pub(crate) use menu::Play;
pub use turn::{MENU_LIMIT, TURN_LIMIT};

use crate::State;
use crate::effect::words::*;

/// A sequence of the rule book.
#[derive(Clone, Copy)]
pub(crate) enum Routine {
    Game,
    /// The game from a main menu on.
    Turns,
    Attack,
    Retreat,
    Promote,
    ShrinkBench,
    DropTool,
    Conditions,
    /// It stands for the rule of a lasting reaction, whose steps lie in the rule that made it.
    Reaction,
}

impl Routine {
    /// In the order of the variants.
    pub const RULES: [Rule; 9] = [
        effect(&[Do(setup::SETUP), Rules(Step::BeginTurn), turn::TURNS]),
        effect(&[turn::TURNS]),
        effect(attack::ATTACK),
        effect(&[
            FlipEach(HeadsToRetreat),
            If(
                AtLeast(Number, HeadsToRetreat),
                &[Spend(OWN_ENERGY, RetreatCostOf(THIS), To::Discard), SwitchIn(MY_BENCH)],
            ),
        ]),
        effect(&[SwitchIn(MY_BENCH)]),
        effect(&[Choose(MY_BENCH, AllBut(crate::state::BENCH_SIZE)), Remove(CHOSEN, To::Discard)]),
        effect(&[Take(Attached(&THIS, &TOOL), ONE, To::Discard)]),
        effect(conditions::CHECKUP),
        effect(&[]),
    ];
}

impl State {
    pub(crate) fn step(&mut self, step: Step) {
        let player = self.frame.player;
        match step {
            Step::SetFirstPlayer => {
                self.first = Some(if self.frame.did { player } else { player.other() })
            }
            Step::AsFirstPlayer => self.frame.player = self.first.unwrap_or(player),
            Step::KeepHand => self.sides[player].ready = true,
            Step::BeginTurn => self.begin_turn(),
            Step::MainPhase => self.main_phase(),
            Step::EndOfTurn => self.fire(TurnEnds, self.in_play.of(self.turn.player), None),
            Step::AfterTurn => self.fire(TurnHasEnded, self.in_play.of(self.turn.player), None),
            Step::CloseTurn => self.close_turn(),
            Step::Checkup => self.queue_checkup(),
            Step::Settle => drop(self.settle()),
            Step::OrderTriggers => drop(self.ask_trigger_order()),
            Step::SpendUse => self.spend_use(&{ self.frame }),
            Step::DiscardTrainer => self.relocate(self.all_in(Zone::Resolving), Zone::Discard),
            Step::Interrupt => self.interrupt(),
        }
    }
}
