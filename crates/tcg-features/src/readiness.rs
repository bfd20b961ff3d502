use tcg_core::{CardId, CardKind, Energy, PokemonView};

/// How close a Pokémon is to attacking, and what it would do to the opposing Active Pokémon.
#[derive(Clone, Copy, Default)]
pub(crate) struct Readiness {
    pub missing_for_cheapest: u8,
    pub missing_for_strongest: u8,
    /// The most damage with the Energy that it has.
    pub ready: i16,
    /// The most damage with one more Energy.
    pub next: i16,
    /// The most damage with any Energy.
    pub full: i16,
    pub energy: Energy,
    strongest_cost: Energy,
}

impl Readiness {
    pub fn of(pokemon: PokemonView) -> Readiness {
        let energy = pokemon.energy();
        let mut readiness = Readiness { energy, ..Readiness::default() };
        for (index, (attack, cost)) in pokemon.attacks().enumerate() {
            let (missing, damage) = (energy.missing_for(cost), pokemon.damage_with(attack));
            if index == 0 || missing < readiness.missing_for_cheapest {
                readiness.missing_for_cheapest = missing;
            }
            if damage >= readiness.full {
                (readiness.full, readiness.missing_for_strongest) = (damage, missing);
                readiness.strongest_cost = cost;
            }
            if missing <= 1 {
                readiness.next = readiness.next.max(damage);
            }
            if missing == 0 && !pokemon.is_forbidden(attack) {
                readiness.ready = readiness.ready.max(damage);
            }
        }
        readiness
    }

    /// Whether `card` is an Energy of a type that the strongest attack still lacks.
    pub fn wants(&self, card: CardId) -> bool {
        let printed = card.printed();
        matches!(printed.kind, CardKind::BasicEnergy | CardKind::SpecialEnergy)
            && self.energy.plus(printed.energy_type, 1).missing_for(self.strongest_cost)
                < self.missing_for_strongest
    }

    /// The units that do not count towards the strongest attack.
    pub fn spare(&self) -> u8 {
        (self.energy.total() + self.missing_for_strongest)
            .saturating_sub(self.strongest_cost.needed())
    }
}
