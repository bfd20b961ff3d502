//! Continuous effects. They are never written into the state: queries ask for them by hook.

use super::{Amount, Cards, Event, Filter, Mons, Op};
use crate::{AttackId, Condition, EnergyType};

/// A change to the rules for some Pokémon, or for the player who has them.
#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    /// More or fewer HP.
    Hp(Amount),
    /// It has this type too.
    AlsoType(EnergyType),
    /// Another Weakness, or none.
    Weakness(Option<EnergyType>),
    /// These attached cards each provide this Energy instead.
    Provides(Cards, EnergyType, u8),
    /// Attacks cost this many more Colorless Energy.
    AttackCost(Amount),
    /// Attacks cost one Energy less, of any type.
    AnyEnergyLess,
    /// One attack costs only this.
    CostBecomes(AttackId, &'static [EnergyType]),
    /// Retreating costs this much more.
    RetreatCost(i8),
    /// Retreating is free, whatever else applies.
    FreeRetreat,
    /// Attacks do more damage to such an opposing Active Pokémon, before Weakness.
    Deals(Amount, &'static Filter),
    /// One attack does more damage, before Weakness.
    Boosts(AttackId, i16),
    /// Attacks do less damage to any Pokémon, before Weakness.
    Weakened(i16),
    /// Attacks by such opposing Pokémon do less damage, after Weakness.
    Resists(i16, &'static Mons),
    /// Such opposing Pokémon cannot do this kind of harm.
    Shield(Harm, &'static Mons),
    /// Every attack does less damage, after Weakness, even its own side's.
    Tough(i16),
    /// Attack damage within this range is prevented.
    Shrugs(i16, i16),
    /// No Special Conditions.
    Immune,
    /// Never this Special Condition.
    ImmuneTo(Condition),
    /// Evolving and devolving do not end Confusion.
    StaysConfused,
    /// A Special Condition places this many more counters in Checkup.
    MoreCounters(Condition, i16),
    /// No Abilities.
    NoAbilities,
    /// No Ability that Knocks Out its own user.
    NoSelfKnockOut,
    /// Attached Tools do nothing.
    NoTools,
    /// The attacks of lower Stages may be used.
    RecallsAttacks,
    /// The attacks printed on this Tool may be used.
    LendsAttacks,
    /// It may attack in the game's first turn.
    AttacksFirstTurn,
    /// The coins of an attack may be flipped afresh.
    MayFlipAgain,
    /// An attack happens only if this many coins are all heads.
    AttackNeedsHeads(u8),
    /// A retreat happens only on heads.
    RetreatNeedsHeads,
    /// No Energy from the hand.
    CannotBePowered,
    /// Neither it nor its cards can go to the hand.
    CannotReturnToHand,
    /// Its damage counters cannot be moved.
    CountersStay,
    /// It may evolve in any turn, even its first.
    EvolvesAnyTurn,
    /// These cards may evolve from it too.
    AlsoEvolvesInto(&'static Filter),
    /// It may hold two Tools.
    SecondTool,
    /// If an attack's damage Knocks it Out, its Stages go to the hand.
    FallsToHand,
    /// In a lasting effect: these steps run when the event happens to it.
    Reacts(Event, &'static [Op]),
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
    /// Effects of Abilities.
    Abilities,
    /// Effects of Items.
    Items,
    /// Effects of Supporters.
    Supporters,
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
    /// It applies until the Pokémon leaves the Active Spot.
    ItLeaves,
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
    CheckupCounters,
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
    Type,
    StaysConfused,
    AttacksFirstTurn,
    Reflip,
    Hindrance,
    ForbidEnergy,
    ForbidReturn,
    CountersStay,
    AlsoEvolves,
    SecondTool,
    FallsToHand,
    Bounty,
}

/// A hook or an event: something that a rule listens for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listen(u8);

impl Listen {
    const FIRST_EVENT: u8 = Hook::Bounty as u8 + 1;
    pub const COUNT: usize = Listen::FIRST_EVENT as usize + Event::Checkup as usize + 1;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl From<Hook> for Listen {
    fn from(hook: Hook) -> Listen {
        Listen(hook as u8)
    }
}

impl From<Event> for Listen {
    fn from(event: Event) -> Listen {
        Listen(Listen::FIRST_EVENT + event as u8)
    }
}

impl Modifier {
    /// The hook or the event at which it is looked for.
    pub(crate) fn listens(&self) -> Listen {
        use Modifier::*;
        let hook = match self {
            Hp(_) => Hook::Hp,
            AlsoType(_) => Hook::Type,
            Weakness(_) => Hook::Weakness,
            Provides(..) => Hook::Provides,
            AttackCost(_) | AnyEnergyLess | CostBecomes(..) => Hook::AttackCost,
            RetreatCost(_) | FreeRetreat => Hook::RetreatCost,
            Deals(..) | Boosts(..) | Weakened(_) => Hook::DamageDealt,
            Resists(..) | Tough(_) | Shrugs(..) => Hook::DamageTaken,
            Shield(..) => Hook::Shield,
            Immune | ImmuneTo(_) => Hook::Immune,
            StaysConfused => Hook::StaysConfused,
            MoreCounters(..) => Hook::CheckupCounters,
            NoAbilities => Hook::AbilityLock,
            NoSelfKnockOut => Hook::SelfKnockOutLock,
            NoTools => Hook::ToolLock,
            RecallsAttacks | LendsAttacks => Hook::GrantedAttacks,
            AttacksFirstTurn => Hook::AttacksFirstTurn,
            AttacksTwice => Hook::AttacksTwice,
            MayFlipAgain => Hook::Reflip,
            AttackNeedsHeads(_) | RetreatNeedsHeads => Hook::Hindrance,
            CannotAttack | CannotRepeat => Hook::ForbidAttack,
            CannotRetreat => Hook::ForbidRetreat,
            CannotPlay(_) => Hook::ForbidPlay,
            CannotBePowered => Hook::ForbidEnergy,
            CannotReturnToHand => Hook::ForbidReturn,
            CountersStay => Hook::CountersStay,
            EvolvesAtOnce(_) | EvolvesAnyTurn => Hook::EvolvesAtOnce,
            AlsoEvolvesInto(_) => Hook::AlsoEvolves,
            SecondTool => Hook::SecondTool,
            BenchSize(_) => Hook::BenchSize,
            FallsToHand => Hook::FallsToHand,
            Bounty(..) => Hook::Bounty,
            Reacts(event, _) => return (*event).into(),
        };
        hook.into()
    }
}
