//! The names and scales of every input. Stored weights follow the names.

use std::marker::PhantomData;

use tcg_game::{Feature, Kind};

/// Defines an enum of row kinds or of columns, and the list that describes it in a schema.
macro_rules! inputs {
    ($(#[$doc:meta])* $name:ident: $entry:ident . $field:ident { $($(#[$note:meta])* $member:ident = $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $member,)* }

        impl $name {
            pub fn all() -> Vec<$entry> {
                vec![$($entry { name: stringify!($member).into(), $field: $value },)*]
            }
        }

        impl From<$name> for usize {
            fn from(member: $name) -> usize {
                member as usize
            }
        }
    };
}
pub(crate) use inputs;

/// The numbers of one row, written by name.
pub(crate) struct Row<'a, Column>(&'a mut [i8], PhantomData<Column>);

impl<'a, Column: Into<usize>> Row<'a, Column> {
    pub fn new(numbers: &'a mut [i8]) -> Self {
        Row(numbers, PhantomData)
    }

    /// Adds to a column, saturating.
    pub fn add(&mut self, column: Column, value: impl Into<i16>) {
        let cell = &mut self.0[column.into()];
        *cell =
            value.into().saturating_add((*cell).into()).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
    }
}

pub(crate) const FLAG: f32 = 1.0;
/// For counts of up to about three.
pub(crate) const FEW: f32 = 0.5;
/// For counts of up to about eight.
pub(crate) const SEVERAL: f32 = 0.2;
/// For HP and damage, which are given in damage counters.
pub(crate) const COUNTERS: f32 = 0.06;
const MANY: f32 = 0.04;

inputs! {
    /// The objects of a position, with the weight of one card in each.
    TokenKind: Kind.item_weight {
        MyActive = 0.7,
        MyBench = 0.7,
        TheirActive = 0.7,
        TheirBench = 0.7,
        Hand = 0.45,
        Deck = 0.1,
        MyDiscard = 0.15,
        TheirDiscard = 0.15,
        Stadium = 1.0,
        Turn = 0.7,
        Known = 0.5,
    }
}

inputs! {
    /// The numbers of a token.
    Fact: Feature.scale {
        Hp = COUNTERS,
        MaxHp = COUNTERS,
        Damage = COUNTERS,
        /// Rises as the last eight counters go, where single counters decide Knock Outs.
        NearlyDown = SEVERAL,
        Down = FLAG,
        PrizeValue = FEW,
        Energy = FEW,
        RetreatCost = FEW,
        CanPayRetreat = FLAG,
        MissingForCheapest = FEW,
        MissingForStrongest = FEW,
        /// Units that do not count towards the strongest attack.
        SpareEnergy = FEW,
        /// The hand holds a type that the strongest attack lacks.
        WantedEnergyInHand = FLAG,
        ReadyDamage = COUNTERS,
        NextDamage = COUNTERS,
        FullDamage = COUNTERS,
        ReadyKnockOut = FLAG,
        NextKnockOut = FLAG,
        /// What the opposing Active Pokémon would have left after its best attack now.
        RivalHpLeft = COUNTERS,
        /// The attacks that it needs for that Knock Out, with any Energy.
        HitsNeeded = FEW,
        /// Its Prize value, if the opposing Active Pokémon's damage is enough for it.
        PrizesInReach = FEW,
        /// The same, with one more Energy.
        PrizesNearReach = FEW,
        /// Knocking it Out takes the last Prize card.
        LastPrizes = FLAG,
        WeakToTheirActive = FLAG,
        /// The most that any opposing Pokémon, with one more Energy, would do to it.
        Threat = COUNTERS,
        /// Its Prize value, if that is enough.
        PrizesThreatened = FEW,
        /// Rises as the last twelve counters above that go.
        NearlyThreatened = SEVERAL / 2.0,
        HasAbility = FLAG,
        UsedAbility = FLAG,
        Arrived = FLAG,
        Promoted = FLAG,
        EvolutionInHand = FLAG,
        Poisoned = FLAG,
        Burned = FLAG,
        Asleep = FLAG,
        Paralyzed = FLAG,
        Confused = FLAG,
        Acting = FLAG,
        Chosen = FLAG,
        Aimed = FEW,
        Protected = FLAG,
        AttackLocked = FLAG,
        RetreatLocked = FLAG,
        Hindered = FLAG,

        Cards = MANY,
        Pokemon = SEVERAL,
        Energies = SEVERAL,
        Supporters = SEVERAL,
        DeckSearched = FLAG,
        NextDrawKnown = FLAG,
        Mine = FLAG,
        Used = FLAG,

        TurnNumber = COUNTERS,
        SettingUp = FLAG,
        FirstRound = FLAG,
        MyTurn = FLAG,
        WentFirst = FLAG,
        SupporterPlayed = FLAG,
        StadiumPlayed = FLAG,
        EnergyAttached = FLAG,
        Retreated = FLAG,
        MenuChoices = MANY,
        MyPrizes = SEVERAL,
        TheirPrizes = SEVERAL,
        PrizeLead = FEW,
        PrizesOwed = FEW,
        MyHand = SEVERAL,
        TheirHand = SEVERAL,
        MyDeck = MANY,
        TheirDeck = MANY,
        /// Rises as the last eight cards go.
        MyDeckLow = SEVERAL,
        TheirDeckLow = SEVERAL,
        MyBenchRoom = SEVERAL,
        TheirBenchRoom = SEVERAL,
        LostPokemon = FLAG,
        TheyLostPokemon = FLAG,
        MyCardsLocked = FLAG,
        TheirCardsLocked = FLAG,
        Boost = SEVERAL,
        PicksNeeded = FEW,
        PicksLeft = FEW,
        Repeats = SEVERAL,
        PromptNumber = FEW,
        /// What the options come to, which the value heads could not otherwise see.
        PlayOptions = SEVERAL,
        CanAttach = FLAG,
        CanEvolve = FLAG,
        AbilityOptions = FEW,
        CanAttack = FLAG,
        CanWin = FLAG,
        MostPrizesTaken = FEW,
        MostReadyPrizes = FEW,
    }
}

