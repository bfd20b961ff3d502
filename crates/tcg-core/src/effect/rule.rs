//! A rule says when its steps or its modifier apply. A text is the rules of one printed paragraph.

use super::{Cond, Filter, Modifier, Mons, Op};

/// One clause of a card.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// When it applies.
    pub when: When,
    /// What must hold. The first steps must also have something to work on.
    pub needs: &'static [Cond],
    /// What must hold for a trigger even to take its place in the order.
    pub given: &'static [Cond],
    /// Steps that must be possible in full, and run first.
    pub cost: &'static [Op],
    /// Its steps.
    pub ops: &'static [Op],
    /// How often it may apply.
    pub limit: Limit,
    /// Whether the player may decline it when it triggers.
    pub optional: bool,
    /// Whether it may be used in the game's first turn, though it is an attack or a Supporter.
    pub first_turn: bool,
    /// Whether `needs` alone decides if it can be used.
    pub regardless: bool,
}

/// When a rule applies.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum When {
    /// When the attack is used or the Trainer is played.
    Used,
    /// As `Used`, but the main menu offers the attacks of these Pokémon in its place.
    Copies(Mons),
    /// When the player chooses this Ability or Stadium from the main menu.
    Activated,
    /// When something happens to one of these Pokémon.
    On(Event, Mons),
    /// To these Pokémon, for as long as the card is in play.
    Always(Mons, Modifier),
    /// The card can be attached only to such Pokémon, and is discarded if moved to another.
    OnlyOn(&'static Filter),
    /// The Pokémon may go from the hand onto the Bench, whatever its Stage.
    BenchedFromHand,
    /// No Pokémon evolves into this card.
    NeverPlayed,
    /// The Stadium can only replace such a Stadium, and may do so in the turn that one was played.
    Replaces(&'static Filter),
    /// The card may start the game as the Active Pokémon.
    Starter,
    /// The card never returns from the discard pile to the hand or the deck.
    StaysDiscarded,
}

/// Something that triggers rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    /// A Pokémon was put onto the Bench, from anywhere.
    Benched,
    /// A Pokémon card was played from the hand, onto the Bench or to evolve.
    PlayedFromHand,
    /// This very card was attached from the hand.
    AttachedFromHand,
    /// This very card was discarded by its holder's own attack.
    DiscardedByOwnAttack,
    /// A Pokémon was damaged by an opposing attack.
    DamagedByAttack,
    /// A Pokémon is about to take attack damage. The rule deals it, or not, in its place.
    AboutToBeDamaged,
    /// Attack damage is about to take the last of its HP. The rule runs after all other triggers.
    AboutToFall,
    /// An attack's damage to a Pokémon has been reduced, or may have been. The rule runs at once.
    Softened,
    /// An opposing attack's damage has Knocked a Pokémon Out, and it is still in play.
    StruckDown,
    /// An Energy card was attached to a Pokémon from the hand.
    EnergyFromHand,
    /// A Pokémon moved from the Bench to the Active Spot in its player's turn.
    MovedToActive,
    /// A Pokémon moved from the Active Spot to the Bench in its player's turn.
    MovedToBench,
    /// The opponent's effect discarded this very card from the deck, in the opponent's turn.
    Milled,
    /// A Pokémon was Knocked Out, and is still in play.
    KnockedOut,
    /// The turn of these Pokémon's player ends.
    TurnEnds,
    /// After that, and after all that it set off. These rules run in no chosen order.
    TurnHasEnded,
    /// Pokémon Checkup.
    #[default]
    Checkup,
}

/// How often a rule may apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Any number of times.
    Unlimited,
    /// Once a turn for each Pokémon or Stadium.
    OncePerTurn,
    /// Once a turn among all cards with this text.
    OncePerName,
    /// Once for each event, however many cards have it.
    DoesNotStack,
    /// Once a game for each player.
    OncePerGame,
}

impl Rule {
    const fn new(when: When, ops: &'static [Op], limit: Limit) -> Rule {
        Rule {
            when,
            needs: &[],
            given: &[],
            cost: &[],
            ops,
            limit,
            optional: false,
            first_turn: false,
            regardless: false,
        }
    }

    pub(crate) const fn effect(ops: &'static [Op]) -> Rule {
        Rule::new(When::Used, ops, Limit::Unlimited)
    }

    pub(crate) const fn copies(mons: Mons, ops: &'static [Op]) -> Rule {
        Rule::new(When::Copies(mons), ops, Limit::Unlimited)
    }

    pub(crate) const fn activated(ops: &'static [Op]) -> Rule {
        Rule::new(When::Activated, ops, Limit::OncePerTurn)
    }

    pub(crate) const fn on(event: Event, mons: Mons, ops: &'static [Op]) -> Rule {
        Rule::new(When::On(event, mons), ops, Limit::Unlimited)
    }

    pub(crate) const fn always(mons: Mons, modifier: Modifier) -> Rule {
        Rule::fact(When::Always(mons, modifier))
    }

    pub(crate) const fn fact(when: When) -> Rule {
        Rule::new(when, &[], Limit::Unlimited)
    }

    pub(crate) const fn needs(self, needs: &'static [Cond]) -> Rule {
        Rule { needs, ..self }
    }

    pub(crate) const fn given(self, given: &'static [Cond]) -> Rule {
        Rule { given, ..self }
    }

    pub(crate) const fn cost(self, cost: &'static [Op]) -> Rule {
        Rule { cost, ..self }
    }

    pub(crate) const fn limit(self, limit: Limit) -> Rule {
        Rule { limit, ..self }
    }

    pub(crate) const fn optional(self) -> Rule {
        Rule { optional: true, ..self }
    }

    pub(crate) const fn even_on_the_first_turn(self) -> Rule {
        Rule { first_turn: true, ..self }
    }

    pub(crate) const fn regardless(self) -> Rule {
        Rule { regardless: true, ..self }
    }
}

/// The rules of every card or attack whose normalised text has this hash.
pub(crate) struct Text {
    /// The name of one card, Ability or attack that has the text.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "it is for readers, and for the test of hashes")
    )]
    pub name: &'static str,
    pub hash: u32,
    pub rules: &'static [Rule],
}
