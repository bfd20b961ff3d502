//! Ladder episodes as a compact set of games, and as teachers.
//!
//! [`read`] boils episodes down to [`Match`]es of a few hundred bytes, and [`import`] keeps those in
//! a folder that [`read`] also takes. [`Teachers`] chooses the decisions to imitate.
//! `docs/ladder.md` is the manual.
//!
//! ```
//! let saved_games = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays");
//! let set = tempfile::tempdir()?;
//! let imported = tcg_ladder::import(&[saved_games], set.path(), &|_done, _total| ())?;
//!
//! let ladder = tcg_ladder::read(&[set.path()], &|_done, _total| ())?;
//! assert_eq!(ladder.matches.len(), imported.added.episodes);
//!
//! let winners = tcg_ladder::Teachers { won: Some(true), ..Default::default() };
//! assert!(winners.choose(ladder.matches).games() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod gather;
mod manifest;
mod matches;
mod set;
mod tape;
mod teachers;

pub use chrono::NaiveDate as Date;
pub use error::Error;
pub use gather::{Imported, Ladder, Progress, import, read};
pub use matches::{Counts, Match, Played, Rating};
pub use tcg_cabt::Ending;
pub use teachers::{Lessons, Teachers};
