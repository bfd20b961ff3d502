//! The sequence of a turn.

use tcg_game::Outcome;

use crate::State;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::machine::{Options, Pile};
use crate::state::Turn;

/// A game that reaches this turn is a draw.
pub const TURN_LIMIT: u16 = 10_000;
/// A player who makes this many choices from the main menu in one turn is stalling, and loses.
pub const MENU_LIMIT: u16 = 500;

pub(super) const TURNS: Op = While(
    All(&[]),
    &[
        Rules(Step::MainPhase),
        IfElse(
            EventfulChangeOfTurn,
            &[
                Rules(Step::EndOfTurn),
                Rules(Step::Settle),
                Rules(Step::AfterTurn),
                Rules(Step::Interrupt),
                Rules(Step::Settle),
                Rules(Step::CloseTurn),
                Rules(Step::Checkup),
                Rules(Step::Settle),
            ],
            &[Rules(Step::CloseTurn)],
        ),
        Rules(Step::BeginTurn),
    ],
);

impl State {
    pub(super) fn begin_turn(&mut self) {
        let number = self.turn.number + 1;
        let player = if number == 1 { self.frame.player } else { self.turn.player.other() };
        self.turn = Turn { number, player, ..Turn::default() };
        self.frame.player = player;
        self.sides[player.other()].lost.clear();
        self.sides[player].prizes_taken = 0;
        self.clear_hurt(player.other());
        self.expire_marks();
        if number == 1 {
            self.turn_face_up();
        }
        if number >= TURN_LIMIT {
            self.end(Outcome::Draw);
        } else if self.zone(player, Zone::Deck).is_empty() {
            self.end(Outcome::Win(player.other()));
        } else {
            self.transfer(player, Pile::DeckTop, Zone::Hand, 1);
        }
    }

    pub(crate) fn is_change_of_turn_eventful(&self) -> bool {
        let listened = self.reach(TurnEnds) | self.reach(TurnHasEnded) | self.reach(Checkup);
        !listened.is_empty() || self.conditions_need_checkup()
    }

    /// Forgets all that is counted by the turn, as Checkup begins.
    pub(super) fn close_turn(&mut self) {
        let Turn { number, player, attack, attacker, attacker_card, .. } = self.turn;
        let side = &mut self.sides[player];
        (side.last_attack, side.last_attacker, side.last_attacker_card) = match attack {
            Some(_) => (attack, attacker & self.in_play, attacker_card),
            None => Default::default(),
        };
        self.turn = Turn { number, player, over: true, in_checkup: true, ..Turn::default() };
        self.clear_turn_flags();
    }

    pub(super) fn main_phase(&mut self) {
        if !self.settle() {
            return;
        }
        if !self.turn.over {
            if self.turn.menu_choices >= MENU_LIMIT {
                return self.end(Outcome::Win(self.turn.player.other()));
            }
            self.repeat_step();
            self.picks.clear();
            self.ask(Purpose::Main, Options::Menu);
        } else if self.turn.attacks == 1
            && self.is_under(Hook::AttacksTwice, self.turn.attacker & self.actives)
        {
            self.turn.attacks += 1;
            let mut any = false;
            self.visit_second_attacks(|_| any = true);
            if any {
                self.repeat_step();
                self.ask_for_some(Purpose::Attack, Options::SecondAttack, (0, 1));
            }
        }
    }
}
