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

impl Chance {
    /// Draws one outcome uniformly.
    pub fn sample(self, rng: &mut impl Rng) -> u8 {
        // Among many outcomes, a few blind tries are quicker than counting up to one.
        if self.among.count_ones() >= 12 {
            loop {
                let outcome = rng.next_u32() % u64::BITS;
                if self.among >> outcome & 1 != 0 {
                    return outcome as u8;
                }
            }
        }
        let mut among = self.among;
        for _ in 0..rng.random_range(0..among.count_ones().max(1)) {
            among &= among - 1;
        }
        among.trailing_zeros() as u8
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
