//! Numbers and conditions, read from the position when an effect needs them.

use super::{Cards, Filter, Mons, Who};
use crate::{Condition, EnergyType};

/// A number.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Amount {
    /// A constant.
    N(i16),
    /// The number last flipped, picked or set.
    Number,
    /// How many cards a selection has.
    Count(Cards),
    /// How many Pokémon a selection has.
    Headcount(Mons),
    /// The damage counters on some Pokémon.
    CountersOn(Mons),
    /// The Energy on some Pokémon, in units; `Colorless` counts every type.
    EnergyOn(Mons, EnergyType),
    /// The units that the picked Energy cards provide where they are.
    PickedUnits,
    /// The Special Conditions of some Pokémon.
    ConditionsOf(Mons),
    /// The Retreat Cost of some Pokémon.
    RetreatCostOf(Mons),
    /// The damage counters that would leave a Pokémon this many HP.
    CountersAbove(i16, Mons),
    /// The attacker's Energy beyond the cost of its attack.
    SpareEnergy,
    /// The damage that this attack did to the opposing Active Pokémon.
    DamageDealt,
    /// The damage that set this rule off, in counters.
    Incoming,
    /// The damage that attacks did to this Pokémon in the opponent's last turn.
    DamageLastTurn,
    /// The Prize cards that the opponent took in its last turn.
    PrizesTheyJustTook,
    /// The counters that a Special Condition puts on the player's Active Pokémon in Checkup.
    CheckupCounters(Condition),
    /// The heads that this Pokémon must flip before it may attack.
    HeadsToAttack,
    /// The heads that this Pokémon must flip before it may retreat.
    HeadsToRetreat,
    /// This much for each of that.
    Per(i16, &'static Amount),
    /// This much if the condition holds, else nothing.
    Provided(&'static Cond, i16),
    /// The sum.
    Plus(&'static Amount, &'static Amount),
    /// The difference.
    Minus(&'static Amount, &'static Amount),
    /// What that lacks of this, if anything.
    ShortOf(i16, &'static Amount),
    /// That much, but no more than this.
    AtMost(i16, &'static Amount),
}

/// A condition.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Cond {
    /// The last step did something, the last coin was heads, or the last answer was yes.
    Did,
    /// A selection has a card.
    Has(Cards),
    /// A selection has a Pokémon.
    Exists(Mons),
    /// The first is at least the second.
    AtLeast(Amount, Amount),
    /// The first is more than the second.
    More(Amount, Amount),
    /// The two are equal.
    Equal(Amount, Amount),
    /// A player's Bench is not full.
    BenchRoom(Who),
    /// Fewer than four such cards of the player's are top cards in play or discarded, so a search may find one.
    Unspent(&'static Filter),
    /// It is this turn of the game; the second is the second player's first.
    TurnIs(u16),
    /// The player used this attack in its last turn too.
    RepeatsLastAttack,
    /// Such a Pokémon of the player's attacked in its last turn, and may have left play since.
    LastAttackBy(&'static Filter),
    /// This turn's attack was made by such a Pokémon, which may have left play since.
    AttackedBy(&'static Filter),
    /// As `LostLastTurn`, by damage from an attack.
    LostToAttack(&'static Filter),
    /// It is the player's first turn.
    MyFirstTurn,
    /// The player has played such a Supporter in this turn.
    PlayedSupporter(&'static Filter),
    /// Such a Pokémon of the player's was Knocked Out in the opponent's last turn.
    LostLastTurn(&'static Filter),
    /// A Stage 2 card in the hand could go straight onto a Basic Pokémon.
    CanSkipStage,
    /// During set-up: a player has a hand to keep.
    Ready(Who),
    /// For the rule book: something may happen between this turn and the next.
    EventfulChangeOfTurn,
    /// The opposite.
    Not(&'static Cond),
    /// Every one holds.
    All(&'static [Cond]),
    /// At least one holds.
    Either(&'static [Cond]),
}

impl Amount {
    /// Its value away from any position: each count is `count`, and a condition holds half the time.
    pub fn typical(&self, count: i16) -> i16 {
        match self {
            Amount::N(value) => *value,
            Amount::Per(each, of) => each.saturating_mul(of.typical(count)),
            Amount::Provided(_, value) => value / 2,
            Amount::Plus(a, b) => a.typical(count).saturating_add(b.typical(count)),
            Amount::Minus(a, b) => a.typical(count).saturating_sub(b.typical(count)),
            Amount::ShortOf(goal, of) => (goal - of.typical(count)).max(0),
            Amount::AtMost(most, of) => of.typical(count).min(*most),
            _ => count,
        }
    }
}
