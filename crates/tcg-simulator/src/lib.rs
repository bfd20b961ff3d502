//! Finds and calls the official simulator's shared library.
//!
//! This crate is the whole foreign boundary. It hands over JSON as text and knows no rules, so the
//! generator of the card tables can use it before the engine compiles.

mod error;
#[allow(unsafe_code, reason = "the simulator is a C library")]
mod library;
pub mod location;

pub use error::Error;
pub use library::{Battle, DECK_SIZE, Library};
