//! The 90 development cards and the 10 nobles. The numbers are those on which bouk/splendimax,
//! kuboyoo/csplendor and cestpasphoto/alpha-zero-general agree.

use std::fmt;
use std::num::NonZeroU8;

use crate::Gem::{Black, Blue, Green, Red, White};
use crate::{Gem, Gems};

/// One of the three decks, each with its row of the market.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 40 cheap cards.
    One,
    /// 30 cards worth 1 to 3 points.
    Two,
    /// 20 cards worth 3 to 5 points.
    Three,
}

impl Level {
    /// Every level, cheapest first.
    pub const ALL: [Level; 3] = [Level::One, Level::Two, Level::Three];

    /// A bit for each card of the whole deck.
    pub(crate) const fn full_deck(self) -> u64 {
        (1 << (FIRST_CARD[self as usize + 1] - FIRST_CARD[self as usize])) - 1
    }

    /// The card that a bit of this level's deck stands for.
    #[inline]
    pub(crate) fn card(self, bit: u8) -> Card {
        Card(NonZeroU8::MIN.saturating_add(FIRST_CARD[self as usize] + bit))
    }
}

/// A development card.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(NonZeroU8);

impl Card {
    /// The number of cards.
    pub const COUNT: usize = FACES.len();

    /// Every card, in the order of [`Card::index`].
    pub fn all() -> impl Iterator<Item = Card> {
        (1..=Card::COUNT as u8).filter_map(NonZeroU8::new).map(Card)
    }

    /// From 0 to 89.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    /// Its deck.
    #[inline]
    pub fn level(self) -> Level {
        let reaches = |level: Level| usize::from(self.0.get() > FIRST_CARD[level as usize]);
        Level::ALL[reaches(Level::Two) + reaches(Level::Three)]
    }

    /// The printed cost.
    #[inline]
    pub fn cost(self) -> Gems {
        FACES[self.index()].cost
    }

    /// The colour that it discounts once bought.
    #[inline]
    pub fn bonus(self) -> Gem {
        FACES[self.index()].bonus
    }

    /// Its prestige points.
    #[inline]
    pub fn points(self) -> u8 {
        FACES[self.index()].points
    }

    /// Its bit in its level's deck.
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << (self.0.get() - 1 - FIRST_CARD[self.level() as usize])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} {} for {:?}", self.bonus(), self.points(), self.cost())
    }
}

/// A noble tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Noble(pub(crate) u8);

impl Noble {
    /// The number of nobles.
    pub const COUNT: usize = DEMANDS.len();
    /// What every noble is worth.
    pub const POINTS: u8 = 3;

    /// Every noble, in the order of [`Noble::index`].
    pub fn all() -> impl Iterator<Item = Noble> {
        (0..Noble::COUNT as u8).map(Noble)
    }

    /// From 0 to 9.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The bonuses that earn its visit.
    #[inline]
    pub fn demand(self) -> Gems {
        DEMANDS[self.index()]
    }
}

impl fmt::Debug for Noble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Noble for {:?}", self.demand())
    }
}

struct Face {
    cost: Gems,
    bonus: Gem,
    points: u8,
}

const fn colours([white, blue, green, red, black]: [u8; 5]) -> Gems {
    Gems([white, blue, green, red, black, 0])
}

const fn face(bonus: Gem, points: u8, cost: [u8; 5]) -> Face {
    Face { cost: colours(cost), bonus, points }
}

/// Where each level starts in `FACES`, then the end.
const FIRST_CARD: [u8; 4] = [0, 40, 70, 90];

