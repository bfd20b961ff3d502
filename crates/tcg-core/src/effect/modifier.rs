//! Continuous effects. They are never written into the state: queries ask for them by hook.

use super::{Amount, Cards, Filter, Mons};
use crate::{AttackId, EnergyType};

/// A change to the rules for some Pokémon, or for the player who has them.
#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    /// More or fewer HP.
    Hp(i16),
    /// Another Weakness, or none.
    Weakness(Option<EnergyType>),
    /// These attached cards each provide this Energy instead.
    Provides(Cards, EnergyType, u8),
    /// Attacks cost this many more Colorless Energy.
    AttackCost(Amount),
    /// One attack costs only this many Colorless Energy.
    CostBecomes(AttackId, u8),
    /// Retreating costs this much more.
    RetreatCost(i8),
    /// Retreating is free, whatever else applies.
    FreeRetreat,
    /// Attacks do more damage to such an opposing Active Pokémon, before Weakness.
    Deals(i16, &'static Filter),
    /// Attacks do less damage to any Pokémon, before Weakness.
    Weakened(i16),
    /// Attacks by such opposing Pokémon do less damage, after Weakness.
    Resists(i16, &'static Mons),
    /// Such opposing Pokémon cannot do this kind of harm.
    Shield(Harm, &'static Mons),
    /// No Special Conditions.
    Immune,
    /// Poison places this many more counters.
    PoisonCounters(i16),
    /// No Abilities.
    NoAbilities,
    /// No Ability that Knocks Out its own user.
    NoSelfKnockOut,
    /// Attached Tools do nothing.
    NoTools,
    /// The attacks of lower Stages may be used.
    RecallsAttacks,
    /// A second attack may follow the first.
    AttacksTwice,
    /// No attacking.
    CannotAttack,
    /// No using the attack that left the mark, or that was picked for it.
    CannotRepeat,
    /// No retreating.
    CannotRetreat,
    /// The player cannot play such cards from the hand.
    CannotPlay(&'static Filter),
    /// May evolve into such cards in the turn that it arrives.
    EvolvesAtOnce(&'static Filter),
    /// The player's Bench holds this many.
    BenchSize(u8),
    /// A Knock Out by damage from such an opposing Pokémon gives this many more Prize cards.
    Bounty(i8, &'static Filter),
}

/// What a [`Modifier::Shield`] stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// Damage from attacks.
    AttackDamage,
    /// Effects of attacks, damage counters among them.
    AttackEffects,
    /// Both of those.
    Attacks,
    /// Damage counters from attacks and Abilities.
    PlacedCounters,
}

/// When a lasting effect ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// It applies in this turn.
    ThisTurn,
    /// It applies in the opponent's next turn.
    TheirNextTurn,
    /// It applies in the player's next turn.
    MyNextTurn,
}

/// The place in the rules where a modifier or a trigger is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    Hp,
    Weakness,
    Provides,
    AttackCost,
    RetreatCost,
    DamageDealt,
    DamageTaken,
    Shield,
    Immune,
    Poison,
    AbilityLock,
    SelfKnockOutLock,
    ToolLock,
    GrantedAttacks,
    AttacksTwice,
    ForbidAttack,
    ForbidRetreat,
    ForbidPlay,
    EvolvesAtOnce,
    BenchSize,
    Bounty,
}

impl Hook {
    /// Events take the bits from here up.
    pub const COUNT: u32 = Hook::Bounty as u32 + 1;

    pub const fn bit(self) -> u64 {
        1 << self as u32
    }
}

impl Modifier {
    pub(crate) fn hook(&self) -> Hook {
        match self {
            Modifier::Hp(_) => Hook::Hp,
            Modifier::Weakness(_) => Hook::Weakness,
            Modifier::Provides(..) => Hook::Provides,
            Modifier::AttackCost(_) | Modifier::CostBecomes(..) => Hook::AttackCost,
            Modifier::RetreatCost(_) | Modifier::FreeRetreat => Hook::RetreatCost,
            Modifier::Deals(..) | Modifier::Weakened(_) => Hook::DamageDealt,
            Modifier::Resists(..) => Hook::DamageTaken,
            Modifier::Shield(..) => Hook::Shield,
            Modifier::Immune => Hook::Immune,
            Modifier::PoisonCounters(_) => Hook::Poison,
            Modifier::NoAbilities => Hook::AbilityLock,
            Modifier::NoSelfKnockOut => Hook::SelfKnockOutLock,
            Modifier::NoTools => Hook::ToolLock,
            Modifier::RecallsAttacks => Hook::GrantedAttacks,
            Modifier::AttacksTwice => Hook::AttacksTwice,
            Modifier::CannotAttack | Modifier::CannotRepeat => Hook::ForbidAttack,
            Modifier::CannotRetreat => Hook::ForbidRetreat,
            Modifier::CannotPlay(_) => Hook::ForbidPlay,
            Modifier::EvolvesAtOnce(_) => Hook::EvolvesAtOnce,
            Modifier::BenchSize(_) => Hook::BenchSize,
            Modifier::Bounty(..) => Hook::Bounty,
        }
    }
}
