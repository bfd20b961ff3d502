//! The row of a legal action: what it pays, the card concerned, and what it changes.

use tcg_game::{Batch, NO_TOKEN};

use super::columns::{
    Colours, FEW, FLAG, Field, MANY, SEVERAL, Tokens, change, columns, counts, kinds,
};
use super::items::Item;
use super::tokens::{BANK, ME, Places};
use crate::{Action, Card, GOAL, Gem, Gems, Holdings, View};

kinds! {
    OptionKind {
        TakeDifferent = 1.0,
        TakeTwoAlike = 1.0,
        Reserve = 0.7,
        ReserveBlind = 0.7,
        Buy = 0.7,
        BuyReserved = 0.7,
        Pass = 1.0,
        Return = 1.0,
        Receive = 0.7,
    }
}

columns! {
    Numbers {
        payment: Tokens = FEW,
        /// Gold paid in place of gems that the player holds.
        spare_gold_paid: u8 = FLAG,

        card_price: Colours = SEVERAL,
        card_points: u8 = FEW,
        card_distance: u8 = SEVERAL,
        card_distance_for_rival: u8 = SEVERAL,
        card_affordable_for_rival: bool = FLAG,
        /// The nobles that still demand the card's colour.
        card_nobles: u8 = FEW,

        token_change: Tokens = FEW,
        bonus_change: Colours = FLAG,
        point_change: u8 = FEW,
        bank_change: Tokens = FEW,
        token_total_change: i8 = SEVERAL,
        excess_tokens: u8 = FLAG,
        reaches_goal: bool = FLAG,
        /// Of the colours, and counting those that were empty already.
        empty_piles: u8 = FEW,

        // The other cards in the market and the player's reserve, afterwards.
        affordable: u8 = FEW,
        best_affordable_points: u8 = FEW,
        within_two: u8 = SEVERAL,
        best_points_within_two: u8 = FEW,
        nearest_distance: u8 = FEW,
        distance_change: i8 = MANY,
        weighted_distance_change: i8 = MANY,
        nearest_noble: u8 = SEVERAL,
    }
}

pub fn push_all(view: View<'_>, actions: &[Action], places: &Places, batch: &mut Batch) {
    let prospects = Prospects::new(view);
    for &action in actions {
        let (kind, item) = describe(view, action);
        numbers(view, action, &prospects).write(batch.options.push_row(kind as u8));
        if let Some(item) = item {
            batch.options.push_item(item.id(), 1);
        }
        let source = match item {
            Some(Item::Back(_)) => NO_TOKEN,
            Some(item) => places.of(item),
            None => BANK,
        };
        batch.pointers.push([source, ME]);
    }
}

fn describe(view: View<'_>, action: Action) -> (OptionKind, Option<Item>) {
    match action {
        Action::Take(gems) if gems.colours_with(2) != 0 => (OptionKind::TakeTwoAlike, None),
        Action::Take(_) => (OptionKind::TakeDifferent, None),
        Action::Reserve(card) => (OptionKind::Reserve, Some(Item::Card(card))),
        Action::ReserveBlind(level) => (OptionKind::ReserveBlind, Some(Item::Back(level))),
        Action::Buy { card, .. } if view.my_reserve().any(|held| held == card) => {
            (OptionKind::BuyReserved, Some(Item::Card(card)))
        }
        Action::Buy { card, .. } => (OptionKind::Buy, Some(Item::Card(card))),
        Action::Pass => (OptionKind::Pass, None),
        Action::Return(_) => (OptionKind::Return, None),
        Action::Receive(noble) => (OptionKind::Receive, Some(Item::Noble(noble))),
    }
}

