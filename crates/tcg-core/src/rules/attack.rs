//! Attacking, and the fixed order in which damage is worked out.

use super::Routine;
use crate::book::BOOK;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::machine::{Cause, Frame};
use crate::set::{Mon, MonSet};
use crate::state::Fate;
use crate::{Action, AttackId, State, Tags};

const RESISTANCE: i16 = 30;
/// Far above any HP, and low enough that sums of damage cannot overflow.
const DAMAGE_LIMIT: i16 = 9_990;

pub(super) const ATTACK: &[Op] = &[
    If(
        Exists(THIS.with(&[Is(Confused)])),
        &[Flip(1), If(Not(&HEADS), &[Counters(THIS, N(3)), Stop])],
    ),
    UseAttack,
];

impl State {
    /// Visits each attack that the turn's player may use now.
    pub(super) fn usable_attacks(&self, mut visit: impl FnMut(AttackId)) {
        let Some(mon) = self.active(self.turn.player).filter(|&mon| !self.is_immobile(mon)) else {
            return;
        };
        let energy = self.energy(mon);
        let frame = Frame { this: mon.set(), player: mon.owner(), ..Frame::default() };
        // A second attack must be one of its own.
        let count = if self.turn.over { self.printed(mon).attacks.len() } else { usize::MAX };
        for attack in self.attacks(mon).take(count) {
            let rule = BOOK.attack_rule(attack).rule;
            if (self.turn.number == 1 && !rule.first_turn)
                || energy.missing_for(self.attack_cost(mon, attack)) > 0
                || self.attack_forbidden(mon, attack)
            {
                continue;
            }
            // Like a Trainer, an attack that could do nothing is not offered.
            let does_something = |attack: AttackId| {
                attack.printed().damage > 0
                    || self.all_hold(&BOOK.attack_rule(attack).needs, &frame)
            };
            match &rule.when {
                When::Copies(mons) => self
                    .mons(mons, &frame)
                    .iter()
                    .flat_map(|model| self.printed(model).attacks)
                    .copied()
                    .for_each(&mut visit),
                _ if does_something(attack) => visit(attack),
                _ => {}
            }
        }
    }

    pub(crate) fn list_attacks(&self, out: &mut Vec<Action>) {
        let start = out.len();
        self.usable_attacks(|attack| {
            if !out[start..].contains(&Action::Attack(attack)) {
                out.push(Action::Attack(attack));
            }
        });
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

    pub(crate) fn deal_damage(&mut self, targets: MonSet, base: i16, ignoring: Ignoring) {
        let Some(attacker) = self.frame.this.first().filter(|_| base > 0) else { return };

        for target in targets.iter() {
            if target.owner() == attacker.owner() {
                self.add_damage(target, self.outgoing_damage(attacker, None, base).max(0));
                continue;
            }
            let damage = self.final_damage(attacker, target, base, ignoring);
            if damage > 0 {
                self.add_damage(target, damage);
                if self.is_down(target) {
                    self.pokemon_mut(target).fate = Fate::StruckDown;
                }
                self.fire(DamagedByAttack, target.set(), Some(attacker));
            }
        }
    }

    /// The damage before Weakness. `defender` is the opposing Active Pokémon, if that is the target.
    fn outgoing_damage(&self, attacker: Mon, defender: Option<Mon>, base: i16) -> i16 {
        let mut damage = base.min(DAMAGE_LIMIT);
        self.modifiers(Hook::DamageDealt, attacker.set(), |modifier, _| match modifier {
            Deals(more, against)
                if defender.is_some_and(|mon| against.passes(self.species(mon))) =>
            {
                damage += more
            }
            Weakened(less) => damage -= less,
            _ => {}
        });
        damage
    }

    pub(crate) fn final_damage(
        &self,
        attacker: Mon,
        target: Mon,
        base: i16,
        ignoring: Ignoring,
    ) -> i16 {
        if base <= 0 {
            return 0;
        }
        let active = self.actives.contains(target);
        let mut damage = self.outgoing_damage(attacker, active.then_some(target), base);
        let attacker_type = Some(self.printed(attacker).energy_type);
        if active && !ignoring.weakness && self.weakness(target) == attacker_type {
            damage *= 2;
        }
        if active && !ignoring.resistance && self.printed(target).resistance == attacker_type {
            damage -= RESISTANCE;
        }
        if ignoring.effects {
            return damage;
        }
        self.modifiers(Hook::DamageTaken, target.set(), |modifier, frame| match modifier {
            Resists(less, from) if !self.mons_among(from, frame, attacker.set()).is_empty() => {
                damage -= less
            }
            _ => {}
        });
        let tera_on_bench = !active && self.printed(target).tags.has(Tags::TERA);
        if tera_on_bench || self.shielded(target, attacker.set(), &[AttackDamage, Attacks]) {
            0
        } else {
            damage
        }
    }

    fn add_damage(&mut self, mon: Mon, damage: i16) {
        let pokemon = self.pokemon_mut(mon);
        pokemon.damage = pokemon.damage.saturating_add(damage).min(DAMAGE_LIMIT);
    }

    pub(crate) fn place_counters(&mut self, targets: MonSet, counters: i16) {
        let by_pokemon = self.frame.cause != Cause::Other;
        let reached = self
            .reachable(targets)
            .keep(|mon| !(by_pokemon && self.shielded(mon, self.frame.this, &[PlacedCounters])));
        reached.iter().for_each(|mon| self.add_damage(mon, counters.saturating_mul(10)));
        self.frame.did = !reached.is_empty();
    }
}
