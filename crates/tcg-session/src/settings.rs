use serde::{Deserialize, Serialize};
use tcg_core::State;
use tcg_game::Seed;
use tcg_search::Brain;

/// What makes a session's choices. A network reads the inputs of [`encoder`](crate::encoder).
pub type Mind = Brain<State>;

/// How a session thinks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Proving and searching stop once a game has taken this long, if its own clock is longer.
    pub think_seconds: Option<f64>,
    /// Whether to look for a forced win before each decision.
    pub prover: bool,
    /// The most simulations of search for one decision, as far as the clock allows.
    pub search: Option<u32>,
    /// Decides the session's own random choices.
    pub seed: Seed,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { think_seconds: None, prover: true, search: None, seed: Seed(0) }
    }
}
