//! The simulator's JSON, under its own names.
//!
//! Unknown fields are ignored and unknown enum members read as `Unknown`, because the simulator
//! gains both between releases. Card names are not kept.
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

/// The game after one step: with nothing hidden, or as one seat observes it.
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

/// What an agent is handed at each of its prompts.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    select: Option<Select>,
    #[serde(default)]
    logs: Vec<Log>,
    current: Option<Board>,
    /// The seconds left on the seat's clock for this game. Only Kaggle gives it.
    pub remaining_overage_time: Option<f64>,
}

impl Observation {
    /// Reads the JSON that the simulator or Kaggle gives.
    pub fn parse(json: &str) -> Result<Observation, serde_json::Error> {
        crate::episode::json::from_str(json)
    }

    /// Whether it is Kaggle's first call of a match, which wants the deck's card ids.
    pub fn asks_for_deck(&self) -> bool {
        self.select.is_none()
    }

    /// The prompt, if there is one, with the logs since the seat's last.
    pub fn into_frame(self) -> Option<Frame> {
        Some(Frame {
            selected: None,
            logs: self.logs,
            current: self.current?,
            select: self.select?,
        })
    }
}
