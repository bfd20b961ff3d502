//! The objects of a position.

use tcg_game::{NO_TOKEN, Rows};

use super::columns::{
    Colours, DOZENS, FEW, FLAG, Field, MANY, SEVERAL, Tokens, columns, counts, kinds,
};
use super::items::Item;
use crate::state::Phase;
use crate::{Card, GOAL, Gems, Glimpse, Holdings, Level, Noble, View};

kinds! {
    TokenKind {
        Game = 0.03,
        Bank = 1.0,
        Me = 1.0,
        Rival = 1.0,
        Market = 0.7,
        Noble = 0.7,
        MyReserve = 0.7,
        RivalReserve = 0.7,
    }
}

columns! {
    Numbers {
        rounds: u8 = DOZENS,
        idle_rounds: u8 = MANY,
        moves_first: bool = FLAG,
        last_round: bool = FLAG,
        returning: bool = FLAG,
        choosing_noble: bool = FLAG,
        point_lead: i8 = SEVERAL,
        card_lead: i8 = SEVERAL,
        deck_one: u8 = DOZENS,
        deck_two: u8 = DOZENS,
        deck_three: u8 = DOZENS,

        tokens: Tokens = FEW,
        token_total: u8 = MANY,
        bonuses: Colours = FEW,
        cards_bought: u8 = MANY,
        points: u8 = MANY,
        /// Rises over the last six points, where a single purchase can end the game.
        nearly_won: u8 = SEVERAL,
        reserved: u8 = FEW,

        /// A card's cost, or a noble's demand, after the viewer's bonuses.
        my_price: Colours = SEVERAL,
        my_price_total: u8 = MANY,
        my_lacking: Colours = SEVERAL,
        my_distance: u8 = SEVERAL,
        i_can_buy: bool = FLAG,
        /// With a noble that it would bring.
        my_points_from_it: u8 = FEW,
        brings_me_to_goal: bool = FLAG,
        their_price: Colours = SEVERAL,
        their_price_total: u8 = MANY,
        their_distance: u8 = SEVERAL,
        they_can_buy: bool = FLAG,
        their_points_from_it: u8 = FEW,
        brings_them_to_goal: bool = FLAG,
        secret: bool = FLAG,
    }
}

/// The tokens that every position starts with, after the game's own.
pub const BANK: u8 = 1;
pub const ME: u8 = 2;

/// Which token holds each item.
pub struct Places([u8; Item::COUNT]);

impl Places {
    pub fn of(&self, item: Item) -> u8 {
        self.0[usize::from(item.id())]
    }
}

pub fn push_all(view: View<'_>, rows: &mut Rows) -> Places {
    let first_row = rows.kinds.len();
    game(view).write(rows.push_row(TokenKind::Game as u8));
    for level in Level::ALL {
        view.unseen(level).for_each(|card| rows.push_item(Item::Card(card).id(), 1));
    }
    pile(view.bank()).write(rows.push_row(TokenKind::Bank as u8));
    player(view.mine(), view.my_reserve().count()).write(rows.push_row(TokenKind::Me as u8));
    player(view.theirs(), view.their_reserve().count())
        .write(rows.push_row(TokenKind::Rival as u8));

    let mut places = Places([NO_TOKEN; Item::COUNT]);
    let mut push = |kind: TokenKind, item: Item, numbers: Numbers| {
        places.0[usize::from(item.id())] = (rows.kinds.len() - first_row) as u8;
        numbers.write(rows.push_row(kind as u8));
        rows.push_item(item.id(), 1);
    };
    let (mine, theirs) = (Buyer::new(view, view.mine()), Buyer::new(view, view.theirs()));
    for card in view.market() {
        push(TokenKind::Market, Item::Card(card), card_for(card, Some(mine), Some(theirs)));
    }
    for noble in view.nobles() {
        push(TokenKind::Noble, Item::Noble(noble), noble_in(view, noble));
    }
    for held in view.my_reserved() {
        let numbers = Numbers { secret: held.blind, ..card_for(held.card, Some(mine), None) };
        push(TokenKind::MyReserve, Item::Card(held.card), numbers);
    }
    for glimpse in view.their_reserve() {
        let (item, numbers) = match glimpse {
            Glimpse::Face(card) => (Item::Card(card), card_for(card, None, Some(theirs))),
            Glimpse::Back(level) => {
                (Item::Back(level), Numbers { secret: true, ..Numbers::default() })
            }
        };
        push(TokenKind::RivalReserve, item, numbers);
    }
    places
}

