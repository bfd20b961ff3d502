//! The official simulator's games: playing, reading and checking them.
//!
//! Whether it comes from the [`Simulator`], a Kaggle [`Episode`] or a saved file, a game is a
//! [`Recording`]: two deck lists and a [`protocol::Frame`] for every step, with nothing hidden.
//!
//! ```
//! // Replays a saved official game on our engine, comparing every step.
//! let game = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays/lopunny-lucario.json.zst");
//! let checked = tcg_cabt::verify(&[game], &tcg_features::Encoder::new())?;
//! assert!(matches!(checked[..], [(_, tcg_cabt::Verdict::Matched(_), _)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod episode;
mod follow;
mod observations;
mod parity;
pub mod protocol;
mod recording;
pub mod simulator;
mod texts;
mod track;
mod verify;

pub use episode::{Episode, Skip};
pub use follow::{Difference, FollowError, Follower, follow, follow_with};
pub use parity::{ParityGame, parity_game};
pub use recording::{Ending, Recording};
pub use simulator::{Simulator, SimulatorError};
pub use texts::Texts;
pub use track::{Agreement, Surprise, Tracker};
pub use verify::{Verdict, verify};
