use rand::seq::SliceRandom;
use tcg_core::CardId;
use tcg_decks::{LAST_TURN, Odds, find, load, mulligan, parse};
use tcg_game::Seed;

#[test]
fn the_odds_of_a_known_deck_are_the_published_ones() {
    let deck = load("dragapult").unwrap();
    let dreepy = Odds::new(&deck, |card| card.printed().name == "Dreepy");
    assert_eq!(format!("{:.3} {:.3}", mulligan(&deck), dreepy.in_seven()), "0.259 0.399");
}

#[test]
fn the_odds_match_dealing_by_hand() {
    const DEALS: usize = 100_000;
    let (deck, mut rng) = (load("dragapult").unwrap(), Seed(1).rng());
    let groups = [&["Dreepy"][..], &["Unfair Stamp"], &["Budew", "Ultra Ball", "Poké Pad"]];
    for names in groups {
        let wanted = |card: CardId| names.contains(&card.printed().name);
        let (mut cards, mut seen) = (*deck.cards(), [0; 5]);
        for _ in 0..DEALS {
            cards.shuffle(&mut rng);
            while !cards[..7].iter().any(|card| card.printed().is_basic_pokemon()) {
                cards.shuffle(&mut rng);
            }
            let count = |cards: &[CardId]| cards.iter().filter(|&&card| wanted(card)).count();
            let (hand, prized, drawn) =
                (count(&cards[..7]), count(&cards[7..13]), count(&cards[13..16]));
            let events = [hand > 0, hand + drawn > 0, prized == 0, prized == 1, prized == 2];
            seen.iter_mut().zip(events).for_each(|(seen, event)| *seen += usize::from(event));
        }
        let odds = Odds::new(&deck, wanted);
        let exact =
            [odds.by_turn(0), odds.by_turn(3), odds.prized(0), odds.prized(1), odds.prized(2)];
        for (seen, exact) in seen.into_iter().zip(exact) {
            let error = (exact * (1.0 - exact) / DEALS as f64).sqrt();
            assert!((seen as f64 / DEALS as f64 - exact).abs() <= 4.0 * error, "{names:?}");
        }
    }
}

#[test]
fn the_extremes_are_exact() {
    let deck = parse("1 Dreepy\n59 Fire Energy").unwrap().deck;
    let only_basic = Odds::new(&deck, |card| card.printed().is_basic_pokemon());
    assert_eq!((only_basic.by_turn(0), only_basic.prized(1)), (1.0, 0.0));
    let energy = Odds::new(&deck, |card| !card.printed().is_basic_pokemon());
    assert_eq!((energy.by_turn(0), energy.prized(6), energy.prized(7)), (1.0, 1.0, 0.0));

    let deck = load("dragapult").unwrap();
    let stamp = Odds::new(&deck, |card| card.printed().name == "Unfair Stamp");
    assert!((stamp.by_turn(LAST_TURN + 9) + stamp.prized(1) - 1.0).abs() < 1e-12);
    assert_eq!(Odds::new(&deck, |_| false).by_turn(5), 0.0);
}

#[test]
fn a_card_is_found_by_name_printing_or_id() {
    let numbers = |words| find(words).map(|it| it.into_iter().map(CardId::number).collect());
    assert_eq!(numbers("dunsparce"), Ok(vec![65, 305]));
    assert_eq!(numbers("Dunsparce JTG 120"), Ok(vec![305]));
    assert_eq!(numbers("119"), numbers("ドラメシヤ"));
    assert!(numbers("Iono").is_err() && numbers("").is_err());
}
