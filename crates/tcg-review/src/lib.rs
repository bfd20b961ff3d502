//! Why a Pokémon game was lost, and saved games that outlast changes to the rules.
//! `docs/evaluation.md` describes the file.
//!
//! ```
//! use tcg_review::SavedGame;
//!
//! let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1.game.zst");
//! let game = SavedGame::read(file.as_ref())?;
//! println!("turn {}: {:?}", game.steps[40].board.turn, game.steps[40].choice());
//! let resumed = game.resume(40)?;
//! assert!(resumed.step <= 40);
//! # Ok::<(), tcg_review::ReviewError>(())
//! ```

mod board;
mod cause;
mod choice;
mod error;
mod file;
mod missed;
mod resume;
mod saved;
mod walk;

pub use board::{Board, Effect, Pokemon, Side};
pub use cause::Cause;
pub use choice::{Choice, ChoiceKind};
pub use error::ReviewError;
pub use file::EXTENSION;
pub use missed::missed_win;
pub use resume::Resumed;
pub use saved::{Decision, Luck, Outcome, SavedGame};
pub use walk::Walk;
