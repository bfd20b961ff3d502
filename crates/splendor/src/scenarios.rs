//! A position for each rule, and for each habit of the scripted player.

use tcg_game::Seat::{One, Zero};
use tcg_game::{Chance, Game, Outcome, Player, Seat, Seed, Status, settle};

use crate::Gem::{Black, Blue, Gold, Green, Red, White};
use crate::state::{Phase, Reserved};
use crate::*;

/// Deals the lowest card or noble each time.
fn settled(mut game: Splendor) -> Splendor {
    settle(&mut game, |request| request.among.trailing_zeros() as u8);
    game
}

fn dealt() -> Splendor {
    settled(Splendor::new(&()))
}

fn options(game: &Splendor) -> Vec<Action> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    actions
}

fn takes(game: &Splendor) -> Vec<[u8; 6]> {
    let take = |action| if let Action::Take(gems) = action { Some(gems.0) } else { None };
    options(game).into_iter().filter_map(take).collect()
}

fn payments(game: &Splendor, wanted: Card) -> Vec<[u8; 6]> {
    let payment = |action| match action {
        Action::Buy { card, payment } if card == wanted => Some(payment.0),
        _ => None,
    };
    options(game).into_iter().filter_map(payment).collect()
}

#[track_caller]
fn play(game: &mut Splendor, action: Action) {
    assert!(options(game).contains(&action), "{action:?} is not legal");
    game.apply(action);
    *game = settled(*game);
}

fn take_three(game: &mut Splendor) {
    play(game, options(game)[0]);
}

fn card(bonus: Gem, cost: [u8; 5]) -> Card {
    Card::all().find(|card| card.bonus() == bonus && card.cost().0[..5] == cost).unwrap()
}

fn noble(demand: [u8; 5]) -> Noble {
    Noble::all().find(|noble| noble.demand().0[..5] == demand).unwrap()
}

/// A game whose market holds only these cards, and whose decks are empty.
fn showing(cards: &[Card]) -> Splendor {
    let mut game = Splendor { decks: [0; 3], market: [None; 12], nobles: 0, ..dealt() };
    for &card in cards {
        let row = &mut game.market[4 * card.level() as usize..];
        *row.iter_mut().find(|place| place.is_none()).unwrap() = Some(card);
    }
    game
}

fn fill_reserve(game: &mut Splendor, seat: Seat) {
    let mut costly = Card::all().filter(|card| card.points() == 5);
    game.reserves[seat] =
        [(); 3].map(|()| costly.next().map(|card| Reserved { card, blind: false }));
}

fn buy(game: &mut Splendor, card: Card) {
    play(game, Action::Buy { card, payment: Gems(payments(game, card)[0]) });
}

#[test]
fn the_deal_is_four_cards_of_each_level_and_three_nobles() {
    let game = dealt();
    let view = game.view(Zero);
    assert_eq!(game.status(), Status::Act(Zero));
    let levels: Vec<_> = view.market().map(Card::level).collect();
    assert_eq!(levels, Level::ALL.map(|level| [level; 4]).concat());
    assert_eq!(Level::ALL.map(|level| view.deck_size(level)), [36, 26, 16]);
    assert_eq!((view.nobles().count(), view.bank()), (3, Gems([4, 4, 4, 4, 4, 5])));
    // Ten sets of three, five pairs, twelve cards and three decks.
    assert_eq!(options(&game).len(), 30);
}

#[test]
fn two_alike_need_a_pile_of_four() {
    let mut game = dealt();
    play(&mut game, Action::Take(Gems([1, 1, 1, 0, 0, 0])));
    let pairs: Vec<_> = takes(&game).into_iter().filter(|gems| gems.contains(&2)).collect();
    assert_eq!(pairs, [[0, 0, 0, 2, 0, 0], [0, 0, 0, 0, 2, 0]]);
}

#[test]
fn fewer_gems_are_taken_only_when_the_bank_is_short() {
    let mut game = dealt();
    game.holdings[One].tokens = Gems([4, 4, 1, 1, 0, 0]);
    game.holdings[Zero].tokens = Gems([0, 0, 0, 0, 1, 0]);
    assert_eq!(takes(&game), [[0, 0, 1, 1, 1, 0]]);
    game.holdings[Zero].tokens = Gems([0, 0, 3, 0, 0, 0]);
    assert_eq!(takes(&game), [[0, 0, 0, 1, 1, 0], [0, 0, 0, 0, 2, 0]]);
    game.holdings[Zero].tokens = Gems([0, 0, 3, 3, 1, 0]);
    assert_eq!(takes(&game), [[0, 0, 0, 0, 1, 0]]);
    game.holdings[Zero].tokens = Gems([0, 0, 3, 3, 4, 0]);
    assert!(takes(&game).is_empty(), "gold is never taken");
}

