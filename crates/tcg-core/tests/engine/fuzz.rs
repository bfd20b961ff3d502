//! Random play over every implemented card.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use tcg_core::{
    Action, CardId, CardKind, DECK_SIZE, Deck, EnergyType, PokemonLayout, SideLayout, State,
};
use tcg_game::{BySeat, Game, GameRng, Seed, Status};

use crate::support::*;

fn pool() -> Vec<CardId> {
    CardId::all().filter(|card| card.is_implemented()).collect()
}

/// Every option must apply, and one of them is played on.
fn play_randomly(state: &mut State, rng: &mut GameRng, steps: usize) {
    for _ in 0..steps {
        assert_eq!(state.broken_invariant(), None);
        match state.status() {
            Status::Chance(request) => state.resolve(request.sample(rng)),
            Status::Act(_) => {
                let options = options(state);
                options.iter().for_each(|&action| assert_eq!({ *state }.play(action), Ok(())));
                let weight = |action: &Action| if *action == Action::EndTurn { 0.05 } else { 1.0 };
                state.apply(*options.choose_weighted(rng, weight).unwrap());
            }
            Status::Over(_) => return,
        }
    }
}

/// Whole evolution lines and cards with text, from which a random legal deck rarely comes by itself.
fn random_deck(pool: &[CardId], rng: &mut GameRng) -> Deck {
    let has_text = |card: &&CardId| {
        !card.rules().is_empty()
            || card.printed().attacks.iter().any(|attack| !attack.rules().is_empty())
    };
    let interesting: Vec<CardId> = pool.iter().filter(has_text).copied().collect();
    loop {
        let mut list = Vec::new();
        while list.len() < 44 {
            let mut next = interesting.choose(rng).copied();
            while let Some(card) = next {
                list.extend([card].repeat(if card.printed().tags.has(tcg_core::Tags::ACE_SPEC) {
                    1
                } else {
                    2
                }));
                next = pool.iter().copied().find(|&lower| card.evolves_from(lower));
            }
        }
        let needed = list
            .iter()
            .flat_map(|card| card.printed().attacks)
            .flat_map(|attack| attack.printed().cost);
        let energy: Vec<CardId> = needed
            .filter_map(|&energy| CardId::new(energy as u32))
            .chain([card(PSYCHIC)])
            .collect();
        list.resize_with(DECK_SIZE, || *energy.choose(rng).unwrap());
        if let Ok(deck) = Deck::new(&list) {
            return deck;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(400) })]

    #[test]
    fn random_games_keep_every_invariant(seed: u64) {
        let (pool, mut rng) = (pool(), Seed(seed).rng());
        let mut state = State::new(&BySeat::from_fn(|_| random_deck(&pool, &mut rng)));
        play_randomly(&mut state, &mut rng, 3_000);
    }
}

/// Each card, in play or in the hand, with each of Bench, deck and hand empty or full.
#[test]
fn every_card_survives_its_zero_cases() {
    let mut rng = Seed(2).rng();
    for id in pool() {
        for case in 0..8 {
            let [full_bench, empty_deck, empty_hand] = [1, 2, 4].map(|bit| case & bit != 0);
            let base = || {
                let pokemon = vec![&["Dreepy", FIRE][..]; if full_bench { 6 } else { 1 }];
                side(&pokemon, if empty_hand { &[] } else { &["Judge", "Budew", FIRE, PSYCHIC] })
            };
            let (mut mine, theirs) = (base(), base());
            if id.printed().kind == CardKind::Pokemon {
                let costs = id.printed().attacks.iter().flat_map(|attack| attack.printed().cost);
                let energy = costs.map(|&unit| {
                    if unit == EnergyType::Colorless {
                        card(FIRE)
                    } else {
                        CardId::new(unit as u32).unwrap()
                    }
                });
                mine.pokemon[0] =
                    PokemonLayout { cards: [id].into_iter().chain(energy).collect(), counters: 1 };
            } else {
                mine.hand.push(id);
            }
            let drain = |side: SideLayout| {
                let spare = if empty_deck { DECK_SIZE - size(&side) } else { 0 };
                SideLayout { discard: vec![card(PSYCHIC); spare], ..side }
            };
            let start = position(drain(mine), drain(theirs));
            for action in options(&start) {
                let mut state = start;
                state.apply(action);
                play_randomly(&mut state, &mut rng, 12);
            }
        }
    }
}
