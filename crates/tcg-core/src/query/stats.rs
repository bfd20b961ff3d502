//! HP, Retreat Cost, Weakness, attacks and the size of the Bench.

use tcg_game::Seat;

use crate::effect::{Hook, Modifier, Zone};
use crate::set::{CardSet, Mon, MonSet};
use crate::state::{BENCH_SIZE, Fate};
use crate::{AttackId, EnergyType, State};

impl State {
    #[inline]
    pub(crate) fn max_hp(&self, mon: Mon) -> i16 {
        let mut hp = self.printed(mon).hp as i16;
        self.modifiers(Hook::Hp, mon.set(), |modifier, frame| {
            if let Modifier::Hp(change) = modifier {
                hp += self.amount(change, frame);
            }
        });
        hp
    }

    /// Negative when damage exceeds HP.
    #[inline]
    pub(crate) fn hp_left(&self, mon: Mon) -> i16 {
        self.max_hp(mon) - self.pokemon(mon).damage
    }

    #[inline]
    pub(crate) fn is_down(&self, mon: Mon) -> bool {
        let pokemon = self.pokemon(mon);
        pokemon.fate == Fate::Doomed || (pokemon.damage > 0 && self.hp_left(mon) <= 0)
    }

    /// No other Pokémon is down.
    pub(crate) fn may_be_down(&self) -> MonSet {
        (self.stirred | self.reach(Hook::Hp)) & self.in_play
    }

    #[inline]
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

    /// One unit for each of its types.
    pub(crate) fn types(&self, mon: Mon) -> crate::Energy {
        let mut types = crate::Energy::default().plus(self.printed(mon).energy_type, 1);
        self.modifiers(Hook::Type, mon.set(), |modifier, _| {
            if let Modifier::AlsoType(other) = modifier {
                types = types.plus(*other, 1);
            }
        });
        types
    }

    /// Its printed attacks, and then those that it is granted.
    #[inline]
    pub(crate) fn attacks(&self, mon: Mon) -> impl Iterator<Item = AttackId> {
        self.printed(mon).attacks.iter().copied().chain(self.granted_attacks(mon))
    }

    #[inline]
    pub(crate) fn granted_attacks(&self, mon: Mon) -> impl Iterator<Item = AttackId> {
        let mut lenders = CardSet::EMPTY;
        self.modifiers(Hook::GrantedAttacks, mon.set(), |modifier, frame| {
            match (modifier, frame.card) {
                (Modifier::LendsAttacks, Some(tool)) => lenders |= tool.set(),
                _ => lenders |= self.cards_on(mon, Zone::Beneath),
            }
        });
        lenders.iter_of(mon.owner()).flat_map(|card| self.id(card).printed().attacks).copied()
    }

    /// The heads that these Pokémon must flip to attack, and to retreat.
    pub(crate) fn heads_needed(&self, mons: MonSet) -> (i16, i16) {
        let (mut attack, mut retreat) = (0, 0);
        self.modifiers(Hook::Hindrance, mons, |modifier, _| match modifier {
            Modifier::AttackNeedsHeads(heads) => attack += i16::from(*heads),
            _ => retreat = 1,
        });
        (attack, retreat)
    }

    pub(crate) fn tool_limit(&self, mon: Mon) -> u8 {
        1 + u8::from(self.is_under(Hook::SecondTool, mon.set()))
    }

    #[inline]
    pub(crate) fn attack_forbidden(&self, mon: Mon, attack: AttackId) -> bool {
        self.any_modifier(Hook::ForbidAttack, mon.set(), |modifier, frame| {
            matches!(modifier, Modifier::CannotAttack) || frame.attack == Some(attack)
        })
    }

    #[inline]
    pub(crate) fn bench_size(&self, seat: Seat) -> u8 {
        let mut size = BENCH_SIZE;
        self.modifiers(Hook::BenchSize, self.in_play.of(seat), |modifier, _| {
            if let Modifier::BenchSize(changed) = modifier {
                size = *changed;
            }
        });
        size
    }

    /// No effect makes a Bench smaller.
    #[inline]
    pub(crate) fn has_bench_room(&self, seat: Seat) -> bool {
        self.benched(seat) < BENCH_SIZE || self.bench_room(seat) > 0
    }

    #[inline]
    pub(crate) fn bench_room(&self, seat: Seat) -> u8 {
        self.bench_size(seat).saturating_sub(self.benched(seat))
    }
}
