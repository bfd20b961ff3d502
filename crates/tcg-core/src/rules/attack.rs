//! Which attacks may be used, and starting one.

use super::Routine;
use crate::book::BOOK;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::machine::{Cause, Frame};
use crate::set::{CardSet, Mon};
use crate::{Action, AttackId, Energy, State};

pub(super) const ATTACK: &[Op] = &[
    FlipEach(HeadsToAttack),
    If(More(HeadsToAttack, Number), &[Stop]),
    If(
        Exists(THIS.with(&[Is(Confused)])),
        &[Flip(1), If(Not(&HEADS), &[Counters(THIS, N(3)), Stop])],
    ),
    Let(N(0)),
    UseAttack,
];

impl State {
    /// The Active Pokémon of the turn's player and its Energy, unless it can neither attack nor retreat.
    #[inline]
    pub(super) fn mobile_active(&self) -> Option<(Mon, Energy)> {
        let mon = self.active(self.turn.player).filter(|&mon| !self.is_immobile(mon))?;
        Some((mon, self.energy(mon)))
    }

    /// The attacks that may follow this turn's first.
    pub(crate) fn list_second_attacks(&self, out: &mut Vec<Action>) {
        self.visit_second_attacks(|attack| out.push(Action::Attack(attack)));
    }

    /// A second attack must be one that is printed on the Pokémon.
    pub(super) fn visit_second_attacks(&self, mut visit: impl FnMut(AttackId)) {
        if let Some((mon, energy)) = self.mobile_active() {
            for &attack in self.printed(mon).attacks {
                self.visit_uses(mon, energy, attack, &mut visit);
            }
        }
    }

    #[inline]
    pub(super) fn list_attacks(&self, mon: Mon, energy: Energy, out: &mut Vec<Action>) {
        let start = out.len();
        let mut list = |attack| {
            if !out[start..].contains(&Action::Attack(attack)) {
                out.push(Action::Attack(attack));
            }
        };
        for &attack in self.printed(mon).attacks {
            self.visit_uses(mon, energy, attack, &mut list);
        }
        if self.reach(Hook::GrantedAttacks).contains(mon) {
            self.granted_attacks(mon)
                .for_each(|attack| self.visit_uses(mon, energy, attack, &mut list));
        }
    }

    /// Visits the attack if it may be used, or else the attacks that it may copy.
    #[inline]
    fn visit_uses(
        &self,
        mon: Mon,
        energy: Energy,
        attack: AttackId,
        visit: &mut impl FnMut(AttackId),
    ) {
        if energy.pays(self.attack_cost(mon, attack)) && !self.attack_forbidden(mon, attack) {
            self.visit_paid_uses(mon, attack, visit);
        }
    }

    fn visit_paid_uses(&self, mon: Mon, attack: AttackId, visit: &mut impl FnMut(AttackId)) {
        let rule = BOOK.attack_rule(attack).rule;
        if self.turn.number == 1
            && !rule.first_turn
            && !self.is_under(Hook::AttacksFirstTurn, mon.set())
        {
            return;
        }
        let frame = Frame { this: mon.set(), player: mon.owner(), ..Frame::default() };
        match &rule.when {
            When::Copies(mons) if self.all_hold(rule.needs, &frame) => {
                let models = self.mons(mons, &frame).iter();
                let copies = models.flat_map(|model| self.printed(model).attacks).copied();
                copies.filter(|&copy| self.does_something(copy, &frame)).for_each(visit);
            }
            When::Copies(_) => {}
            _ if self.does_something(attack, &frame) => visit(attack),
            _ => {}
        }
    }

    /// Like a Trainer, an attack that could do nothing is not offered.
    fn does_something(&self, attack: AttackId, frame: &Frame) -> bool {
        attack.printed().damage > 0
            || attack.copies()
            || self.all_hold(
                &BOOK.attack_rule(attack).needs,
                &Frame { attack: Some(attack), ..*frame },
            )
    }

    /// The attacker's own attack, though the main menu may have offered a copied one in its place.
    fn own_attack(&self) -> Option<AttackId> {
        let own = || self.frame.this.iter().flat_map(|mon| self.attacks(mon));
        own().find(|&own| Some(own) == self.frame.attack).or_else(|| own().find(|own| own.copies()))
    }

    /// Goes on with the frame's attack. A copied one may turn out to have nothing to do.
    pub(crate) fn use_attack(&mut self) {
        if self.turn.attack.is_none() {
            self.turn.attack = self.own_attack();
        }
        if let Some(attack) =
            self.frame.attack.filter(|&attack| self.does_something(attack, &self.frame))
        {
            let (rule, frame) = (BOOK.attack_rule(attack), &mut self.frame);
            (frame.rule, frame.pc, frame.cause, frame.did) =
                (rule.id, rule.entry, Cause::Attack, false);
            frame.held = CardSet::EMPTY;
        }
    }

    pub(crate) fn attack(&mut self, attack: AttackId) {
        let seat = self.turn.player;
        let Some(mon) = self.active(seat) else { return };
        (self.turn.over, self.turn.attacker, self.turn.attacker_card) =
            (true, mon.set(), self.species(mon));
        self.turn.attacks += 1;

        let frame = Frame::routine(Routine::Attack, seat);
        self.call(Frame {
            this: mon.set(),
            source: self.species(mon),
            attack: Some(attack),
            ..frame
        });
    }
}