inputs! {
    /// The kinds of action.
    OptionKind: Kind.item_weight {
        Play = 1.0,
        Attach = 1.0,
        Evolve = 1.0,
        Ability = 1.0,
        Stadium = 1.0,
        Attack = 1.0,
        Discard = 1.0,
        Retreat = 1.0,
        EndTurn = 1.0,
        /// A pick that gains the card.
        TakeCard = 1.0,
        /// A pick from the hand, which gives the card up.
        GiveCard = 1.0,
        MyAttached = 1.0,
        TheirAttached = 1.0,
        MyPokemon = 1.0,
        TheirPokemon = 1.0,
        Number = 1.0,
        Trigger = 1.0,
        Yes = 1.0,
        No = 1.0,
        Done = 1.0,
    }
}

inputs! {
    /// The numbers of an option: its card in context, then what playing it changes.
    Detail: Feature.scale {
        Number = FEW,
        CopiesInHand = FEW,
        CopiesInPlay = FEW,
        CopiesInDeck = FEW,
        CopiesPicked = FEW,
        EvolvesFromInPlay = FEW,
        EvolvesNow = FLAG,
        EvolvesFromInHand = FLAG,
        EvolutionInHand = FLAG,
        PlayableThisTurn = FLAG,
        /// The Pokémon whose strongest attack lacks this Energy's type.
        WantedBy = FEW,
        WantedByActive = FLAG,
        /// The most damage that this Energy alone would make ready.
        CompletesDamage = COUNTERS,
        /// The most printed damage that a Pokémon in play could pay for, once evolved into this.
        EvolvedDamage = COUNTERS,
        /// The Prize value of a Pokémon that the rival could Knock Out at full HP.
        CardThreatened = FEW,

        TargetIsActive = FLAG,
        TargetHp = COUNTERS,
        /// The counters that the effect has left would Knock it Out.
        TargetInReach = FLAG,
        TargetHpChange = COUNTERS,
        TargetEnergyChange = FEW,
        TargetMissing = FEW,
        TargetMissingChange = FLAG,
        TargetSpareChange = FLAG,
        TargetReadyDamageChange = COUNTERS,
        TargetThreatened = FEW,
        TargetThreatenedChange = FEW,
        TargetNearlyThreatened = SEVERAL / 2.0,

        Wins = FLAG,
        Loses = FLAG,
        EndsTurn = FLAG,
        AsksAgain = FLAG,
        Reveals = FLAG,
        Flips = FLAG,
        HeadsDamage = COUNTERS,
        PrizesTaken = FLAG,
        PrizesGiven = FLAG,
        TheirKnockOuts = FLAG,
        TheirHpChange = COUNTERS,
        MyHpChange = COUNTERS,
        MyPokemonChange = FLAG,
        MyEnergyChange = FEW,
        TheirEnergyChange = FEW,
        MyHandChange = SEVERAL,
        TheirHandChange = SEVERAL,
        MyDeckChange = SEVERAL,
        MyDiscardChange = SEVERAL,
        NewMarks = FLAG,
        ActiveHpChange = COUNTERS,
        ActiveMissing = FEW,
        ActiveMissingChange = FLAG,
        ReadyDamageChange = COUNTERS,
        ReadyPrizes = FEW,
        ReadyPrizesChange = FLAG,
        ExposedPrizesChange = FEW,
        /// Whether it gains or loses the turn's Energy attachment, made or still to be made.
        AttachmentChange = FLAG,
        /// The same for the turn's Supporter.
        SupporterChange = FLAG,
    }
}
