use std::fmt;

use crate::cards::{ATTACKS, CARDS};
use crate::{Printed, PrintedAttack};

/// A card of the pool, by the official simulator's number. Copies share it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub(crate) u16);

impl CardId {
    /// A card whose identity is not known. It has no kind, numbers or rules.
    pub const UNKNOWN: CardId = CardId(0);

    /// The card with this number, if the pool has one.
    pub fn new(number: u32) -> Option<CardId> {
        (1..CARDS.len()).contains(&(number as usize)).then_some(CardId(number as u16))
    }

    /// Every card of the pool, in order.
    pub fn all() -> impl ExactSizeIterator<Item = CardId> + Clone {
        (1..CARDS.len() as u16).map(CardId)
    }

    /// The official number.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Whether this card evolves from `lower`.
    #[inline]
    pub fn evolves_from(self, lower: CardId) -> bool {
        let name = self.printed().evolves_from;
        name != 0 && name == lower.printed().name_key
    }

    /// The card's printed facts.
    #[inline]
    pub fn printed(self) -> &'static Printed {
        &CARDS[usize::from(self.0)]
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.printed().name, self.0)
    }
}

impl fmt::Debug for CardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An attack, by the official simulator's number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttackId(pub(crate) u16);

impl AttackId {
    /// The attack with this number, if the pool has one.
    pub fn new(number: u32) -> Option<AttackId> {
        (1..ATTACKS.len()).contains(&(number as usize)).then_some(AttackId(number as u16))
    }

    /// Every attack of the pool, in order.
    pub fn all() -> impl ExactSizeIterator<Item = AttackId> + Clone {
        (1..ATTACKS.len() as u16).map(AttackId)
    }

    /// The official number.
    pub const fn number(self) -> u16 {
        self.0
    }

    pub(crate) const fn base(self) -> i16 {
        ATTACKS[self.0 as usize].damage as i16
    }

    /// The attack's printed facts.
    #[inline]
    pub fn printed(self) -> &'static PrintedAttack {
        &ATTACKS[usize::from(self.0)]
    }
}

impl fmt::Display for AttackId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.printed().name, self.0)
    }
}

impl fmt::Debug for AttackId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
