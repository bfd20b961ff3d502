//! Exact chances for a shuffled deck. A hand with no Basic Pokémon is redrawn, six Prize cards are
//! set aside, and then one card is drawn each turn, the first included.

use tcg_core::{CardId, DECK_SIZE, Deck};

const HAND: usize = 7;
const PRIZES: usize = 6;
/// The cards behind the opening hand.
const REST: usize = DECK_SIZE - HAND;

/// The last turn on which there is a card left to draw.
pub const LAST_TURN: usize = REST - PRIZES;

/// The chance that seven cards hold no Basic Pokémon.
pub fn mulligan(deck: &Deck) -> f64 {
    none_among(DECK_SIZE, Odds::new(deck, |_| false).other_basics, HAND)
}

/// The chances of finding some of a deck's cards.
///
/// ```
/// let deck = tcg_decks::load("dragapult")?;
/// let dreepy = tcg_decks::Odds::new(&deck, |card| card.printed().name == "Dreepy");
/// assert_eq!(format!("{:.3}", dreepy.in_seven()), "0.399");
/// # Ok::<(), tcg_decks::LoadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    copies: usize,
    basic_copies: usize,
    other_basics: usize,
}

impl Odds {
    /// For the cards of `deck` that are `wanted`, any one of which will do.
    pub fn new(deck: &Deck, wanted: impl Fn(CardId) -> bool) -> Odds {
        let (wanted, others): (Vec<_>, Vec<_>) = deck.cards().iter().partition(|&&it| wanted(it));
        let basics =
            |cards: &[&CardId]| cards.iter().filter(|it| it.printed().is_basic_pokemon()).count();
        Odds { copies: wanted.len(), basic_copies: basics(&wanted), other_basics: basics(&others) }
    }

    /// How many cards are wanted.
    pub fn copies(self) -> usize {
        self.copies
    }

    /// At least one is in the first seven cards, whether or not that hand is kept.
    pub fn in_seven(self) -> f64 {
        1.0 - none_among(DECK_SIZE, self.copies, HAND)
    }

    /// At least one is in the hand that is kept or among the draws up to the player's own `turn`.
    /// Turn 0 is the opening hand, and nothing is drawn after [`LAST_TURN`].
    pub fn by_turn(self, turn: usize) -> f64 {
        1.0 - self.in_kept_hand(0) * none_among(REST, self.copies, turn.min(LAST_TURN))
    }

    /// Exactly `count` are among the Prize cards.
    pub fn prized(self, count: usize) -> f64 {
        let given_hand = |held| exactly(count, REST, self.copies - held, PRIZES);
        (0..=self.copies.min(HAND)).map(|held| self.in_kept_hand(held) * given_hand(held)).sum()
    }

    /// The hand that is kept holds exactly `count`.
    fn in_kept_hand(self, count: usize) -> f64 {
        let others = DECK_SIZE - self.copies;
        let hands = choose(self.copies, count) * choose(others, HAND - count);
        let redrawn = choose(self.copies - self.basic_copies, count)
            * choose(others - self.other_basics, HAND - count);
        let not_basic = DECK_SIZE - self.basic_copies - self.other_basics;
        (hands - redrawn) / (choose(DECK_SIZE, HAND) - choose(not_basic, HAND))
    }
}

/// The hypergeometric distribution.
fn exactly(count: usize, cards: usize, wanted: usize, drawn: usize) -> f64 {
    if count > drawn || wanted > cards {
        return 0.0;
    }
    choose(wanted, count) * choose(cards - wanted, drawn - count) / choose(cards, drawn)
}

fn none_among(cards: usize, wanted: usize, drawn: usize) -> f64 {
    exactly(0, cards, wanted, drawn)
}

fn choose(from: usize, count: usize) -> f64 {
    if count > from {
        return 0.0;
    }
    (0..count).fold(1_u128, |ways, at| ways * (from - at) as u128 / (at + 1) as u128) as f64
}