#[test]
fn any_tokens_may_be_returned_to_get_down_to_ten() {
    let mut game = dealt();
    game.holdings[Zero].tokens = Gems([4, 4, 0, 0, 0, 1]);
    play(&mut game, Action::Take(Gems([0, 0, 1, 1, 1, 0])));
    assert_eq!(game.status(), Status::Act(Zero));
    // Fifteen mixed pairs, two whites or two blues.
    assert_eq!(options(&game).len(), 17);
    play(&mut game, Action::Return(Gems([0, 0, 1, 0, 0, 1])));
    assert_eq!(game.holdings[Zero].tokens, Gems([4, 4, 0, 1, 1, 0]));
    assert_eq!((game.status(), game.bank()), (Status::Act(One), Gems([0, 0, 4, 3, 3, 5])));
}

#[test]
fn exactly_ten_tokens_may_be_kept() {
    let mut game = dealt();
    game.holdings[Zero].tokens = Gems([4, 3, 0, 0, 0, 0]);
    play(&mut game, Action::Take(Gems([0, 0, 1, 1, 1, 0])));
    assert_eq!(game.status(), Status::Act(One));
}

#[test]
fn reserving_from_the_market_is_public_brings_gold_and_refills_the_place() {
    let mut game = dealt();
    let wanted = game.market[5].unwrap();
    game.holdings[Zero].tokens = Gems([2, 2, 2, 2, 2, 0]);
    play(&mut game, Action::Reserve(wanted));
    assert!(game.market[5].is_some_and(|new| new != wanted && new.level() == Level::Two));
    assert!(game.view(One).their_reserve().eq([Glimpse::Face(wanted)]));
    assert_eq!((game.holdings[Zero].tokens[Gold], game.phase), (1, Phase::ReturnTokens));
}

#[test]
fn reserving_blind_hides_the_card_from_the_rival_alone() {
    let mut game = dealt();
    game.apply(Action::ReserveBlind(Level::Three));
    assert_eq!(game.status(), Status::Chance(Chance { among: game.decks[2] }));
    game.resolve(19);
    let drawn = Level::Three.card(19);
    assert!(game.view(Zero).my_reserve().eq([drawn]));
    assert!(game.view(One).their_reserve().eq([Glimpse::Back(Level::Three)]));
    let unseen_by = |seat| game.view(seat).unseen(Level::Three).any(|card| card == drawn);
    assert_eq!((unseen_by(Zero), unseen_by(One)), (false, true));
    assert_eq!((game.holdings[Zero].tokens[Gold], game.view(One).deck_size(Level::Three)), (1, 15));
}

#[test]
fn a_redeal_gives_every_unseen_card_the_same_chance() {
    let mut game = dealt();
    game.decks[2] = 0b111_0000;
    for _ in 0..2 {
        play(&mut game, Action::ReserveBlind(Level::Three));
        take_three(&mut game);
    }
    let (mut rng, mut left_in_deck) = (Seed(1).rng(), [0; 3]);
    for _ in 0..3_000 {
        let mut redealt = game;
        redealt.redeal(One, &mut rng);
        left_in_deck[redealt.decks[2].trailing_zeros() as usize - 4] += 1;
    }
    assert!(left_in_deck.iter().all(|count| (900..1_100).contains(count)), "{left_in_deck:?}");
}

#[test]
fn reserving_needs_a_free_place_but_no_gold() {
    let mut game = dealt();
    game.holdings[One].tokens = Gems::of(5, Gold);
    play(&mut game, Action::ReserveBlind(Level::One));
    assert_eq!(game.holdings[Zero].tokens, Gems::NONE);
    fill_reserve(&mut game, One);
    let reserves = |action: &Action| matches!(action, Action::Reserve(_) | Action::ReserveBlind(_));
    assert!(!options(&game).iter().any(reserves));
}

#[test]
fn an_empty_deck_leaves_a_gap_and_cannot_be_reserved_from() {
    let mut game = dealt();
    game.decks[0] = 0;
    assert!(!options(&game).contains(&Action::ReserveBlind(Level::One)));
    let first = game.market[0].unwrap();
    play(&mut game, Action::Reserve(first));
    assert_eq!((game.market[0], game.status()), (None, Status::Act(One)));
}

