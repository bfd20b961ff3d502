//! The sections of a recipe. `docs/training.md` and `docs/league.md` explain each key.

use serde::{Deserialize, Serialize};
use tcg_model::Precision;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cloning {
    pub time_share: f64,
    pub games: u32,
    pub random_share: f64,
    pub passes: u32,
    pub learning_rate: f64,
    pub value_weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reward {
    pub step: f64,
    pub shaping: f64,
    pub discount: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ppo {
    pub lambda: f64,
    pub clip: f64,
    pub passes: u32,
    pub learning_rate: Schedule,
    pub entropy: Schedule,
    pub anchor_kl: Schedule,
    pub value_weight: f64,
    pub outcome_weight: f64,
    pub advantage_share: f64,
    pub critic: bool,
    pub optimiser: Optimiser,
}

/// What trains the large matrices. The rest is always Adam's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Optimiser {
    Adam,
    Muon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Search {
    /// With none, the recipe is PPO.
    pub simulations: u32,
    pub noise: f64,
    pub temperature: f64,
    pub lambda: f64,
    pub window: usize,
    pub reuse: f64,
    pub learning_rate: Schedule,
    pub value_weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Policy {
    pub average_share: f64,
    /// With 0, the start stays the best policy.
    pub promotion_every: u64,
    pub promotion_games: u32,
    pub promotion_score: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct League {
    pub opponents: Opponents,
    pub least_self_play: f64,
    pub most_self_play: f64,
    pub snapshots: usize,
    pub snapshot_every: u64,
    pub recent_games: u32,
}

/// Whom a run plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponents {
    /// The learner has both seats.
    #[serde(rename = "self")]
    Itself,
    /// Itself, its start, its snapshots, and a seat for each entry of the field.
    League,
    /// Only [`crate::Task::target`].
    Target,
}

/// How a game that is played with lists varies them. Whoever makes the [`crate::Task`] applies it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variety {
    /// Whether both seats draw from the field.
    pub generalist: bool,
    /// The share of a generalist's games with the same list on both sides.
    pub mirrors: f64,
    /// The share of the draws in which every archetype is equally likely. The rest go by the field.
    pub balanced: f64,
    /// The share of the lists drawn from the field that are changed.
    pub mutated: f64,
    /// The most cards that such a change replaces.
    pub changes: usize,
    /// The share of them that a random list replaces.
    pub random: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sizes {
    pub precision: Precision,
    pub games_per_actor: usize,
    pub streak: usize,
    pub iteration_moves: usize,
    pub overlap: f64,
    pub minibatch: usize,
    pub cloning_minibatch: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Measure {
    pub time_share: f64,
    pub games: u32,
    pub final_games: u32,
}

/// A value that depends on the moves trained, so that a resumed run goes on where it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "expected a number, or { start = NUMBER, end = NUMBER, moves = COUNT }")]
pub(crate) enum Schedule {
    Constant(f64),
    Linear { start: f64, end: f64, moves: u64 },
}

impl Schedule {
    pub fn at(self, trained: u64) -> f64 {
        match self {
            Schedule::Linear { start, end, moves } if trained < moves => {
                start + (end - start) * trained as f64 / moves as f64
            }
            Schedule::Constant(value) | Schedule::Linear { end: value, .. } => value,
        }
    }
}
