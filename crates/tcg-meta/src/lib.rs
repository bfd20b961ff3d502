//! A picture of the field from the results of games: archetypes, their shares and matchups, and
//! their strength with the pilot's skill held equal. `docs/meta.md` gives the methods.
//!
//! ```
//! use tcg_meta::{Games, Meta, Record, Winner};
//!
//! let ids = |name| tcg_decks::load(name).map(|it| it.cards().map(|card| card.number().into()));
//! let (dragapult, lucario) = (ids("dragapult")?, ids("lucario")?);
//! let mut games = Games::default();
//! games.add(Record {
//!     decks: [&dragapult, &lucario],
//!     teams: Some(["Red", "Blue"]),
//!     winner: Winner::First,
//!     date: None,
//!     rating: None,
//! });
//! let meta = Meta::of(&games);
//! assert_eq!(meta.archetypes[0].name, "Dragapult ex");
//! assert_eq!((meta.archetypes[0].share, meta.archetypes[0].results.win_rate), (0.5, 1.0));
//! # Ok::<(), tcg_decks::LoadError>(())
//! ```

mod archetypes;
mod chart;
mod files;
mod games;
mod matchups;
mod meta;
mod shares;
mod sheets;
mod strength;
mod text;

pub use archetypes::archetypes_of;
pub use chrono::NaiveDate as Date;
pub use files::WriteError;
pub use games::{Games, Record, Winner};
pub use matchups::{Cycle, Matchup, Results};
pub use meta::{Archetype, List, Meta, Team};
pub use shares::{Band, Slice};
pub use strength::Strength;
pub use text::{percent, table};
