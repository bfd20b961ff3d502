use std::{
    fmt::Debug,
    hash::{BuildHasher, Hash},
};

use rand::Rng;

use crate::Seat;

/// A two-seat game whose whole progress is a plain value.
pub trait Game: Copy + Send + Sync + 'static {
    /// What differs between games before any chance, such as two deck lists.
    type Setup: Clone + Send + Sync + 'static;
    /// One option at a decision.
    type Action: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// What one seat knows. Players and encoders get nothing else.
    type View<'a>: Copy;

    /// The position before anything is dealt.
    fn new(setup: &Self::Setup) -> Self;

    /// What the game is waiting for.
    fn status(&self) -> Status;

    /// Replaces `out` with the distinct legal options, in a stable order.
    /// There is at least one whenever the status is [`Status::Act`].
    fn actions(&self, out: &mut Vec<Self::Action>);

    /// Plays one of [`Game::actions`] and runs, without chance, to the next stop.
    fn apply(&mut self, action: Self::Action);

    /// Answers [`Status::Chance`] with the position of one set bit of [`Chance::among`].
    fn resolve(&mut self, outcome: u8);

    /// The position as `seat` knows it.
    fn view(&self, seat: Seat) -> Self::View<'_>;

    /// Deals again all that is hidden from `seat`, which must be the seat to act.
    /// Its view does not change.
    fn redeal(&mut self, seat: Seat, rng: &mut impl Rng);

    /// The [`fingerprint`] of all that the seat to act knows, its options included. Search tells
    /// positions apart by it. Without one it hashes their encoding, which is many times slower.
    fn fingerprint(_view: Self::View<'_>) -> Option<u64> {
        None
    }
}

/// A quick 64-bit hash that is the same in every process.
#[inline]
pub fn fingerprint(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A decision by this seat.
    Act(Seat),
    /// A random outcome.
    Chance(Chance),
    /// Nothing: the game has ended.
    Over(Outcome),
}

/// A request for one of several equally likely outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// One set bit for each outcome; never zero.
    pub among: u64,
}

/// For each byte, the positions of its set bits.
static NTH_BIT: [[u8; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        if byte >> bit & 1 != 0 {
            table[byte][(byte % (1_usize << bit)).count_ones() as usize] = bit as u8;
        }
        at += 1;
    }
    table
};

impl Chance {
    /// Draws one outcome uniformly.
    #[inline]
    pub fn sample(self, rng: &mut impl Rng) -> u8 {
        // Counts and selects a byte at a time: any loop here would be a mispredicted branch.
        const ONES: u64 = u64::MAX / 0xff;
        let pairs = self.among - (self.among >> 1 & (0x55 * ONES));
        let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
        let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
        let rank = ((u128::from(rng.next_u64()) * u128::from(running >> 56)) >> 64) as u64;
        let passed = (((rank * ONES) | (0x80 * ONES)) - running) >> 7 & ONES;
        let shift = (passed.wrapping_mul(ONES) >> 56) % 8 * 8;
        let within = rank.wrapping_sub(running << 8 >> shift) % 8;
        shift as u8 + NTH_BIT[usize::from((self.among >> shift) as u8)][within as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won.
    Win(Seat),
    /// Neither seat won.
    Draw,
}

impl Outcome {
    /// 1 for a win by `seat`, -1 for a loss and 0 for a draw.
    pub fn reward(self, seat: Seat) -> f32 {
        match self {
            Outcome::Win(winner) if winner == seat => 1.0,
            Outcome::Win(_) => -1.0,
            Outcome::Draw => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    #[test]
    fn every_outcome_is_equally_likely_and_no_other_comes() {
        let mut rng = Seed(1).rng();
        for among in [1, 1 << 63, 0b11, u64::MAX, 0x8001_00ff_0000_a510, rng.random()] {
            let mut counts = [0; 64];
            for _ in 0..1_000 * u64::count_ones(among) {
                counts[usize::from(Chance { among }.sample(&mut rng))] += 1;
            }
            for (bit, count) in counts.into_iter().enumerate() {
                let expected = if among >> bit & 1 == 0 { 0..1 } else { 870..1_130 };
                assert!(expected.contains(&count), "{among:#x}: bit {bit} came {count} times");
            }
        }
    }
}
