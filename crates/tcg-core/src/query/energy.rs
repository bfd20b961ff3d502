//! What attached cards provide, and what attacks cost.

use crate::book::BOOK;
use crate::effect::{Hook, Modifier, When, Zone};
use crate::machine::Frame;
use crate::set::{CardSet, Mon};
use crate::{AttackId, EnergyType, State};

/// Units of Energy by type: what a Pokémon has, or what an attack costs. In a cost, a `Rainbow`
/// unit is a discount of any one unit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Energy(u128);

const LOW_BITS: u128 = u128::MAX / 0xff;
const HIGH_BITS: u128 = LOW_BITS << 7;
/// One unit of each type. A look-up is quicker than a shift this wide.
static UNITS: [u128; EnergyType::ALL.len()] = {
    let (mut units, mut at) = ([0; EnergyType::ALL.len()], 0);
    while at < units.len() {
        units[at] = 1 << (8 * at);
        at += 1;
    }
    units
};

/// A byte for each type, so that sums and differences take a few word operations. No Pokémon has
/// 128 units, so the bytes' high bits are free.
impl Energy {
    /// The units of just this type.
    #[inline]
    pub fn of(self, energy: EnergyType) -> u8 {
        (self.0 >> (8 * energy as u32)) as u8
    }

    /// All units.
    #[inline]
    pub fn total(self) -> u8 {
        ((self.0 as u64).wrapping_add((self.0 >> 64) as u64).wrapping_mul(LOW_BITS as u64) >> 56)
            as u8
    }

    /// The units that can stand for this type. Any can stand for `Colorless`.
    pub fn counting_as(self, energy: EnergyType) -> u8 {
        let rocket = matches!(energy, EnergyType::Psychic | EnergyType::Darkness);
        match energy {
            EnergyType::Colorless => self.total(),
            _ => {
                self.of(energy)
                    + self.of(EnergyType::Rainbow)
                    + u8::from(rocket) * self.of(EnergyType::TeamRocket)
            }
        }
    }

    /// The units of each type that this has beyond `other`.
    #[inline]
    fn beyond(self, other: Energy) -> Energy {
        let difference = (self.0 | HIGH_BITS) - (other.0 & !HIGH_BITS);
        let positive = difference & HIGH_BITS;
        Energy(difference & (positive - (positive >> 7)))
    }

    /// How many more units, of the best types, would pay `cost`.
    #[inline]
    pub fn missing_for(self, cost: Energy) -> u8 {
        let lack = cost.beyond(self);
        let typed = lack.total() - lack.of(EnergyType::Colorless) - lack.of(EnergyType::Rainbow);
        let rocket_fits = lack.of(EnergyType::Psychic) + lack.of(EnergyType::Darkness);
        let wild = self.of(EnergyType::TeamRocket).min(rocket_fits) + self.of(EnergyType::Rainbow);
        typed
            .saturating_sub(wild + cost.of(EnergyType::Rainbow))
            .max(cost.needed().saturating_sub(self.total()))
    }

    #[inline]
    pub(crate) fn pays(self, cost: Energy) -> bool {
        self.total() >= cost.needed() && self.missing_for(cost) == 0
    }

    /// The units that this takes to pay, as a cost.
    #[inline]
    pub fn needed(self) -> u8 {
        self.total().saturating_sub(2 * self.of(EnergyType::Rainbow))
    }

    pub(crate) fn meets(self, other: Energy) -> bool {
        self.beyond(other) != self
    }

    /// These units and some more, up to 127 of a type.
    pub fn plus(self, energy: EnergyType, units: u8) -> Energy {
        Energy(self.0 + (u128::from(units.min(127 - self.of(energy))) << (8 * energy as u32)))
    }
}

impl std::fmt::Debug for Energy {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_map()
            .entries(
                EnergyType::ALL
                    .into_iter()
                    .map(|energy| (energy, self.of(energy)))
                    .filter(|&(_, units)| units > 0),
            )
            .finish()
    }
}

impl FromIterator<EnergyType> for Energy {
    fn from_iter<I: IntoIterator<Item = EnergyType>>(units: I) -> Energy {
        units.into_iter().fold(Energy::default(), |all, energy| all.plus(energy, 1))
    }
}

impl State {
    #[inline]
    pub(crate) fn energy(&self, mon: Mon) -> Energy {
        self.energy_from(mon, self.cards_of(mon))
    }

    #[inline]
    pub(crate) fn energy_from(&self, mon: Mon, cards: CardSet) -> Energy {
        let (mut plain, mut energy) = (cards & self.cards_on(mon, Zone::Energy), Energy::default());
        self.modifiers(Hook::Provides, mon.set().when(!plain.is_empty()), |modifier, frame| {
            if let Modifier::Provides(cards, provided, units) = modifier {
                let changed = self.cards(cards, frame) & plain;
                energy = energy.plus(*provided, units * changed.len());
                plain -= changed;
            }
        });
        let units = plain
            .iter_of(mon.owner())
            .map(|card| UNITS[self.id(card).printed().energy_type as usize]);
        Energy(energy.0 + units.sum::<u128>())
    }

    #[inline]
    pub(crate) fn attack_cost(&self, mon: Mon, attack: AttackId) -> Energy {
        let cost = BOOK.printed_cost(attack);
        if BOOK.attack(attack).hooks != 0 || self.reach(Hook::AttackCost).contains(mon) {
            self.modified_cost(mon, attack, cost)
        } else {
            cost
        }
    }

    fn modified_cost(&self, mon: Mon, attack: AttackId, cost: Energy) -> Energy {
        let (mut change, mut discount, mut replaced) = (0, 0, None);
        let mut apply = |modifier: &Modifier, frame: &Frame| match modifier {
            Modifier::AttackCost(amount) => change += self.amount(amount, frame),
            Modifier::AnyEnergyLess => discount += 1,
            Modifier::CostBecomes(named, cost) if *named == attack => replaced = Some(*cost),
            _ => {}
        };
        self.modifiers(Hook::AttackCost, mon.set(), &mut apply);
        if BOOK.attack(attack).hooks != 0 {
            let frame = Frame { player: mon.owner(), this: mon.set(), ..Frame::default() };
            for rule in attack.rules() {
                match &rule.when {
                    When::Always(mons, modifier) if !self.mons(mons, &frame).is_empty() => {
                        apply(modifier, &frame)
                    }
                    _ => {}
                }
            }
        }
        if let Some(cost) = replaced {
            return cost.iter().copied().collect();
        }
        let colorless = Energy::default().plus(EnergyType::Colorless, change.unsigned_abs() as u8);
        let cost = if change < 0 { cost.beyond(colorless) } else { Energy(cost.0 + colorless.0) };
        cost.plus(EnergyType::Rainbow, discount)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::EnergyType::*;

    fn missing(held: &[EnergyType], cost: &[EnergyType]) -> u8 {
        Energy::from_iter(held.iter().copied()).missing_for(cost.iter().copied().collect())
    }

    #[test]
    fn paying_matches_units_to_types() {
        assert_eq!(missing(&[Fire, Psychic], &[Fire, Psychic]), 0);
        assert_eq!(missing(&[Fire, Fire, Fire], &[Fire, Psychic]), 1);
        assert_eq!(missing(&[Fire], &[Fire, Colorless, Colorless]), 2);
        assert_eq!(missing(&[Rainbow, TeamRocket], &[Fire, Darkness]), 0);
        assert_eq!(missing(&[TeamRocket, TeamRocket], &[Fire, Psychic]), 1);
    }
}
