//! Deck lists as people write them, the built-in decks, fields of decks, and exact odds.
//!
//! ```
//! let deck = tcg_decks::load("dragapult")?;
//! let text = tcg_decks::to_live(&deck);
//! assert!(text.contains("4 Dreepy TWM 128"));
//! assert_eq!(tcg_decks::parse(&text)?.deck, deck);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod fault;
mod field;
mod grammar;
mod load;
mod names;
mod odds;
mod parse;
mod print;
mod printings;
mod random;
mod resolve;

pub use compare::{Difference, compare};
pub use fault::{AtLine, Fault, Note, ParseError};
pub use field::{Entrant, Field};
pub use load::{LoadError, builtin, is_field_file, load, load_folder, load_with_notes};
pub use names::search;
pub use odds::{LAST_TURN, Odds, mulligan};
pub use parse::{Parsed, parse};
pub use print::{label, to_csv, to_live};
pub use printings::Printing;
pub use random::{basic_energy, random};
pub use resolve::{find, find_copies};