#[inline]
fn numbers(view: View<'_>, action: Action, prospects: &Prospects) -> Numbers {
    let (before, after) = (view.mine(), view.after(action));
    let bank = view.bank() + before.tokens - after.tokens;
    let mut numbers = Numbers {
        token_change: change(before.tokens, after.tokens),
        bonus_change: change(before.bonuses, after.bonuses),
        point_change: after.points - before.points,
        bank_change: change(view.bank(), bank),
        token_total_change: after.tokens.total() as i8 - before.tokens.total() as i8,
        excess_tokens: after.excess(),
        reaches_goal: after.points >= GOAL,
        empty_piles: Gem::COLOURS.into_iter().map(|colour| u8::from(bank[colour] == 0)).sum(),
        nearest_noble: view.nobles().map(|noble| after.unmet(noble).total()).min().unwrap_or(0),
        ..Numbers::default()
    };
    let mut bought = None;
    if let Action::Buy { card, payment } = action {
        bought = Some(card);
        numbers.payment = counts(payment);
        numbers.spare_gold_paid = payment[Gem::Gold] - before.lacking(card).total();
    }
    if let Action::Buy { card, .. } | Action::Reserve(card) = action {
        let wanted = view.nobles().filter(|&noble| before.unmet(noble)[card.bonus()] > 0);
        numbers.card_price = counts(before.price(card));
        numbers.card_points = card.points();
        numbers.card_distance = after.distance(card) * u8::from(bought.is_none());
        numbers.card_distance_for_rival = view.theirs().distance(card);
        numbers.card_affordable_for_rival = numbers.card_distance_for_rival == 0;
        numbers.card_nobles = wanted.count() as u8;
    }
    prospects.describe(after, bought, &mut numbers);
    numbers
}

/// Room for the market and a reserve, rounded up to a vector register.
const LANES: usize = 16;
type Lanes = [u8; LANES];

/// The cards on offer, stored by column so that each option measures them all at once.
#[derive(Default)]
struct Prospects {
    /// Each card's index plus one; zero in an unused lane.
    ids: Lanes,
    costs: [Lanes; 5],
    points: Lanes,
    distances: Lanes,
}

impl Prospects {
    fn new(view: View<'_>) -> Prospects {
        let mut prospects = Prospects::default();
        for (lane, card) in view.offered().enumerate() {
            prospects.ids[lane] = card.index() as u8 + 1;
            prospects.points[lane] = card.points();
            for (costs, cost) in prospects.costs.iter_mut().zip(card.cost().0) {
                costs[lane] = cost;
            }
        }
        prospects.distances = prospects.distances_for(view.mine());
        prospects
    }

    /// [`Holdings::distance`] for every lane.
    #[inline]
    fn distances_for(&self, holdings: Holdings) -> Lanes {
        let Gems(power) = holdings.tokens + holdings.bonuses;
        let mut lacking = [0; LANES];
        for (costs, power) in self.costs.iter().zip(power) {
            lacking = lanes(|lane| lacking[lane] + costs[lane].saturating_sub(power));
        }
        lanes(|lane| lacking[lane].saturating_sub(holdings.tokens[Gem::Gold]))
    }

    fn describe(&self, after: Holdings, bought: Option<Card>, numbers: &mut Numbers) {
        let gone = bought.map_or(0, |card| card.index() as u8 + 1);
        let mask = |kept: bool| 0_u8.wrapping_sub(kept.into());
        let live = lanes(|lane| mask((self.ids[lane] != 0) & (self.ids[lane] != gone)));
        let distances = self.distances_for(after);
        let within = |limit: u8| {
            let near = lanes(|lane| live[lane] & mask(distances[lane] <= limit));
            let best = lanes(|lane| near[lane] & self.points[lane]).into_iter().fold(0, u8::max);
            (near.map(|near| near & 1).into_iter().sum(), best)
        };
        (numbers.affordable, numbers.best_affordable_points) = within(0);
        (numbers.within_two, numbers.best_points_within_two) = within(2);
        let nearest =
            lanes(|lane| distances[lane] | !live[lane]).into_iter().fold(u8::MAX, u8::min);
        numbers.nearest_distance = if nearest == u8::MAX { 0 } else { nearest };

        let changes = lanes(|lane| distances[lane].wrapping_sub(self.distances[lane]) & live[lane]);
        let weighted_sum = |weights: Lanes| {
            let terms = (0..LANES).map(|at| i16::from(changes[at] as i8) * i16::from(weights[at]));
            terms.sum::<i16>().clamp(i8::MIN.into(), i8::MAX.into()) as i8
        };
        numbers.distance_change = weighted_sum([1; LANES]);
        // Points count only for cards that a few turns could reach.
        numbers.weighted_distance_change =
            weighted_sum(lanes(|lane| self.points[lane] & mask(self.distances[lane] <= 6)));
    }
}

#[inline]
fn lanes(value: impl FnMut(usize) -> u8) -> Lanes {
    std::array::from_fn(value)
}
