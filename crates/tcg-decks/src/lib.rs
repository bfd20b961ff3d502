//! Deck lists as people write them, and the built-in decks.
//!
//! ```
//! let deck = tcg_decks::load("dragapult")?;
//! let text = tcg_decks::to_live(&deck);
//! assert!(text.contains("4 Dreepy TWM 128"));
//! assert_eq!(tcg_decks::parse(&text)?.deck, deck);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fault;
mod grammar;
mod load;
mod names;
mod parse;
mod print;
mod printings;
mod random;
mod resolve;

pub use fault::{AtLine, Fault, Note, ParseError};
pub use load::{LoadError, builtin, load, load_folder, load_with_notes};
pub use names::search;
pub use parse::{Parsed, parse};
pub use print::{label, to_live};
pub use printings::Printing;
pub use random::{basic_energy, random};
