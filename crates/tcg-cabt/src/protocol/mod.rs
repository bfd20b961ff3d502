//! The simulator's JSON, under its own names.
//!
//! Unknown fields are ignored and unknown enum members read as `Unknown`, because the simulator
//! gains both between releases. Card names and the seats' own observations are not kept.
#![allow(missing_docs, reason = "the names are the protocol's own")]

mod board;
mod codes;
mod log;
mod select;

use serde::{Deserialize, Serialize};

pub use board::{Board, Card, Player, Pokemon};
pub use codes::{Area, Context, SelectType, SpecialCondition};
pub use log::Log;
pub use select::{Select, SelectOption};

/// The game after one step, with nothing hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The answer to the previous frame's `select`, which led here. `None` in a game's first frame.
    pub selected: Option<Vec<usize>>,
    /// What that answer caused.
    pub logs: Vec<Log>,
    pub current: Board,
    /// The next prompt. Once the game is over it has no options, and the rest of it is stale.
    pub select: Select,
}
