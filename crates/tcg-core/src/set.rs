//! Indexes of the cards and Pokémon in one game, and bit sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use tcg_game::Seat;

macro_rules! index_and_set {
    ($index:ident, $set:ident, $bits:ty, $per_seat:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $index(u8);

        impl $index {
            pub const PER_SEAT: usize = $per_seat;

            pub const fn new(seat: Seat, place: u8) -> Self {
                Self(seat as u8 * Self::PER_SEAT as u8 + place)
            }

            pub const fn owner(self) -> Seat {
                if (self.0 as usize) < Self::PER_SEAT { Seat::Zero } else { Seat::One }
            }

            /// Its number among both seats'.
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            pub const fn set(self) -> $set {
                $set(1 << self.0)
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);

            const BY_SEAT: [$bits; 2] = [(1 << $per_seat) - 1, ((1 << $per_seat) - 1) << $per_seat];

            pub const fn of(self, seat: Seat) -> Self {
                Self(self.0 & Self::BY_SEAT[seat.index()])
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> u8 {
                self.0.count_ones() as u8
            }

            pub const fn contains(self, member: $index) -> bool {
                self.0 >> member.0 & 1 != 0
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn first(self) -> Option<$index> {
                if self.0 == 0 { None } else { Some($index(self.0.trailing_zeros() as u8)) }
            }

            pub fn iter(mut self) -> impl Iterator<Item = $index> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        index_and_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        index_and_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        index_and_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@op $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl $assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

// A physical card keeps its index for the whole game, and a Pokémon its slot for life.
index_and_set!(Card, CardSet, u128, 64);
index_and_set!(Mon, MonSet, u32, crate::state::SLOTS);

impl Card {
    /// Its number among its owner's.
    pub const fn place(self) -> usize {
        self.0 as usize % Self::PER_SEAT
    }
}

/// Loops go one seat at a time, which is one machine word.
impl CardSet {
    pub const fn from_half(seat: Seat, half: u64) -> Self {
        match seat {
            Seat::Zero => Self(half as u128),
            Seat::One => Self((half as u128) << u64::BITS),
        }
    }

    /// One seat's members, as bits by place.
    pub const fn half(self, seat: Seat) -> u64 {
        match seat {
            Seat::Zero => self.0 as u64,
            Seat::One => (self.0 >> u64::BITS) as u64,
        }
    }

    pub fn iter_of(self, seat: Seat) -> impl Iterator<Item = Card> + Clone {
        let mut left = self.half(seat);
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some(Card::new(seat, place))
        })
    }

    /// Visits the owners of its members, or any one seat if it has none. Most sets have one owner,
    /// which is found without a branch.
    #[inline]
    pub fn for_owners(self, mut visit: impl FnMut(Seat)) {
        let mut seat = if self.half(Seat::Zero) == 0 { Seat::One } else { Seat::Zero };
        loop {
            visit(seat);
            if self.of(seat.other()).is_empty() || seat == Seat::One {
                return;
            }
            seat = Seat::One;
        }
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Card)) {
        self.for_owners(|seat| {
            for card in self.iter_of(seat) {
                visit(card);
            }
        });
    }

    /// The members that pass `test`.
    #[inline]
    pub fn keep(self, mut test: impl FnMut(Card) -> bool) -> Self {
        let mut kept = CardSet::EMPTY;
        self.for_owners(|seat| kept |= self.keep_of(seat, &mut test));
        kept
    }

    /// One seat's members that pass `test`.
    #[inline]
    pub fn keep_of(self, seat: Seat, mut test: impl FnMut(Card) -> bool) -> Self {
        let kept = self.iter_of(seat).map(|card| u64::from(test(card)) << card.place());
        Self::from_half(seat, kept.fold(0, BitOr::bitor))
    }
}

impl MonSet {
    /// The members that pass `test`.
    #[inline]
    pub fn keep(self, mut test: impl FnMut(Mon) -> bool) -> Self {
        Self(self.iter().map(|mon| u32::from(test(mon)) << mon.0).fold(0, BitOr::bitor))
    }

    pub fn when(self, holds: bool) -> Self {
        Self(self.0 * u32::from(holds))
    }

    /// The first of a seat's slots that is not a member.
    pub fn vacancy(self, seat: Seat) -> Mon {
        Mon::new(seat, (self.0 >> Mon::new(seat, 0).0).trailing_ones() as u8)
    }
}
