//! One seat of a match on the official simulator: observations in, answers out.
//!
//! ```
//! use tcg_session::{Mind, Session, Settings};
//!
//! let mind = Mind::Rules(&tcg_agent::Scripted);
//! let mut session = Session::new(tcg_decks::load("dragapult")?, mind, Settings::default());
//!
//! // Kaggle first asks for the deck, and then for option indexes.
//! let deck = session.answer(r#"{"select": null, "current": null, "logs": []}"#);
//! assert_eq!(deck.len(), 60);
//! assert!(session.report().fallbacks.is_empty());
//! # Ok::<(), tcg_decks::LoadError>(())
//! ```

mod report;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod thinker;

pub use report::Report;
pub use session::Session;
pub use settings::{Mind, Settings};
pub use thinker::encoder;
