//! Variants, their shared shuffles, and the tuner on hosts whose truth is planted.

use std::convert::Infallible;

use rand::Rng;
use tcg_arena::Ending;
use tcg_core::{CardId, Deck, State, Zone};
use tcg_game::{BySeat, Game, Seat, Seed, Status};
use tcg_lab::{Shuffles, SwapError, Tuned, Tuner, Variant};
use tcg_rollout::{Deal, Dealer};
use tcg_stats::Verdict;

fn card(name: &str) -> CardId {
    tcg_decks::find(name).unwrap()[0]
}

fn dragapult() -> Variant {
    tcg_decks::load("dragapult").unwrap().into()
}

fn copies(deck: &Deck, card: CardId) -> f64 {
    deck.cards().iter().filter(|&&it| it == card).count() as f64
}

fn first_hand(variant: Variant, seed: u64) -> Vec<CardId> {
    let mut shuffles = Shuffles::new(Seed(seed), &BySeat([variant; 2]));
    let (mut state, mut actions) = (State::new(&BySeat([variant.deck(); 2])), Vec::new());
    while state.view(Seat::Zero).count(Seat::Zero, Zone::Hand) < 7 {
        if let Status::Chance(request) = state.status() {
            state.resolve(shuffles.answer(&state, request));
        } else {
            state.actions(&mut actions);
            state.apply(actions[0]);
        }
    }
    state.oracle().cards(Seat::Zero, Zone::Hand).collect()
}

#[test]
fn a_variant_draws_the_originals_hand_with_the_new_card_in_place_of_the_old() {
    let (dreepy, water) = (card("Dreepy"), card("Water Energy"));
    let variant = dragapult().swap(&[dreepy], &[water]).unwrap();
    assert_eq!(dragapult().changed_to(&variant.deck()).unwrap(), variant);
    let mut with_water = 0;
    for seed in 0..3_000 {
        let mut hand = first_hand(variant, seed);
        with_water += u32::from(hand.contains(&water));
        hand.iter_mut().filter(|it| **it == water).for_each(|it| *it = dreepy);
        hand.sort();
        assert_eq!(hand, first_hand(dragapult(), seed));
    }
    assert!(with_water.abs_diff(3_000 * 7 / 60) < 60, "{with_water}");
}

#[test]
fn a_swap_that_cannot_be_made_says_why() {
    let (dreepy, water) = (card("Dreepy"), card("Water Energy"));
    assert!(matches!(dragapult().swap(&[dreepy; 5], &[water; 5]), Err(SwapError::Missing(_))));
    assert!(matches!(dragapult().swap(&[dreepy], &[]), Err(SwapError::Uneven { .. })));
    assert!(matches!(dragapult().swap(&[card("Drakloak")], &[dreepy]), Err(SwapError::Illegal(_))));
}

/// Tunes the list under a host at which each game is won with the chance that `rate` gives.
fn tune(deck: Deck, seed: u64, games: u32, rate: impl Fn(&Deck) -> f64 + Sync) -> Option<Tuned> {
    let mut cards = deck.cards().to_vec();
    cards.dedup();
    let (removable, addable, seed) = (&cards[..], &cards[..], Seed(seed));
    let tuner = Tuner { deck, removable, addable, swaps: 2, games, seed, threads: 1, batch: 500 };
    let ending = |(deal, list): &(Deal, Variant)| {
        let luck = deal.choice_seed().child(tcg_game::fingerprint(list.deck()));
        if luck.rng().random_bool(rate(&list.deck())) { Ending::Won } else { Ending::Lost }
    };
    tuner.run(|games| Ok::<_, Infallible>(games.iter().map(ending).collect())).unwrap()
}

#[test]
fn the_tuner_finds_a_planted_swap() {
    let (dreepy, water) = (card("Dreepy"), card("Water Energy"));
    let deck = dragapult().swap(&[dreepy; 2], &[water; 2]).unwrap().deck();
    let rate = |it: &Deck| 0.4 + 0.05 * (copies(it, dreepy) - copies(it, water));
    let tuned = tune(deck, 0, 40_000, rate).unwrap();
    assert!(tuned.deck == dragapult().deck() && tuned.test.edge.verdict() == Verdict::Better);
}

#[test]
fn when_no_card_matters_the_best_of_the_search_is_seldom_confirmed() {
    let tuned = (0..100).filter_map(|seed| tune(dragapult().deck(), seed, 1_500, |_| 0.5));
    let verdicts = Vec::from_iter(tuned.map(|it| it.test.edge.verdict()));
    let confirmed = verdicts.iter().filter(|&&it| it == Verdict::Better).count();
    assert!(verdicts.len() > 80 && confirmed <= 7, "{confirmed} of {}", verdicts.len());
}
