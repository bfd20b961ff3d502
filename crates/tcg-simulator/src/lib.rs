//! Finds and calls the official simulator's shared library.
//!
//! This crate is the whole foreign boundary. It hands over JSON as text and knows no rules, so the
//! generator of the card tables can use it before the engine compiles.
//!
//! ```
//! # if tcg_simulator::Library::get().is_err() { return Ok(()) }
//! // Four Dreepy and 56 Psychic Energy.
//! let deck = std::array::from_fn(|at| if at < 4 { 119 } else { 5 });
//! let mut battle = tcg_simulator::Library::get()?.start(&[deck, deck])?;
//! assert!(battle.observe()?.contains("select"));
//! battle.select(&[0])?;
//! # Ok::<(), tcg_simulator::Error>(())
//! ```

mod error;
#[allow(unsafe_code, reason = "the simulator is a C library")]
mod library;
pub mod location;

pub use error::Error;
pub use library::{Battle, DECK_SIZE, Library};