#[test]
fn bonuses_reduce_a_cost_and_a_purchase_adds_its_bonus_and_points() {
    let wanted = card(Black, [0, 0, 5, 3, 0]);
    let mut game = showing(&[wanted]);
    game.holdings[Zero].bonuses = Gems([0, 0, 2, 4, 0, 0]);
    game.holdings[Zero].tokens = Gems([1, 0, 2, 1, 0, 0]);
    assert!(payments(&game, wanted).is_empty());
    game.holdings[Zero].tokens += Gems::of(1, Green);
    buy(&mut game, wanted);
    let (tokens, bonuses) = (Gems([1, 0, 0, 1, 0, 0]), Gems([0, 0, 2, 4, 1, 0]));
    assert_eq!(game.holdings[Zero], Holdings { tokens, bonuses, points: 2 });
}

#[test]
fn gold_may_replace_any_gem_of_a_payment() {
    let wanted = card(Black, [0, 0, 2, 1, 0]);
    let mut game = showing(&[wanted]);
    game.holdings[Zero].tokens = Gems([3, 0, 1, 1, 0, 2]);
    let expected = [[0, 0, 1, 1, 0, 1], [0, 0, 0, 1, 0, 2], [0, 0, 1, 0, 0, 2]];
    assert_eq!(payments(&game, wanted), expected);
    game.holdings[Zero].bonuses = Gems([0, 0, 2, 1, 0, 0]);
    assert_eq!(payments(&game, wanted), [[0; 6]], "a free card cannot be overpaid");
}

#[test]
fn only_its_owner_may_buy_a_reserved_card() {
    let wanted = card(Black, [0, 0, 3, 0, 0]);
    let mut game = showing(&[wanted]);
    game.holdings.0.iter_mut().for_each(|holdings| holdings.bonuses = Gems::of(3, Green));
    play(&mut game, Action::Reserve(wanted));
    assert!(payments(&game, wanted).is_empty());
    take_three(&mut game);
    buy(&mut game, wanted);
    assert_eq!((game.reserves[Zero], game.holdings[Zero].bonuses[Black]), ([None; 3], 1));
}

#[test]
fn a_noble_counts_bonuses_and_not_tokens() {
    let wanted = card(Red, [3, 0, 0, 0, 0]);
    let mut game = showing(&[wanted]);
    game.nobles = 1 << noble([0, 0, 0, 4, 4]).index();
    game.holdings[Zero].bonuses = Gems([0, 0, 0, 3, 4, 0]);
    game.holdings[Zero].tokens = Gems([3, 0, 0, 1, 0, 0]);
    let mut without_buying = game;
    take_three(&mut without_buying);
    assert_eq!(without_buying.holdings[Zero].points, 0);

    let purchase = Action::Buy { card: wanted, payment: Gems::of(3, White) };
    assert_eq!(game.view(Zero).after(purchase).points, 3);
    play(&mut game, purchase);
    assert_eq!((game.holdings[Zero].points, game.nobles, game.status()), (3, 0, Status::Act(One)));
}

#[test]
fn of_two_nobles_one_is_chosen_and_the_other_comes_a_turn_later() {
    let (wanted, nobles) =
        (card(Red, [3, 0, 0, 0, 0]), [[0, 0, 4, 4, 0], [0, 0, 0, 4, 4]].map(noble));
    let mut game = showing(&[wanted]);
    game.nobles = nobles.iter().map(|noble| 1 << noble.index()).sum();
    game.holdings[Zero].bonuses = Gems([3, 0, 4, 3, 4, 0]);
    buy(&mut game, wanted);
    assert_eq!(options(&game), nobles.map(Action::Receive));
    play(&mut game, Action::Receive(nobles[1]));
    assert!(game.nobles().eq([nobles[0]]));
    assert_eq!((game.holdings[Zero].points, game.status()), (3, Status::Act(One)));
    take_three(&mut game);
    take_three(&mut game);
    assert_eq!((game.holdings[Zero].points, game.nobles), (6, 0));
}

/// Both have 14 points and can take a free card, worth one point or two.
fn on_the_brink() -> (Splendor, [Card; 3]) {
    let cards =
        [card(Black, [0, 4, 0, 0, 0]), card(Blue, [0, 0, 0, 4, 0]), card(Blue, [0, 5, 0, 0, 0])];
    let mut game = showing(&cards);
    game.holdings.0 =
        [Holdings { bonuses: Gems([0, 5, 0, 4, 0, 0]), points: 14, ..Holdings::default() }; 2];
    (game, cards)
}

#[test]
fn the_round_is_finished_once_the_first_player_has_fifteen_points() {
    let (mut game, [one_point, _, two_points]) = on_the_brink();
    buy(&mut game, one_point);
    assert_eq!(game.status(), Status::Act(One));
    let mut unanswered = game;
    take_three(&mut unanswered);
    assert_eq!(unanswered.status(), Status::Over(Outcome::Win(Zero)));
    buy(&mut game, two_points);
    assert_eq!(game.status(), Status::Over(Outcome::Win(One)));
    assert!(options(&game).is_empty());
}

