//! What attached cards provide, and what attacks cost.

use crate::book::BOOK;
use crate::effect::{Hook, Modifier, When, Zone};
use crate::machine::Frame;
use crate::set::{CardSet, Mon};
use crate::{AttackId, EnergyType, State};

/// Units of Energy by type: what a Pokémon has, or what an attack costs. In a cost, a `Rainbow`
/// unit is a discount of any one unit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Energy([u8; EnergyType::ALL.len()]);

impl Energy {
    /// The units of just this type.
    pub fn of(self, energy: EnergyType) -> u8 {
        self.0[energy as usize]
    }

    /// All units.
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// The units that can stand for this type. Any can stand for `Colorless`.
    pub fn counting_as(self, energy: EnergyType) -> u8 {
        match energy {
            EnergyType::Colorless => self.total(),
            EnergyType::Psychic | EnergyType::Darkness => {
                self.of(energy) + self.of(EnergyType::Rainbow) + self.of(EnergyType::TeamRocket)
            }
            _ => self.of(energy) + self.of(EnergyType::Rainbow),
        }
    }

    /// How many more units, of the best types, would pay `cost`.
    pub fn missing_for(self, cost: Energy) -> u8 {
        let lack = |energy: usize| cost.0[energy].saturating_sub(self.0[energy]);
        let typed: u8 = (1..=EnergyType::Dragon as usize).map(lack).sum();
        let rocket_fits = lack(EnergyType::Psychic as usize) + lack(EnergyType::Darkness as usize);
        let wild = self.of(EnergyType::TeamRocket).min(rocket_fits) + self.of(EnergyType::Rainbow);
        typed
            .saturating_sub(wild + cost.of(EnergyType::Rainbow))
            .max(cost.needed().saturating_sub(self.total()))
    }

    /// The units that this takes to pay, as a cost.
    pub fn needed(self) -> u8 {
        self.total().saturating_sub(2 * self.of(EnergyType::Rainbow))
    }

    pub(crate) fn meets(self, other: Energy) -> bool {
        self.0.iter().zip(other.0).any(|(&mine, theirs)| mine > 0 && theirs > 0)
    }

    /// These units and some more.
    pub fn plus(mut self, energy: EnergyType, units: u8) -> Energy {
        self.0[energy as usize] = self.0[energy as usize].saturating_add(units);
        self
    }
}

impl std::fmt::Debug for Energy {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_map()
            .entries(EnergyType::ALL.into_iter().zip(self.0).filter(|&(_, units)| units > 0))
            .finish()
    }
}

impl FromIterator<EnergyType> for Energy {
    fn from_iter<I: IntoIterator<Item = EnergyType>>(units: I) -> Energy {
        units.into_iter().fold(Energy::default(), |all, energy| all.plus(energy, 1))
    }
}

impl State {
    pub(crate) fn energy(&self, mon: Mon) -> Energy {
        self.energy_from(mon, self.cards_of(mon))
    }

    pub(crate) fn energy_from(&self, mon: Mon, cards: CardSet) -> Energy {
        let (mut plain, mut energy) = (cards & self.cards_on(mon, Zone::Energy), Energy::default());
        if plain.is_empty() {
            return energy;
        }
        self.modifiers(Hook::Provides, mon.set(), |modifier, frame| {
            if let Modifier::Provides(cards, provided, units) = modifier {
                let changed = self.cards(cards, frame) & plain;
                energy = energy.plus(*provided, units * changed.len());
                plain -= changed;
            }
        });
        plain.iter().fold(energy, |all, card| all.plus(self.id(card).printed().energy_type, 1))
    }

    pub(crate) fn attack_cost(&self, mon: Mon, attack: AttackId) -> Energy {
        let mut cost: Energy = attack.printed().cost.iter().copied().collect();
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
        let colorless = &mut cost.0[EnergyType::Colorless as usize];
        *colorless = (i16::from(*colorless) + change).max(0) as u8;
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
