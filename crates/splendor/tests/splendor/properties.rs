use std::collections::HashSet;

use proptest::prelude::*;
use splendor::{
    Action, Card, Gem, Gems, Glimpse, Level, Noble, Scripted, Splendor, TOKEN_LIMIT, View,
};
use tcg_game::{Game, Player, Seat, Seed, Stop, settle};

use crate::{cases, play};

/// Every set of tokens that `pool` covers.
fn subsets(pool: Gems) -> Vec<Gems> {
    Gem::ALL.into_iter().fold(vec![Gems::NONE], |sets, gem| {
        let with = |set| (0..=pool[gem]).map(move |count| set + Gems::of(count, gem));
        sets.into_iter().flat_map(with).collect()
    })
}

/// The rule book read literally: try everything, and keep what it allows.
fn legal_by_brute_force(view: View<'_>) -> HashSet<Action> {
    let (mine, bank) = (view.mine(), view.bank());
    if mine.tokens.total() > TOKEN_LIMIT {
        let enough = |gems: &Gems| mine.tokens.total() - gems.total() == TOKEN_LIMIT;
        return subsets(mine.tokens).into_iter().filter(enough).map(Action::Return).collect();
    }
    let mut legal = HashSet::new();
    let stocked = Gem::COLOURS.into_iter().filter(|&colour| bank[colour] > 0).count() as u8;
    for gems in subsets(Gems([1, 1, 1, 1, 1, 0])) {
        if bank.covers(gems) && stocked > 0 && gems.total() == stocked.min(3) {
            legal.insert(Action::Take(gems));
        }
    }
    let full_piles = Gem::COLOURS.into_iter().filter(|&colour| bank[colour] >= 4);
    legal.extend(full_piles.map(|colour| Action::Take(Gems::of(2, colour))));
    if view.my_reserve().count() < 3 {
        legal.extend(view.market().map(Action::Reserve));
        let decks = Level::ALL.into_iter().filter(|&level| view.deck_size(level) > 0);
        legal.extend(decks.map(Action::ReserveBlind));
    }
    let payments = subsets(mine.tokens);
    for card in view.market().chain(view.my_reserve()) {
        let due =
            Gem::COLOURS.map(|colour| card.cost()[colour].saturating_sub(mine.bonuses[colour]));
        let exact = |payment: &&Gems| {
            payment.total() == due.iter().sum() && (0..5).all(|at| payment.0[at] <= due[at])
        };
        legal.extend(payments.iter().filter(exact).map(|&payment| Action::Buy { card, payment }));
    }
    legal
}

fn everything_seen(view: View<'_>) -> impl PartialEq + std::fmt::Debug + use<> {
    let decks = Level::ALL.map(|it| (view.deck_size(it), view.unseen(it).collect::<Vec<_>>()));
    let cards: (Vec<_>, Vec<_>) = (view.offered().collect(), view.their_reserve().collect());
    (view.mine(), view.theirs(), view.bank(), view.nobles().collect::<Vec<_>>(), decks, cards)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_options_are_exactly_those_of_the_rule_book(seed: u64, scripted: [bool; 2]) {
        play(seed, scripted, |table, seat| {
            if !matches!(table.actions()[0], Action::Receive(_)) {
                let offered: HashSet<_> = table.actions().iter().copied().collect();
                assert_eq!(offered, legal_by_brute_force(table.game().view(seat)));
            }
        });
    }

    #[test]
    fn tokens_cards_and_nobles_are_conserved(seed: u64, scripted: [bool; 2]) {
        play(seed, scripted, |table, seat| {
            let (view, rivals) = (table.game().view(seat), table.game().view(seat.other()));
            let (mine, theirs) = (view.mine(), view.theirs());
            assert!(Gems([4, 4, 4, 4, 4, 5]).covers(mine.tokens + theirs.tokens));
            assert!(theirs.tokens.total() <= TOKEN_LIMIT);

            let faces = view.their_reserve().filter_map(|it| match it {
                Glimpse::Face(card) => Some(card),
                Glimpse::Back(_) => None,
            });
            let unseen = Level::ALL.into_iter().flat_map(|level| view.unseen(level));
            let mut sold: HashSet<_> = Card::all().collect();
            for card in view.offered().chain(faces).chain(unseen) {
                assert!(sold.remove(&card), "{card:?} is in two places");
            }
            assert!(rivals.my_reserve().all(|card| !sold.contains(&card)));
            let bonuses = sold.iter().fold(Gems::NONE, |sum, card| sum + Gems::of(1, card.bonus()));
            assert_eq!(bonuses, mine.bonuses + theirs.bonuses);
            let from_nobles = Noble::POINTS * (3 - view.nobles().count() as u8);
            let from_cards: u8 = sold.iter().map(|card| card.points()).sum();
            assert_eq!(from_cards + from_nobles, mine.points + theirs.points);
        });
    }

    #[test]
    fn hidden_cards_change_neither_the_view_nor_the_scripted_choice(seed: u64, scripted: [bool; 2]) {
        let mut rng = Seed(seed).rng();
        play(seed, scripted, |table, seat| {
            let mut redealt = *table.game();
            redealt.redeal(seat, &mut rng);
            let [before, after] = [table.game(), &redealt].map(|game| {
                let choice = Scripted.choose(game.view(seat), table.actions(), &mut rng);
                (everything_seen(game.view(seat)), choice)
            });
            assert_eq!(before, after);
        });
    }

    #[test]
    fn every_afterstate_is_what_playing_the_action_gives(seed: u64, scripted: [bool; 2]) {
        let mut rng = Seed(seed).rng();
        play(seed, scripted, |table, seat| {
            for &action in table.actions() {
                let (mut game, expected) = (*table.game(), table.game().view(seat).after(action));
                game.apply(action);
                let unfinished = settle(&mut game, |it| it.sample(&mut rng)) == Stop::Decide(seat);
                let mut found = game.view(seat).mine();
                if unfinished && game.view(seat).nobles().any(|it| found.unmet(it) == Gems::NONE) {
                    found.points += Noble::POINTS;
                }
                assert_eq!(found, expected, "{action:?}");
            }
        });
    }
}

#[test]
fn a_state_and_an_action_stay_small() {
    assert!(size_of::<Splendor>() <= 96 && size_of::<Action>() <= 8);
}

#[test]
fn scripted_games_end_by_points_and_not_by_the_idle_limit() {
    let mut longest_idle = 0;
    for seed in 0..500 {
        play(seed, [true; 2], |table, _| {
            longest_idle = longest_idle.max(table.game().view(Seat::Zero).idle_rounds());
        });
    }
    assert!(longest_idle < splendor::IDLE_ROUND_LIMIT - 1, "{longest_idle}");
}
