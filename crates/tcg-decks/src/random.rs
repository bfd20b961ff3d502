//! Legal decks from the whole pool, with evolution lines and the Energy that pays for them.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;
use tcg_core::{CardId, CardKind, DECK_SIZE, Deck, EnergyType, Tags};

/// Where each part of a list ends; Basic Energy fills the rest.
const POKEMON_END: usize = 19;
const TRAINERS_END: usize = 42;
const WANTED_END: usize = 34;
const RARE_CANDY: &str = "Rare Candy";

struct Pool {
    pokemon: Vec<CardId>,
    others: Vec<CardId>,
}

static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let cards = CardId::all()
        .filter(|card| card.is_implemented() && card.printed().kind != CardKind::BasicEnergy);
    let (pokemon, others) = cards.partition(|card| card.printed().kind == CardKind::Pokemon);
    Pool { pokemon, others }
});

/// A random legal deck. It has as many of `wanted` as fit, the first ones for certain.
pub fn random(wanted: &[CardId], rng: &mut impl Rng) -> Deck {
    let pool = &*POOL;
    loop {
        let mut list = List(Vec::new());
        for &card in wanted.iter().filter(|card| card.is_implemented()) {
            if list.0.len() < WANTED_END {
                list.add_line(card, 4, rng);
            }
        }
        let least = if wanted.is_empty() { POKEMON_END } else { POKEMON_END / 2 };
        while list.0.iter().filter(|card| card.printed().hp > 0).count() < least
            || !list.0.iter().any(|card| card.printed().is_basic_pokemon())
        {
            pool.pokemon.choose(rng).into_iter().for_each(|&card| list.add_line(card, 3, rng));
        }
        if list.0.iter().any(|card| card.printed().tags.has(Tags::STAGE_2)) {
            crate::names::named(RARE_CANDY).iter().for_each(|&candy| list.add(candy, 2));
        }
        while list.0.len() < TRAINERS_END {
            pool.others.choose(rng).into_iter().for_each(|&card| list.add(card, 2));
        }

        let costs = list
            .0
            .iter()
            .flat_map(|card| card.printed().attacks)
            .flat_map(|attack| attack.printed().cost);
        let mut energy: Vec<CardId> = costs.filter_map(|&unit| basic_energy(unit)).collect();
        energy.extend(EnergyType::ALL.choose(rng).and_then(|&unit| basic_energy(unit)));
        list.0.truncate(DECK_SIZE);
        list.0.resize_with(DECK_SIZE, || energy.choose(rng).copied().unwrap_or_default());
        if let Ok(deck) = Deck::new(&list.0) {
            return deck;
        }
    }
}

/// The Basic Energy card of a type, if there is one.
pub fn basic_energy(energy: EnergyType) -> Option<CardId> {
    CardId::new(energy as u32).filter(|card| card.printed().kind == CardKind::BasicEnergy)
}

struct List(Vec<CardId>);

impl List {
    /// Adds as many copies as the rules allow.
    fn add(&mut self, card: CardId, copies: usize) {
        let printed = card.printed();
        let is_ace = |card: &CardId| card.printed().tags.has(Tags::ACE_SPEC);
        let room = match is_ace(&card) {
            true => usize::from(!self.0.iter().any(is_ace)),
            false if printed.kind == CardKind::BasicEnergy => copies,
            false => {
                4 - self
                    .0
                    .iter()
                    .filter(|other| other.printed().name_key == printed.name_key)
                    .count()
            }
        };
        self.0.extend([card].repeat(copies.min(room)));
    }

    /// Adds a card and one of each Stage below it.
    fn add_line(&mut self, card: CardId, copies: usize, rng: &mut impl Rng) {
        self.add(card, copies);
        let lower = CardId::new(card.printed().evolves_from.into())
            .map_or(&[][..], |lower| crate::names::named(lower.printed().name));
        lower.choose(rng).into_iter().for_each(|&lower| self.add_line(lower, copies, rng));
    }
}
