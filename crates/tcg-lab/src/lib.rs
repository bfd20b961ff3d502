//! Experiments on Pokémon decks. `docs/evaluation.md` is the manual.
//!
//! A [`Variant`] is a list with some cards changed. [`Shuffles`] deals it and the original alike, so
//! that their games differ by the change and little else. A [`Tuner`] searches for good changes.
//!
//! ```
//! use tcg_lab::Variant;
//!
//! let original = Variant::from(tcg_decks::load("dragapult")?);
//! let (dreepy, energy) = (tcg_decks::find("Dreepy")?[0], tcg_decks::find("Water Energy")?[0]);
//! let variant = original.swap(&[dreepy], &[energy])?;
//! assert!(variant.deck().cards().contains(&energy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod shuffles;
mod tuner;
mod variant;

pub use shuffles::Shuffles;
pub use tuner::{Tuned, Tuner};
pub use variant::{SwapError, Variant};
