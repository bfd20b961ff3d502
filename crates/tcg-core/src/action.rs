use std::fmt;

use tcg_game::Seat;

use crate::{AttackId, CardId, Condition};

/// Where a Pokémon stands. Bench places are numbered as the official simulator numbers them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Whose side it is on.
    pub seat: Seat,
    /// 0 for the Active Spot, then 1 to 8 for the Bench.
    pub place: u8,
}

impl Spot {
    /// A seat's Active Spot.
    pub const fn active(seat: Seat) -> Spot {
        Spot { seat, place: 0 }
    }

    /// A place on a seat's Bench, counted from 0.
    pub const fn bench(seat: Seat, index: u8) -> Spot {
        Spot { seat, place: index.saturating_add(1) }
    }

    /// Whether this is an Active Spot.
    pub const fn is_active(self) -> bool {
        self.place == 0
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            0 => write!(f, "seat {} Active", self.seat.index()),
            place => write!(f, "seat {} Bench {place}", self.seat.index()),
        }
    }
}

/// One option at a decision. Copies of a card are one option, and several picks are several
/// decisions, closed by [`Action::Done`] or by reaching the most that may be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Play a Basic Pokémon, Item, Supporter or Stadium from the hand.
    Play(CardId),
    /// Attach an Energy or Tool from the hand.
    Attach(CardId, Spot),
    /// Evolve a Pokémon with a card from the hand.
    Evolve(CardId, Spot),
    /// Use a Pokémon's Ability.
    Ability(Spot),
    /// Discard a Fossil from play.
    Discard(Spot),
    /// Use the Stadium.
    Stadium,
    /// Use or pick an attack.
    Attack(AttackId),
    /// Retreat the Active Pokémon.
    Retreat,
    /// End the turn without attacking.
    EndTurn,
    /// Pick a card that is not in play.
    Card(CardId),
    /// Pick a card that is attached to a Pokémon.
    Attached(CardId, Spot),
    /// Pick a Pokémon.
    Pokemon(Spot),
    /// Take the face-down Prize cards that are due.
    Prizes,
    /// Pick a number.
    Number(u8),
    /// Put this card's pending effect next in order. `UNKNOWN` is the Special Conditions' turn.
    Trigger(CardId),
    /// Pick a Special Condition.
    Condition(Condition),
    /// Agree.
    Yes,
    /// Decline.
    No,
    /// Pick nothing more.
    Done,
}

impl Action {
    /// The card that it names.
    pub fn card(self) -> Option<CardId> {
        use Action::*;
        match self {
            Play(card)
            | Attach(card, _)
            | Evolve(card, _)
            | Card(card)
            | Attached(card, _)
            | Trigger(card) => Some(card),
            _ => None,
        }
    }

    /// The Pokémon that it names.
    pub fn spot(self) -> Option<Spot> {
        use Action::*;
        match self {
            Attach(_, spot)
            | Evolve(_, spot)
            | Ability(spot)
            | Discard(spot)
            | Attached(_, spot)
            | Pokemon(spot) => Some(spot),
            _ => None,
        }
    }
}

/// An action that the position does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not legal here")]
pub struct IllegalAction(pub Action);
