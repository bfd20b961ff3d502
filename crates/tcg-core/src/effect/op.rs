//! The steps that effects are made of.

use super::{Amount, Cards, Cond, Filter, Modifier, Mons, Purpose, Until, Who};
use crate::Condition;

/// One step of an effect. Steps hand results on through [`Cards::Picked`],
/// [`Group::Chosen`](super::Group::Chosen), [`Amount::Number`] and [`Cond::Did`].
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Op {
    /// The player picks cards. Picking from a hidden zone shows it first.
    Pick(Cards, Quota),
    /// The player adds to the picked cards.
    PickMore(Cards, Quota),
    /// The player chooses Pokémon.
    Choose(Mons, Quota),
    /// The player picks a number in this range, unless it has only one.
    PickNumber(i16, Amount),
    /// The player picks one attack of these Pokémon.
    PickAttack(Mons),
    /// The player picks an attack that is printed on these cards.
    PickAttackOf(Cards, Quota),
    /// The player answers yes or no.
    Ask(Purpose),

    /// Moves cards.
    Move(Cards, To),
    /// Sets the picked cards aside as [`Cards::Held`].
    Hold,
    /// Shows cards to both players.
    Show(Cards),
    /// Moves random cards from the opponent's hand.
    TakeAtRandom(Amount, To),
    /// Shows a random card of the opponent's hand, which becomes the picked card.
    ShowAtRandom,
    /// The player sees one of the opponent's face-down Prize cards, which becomes the picked card.
    PeekAtPrize(Sight),
    /// Looks at the top of the opponent's deck.
    LookAtTheirs(i16),
    /// A player draws.
    Draw(Who, Amount),
    /// Discards from the top of a player's deck.
    Mill(Who, Amount),
    /// Discards the bottom card of the deck.
    MillBottom,
    /// Looks at as many of the top cards of the deck as [`Amount::Number`].
    LookAtThatMany,
    /// The cards being looked at turn out to be face down, and the player only confirms their number.
    Conceal,
    /// Looks at the top of the deck.
    Look(i16),
    /// Looks at the bottom of the deck.
    LookAtBottom(i16),
    /// Shuffles the deck.
    Shuffle,
    /// Sets cards from the deck aside as Prize cards.
    DealPrizes(i16),
    /// The player takes Prize cards.
    TakePrizes(Amount),

    /// Attaches cards to a Pokémon, or moves them there from another.
    Attach(Cards, Mons),
    /// Evolves a Pokémon with the picked card.
    Evolve(Mons),
    /// The player puts a Stage 2 card from the hand onto a Basic Pokémon.
    SkipStage,
    /// Takes away a Pokémon's top card.
    Devolve(Mons, To),
    /// The picked card replaces a Pokémon's top card, and all else stays.
    Transform(Mons, To),
    /// Swaps a Benched Pokémon with its side's Active one, or fills the empty Active Spot.
    MakeActive(Mons),
    /// Takes Pokémon out of play with all their cards.
    Remove(Mons, To),

    /// The attack's printed damage and this much more, to the opposing Active Pokémon.
    /// An attack that does not say when it hits does so first.
    Hit(Amount, Ignoring),
    /// Attack damage to any Pokémon.
    Damage(Mons, Amount, Ignoring),
    /// Counts one more shot at a Pokémon.
    Aim(Mons),
    /// Attack damage to each Pokémon, this much for each shot aimed at it.
    Volley(i16, Ignoring),
    /// Places damage counters.
    Counters(Mons, Amount),
    /// Removes this much damage from each.
    Heal(Mons, Amount),
    /// Removes this many damage counters, in order to move them.
    LiftCounters(Mons, Amount),
    /// Knocks Pokémon Out.
    KnockOut(Mons),
    /// Gives an Active Pokémon a Special Condition.
    Inflict(Mons, Condition),
    /// Gives an Active Pokémon one of these Special Conditions, as the player chooses.
    InflictOneOf(Mons, &'static [Condition]),
    /// Poisons an Active Pokémon, for this many counters in each Checkup.
    Envenom(Mons, u8),
    /// This Pokémon is not Knocked Out, and has 10 HP left.
    Endure,
    /// This Pokémon takes this many counters of attack damage, in place of what it was about to take.
    Suffer(Amount),
    /// Ends every Special Condition of an Active Pokémon.
    Cure(Mons),
    /// Ends one Special Condition of the player's Active Pokémon.
    Recover(Condition),
    /// Ends a Special Condition of the player's choice.
    RecoverFromOne,
    /// These Knocked Out Pokémon give more Prize cards.
    RaiseBounty(Mons, i8),

    /// A lasting effect on the Pokémon that are selected now.
    Mark(Mons, &'static Modifier, Until),
    /// A lasting effect on whichever Pokémon fit the selection when it is needed.
    Decree(Mons, &'static Modifier, Until),

    /// Flips coins and counts the heads.
    Flip(i16),
    /// Flips a coin for each of something, and counts the heads.
    FlipEach(Amount),
    /// Flips until tails and counts the heads.
    FlipUntilTails,
    /// Sets [`Amount::Number`].
    Let(Amount),
    /// Goes on with the picked attack in place of this one.
    UseAttack,
    /// Goes on with the picked Supporter's effect.
    UseSupporter,
    /// The player wins the game.
    Win,
    /// The other player takes over the effect.
    Handover,
    /// The turn ends after this effect.
    EndTurn,
    /// The effect ends here.
    Stop,
    /// A step of the rule book. No card uses these.
    Rules(Step),

    /// Runs steps if a condition holds.
    If(Cond, &'static [Op]),
    /// Runs the first steps if a condition holds, else the second.
    IfElse(Cond, &'static [Op], &'static [Op]),
    /// Runs steps while a condition holds.
    While(Cond, &'static [Op]),
    /// Runs steps a number of times.
    Repeat(Amount, &'static [Op]),
    /// Runs steps with each Pokémon as the chosen one.
    ForEach(Mons, &'static [Op]),
    /// Runs steps with each picked card as the only picked one.
    ForEachPicked(&'static [Op]),
    /// Runs steps.
    Do(&'static [Op]),
    /// Runs steps if the player wants to.
    May(&'static [Op]),
    /// Runs steps as the other player.
    Opposing(&'static [Op]),
    /// Picks cards and moves them.
    Take(Cards, Quota, To),
    /// Picks cards from the deck, moves them and shuffles.
    Search(&'static Filter, Quota, To),
    /// Picks from the cards being looked at, shows and keeps them, and shuffles the rest back.
    Keep(&'static Filter, Quota),
    /// Picks Energy cards one at a time and moves them, until this many units have gone.
    Spend(Cards, Amount, To),
    /// Picks Energy cards as `Spend` does, and leaves them where they are.
    Reserve(Cards, i16),
    /// Attaches the picked cards to one of these Pokémon.
    AttachToOne(Mons),
    /// Attaches each picked card to any of these Pokémon.
    Distribute(Mons),
    /// Chooses one of these Benched Pokémon and makes it Active.
    SwitchIn(Mons),
}

/// How many to pick. Fewer suffice when there are no more.
#[derive(Clone, Copy, Debug)]
pub enum Quota {
    /// Just this many.
    Exactly(u8),
    /// From none to this many.
    UpTo(u8),
    /// From one to this many.
    OneTo(u8),
    /// All but this many.
    AllBut(u8),
    /// At least all but this many.
    LeavingAtMost(u8),
    /// Just as many as [`Amount::Number`].
    ExactlyThatMany,
    /// From none to as many as [`Amount::Number`].
    UpToThatMany,
}

/// Where cards go. They always go to their owner's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    /// The hand, unseen unless they come from a public zone.
    Hand,
    /// The hand, after the opponent has seen them.
    HandShown,
    /// The discard pile.
    Discard,
    /// The deck, which is then shuffled.
    Deck,
    /// The top of the deck, in the order picked.
    DeckTop,
    /// The bottom of the deck, in random order.
    DeckBottom,
    /// The Bench.
    Bench,
    /// The Active Spot, during set-up.
    Active,
    /// In front of the player whose effect it is.
    Looking,
    /// The Resolving zone, to be discarded with the Trainer card that is being played.
    Resolving,
    /// The Prize cards.
    Prizes,
    /// The Prize cards, face up.
    FaceUpPrize,
}

/// Who sees a Prize card that is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Only the player who looks.
    Private,
    /// Both, for the rest of the game.
    FaceUp,
}

/// What attack damage passes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ignoring {
    /// Weakness does not apply.
    pub weakness: bool,
    /// Resistance does not apply.
    pub resistance: bool,
    /// Effects on the target do not apply.
    pub effects: bool,
}

/// A step of the rule book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Records who goes first, from the last answer.
    SetFirstPlayer,
    /// The first player takes over.
    AsFirstPlayer,
    /// The player keeps this opening hand.
    KeepHand,
    /// The next player's turn starts.
    BeginTurn,
    /// Offers the main menu and settles each choice, until the turn is over.
    MainPhase,
    /// Queues what happens at the end of a turn.
    EndOfTurn,
    /// Queues what happens once a turn has ended.
    AfterTurn,
    /// Forgets all that is counted by the turn.
    CloseTurn,
    /// Queues what happens in Pokémon Checkup.
    Checkup,
    /// Runs triggers, Bench limits, Knock Outs, Prizes and promotions until none is left.
    Settle,
    /// Asks for the order of the queued triggers, without running them.
    OrderTriggers,
    /// Counts a use of the running rule against its limit.
    SpendUse,
    /// Discards the Trainer card that has resolved.
    DiscardTrainer,
    /// Runs the triggered rules that do not wait for the effect to end.
    Interrupt,
}

impl Op {
    /// The steps directly inside this one, as two lists.
    pub fn branches(&self) -> [&'static [Op]; 2] {
        match *self {
            Op::IfElse(_, then, otherwise) => [then, otherwise],
            Op::If(_, ops)
            | Op::While(_, ops)
            | Op::Repeat(_, ops)
            | Op::ForEach(_, ops)
            | Op::ForEachPicked(ops)
            | Op::Do(ops)
            | Op::May(ops)
            | Op::Opposing(ops) => [ops, &[]],
            _ => [&[], &[]],
        }
    }

    /// Whether this step, or one inside it, passes `test`.
    pub fn any(&self, test: &impl Fn(&Op) -> bool) -> bool {
        test(self) || self.branches().into_iter().flatten().any(|op| op.any(test))
    }
}