fn game(view: View<'_>) -> Numbers {
    let (mine, theirs) = (view.mine(), view.theirs());
    Numbers {
        rounds: view.rounds().try_into().unwrap_or(u8::MAX),
        idle_rounds: view.idle_rounds(),
        moves_first: view.moves_first(),
        last_round: mine.points.max(theirs.points) >= GOAL,
        returning: view.phase() == Phase::ReturnTokens,
        choosing_noble: view.phase() == Phase::ChooseNoble,
        point_lead: mine.points as i8 - theirs.points as i8,
        card_lead: mine.bonuses.total() as i8 - theirs.bonuses.total() as i8,
        deck_one: view.deck_size(Level::One),
        deck_two: view.deck_size(Level::Two),
        deck_three: view.deck_size(Level::Three),
        ..Numbers::default()
    }
}

fn pile(tokens: Gems) -> Numbers {
    Numbers { tokens: counts(tokens), token_total: tokens.total(), ..Numbers::default() }
}

fn player(holdings: Holdings, reserved: usize) -> Numbers {
    Numbers {
        bonuses: counts(holdings.bonuses),
        cards_bought: holdings.bonuses.total(),
        points: holdings.points,
        nearly_won: holdings.points.saturating_sub(GOAL - 6),
        reserved: reserved as u8,
        ..pile(holdings.tokens)
    }
}

/// A player's holdings, with the colours in which one more card would bring a noble.
#[derive(Clone, Copy)]
struct Buyer {
    holdings: Holdings,
    last_steps: Gems,
}

impl Buyer {
    fn new(view: View<'_>, holdings: Holdings) -> Buyer {
        let unmet = view.nobles().map(|noble| holdings.unmet(noble));
        let last_steps =
            unmet.filter(|gems| gems.total() == 1).fold(Gems::NONE, |sum, it| sum + it);
        Buyer { holdings, last_steps }
    }

    fn points_from(self, card: Card) -> u8 {
        card.points() + Noble::POINTS * self.last_steps[card.bonus()].min(1)
    }
}

/// A card as it stands for each player who could buy it.
#[inline]
fn card_for(card: Card, me: Option<Buyer>, rival: Option<Buyer>) -> Numbers {
    let mut numbers = Numbers::default();
    if let Some(me @ Buyer { holdings, .. }) = me {
        numbers.my_price = counts(holdings.price(card));
        numbers.my_price_total = holdings.price(card).total();
        numbers.my_lacking = counts(holdings.lacking(card));
        numbers.my_distance = holdings.distance(card);
        numbers.i_can_buy = numbers.my_distance == 0;
        numbers.my_points_from_it = me.points_from(card);
        numbers.brings_me_to_goal = holdings.points + me.points_from(card) >= GOAL;
    }
    if let Some(rival @ Buyer { holdings, .. }) = rival {
        numbers.their_price = counts(holdings.price(card));
        numbers.their_price_total = holdings.price(card).total();
        numbers.their_distance = holdings.distance(card);
        numbers.they_can_buy = numbers.their_distance == 0;
        numbers.their_points_from_it = rival.points_from(card);
        numbers.brings_them_to_goal = holdings.points + rival.points_from(card) >= GOAL;
    }
    numbers
}

fn noble_in(view: View<'_>, noble: Noble) -> Numbers {
    let (mine, theirs) = (view.mine().unmet(noble), view.theirs().unmet(noble));
    Numbers {
        my_price: counts(mine),
        my_price_total: mine.total(),
        their_price: counts(theirs),
        their_price_total: theirs.total(),
        ..Numbers::default()
    }
}