static FACES: [Face; 90] = [
    // Level 1
    face(White, 0, [0, 0, 0, 2, 1]),
    face(White, 0, [0, 3, 0, 0, 0]),
    face(White, 0, [0, 1, 1, 1, 1]),
    face(White, 0, [0, 2, 0, 0, 2]),
    face(White, 0, [0, 1, 2, 1, 1]),
    face(White, 0, [0, 2, 2, 0, 1]),
    face(White, 0, [3, 1, 0, 0, 1]),
    face(White, 1, [0, 0, 4, 0, 0]),
    face(Blue, 0, [0, 0, 0, 0, 3]),
    face(Blue, 0, [1, 0, 0, 0, 2]),
    face(Blue, 0, [0, 0, 2, 0, 2]),
    face(Blue, 0, [1, 0, 1, 1, 1]),
    face(Blue, 0, [0, 1, 3, 1, 0]),
    face(Blue, 0, [1, 0, 1, 2, 1]),
    face(Blue, 0, [1, 0, 2, 2, 0]),
    face(Blue, 1, [0, 0, 0, 4, 0]),
    face(Green, 0, [0, 0, 0, 3, 0]),
    face(Green, 0, [2, 1, 0, 0, 0]),
    face(Green, 0, [0, 2, 0, 2, 0]),
    face(Green, 0, [1, 1, 0, 1, 1]),
    face(Green, 0, [0, 1, 0, 2, 2]),
    face(Green, 0, [1, 1, 0, 1, 2]),
    face(Green, 0, [1, 3, 1, 0, 0]),
    face(Green, 1, [0, 0, 0, 0, 4]),
    face(Red, 0, [0, 2, 1, 0, 0]),
    face(Red, 0, [3, 0, 0, 0, 0]),
    face(Red, 0, [1, 1, 1, 0, 1]),
    face(Red, 0, [2, 0, 0, 2, 0]),
    face(Red, 0, [1, 0, 0, 1, 3]),
    face(Red, 0, [2, 0, 1, 0, 2]),
    face(Red, 0, [2, 1, 1, 0, 1]),
    face(Red, 1, [4, 0, 0, 0, 0]),
    face(Black, 0, [0, 0, 2, 1, 0]),
    face(Black, 0, [0, 0, 3, 0, 0]),
    face(Black, 0, [1, 1, 1, 1, 0]),
    face(Black, 0, [2, 0, 2, 0, 0]),
    face(Black, 0, [0, 0, 1, 3, 1]),
    face(Black, 0, [1, 2, 1, 1, 0]),
    face(Black, 0, [2, 2, 0, 1, 0]),
    face(Black, 1, [0, 4, 0, 0, 0]),
    // Level 2
    face(White, 1, [0, 0, 3, 2, 2]),
    face(White, 1, [2, 3, 0, 3, 0]),
    face(White, 2, [0, 0, 0, 5, 0]),
    face(White, 2, [0, 0, 1, 4, 2]),
    face(White, 2, [0, 0, 0, 5, 3]),
    face(White, 3, [6, 0, 0, 0, 0]),
    face(Blue, 1, [0, 2, 2, 3, 0]),
    face(Blue, 1, [0, 2, 3, 0, 3]),
    face(Blue, 2, [0, 5, 0, 0, 0]),
    face(Blue, 2, [2, 0, 0, 1, 4]),
    face(Blue, 2, [5, 3, 0, 0, 0]),
    face(Blue, 3, [0, 6, 0, 0, 0]),
    face(Green, 1, [2, 3, 0, 0, 2]),
    face(Green, 1, [3, 0, 2, 3, 0]),
    face(Green, 2, [0, 0, 5, 0, 0]),
    face(Green, 2, [4, 2, 0, 0, 1]),
    face(Green, 2, [0, 5, 3, 0, 0]),
    face(Green, 3, [0, 0, 6, 0, 0]),
    face(Red, 1, [2, 0, 0, 2, 3]),
    face(Red, 1, [0, 3, 0, 2, 3]),
    face(Red, 2, [0, 0, 0, 0, 5]),
    face(Red, 2, [1, 4, 2, 0, 0]),
    face(Red, 2, [3, 0, 0, 0, 5]),
    face(Red, 3, [0, 0, 0, 6, 0]),
    face(Black, 1, [3, 2, 2, 0, 0]),
    face(Black, 1, [3, 0, 3, 0, 2]),
    face(Black, 2, [5, 0, 0, 0, 0]),
    face(Black, 2, [0, 1, 4, 2, 0]),
    face(Black, 2, [0, 0, 5, 3, 0]),
    face(Black, 3, [0, 0, 0, 0, 6]),
    // Level 3
    face(White, 3, [0, 3, 3, 5, 3]),
    face(White, 4, [0, 0, 0, 0, 7]),
    face(White, 4, [3, 0, 0, 3, 6]),
    face(White, 5, [3, 0, 0, 0, 7]),
    face(Blue, 3, [3, 0, 3, 3, 5]),
    face(Blue, 4, [7, 0, 0, 0, 0]),
    face(Blue, 4, [6, 3, 0, 0, 3]),
    face(Blue, 5, [7, 3, 0, 0, 0]),
    face(Green, 3, [5, 3, 0, 3, 3]),
    face(Green, 4, [0, 7, 0, 0, 0]),
    face(Green, 4, [3, 6, 3, 0, 0]),
    face(Green, 5, [0, 7, 3, 0, 0]),
    face(Red, 3, [3, 5, 3, 0, 3]),
    face(Red, 4, [0, 0, 7, 0, 0]),
    face(Red, 4, [0, 3, 6, 3, 0]),
    face(Red, 5, [0, 0, 7, 3, 0]),
    face(Black, 3, [3, 3, 5, 3, 0]),
    face(Black, 4, [0, 0, 0, 7, 0]),
    face(Black, 4, [0, 0, 3, 6, 3]),
    face(Black, 5, [0, 0, 0, 7, 3]),
];

static DEMANDS: [Gems; 10] = [
    colours([4, 4, 0, 0, 0]),
    colours([4, 0, 0, 0, 4]),
    colours([0, 4, 4, 0, 0]),
    colours([0, 0, 4, 4, 0]),
    colours([0, 0, 0, 4, 4]),
    colours([3, 3, 3, 0, 0]),
    colours([3, 3, 0, 0, 3]),
    colours([3, 0, 0, 3, 3]),
    colours([0, 3, 3, 3, 0]),
    colours([0, 0, 3, 3, 3]),
];
