use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// The generator behind every random choice. Its stream is the same on every platform.
pub type GameRng = rand_pcg::Pcg64Mcg;

/// A node in a tree of seeds, so that runs, rounds and games never share a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of this one's `index`-th part.
    pub fn child(self, index: u64) -> Seed {
        Seed(mix(mix(self.0).wrapping_add(index)))
    }

    /// A generator that starts from this seed.
    pub fn rng(self) -> GameRng {
        GameRng::seed_from_u64(self.0)
    }
}

/// The SplitMix64 finaliser: a bijection, so siblings cannot collide.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn neighbouring_runs_and_rounds_share_no_game_seed() {
        let mut seen = HashSet::new();
        for run in [7, 8] {
            for round in [1, 2] {
                for game in 0..10_000 {
                    assert!(seen.insert(Seed(run).child(round).child(game)));
                }
            }
        }
    }
}
