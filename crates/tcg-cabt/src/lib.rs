//! The official simulator's games: playing, reading and checking them.
//!
//! Whether it comes from the [`Simulator`], a Kaggle [`Episode`] or a saved file, a game is a
//! [`Recording`]: two deck lists and a [`protocol::Frame`] for every step, with nothing hidden.

pub mod episode;
pub mod protocol;
mod recording;
pub mod simulator;

pub use episode::{Episode, Skip};
pub use recording::{Ending, Recording};
pub use simulator::{Simulator, SimulatorError};
