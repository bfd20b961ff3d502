use super::{Op, To};

macro_rules! purposes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What a decision is for. A pick is described by the step that will use it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Purpose { $($(#[$doc])* $name,)* }

        impl Purpose {
            /// Every purpose, in order.
            pub const ALL: &[Purpose] = &[$(Purpose::$name,)*];
        }
    };
}

purposes! {
    /// The main menu of a turn.
    Main,
    /// Whether to go first.
    GoFirst,
    /// Whether to redraw a hand that need not be redrawn.
    Mulligan,
    /// Whether to use an optional effect.
    Use,
    /// Whether to use the first of two effects.
    FirstEffect,
    /// Whether to grant the opponent's request.
    Consent,
    /// The order of simultaneous effects.
    Order,
    /// Prize cards to take.
    Prizes,
    /// Cards to put into the hand.
    ToHand,
    /// Cards or Pokémon to discard.
    Discard,
    /// Cards to shuffle into the deck, or to put under it.
    ToDeck,
    /// Cards to put on top of the deck.
    ToDeckTop,
    /// Pokémon to put onto the Bench.
    ToBench,
    /// The Pokémon to make Active.
    ToActive,
    /// Cards to attach.
    Attach,
    /// The Pokémon to attach to.
    AttachTo,
    /// The card to evolve with, or the Pokémon to evolve.
    Evolve,
    /// The Pokémon to devolve, or whether to go on.
    Devolve,
    /// Pokémon to damage.
    Damage,
    /// Pokémon to put damage counters on.
    Counters,
    /// The Pokémon to heal, or the Special Condition to end.
    Heal,
    /// The Pokémon to move counters from, or how many.
    LiftCounters,
    /// The Pokémon or attack that a lasting effect will apply to.
    Mark,
    /// The attack to use.
    Attack,
    /// How many cards to draw.
    Draw,
    /// Cards to show, or to look at.
    Show,
    /// The Special Condition to give.
    Inflict,
    /// Whether to flip again.
    Reflip,
}

impl Purpose {
    /// What `user` would do with the answer to `question`, if anything.
    pub(crate) fn of(question: &Op, user: &Op) -> Option<Purpose> {
        Some(match (question, user) {
            (Op::Pick(..) | Op::PickMore(..), Op::Move(_, to))
            | (Op::Choose(..), Op::Remove(_, to)) => match to {
                To::Hand | To::HandShown | To::Looking | To::Prizes | To::FaceUpPrize => {
                    Purpose::ToHand
                }
                To::Discard | To::Resolving => Purpose::Discard,
                To::Deck | To::DeckBottom => Purpose::ToDeck,
                To::DeckTop => Purpose::ToDeckTop,
                To::Bench => Purpose::ToBench,
                To::Active => Purpose::ToActive,
            },
            (Op::Pick(..), Op::Show(_)) => Purpose::Show,
            (Op::Choose(..), Op::KnockOut(_) | Op::Move(_, To::Discard)) => Purpose::Discard,
            (Op::Pick(..) | Op::PickMore(..), Op::Attach(..)) => Purpose::Attach,
            (Op::Pick(..) | Op::Choose(..), Op::Evolve(_) | Op::Transform(..)) => Purpose::Evolve,
            (Op::Choose(..), Op::Attach(..)) => Purpose::AttachTo,
            (Op::Choose(..), Op::Devolve(..)) => Purpose::Devolve,
            (Op::Choose(..), Op::MakeActive(_)) => Purpose::ToActive,
            (Op::Choose(..), Op::Damage(..) | Op::Aim(_)) => Purpose::Damage,
            (Op::Choose(..) | Op::PickNumber(..), Op::Counters(..)) => Purpose::Counters,
            (Op::Choose(..), Op::Heal(..)) => Purpose::Heal,
            (Op::Choose(..) | Op::PickNumber(..), Op::LiftCounters(..)) => Purpose::LiftCounters,
            (Op::Choose(..) | Op::PickAttack(_), Op::Mark(..)) => Purpose::Mark,
            (Op::PickAttack(_) | Op::PickAttackOf(..), Op::UseAttack) => Purpose::Attack,
            (Op::PickNumber(..), Op::Draw(..)) => Purpose::Draw,
            _ => return None,
        })
    }
}
