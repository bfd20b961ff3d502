//! Random play over every implemented card.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use tcg_core::{Action, CardId, CardKind, DECK_SIZE, EnergyType, PokemonLayout, SideLayout, State};
use tcg_game::{BySeat, Game, GameRng, Seed, Status};

use crate::support::*;

/// Uniform play would mostly pass until a deck runs out.
fn busy(action: &Action) -> f32 {
    if *action == Action::EndTurn { 0.05 } else { 1.0 }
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
                state.apply(*options.choose_weighted(rng, busy).unwrap());
            }
            Status::Over(_) => return,
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1_500) })]

    #[test]
    fn random_games_keep_every_invariant(seed: u64) {
        let mut rng = Seed(seed).rng();
        let mut state = State::new(&BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng)));
        play_randomly(&mut state, &mut rng, 3_000);
    }
}

/// Each card, in play or in the hand, with each of Bench, deck and hand empty or full.
#[test]
fn every_card_survives_its_zero_cases() {
    let mut rng = Seed(2).rng();
    for id in CardId::all() {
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

#[test]
#[ignore = "takes minutes; run it with `cargo test --release -p tcg-core -- --ignored`"]
fn a_million_games_keep_every_invariant() {
    let play_share = |first: u64| {
        for seed in (first..1_000_000).step_by(4) {
            let mut rng = Seed(seed).rng();
            let mut state = State::new(&BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng)));
            let mut actions = Vec::new();
            while let tcg_game::Stop::Decide(_) =
                tcg_game::settle(&mut state, |request| request.sample(&mut rng))
            {
                assert_eq!(state.broken_invariant(), None, "seed {seed}");
                state.actions(&mut actions);
                state.apply(
                    *actions
                        .choose_weighted(&mut rng, busy)
                        .unwrap_or_else(|_| panic!("seed {seed} has no option")),
                );
            }
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|first| _ = scope.spawn(move || play_share(first))));
}
