//! The probabilities that replaying recorded games cannot check.

use std::collections::HashMap;

use tcg_core::{Action, CardId, Request, SideLayout, State, Zone};
use tcg_game::{BySeat, Game, Seed, Stop, Table, settle};

use crate::support::*;

#[test]
fn each_order_of_three_cards_is_as_likely_as_the_others() {
    let mut mine = SideLayout {
        deck: cards(&["Budew", "Judge", "Switch"]),
        ..side(&[&["Dreepy"]], &["Cheren"])
    };
    mine.discard = vec![card(PSYCHIC); 60 - size(&mine)];
    let mut start = position(mine, side(&[&["Dreepy"]], &[]));
    start.play(Action::Play(card("Cheren"))).unwrap();

    let (mut rng, mut orders) = (Seed(8).rng(), HashMap::<Vec<u8>, i32>::new());
    for _ in 0..60_000 {
        let (mut state, mut order) = (start, Vec::new());
        settle(&mut state, |request| *order.push_mut(request.sample(&mut rng)));
        *orders.entry(order).or_default() += 1;
    }
    assert_eq!(orders.len(), 6);
    assert!(orders.values().all(|times| (times - 10_000).abs() <= 400), "{orders:?}");
}

#[test]
fn ten_basics_mulligan_one_first_hand_in_four() {
    let deck = deck(&[(4, "Dreepy"), (4, "Budew"), (2, "Munkidori")]);
    let mut start = State::new(&BySeat([deck, deck]));
    start.play(Action::Yes).unwrap();

    let mut rng = Seed(9).rng();
    let mulligans = (0..100_000).filter(|_| {
        let mut state = start;
        while let (tcg_game::Status::Chance(request), ..7) =
            (state.status(), count(&state, ME, Zone::Hand))
        {
            state.resolve(request.sample(&mut rng));
        }
        !state.view(ME).cards(ME, Zone::Hand).any(|card| card.printed().is_basic_pokemon())
    });
    let percent = mulligans.count() as f64 / 1_000.0;
    assert!((percent - 25.9).abs() <= 0.6, "{percent}");
}

#[test]
fn a_coin_has_two_sides() {
    let mut state = position(side(&[&["Dreepy"]], &["Crushing Hammer"]), side(&[DRAGAPULT], &[]));
    state.play(Action::Play(card("Crushing Hammer"))).unwrap();
    assert_eq!(state.request(), Some(Request::Coin));
    let mut rng = Seed(10).rng();
    let heads = (0..10_000).filter(|_| {
        let mut state = state;
        settle(&mut state, |request| request.sample(&mut rng));
        matches!(options(&state)[0], Action::Attached(..))
    });
    assert!((4_800..=5_200).contains(&heads.count()));
}

/// The numbers were written down by another process, so this also holds across processes.
#[test]
fn a_seed_gives_one_game() {
    let deck = deck(&[
        (4, "Dreepy"),
        (4, "Drakloak"),
        (4, "Budew"),
        (4, "Judge"),
        (4, "Ultra Ball"),
        (20, FIRE),
    ]);
    let ending = |seed| {
        let mut table = Table::<State>::new(&BySeat([deck, deck]), Seed(seed));
        while let Stop::Decide(_) = table.stop() {
            table.play(0);
        }
        let view = table.game().view(ME);
        (view.turn().number, view.cards(ME, Zone::Discard).map(CardId::number).sum::<u16>())
    };
    assert_eq!(ending(7), (23, 2436));
    assert_ne!(ending(7), ending(8));
}
