use tcg_game::Seat;

use crate::book::{BOOK, Lowered, RuleId};
use crate::effect::lower::Pc;
use crate::rules::Routine;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{AttackId, CardId, CardKind, Printed, State};

/// All that a paused effect remembers. Conditions and modifiers are read against one too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub picked: CardSet,
    /// Picked cards that a loop has yet to reach.
    pub held: CardSet,
    pub this: MonSet,
    pub subject: MonSet,
    pub chosen: MonSet,
    /// Pokémon that a loop has yet to reach.
    pub waiting: MonSet,
    pub pc: Pc,
    pub rule: RuleId,
    pub source: CardId,
    pub attack: Option<AttackId>,
    pub number: i16,
    pub repeats: i16,
    /// The damage of the last hit on the opposing Active Pokémon, or of the triggering event.
    pub dealt: i16,
    pub card: Option<Card>,
    pub player: Seat,
    pub cause: Cause,
    pub did: bool,
    /// The hidden zone that this effect looks into has been shown.
    pub revealed: bool,
    /// It is an attack that has gone on with a Supporter's effect.
    pub borrowed: bool,
}

/// What kind of thing is acting, which decides what shields against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cause {
    #[default]
    Other,
    Attack,
    Ability,
    Item,
    Supporter,
}

impl Cause {
    pub fn of(printed: &Printed) -> Cause {
        match printed.kind {
            _ if printed.hp > 0 => Cause::Ability,
            CardKind::Item => Cause::Item,
            CardKind::Supporter => Cause::Supporter,
            _ => Cause::Other,
        }
    }
}

impl Frame {
    pub fn start(rule: &Lowered, player: Seat) -> Frame {
        Frame { pc: rule.entry, rule: rule.id, player, ..Frame::default() }
    }

    /// The player whose card or attack this is, whoever is choosing for it now.
    pub fn author(&self) -> Seat {
        self.card.map(Card::owner).or(self.this.first().map(Mon::owner)).unwrap_or(self.player)
    }

    pub fn routine(routine: Routine, player: Seat) -> Frame {
        Frame::start(BOOK.routine(routine), player)
    }

    /// A rule of `card`, which `this` is or holds.
    #[inline]
    pub fn of_card(state: &State, rule: &Lowered, card: Card, this: Option<Mon>) -> Frame {
        let source = state.id(card);
        Frame {
            source,
            card: Some(card),
            this: this.map_or(MonSet::EMPTY, Mon::set),
            cause: BOOK.card(source).cause,
            ..Frame::start(rule, card.owner())
        }
    }
}
