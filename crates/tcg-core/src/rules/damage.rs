//! The fixed order in which damage is worked out, and damage counters.

use crate::book::BOOK;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::machine::Cause;
use crate::set::{Mon, MonSet};
use crate::state::Fate;
use crate::{AttackId, State, Tags};

const RESISTANCE: i16 = 30;
/// Far above any HP, and low enough that sums of damage cannot overflow.
const DAMAGE_LIMIT: i16 = 9_990;

impl State {
    pub(crate) fn deal_damage(&mut self, targets: MonSet, base: i16, ignoring: Ignoring) {
        let Some(attacker) = self.frame.this.first() else { return };
        for target in self.in_order(targets) {
            if target.owner() == attacker.owner() {
                self.damage_own(attacker, target, base);
                continue;
            }
            let damage = self.final_damage(attacker, self.frame.attack, target, base, ignoring);
            if self.actives.contains(target) {
                self.frame.dealt = damage.max(0);
            }
            let may_soften = self.reach(Softened).contains(target)
                && (base > 0 || !BOOK.rule(self.frame.rule).hits_first);
            if may_soften && !self.is_benched_tera(target) {
                self.fire_damage(Softened, attacker, target, damage);
            }
            // A rule that would prevent the damage still flips its coin when the attack ignores it.
            let at_stake = if ignoring.effects { 0 } else { damage };
            if damage > 0
                && (!self.fire_damage(AboutToBeDamaged, attacker, target, at_stake)
                    || ignoring.effects)
            {
                self.land_damage(attacker, target, damage);
            }
        }
    }

    fn damage_own(&mut self, attacker: Mon, target: Mon, base: i16) {
        let mut damage = self.outgoing_damage(attacker, None, None, base);
        self.modifiers(Hook::DamageTaken, target.set(), |modifier, _| {
            if let Tough(less) = modifier {
                damage -= less;
            }
        });
        if base > 0 && damage > 0 && !self.is_benched_tera(target) {
            self.fire_damage(Softened, attacker, target, damage);
            if !self.fire_damage(AboutToBeDamaged, attacker, target, damage) {
                self.add_damage(target, damage);
            }
        }
    }

    /// Deals what a rule that stepped in has let through.
    pub(crate) fn suffer(&mut self, damage: i16) {
        match self.frame.subject.first().zip(self.frame.this.first()).filter(|_| damage > 0) {
            Some((attacker, target)) if attacker.owner() == target.owner() => {
                self.add_damage(target, damage)
            }
            Some((attacker, target)) => self.land_damage(attacker, target, damage),
            None => {}
        }
    }

    pub(crate) fn endure(&mut self) {
        for mon in self.frame.this.keep(|mon| self.is_down(mon)).iter() {
            let damage = self.max_hp(mon) - 10;
            let pokemon = self.pokemon_mut(mon);
            (pokemon.damage, pokemon.fate) = (damage, Fate::Open);
        }
    }

    fn land_damage(&mut self, attacker: Mon, target: Mon, damage: i16) {
        if self.reach(AboutToFall).contains(target) && damage >= self.hp_left(target) {
            self.fire_damage(AboutToFall, attacker, target, damage);
        }
        self.add_damage(target, damage);
        let (down, active) = (self.is_down(target), self.actives.contains(target));
        let pokemon = self.pokemon_mut(target);
        pokemon.struck_active = active;
        pokemon.hurt = pokemon.hurt.saturating_add(damage);
        if down {
            pokemon.fate = Fate::StruckDown;
        }
        self.fire_damage(DamagedByAttack, attacker, target, damage);
    }

    /// The damage before Weakness. `defender` is the opposing Active Pokémon, if that is the target.
    fn outgoing_damage(
        &self,
        attacker: Mon,
        attack: Option<AttackId>,
        defender: Option<Mon>,
        base: i16,
    ) -> i16 {
        let mut damage = base.min(DAMAGE_LIMIT);
        self.modifiers(Hook::DamageDealt, attacker.set(), |modifier, frame| {
            match (modifier, defender) {
                (Deals(more, against), Some(mon)) if against.passes_in_play(self.species(mon)) => {
                    damage += self.amount(more, frame)
                }
                (Boosts(boosted, more), Some(_)) if Some(*boosted) == attack => damage += more,
                (Weakened(less), _) => damage -= less,
                _ => {}
            }
        });
        damage
    }

    pub(crate) fn final_damage(
        &self,
        attacker: Mon,
        attack: Option<AttackId>,
        target: Mon,
        base: i16,
        ignoring: Ignoring,
    ) -> i16 {
        let active = self.actives.contains(target);
        let mut damage = if base > 0 {
            self.outgoing_damage(attacker, attack, active.then_some(target), base)
        } else {
            0
        };
        if damage <= 0 {
            return 0;
        }
        if active {
            let types = self.types(attacker);
            let is_attackers =
                |energy: Option<_>| energy.is_some_and(|energy| types.of(energy) > 0);
            if !ignoring.weakness && is_attackers(self.weakness(target)) {
                damage *= 2;
            }
            if !ignoring.resistance && is_attackers(self.printed(target).resistance) {
                damage -= RESISTANCE;
            }
        }
        if ignoring.effects || damage <= 0 {
            return damage;
        }
        self.modifiers(Hook::DamageTaken, target.set(), |modifier, frame| match modifier {
            Resists(less, from) if !self.mons_among(from, frame, attacker.set()).is_empty() => {
                damage -= less
            }
            Tough(less) => damage -= less,
            _ => {}
        });
        let shrugs = |modifier: &_, _: &_| matches!(modifier, Shrugs(least, most) if (*least..=*most).contains(&damage));
        if self.is_sheltered(attacker, target)
            || self.any_modifier(Hook::DamageTaken, target.set(), shrugs)
        {
            0
        } else {
            damage
        }
    }

    fn is_benched_tera(&self, mon: Mon) -> bool {
        !self.actives.contains(mon) && self.printed(mon).tags.has(Tags::TERA)
    }

    fn is_sheltered(&self, attacker: Mon, target: Mon) -> bool {
        self.is_benched_tera(target)
            || self.shielded(target, attacker.set(), &[AttackDamage, Attacks])
    }

    fn add_damage(&mut self, mon: Mon, damage: i16) {
        let pokemon = self.pokemon_mut(mon);
        pokemon.damage = pokemon.damage.saturating_add(damage).min(DAMAGE_LIMIT);
    }

    pub(crate) fn place_counters(&mut self, targets: MonSet, counters: i16) {
        let mut reached = self.reachable(targets);
        if matches!(self.frame.cause, Cause::Attack | Cause::Ability) {
            reached -= reached
                .of(self.frame.author().other())
                .keep(|mon| self.shielded(mon, self.frame.this, &[PlacedCounters]));
        }
        reached.iter().for_each(|mon| self.add_damage(mon, counters.saturating_mul(10)));
        self.frame.did = !reached.is_empty();
    }
}
