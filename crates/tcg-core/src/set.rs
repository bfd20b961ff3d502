//! Indexes of the cards and Pokémon in one game, and bit sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use tcg_game::Seat;

macro_rules! index_and_set {
    ($index:ident, $set:ident, $bits:ty, $half:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $index(u8);

        impl $index {
            pub const PER_SEAT: usize = <$half>::BITS as usize;

            pub const fn new(seat: Seat, place: u8) -> Self {
                Self(seat as u8 * Self::PER_SEAT as u8 + place)
            }

            pub const fn owner(self) -> Seat {
                if (self.0 as usize) < Self::PER_SEAT { Seat::Zero } else { Seat::One }
            }

            /// Its number among its owner's.
            pub const fn place(self) -> usize {
                self.0 as usize % Self::PER_SEAT
            }

            pub const fn set(self) -> $set {
                $set(1 << self.0)
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);

            pub const fn from_half(seat: Seat, half: $half) -> Self {
                match seat {
                    Seat::Zero => Self(half as $bits),
                    Seat::One => Self((half as $bits) << <$half>::BITS),
                }
            }

            /// One seat's members, as bits by place.
            pub const fn half(self, seat: Seat) -> $half {
                match seat {
                    Seat::Zero => self.0 as $half,
                    Seat::One => (self.0 >> <$half>::BITS) as $half,
                }
            }

            pub const fn of(self, seat: Seat) -> Self {
                Self::from_half(seat, self.half(seat))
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

            /// Like `iter` on one seat's members, on a word half as wide.
            #[allow(dead_code, reason = "only sets of cards are wide enough to gain by it")]
            pub fn iter_of(self, seat: Seat) -> impl Iterator<Item = $index> + Clone {
                let mut left = self.half(seat);
                std::iter::from_fn(move || {
                    let place = (left != 0).then(|| left.trailing_zeros() as u8)?;
                    left &= left - 1;
                    Some($index::new(seat, place))
                })
            }

/// The members that pass `test`.
            #[inline]
            pub fn keep(self, mut test: impl FnMut($index) -> bool) -> Self {
                let mut kept = 0;
                for seat in Seat::BOTH {
                    let (mut left, mut half): ($half, $half) = (self.half(seat), 0);
                    while left != 0 {
                        let place = left.trailing_zeros();
                        half |= <$half>::from(test($index::new(seat, place as u8))) << place;
                        left &= left - 1;
                    }
                    kept |= Self::from_half(seat, half).0;
                }
                Self(kept)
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
index_and_set!(Card, CardSet, u128, u64);
index_and_set!(Mon, MonSet, u32, u16);
