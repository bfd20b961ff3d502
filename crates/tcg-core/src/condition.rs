/// A Special Condition, in the official simulator's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names are the game's own")]
pub enum Condition {
    Poisoned,
    Burned,
    Asleep,
    Paralyzed,
    Confused,
}

impl Condition {
    /// All five.
    pub const ALL: [Condition; 5] =
        [Self::Poisoned, Self::Burned, Self::Asleep, Self::Paralyzed, Self::Confused];

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The Special Conditions of one Active Pokémon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conditions(u8);

impl Conditions {
    pub const NONE: Conditions = Conditions(0);
    /// These three replace one another.
    const EXCLUSIVE: u8 =
        Condition::Asleep.bit() | Condition::Paralyzed.bit() | Condition::Confused.bit();

    pub fn has(self, condition: Condition) -> bool {
        self.0 & condition.bit() != 0
    }

    /// Confusion is the one that Pokémon Checkup leaves alone.
    pub fn need_checkup(self) -> bool {
        self.0 & !Condition::Confused.bit() != 0
    }

    pub fn add(&mut self, condition: Condition) {
        if condition.bit() & Self::EXCLUSIVE != 0 {
            self.0 &= !Self::EXCLUSIVE;
        }
        self.0 |= condition.bit();
    }

    pub fn remove(&mut self, condition: Condition) {
        self.0 &= !condition.bit();
    }

    pub fn iter(self) -> impl Iterator<Item = Condition> {
        Condition::ALL.into_iter().filter(move |&condition| self.has(condition))
    }
}

impl FromIterator<Condition> for Conditions {
    fn from_iter<I: IntoIterator<Item = Condition>>(conditions: I) -> Conditions {
        Conditions(conditions.into_iter().fold(0, |all, condition| all | condition.bit()))
    }
}
