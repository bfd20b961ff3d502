use tcg_core::PokemonView;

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
}

impl Readiness {
    pub fn of(pokemon: PokemonView) -> Readiness {
        let energy = pokemon.energy();
        let mut readiness = Readiness::default();
        for (index, (attack, cost)) in pokemon.attacks().enumerate() {
            let (missing, damage) = (energy.missing_for(cost), pokemon.damage_with(attack));
            if index == 0 || missing < readiness.missing_for_cheapest {
                readiness.missing_for_cheapest = missing;
            }
            if damage >= readiness.full {
                (readiness.full, readiness.missing_for_strongest) = (damage, missing);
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
}
