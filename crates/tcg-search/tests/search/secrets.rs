//! What a search may know.

use tcg_game::{
    Game, Seed, Stop,
    toy::{Thrifty, Tricks},
};
use tcg_search::{Choice, Horizon, Playouts, Sampling, Search, Settings, Uniform};

use crate::{new_search, position, run, visits};

/// Playouts read the opposing hand of each leaf, so they would show any leak.
fn findings(mut search: Search<Tricks>, game: &Tricks) -> Vec<Choice> {
    run(&mut search, game, 100, &mut Playouts::new(&Thrifty, Seed(5)));
    search.choices().collect()
}

/// Two games that the seat to act cannot tell apart.
fn twins(seed: u64) -> [Tricks; 2] {
    let table = position(4, seed as usize % 3, seed);
    let Stop::Decide(seat) = table.stop() else { unreachable!() };
    let mut twin = *table.game();
    twin.redeal(seat, &mut Seed(seed).child(9).rng());
    [*table.game(), twin]
}

#[test]
fn the_opposing_hand_changes_no_finding() {
    for (sampling, horizon) in
        [(Sampling::Widening, Horizon::Open), (Sampling::Fresh, Horizon::NextTurn)]
    {
        let settings = Settings { sampling, horizon, noise: 0.25, ..Settings::default() };
        for seed in 0..40 {
            let [one, other] = twins(seed).map(|game| findings(new_search(settings), &game));
            assert_eq!(one, other);
        }
    }
}

#[test]
fn a_dealer_that_leaves_the_true_cards_does_change_them() {
    let peeking = |game: Tricks| {
        let mut search = new_search(Settings::default());
        search.deal_with(|_, _, _| ());
        findings(search, &game)
    };
    let differ = |&seed: &u64| matches!(twins(seed).map(peeking), [one, other] if one != other);
    assert!((0..40).filter(differ).count() >= 10);
}

#[test]
fn a_tree_is_kept_for_its_own_seat_only() {
    let (mut kept, mut dropped) = (0, 0);
    for seed in 0..40 {
        let played = 8 + seed as usize % 2;
        let (before, after) = (position(8, played, seed), position(8, played + 1, seed));
        let mut search = new_search(Settings::default());
        run(&mut search, before.game(), 500, &mut Uniform::default());
        run(&mut search, after.game(), 50, &mut Uniform::default());
        assert_eq!(search.simulations(), 50);
        if before.stop() == after.stop() {
            kept += usize::from(visits(&search) > 50);
        } else {
            assert_eq!(visits(&search), 50);
            dropped += 1;
        }
    }
    assert!(kept >= 10 && dropped >= 5, "{kept} kept, {dropped} dropped");
}
