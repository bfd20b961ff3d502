use tcg_core::{CardId, EnergyType, PokemonView};

use crate::readiness::Readiness;

/// Rises as the last counters between a Pokémon and its threat go: two spreads of six.
const NEAR_COUNTERS: i16 = 12;

/// What one side's Pokémon, Benched ones included, could do with one more Energy.
#[derive(Clone, Copy, Default)]
pub(crate) struct Threat {
    /// The most damage, before Weakness.
    plain: i16,
    by_type: [i16; EnergyType::ALL.len()],
}

/// How a Pokémon would fare against a [`Threat`], if it were brought to the Active Spot.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    pub damage: i16,
    /// Its Prize value, if that damage is enough.
    pub prizes: i16,
    /// From 0, when it is far out of reach, to [`NEAR_COUNTERS`].
    pub nearness: i16,
}

impl Threat {
    /// `readiness` is against an Active Pokémon with this Weakness.
    pub fn add(&mut self, attacker: CardId, readiness: Readiness, weakness: Option<EnergyType>) {
        let own_type = attacker.printed().energy_type;
        let plain = if weakness == Some(own_type) { readiness.next / 2 } else { readiness.next };
        self.plain = self.plain.max(plain);
        self.by_type[own_type as usize] = self.by_type[own_type as usize].max(plain);
    }

    pub fn on_pokemon(&self, pokemon: PokemonView) -> Danger {
        self.on(pokemon.card(), pokemon.hp(), pokemon.weakness())
    }

    /// On a card that is yet to come into play.
    pub fn on_card(&self, card: CardId) -> Danger {
        self.on(card, card.printed().hp as i16, card.printed().weakness)
    }

    fn on(&self, card: CardId, hp: i16, weakness: Option<EnergyType>) -> Danger {
        let doubled = weakness.map_or(0, |it| self.by_type[it as usize].saturating_mul(2));
        let damage = self.plain.max(doubled);
        Danger {
            damage,
            prizes: if damage >= hp { card.printed().prizes().into() } else { 0 },
            nearness: NEAR_COUNTERS - ((hp - damage) / 10).clamp(0, NEAR_COUNTERS),
        }
    }
}
