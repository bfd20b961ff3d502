//! An attack's damage, read from its steps without playing it.

use tcg_game::Seat;

use crate::book::BOOK;
use crate::effect::words::*;
use crate::machine::Frame;
use crate::set::Mon;
use crate::{AttackId, State};

struct Preview<'a> {
    state: &'a State,
    frame: Frame,
    attacker: Mon,
    target: Mon,
    printed: i16,
    viewer: Seat,
}

impl State {
    /// See [`PokemonView::damage_with`](crate::PokemonView::damage_with).
    pub(crate) fn preview_damage(&self, attacker: Mon, attack: AttackId, viewer: Seat) -> i16 {
        let player = attacker.owner();
        let Some(target) = self.active(player.other()) else { return 0 };
        let printed = attack.printed().damage as i16;
        let rule = BOOK.attack_rule(attack);
        let hit = if rule.hits_first {
            self.final_damage(attacker, Some(attack), target, printed, NOTHING)
        } else {
            0
        };
        if rule.rule.ops.is_empty() {
            return hit.max(0);
        }
        let frame =
            Frame { this: attacker.set(), player, attack: Some(attack), ..Frame::default() };
        if let When::Copies(models) = &rule.rule.when {
            let copied =
                self.mons(models, &frame).iter().flat_map(|model| self.printed(model).attacks);
            let plain = copied.filter(|copy| !copy.copies());
            return plain
                .map(|&copy| self.preview_damage(attacker, copy, viewer))
                .max()
                .unwrap_or(0);
        }
        hit.max(0).saturating_add(
            Preview { state: self, frame, attacker, target, printed, viewer }.walk(rule.rule.ops),
        )
    }
}

impl Preview<'_> {
    fn walk(&mut self, ops: &[Op]) -> i16 {
        ops.iter().fold(0, |sum, op| sum.saturating_add(self.step(op).max(0)))
    }

    fn step(&mut self, op: &Op) -> i16 {
        let (state, frame, target) = (self.state, &self.frame, self.target);
        let reaches = |mons| !state.mons_among(mons, frame, target.set()).is_empty();
        let dealt = |base, ignoring: &Ignoring| {
            state.final_damage(self.attacker, frame.attack, target, base, *ignoring)
        };
        match op {
            // What the rival's hand holds is not known until it is shown.
            Show(_) => {
                self.frame.revealed = true;
                0
            }
            Hit(..) if frame.revealed => dealt(self.printed, &NOTHING),
            Hit(extra, ignoring) => {
                dealt(self.printed.saturating_add(state.amount(extra, frame)), ignoring)
            }
            Damage(mons, amount, ignoring) if reaches(mons) => {
                dealt(state.amount(amount, frame), ignoring)
            }
            Counters(mons, count)
                if reaches(mons)
                    && !state.shielded(target, frame.this, &[AttackEffects, Attacks]) =>
            {
                state.amount(count, frame).saturating_mul(10)
            }
            // A condition on a hidden hand would betray it.
            If(AtLeast(Count(In(_, Zone::Hand, filter)), _), _)
                if !filter.is_any() && frame.player != self.viewer =>
            {
                0
            }
            If(cond, ops) if state.holds(cond, frame) => self.walk(ops),
            IfElse(cond, then, otherwise) => {
                self.walk(if state.holds(cond, frame) { then } else { otherwise })
            }
            Choose(mons, _) => {
                self.frame.chosen = state.mons(mons, frame);
                0
            }
            Take(cards, UpTo(most), To::Discard) => {
                let payable = state.cards(cards, frame) & state.known_to(self.viewer);
                self.frame.picked = payable
                    .iter()
                    .take((*most).into())
                    .fold(frame.picked, |all, card| all | card.set());
                0
            }
            _ => 0,
        }
    }
}
