use std::fmt;
use std::ops::{Add, AddAssign, Index, Sub};

/// A kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gem {
    /// Diamond.
    White,
    /// Sapphire.
    Blue,
    /// Emerald.
    Green,
    /// Ruby.
    Red,
    /// Onyx.
    Black,
    /// Stands in for any colour when paying.
    Gold,
}

impl Gem {
    /// Every kind, in the order of [`Gems`].
    pub const ALL: [Gem; 6] = [Gem::White, Gem::Blue, Gem::Green, Gem::Red, Gem::Black, Gem::Gold];
    /// Every kind but gold.
    pub const COLOURS: [Gem; 5] = [Gem::White, Gem::Blue, Gem::Green, Gem::Red, Gem::Black];
}

/// A count for each [`Gem`]: tokens, bonuses or a cost.
///
/// The arithmetic treats the six bytes as one word, which is exact while a total is under 128.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Gems(pub [u8; 6]);

const ONE_EACH: u64 = 0x0101_0101_0101;
const TOP_BITS: u64 = ONE_EACH << 7;

impl Gems {
    /// None of any kind.
    pub const NONE: Gems = Gems([0; 6]);

    /// `count` of one kind.
    #[inline]
    pub const fn of(count: u8, gem: Gem) -> Gems {
        Gems::from_word((count as u64) << (8 * gem as u32))
    }

    /// The sum over all kinds.
    #[inline]
    pub const fn total(self) -> u8 {
        // The product's sixth byte collects all six.
        (self.word().wrapping_mul(ONE_EACH) >> 40) as u8
    }

    /// What is left of each kind once `other` is taken away, and never less than none.
    #[inline]
    pub const fn beyond(self, other: Gems) -> Gems {
        // A byte's top bit survives the subtraction unless that byte had to borrow.
        let difference = (self.word() | TOP_BITS) - other.word();
        let kept = difference & TOP_BITS;
        Gems::from_word(difference & (kept - (kept >> 7)))
    }

    /// Whether there are at least as many of every kind as in `other`.
    #[inline]
    pub const fn covers(self, other: Gems) -> bool {
        ((self.word() | TOP_BITS) - other.word()) & TOP_BITS == TOP_BITS
    }

    /// A bit for each colour that has at least `least`, white lowest.
    #[inline]
    pub(crate) const fn colours_with(self, least: u8) -> u8 {
        let enough = ((self.word() | TOP_BITS) - ONE_EACH * least as u64) >> 7 & ONE_EACH;
        // The product moves the low bit of byte n to bit 56 + n.
        (enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8 & 0b1_1111
    }

    /// Visits each distinct way to pick exactly `count` of these, in a fixed order.
    pub(crate) fn for_each_pick(self, count: u8, visit: &mut impl FnMut(Gems)) {
        fn extend(picked: u64, mut pool: u64, count: u8, visit: &mut impl FnMut(Gems)) {
            if count == 0 {
                return visit(Gems::from_word(picked));
            }
            while pool != 0 {
                let one = 1 << (pool.trailing_zeros() & !7);
                extend(picked + one, pool - one, count - 1, visit);
                pool &= !(one * 0xff);
            }
        }
        extend(0, self.word(), count, visit);
    }

    #[inline]
    pub(crate) const fn word(self) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }

    #[inline]
    const fn from_word(word: u64) -> Gems {
        let [a, b, c, d, e, f, ..] = word.to_le_bytes();
        Gems([a, b, c, d, e, f])
    }
}

impl Add for Gems {
    type Output = Gems;

    #[inline]
    fn add(self, other: Gems) -> Gems {
        Gems::from_word(self.word() + other.word())
    }
}

impl AddAssign for Gems {
    #[inline]
    fn add_assign(&mut self, other: Gems) {
        *self = *self + other;
    }
}

impl Sub for Gems {
    type Output = Gems;

    /// For when `self` covers `other`; [`Gems::beyond`] serves otherwise.
    #[inline]
    fn sub(self, other: Gems) -> Gems {
        debug_assert!(self.covers(other), "{self:?} lacks some of {other:?}");
        Gems::from_word(self.word().wrapping_sub(other.word()))
    }
}

impl Index<Gem> for Gems {
    type Output = u8;

    #[inline]
    fn index(&self, gem: Gem) -> &u8 {
        &self.0[gem as usize]
    }
}

impl fmt::Debug for Gems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = Gem::ALL.into_iter().zip(self.0);
        out.debug_map().entries(counts.filter(|&(_, count)| count > 0)).finish()
    }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use proptest::array::uniform6;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(5_000) })]

        #[test]
        fn whole_word_arithmetic_matches_byte_by_byte(a in uniform6(0..21_u8), b in uniform6(0..8_u8), least in 1..5_u8) {
            prop_assert_eq!(Gems(a).total(), a.iter().sum::<u8>());
            prop_assert_eq!(Gems(a) + Gems(b), Gems(from_fn(|at| a[at] + b[at])));
            prop_assert_eq!(Gems(a).beyond(Gems(b)), Gems(from_fn(|at| a[at].saturating_sub(b[at]))));
            prop_assert_eq!(Gems(a).covers(Gems(b)), (0..6).all(|at| a[at] >= b[at]));
            prop_assert_eq!(Gems(b).colours_with(least), (0..5).map(|at| u8::from(b[at] >= least) << at).sum::<u8>());
        }
    }
}
