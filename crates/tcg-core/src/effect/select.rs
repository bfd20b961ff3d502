//! Ways to name the cards and Pokémon that an effect touches.

use tcg_game::Seat;

use super::filter::ANY;
use super::{Amount, Filter};
use crate::{Condition, EnergyType};

/// A player, relative to the one whose effect it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The player whose effect it is.
    Me,
    /// The other player.
    Opponent,
}

impl Who {
    pub(crate) fn seat(self, player: Seat) -> Seat {
        match self {
            Who::Me => player,
            Who::Opponent => player.other(),
        }
    }
}

/// Where a card is. Each card is in exactly one zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// The deck.
    Deck,
    /// The hand.
    Hand,
    /// The discard pile.
    Discard,
    /// The Prize cards.
    Prizes,
    /// Cards that an effect is looking at.
    Looking,
    /// A Trainer card while its effect runs.
    Resolving,
    /// The Stadium in play.
    Stadium,
    /// The top card of a Pokémon in play.
    Pokemon,
    /// The lower Stages of a Pokémon in play.
    Beneath,
    /// Attached Energy.
    Energy,
    /// Attached Tools.
    Tool,
}

impl Zone {
    /// Every zone, in order.
    pub const ALL: [Zone; 11] = {
        use Zone::*;
        [Deck, Hand, Discard, Prizes, Looking, Resolving, Stadium, Pokemon, Beneath, Energy, Tool]
    };
}

/// A selection of cards.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Cards {
    /// A player's cards in a zone, other than the card whose effect this is.
    In(Who, Zone, &'static Filter),
    /// Energy and Tools on some Pokémon.
    Attached(&'static Mons, &'static Filter),
    /// The cards in the hand that may start the game as the Active Pokémon.
    Starters,
    /// The Energy cards on some Pokémon that provide a type.
    Providing(&'static Mons, EnergyType),
    /// The Stadium in play.
    Stadium,
    /// A player's face-down Prize cards.
    FaceDown(Who),
    /// The cards that were set aside by [`Op::Hold`](super::Op::Hold).
    Held,
    /// Both selections.
    Or(&'static Cards, &'static Cards),
    /// One card of a selection whose cards are all alike.
    FirstOf(&'static Cards),
    /// Those of a selection that share a name with one of these Pokémon.
    NamedAs(&'static Cards, &'static Mons),
    /// The card whose effect this is.
    ThisCard,
    /// The cards last picked, drawn or milled.
    Picked,
    /// Those of a selection that pass a filter.
    Among(&'static Cards, &'static Filter),
    /// Those of a selection that evolve from one of these Pokémon.
    EvolvingFrom(&'static Cards, &'static Mons),
    /// Those of a selection whose type no picked card has.
    OfAnotherType(&'static Cards),
}

impl Cards {
    /// The zone that the selection is drawn from, if it names one.
    pub fn zone(&self) -> Option<(Who, Zone)> {
        match self {
            Cards::In(who, zone, _) => Some((*who, *zone)),
            Cards::Among(cards, _)
            | Cards::EvolvingFrom(cards, _)
            | Cards::OfAnotherType(cards)
            | Cards::NamedAs(cards, _)
            | Cards::FirstOf(cards) => cards.zone(),
            _ => None,
        }
    }
}

/// A selection of Pokémon in play.
#[derive(Clone, Copy, Debug)]
pub struct Mons {
    /// Where to look.
    pub group: Group,
    /// What the top card must be.
    pub filter: &'static Filter,
    /// What else must hold.
    pub tests: &'static [Test],
}

impl Mons {
    pub(crate) const fn of(group: Group) -> Mons {
        Mons { group, filter: &ANY, tests: &[] }
    }

    pub(crate) const fn that(self, filter: &'static Filter) -> Mons {
        Mons { filter, ..self }
    }

    pub(crate) const fn with(self, tests: &'static [Test]) -> Mons {
        Mons { tests, ..self }
    }
}

/// Pokémon by position or by role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// All of a player's Pokémon.
    Side(Who),
    /// A player's Active Pokémon.
    Active(Who),
    /// A player's Bench.
    Bench(Who),
    /// Both sides.
    Everyone,
    /// The Pokémon that has this text, or that holds the card that has it.
    This,
    /// The Pokémon last chosen, or the current one of a loop.
    Chosen,
    /// The other Pokémon of a triggering event: the attacker, or the one that arrived.
    Subject,
}

/// A property of a Pokémon that is not printed on it.
#[derive(Clone, Copy, Debug)]
pub enum Test {
    /// The opposite.
    Unless(&'static Test),
    /// It is not the Pokémon that has this text.
    Other,
    /// As [`Cond::Unspent`](super::Cond::Unspent), for the cards that share its name.
    NameUnspent,
    /// It was not chosen.
    NotChosen,
    /// It has just this many damage counters.
    HasCounters(i16),
    /// No Pokémon in play but the one that has this text has less HP left.
    Frailest,
    /// An opposing Pokémon has one of its types.
    SharesTypeWithRival,
    /// It evolved from such a card in this turn.
    JustEvolvedFrom(&'static Filter),
    /// It was healed in this turn.
    JustHealed,
    /// It attacked in its player's last turn.
    AttackedLastTurn,
    /// It is in the Active Spot.
    IsActive,
    /// It was in the Active Spot when an attack last damaged it.
    StruckActive,
    /// It has damage counters.
    Damaged,
    /// It has at most this many HP left.
    HpLeftAtMost(i16),
    /// It has such a card attached.
    Holds(&'static Filter),
    /// It has at least this much Energy; `Colorless` counts every type.
    Powered(EnergyType, u8),
    /// It has an Ability that works.
    HasAbility,
    /// It has this Special Condition.
    Is(Condition),
    /// It has any Special Condition.
    Afflicted,
    /// Nothing shields it from the running effect.
    Exposed,
    /// Its damage counters may be moved.
    MayLoseCounters,
    /// It stands on a lower Stage.
    Evolved,
    /// It has been in play long enough to evolve.
    Settled,
    /// It came from the Bench to the Active Spot in this turn.
    JustPromoted,
    /// A picked card evolves from it.
    EvolvesIntoPicked,
    /// It is not the other Pokémon of the triggering event.
    NotSubject,
    /// No picked card is attached to it.
    NotHoldingPicked,
}

impl Cards {
    pub(crate) const fn count(self) -> Amount {
        Amount::Count(self)
    }
}