#[test]
fn the_second_player_reaching_fifteen_ends_the_game_at_once() {
    let (mut game, [one_point, ..]) = on_the_brink();
    take_three(&mut game);
    buy(&mut game, one_point);
    assert_eq!(game.status(), Status::Over(Outcome::Win(One)));
}

#[test]
fn the_fewest_cards_break_a_tie_and_equal_cards_draw() {
    let cases =
        [([1, 0], Outcome::Win(One)), ([0, 1], Outcome::Win(Zero)), ([1, 1], Outcome::Draw)];
    for (extra_cards, outcome) in cases {
        let (mut game, cards) = on_the_brink();
        for seat in Seat::BOTH {
            game.holdings[seat].bonuses += Gems::of(extra_cards[seat.index()], White);
            buy(&mut game, cards[seat.index()]);
        }
        assert_eq!(game.status(), Status::Over(outcome));
    }
}

/// The bank has only gold, both reserves are full and nothing is affordable.
fn deadlocked() -> Splendor {
    let mut game = showing(&[card(Black, [0, 0, 0, 0, 6])]);
    for seat in Seat::BOTH {
        game.holdings[seat].tokens = Gems([2, 2, 2, 2, 2, 0]);
        fill_reserve(&mut game, seat);
    }
    game
}

#[test]
fn a_player_passes_only_when_nothing_else_is_legal() {
    let mut game = deadlocked();
    assert_eq!(options(&game), [Action::Pass]);
    game.holdings[One].tokens = Gems([2, 2, 2, 2, 1, 0]);
    assert_eq!(options(&game), [Action::Take(Gems::of(1, Black))]);
}

#[test]
fn endless_passing_is_scored_as_it_stands() {
    let mut game = deadlocked();
    game.holdings[One].points = 1;
    for _ in 0..2 * IDLE_ROUND_LIMIT {
        play(&mut game, Action::Pass);
    }
    assert_eq!(game.status(), Status::Over(Outcome::Win(One)));
}

#[test]
fn endless_taking_and_returning_ends_and_a_purchase_restarts_the_count() {
    let rounds_until_the_end = |mut game: Splendor| {
        while let Some(&first) = options(&game).first() {
            play(&mut game, first);
        }
        game.rounds
    };
    let wanted = card(Black, [0, 0, 3, 0, 0]);
    let mut game = showing(&[wanted]);
    game.holdings.0.iter_mut().for_each(|holdings| holdings.bonuses = Gems::of(3, Green));
    game.idle_rounds = IDLE_ROUND_LIMIT - 1;
    assert_eq!(rounds_until_the_end(game), 1);
    buy(&mut game, wanted);
    assert_eq!(rounds_until_the_end(game), 1 + u16::from(IDLE_ROUND_LIMIT));
}

fn scripted(game: &Splendor) -> Action {
    let actions = options(game);
    actions[Scripted.choose(game.view(game.mover), &actions, &mut Seed(0).rng())]
}

#[test]
fn scripted_buys_the_affordable_card_with_the_most_points_and_keeps_its_gold() {
    let cards =
        [card(Black, [0, 4, 0, 0, 0]), card(Blue, [0, 5, 0, 0, 0]), card(Blue, [0, 6, 0, 0, 0])];
    let mut game = showing(&cards);
    game.holdings[Zero].bonuses = Gems::of(1, Blue);
    game.holdings[Zero].tokens = Gems([0, 3, 0, 0, 0, 1]);
    assert_eq!(scripted(&game), Action::Buy { card: cards[1], payment: Gems([0, 3, 0, 0, 0, 1]) });
    game.holdings[Zero].bonuses = Gems::of(3, Blue);
    assert_eq!(scripted(&game), Action::Buy { card: cards[2], payment: Gems::of(3, Blue) });
}

#[test]
fn scripted_otherwise_takes_and_keeps_the_gems_for_its_nearest_card() {
    let game = showing(&[card(Black, [0, 0, 0, 0, 6]), card(Green, [0, 0, 0, 3, 0])]);
    assert_eq!(scripted(&game), Action::Take(Gems::of(2, Red)));

    let mut game = showing(&[card(Black, [0, 0, 0, 0, 6]), card(Black, [0, 1, 4, 2, 0])]);
    game.holdings[Zero].tokens = Gems([0, 1, 3, 1, 3, 0]) + Gems::of(1, White);
    let take = scripted(&game);
    play(&mut game, take);
    let give_back = scripted(&game);
    play(&mut game, give_back);
    assert!(game.holdings[Zero].tokens.covers(Gems([0, 1, 4, 2, 0, 0])), "{take:?} {give_back:?}");
}
