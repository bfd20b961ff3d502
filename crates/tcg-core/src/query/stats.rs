//! HP, Retreat Cost, Weakness, attacks and the size of the Bench.

use tcg_game::Seat;

use crate::effect::{Hook, Modifier, Zone};
use crate::set::Mon;
use crate::state::{BENCH_SIZE, Fate};
use crate::{AttackId, EnergyType, State};

impl State {
    pub(crate) fn max_hp(&self, mon: Mon) -> i16 {
        let mut hp = self.printed(mon).hp as i16;
        self.modifiers(Hook::Hp, mon.set(), |modifier, _| {
            if let Modifier::Hp(change) = modifier {
                hp += change;
            }
        });
        hp
    }

    /// Negative when damage exceeds HP.
    pub(crate) fn hp_left(&self, mon: Mon) -> i16 {
        self.max_hp(mon) - self.pokemon(mon).damage
    }

    pub(crate) fn is_down(&self, mon: Mon) -> bool {
        let pokemon = self.pokemon(mon);
        pokemon.fate == Fate::Doomed || (pokemon.damage > 0 && self.hp_left(mon) <= 0)
    }

    pub(crate) fn retreat_cost(&self, mon: Mon) -> u8 {
        let (mut cost, mut free) = (self.printed(mon).retreat as i8, false);
        self.modifiers(Hook::RetreatCost, mon.set(), |modifier, _| match modifier {
            Modifier::RetreatCost(change) => cost += change,
            _ => free = true,
        });
        if free { 0 } else { cost.max(0) as u8 }
    }

    pub(crate) fn weakness(&self, mon: Mon) -> Option<EnergyType> {
        let mut weakness = self.printed(mon).weakness;
        self.modifiers(Hook::Weakness, mon.set(), |modifier, _| {
            if let Modifier::Weakness(changed) = modifier {
                weakness = *changed;
            }
        });
        weakness
    }

    pub(crate) fn attacks(&self, mon: Mon) -> impl Iterator<Item = AttackId> {
        let recalls = self.is_under(Hook::GrantedAttacks, mon.set());
        let lower = self.cards_on(mon, Zone::Beneath).iter().take_while(move |_| recalls);
        self.printed(mon)
            .attacks
            .iter()
            .chain(lower.flat_map(|card| self.id(card).printed().attacks))
            .copied()
    }

    pub(crate) fn attack_forbidden(&self, mon: Mon, attack: AttackId) -> bool {
        self.any_modifier(Hook::ForbidAttack, mon.set(), |modifier, frame| {
            matches!(modifier, Modifier::CannotAttack) || frame.attack == Some(attack)
        })
    }

    pub(crate) fn bench_size(&self, seat: Seat) -> u8 {
        let mut size = BENCH_SIZE;
        self.modifiers(Hook::BenchSize, self.in_play.of(seat), |modifier, _| {
            if let Modifier::BenchSize(changed) = modifier {
                size = *changed;
            }
        });
        size
    }

    pub(crate) fn bench_room(&self, seat: Seat) -> u8 {
        self.bench_size(seat).saturating_sub(self.bench(seat).len())
    }
}
