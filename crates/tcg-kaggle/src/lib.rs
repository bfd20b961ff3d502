//! Kaggle submissions, and games against other people's.
//!
//! A [`Submission`] packs one of our players as an archive, and [`rehearse`] tries an archive under
//! Kaggle's own loader. A [`Referee`] plays games on the official simulator between [`Entrant`]s:
//! our own players, or anyone's [`Agent`] in a process of its own. `docs/kaggle.md` has the rest.
//!
//! ```
//! use std::sync::Arc;
//!
//! use tcg_kaggle::{Ending, Entrant, Referee};
//! use tcg_session::{Mind, Settings};
//!
//! let (deck, settings) = (tcg_decks::load("dragapult")?, Settings::default());
//! let ours = Entrant::Ours { deck, mind: Mind::Rules(&tcg_agent::Scripted), settings };
//! if let Ok(referee) = Referee::new() {
//!     let game = referee.play([&ours, &ours])?;
//!     assert!(matches!(game.ending, Ending::WonBy(_) | Ending::Draw));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod archive;
mod episode;
mod error;
mod portability;
mod process;
mod python;
mod referee;
mod rehearsal;
mod submission;
mod submitted;

pub use agent::Agent;
pub use episode::Episode;
pub use error::KaggleError;
pub use referee::{Ending, Entrant, Fault, FaultKind, Played, Referee};
pub use rehearsal::{Rehearsal, rehearse};
pub use submission::{Packed, Submission};
pub use submitted::{Status, Submitted};
pub use tcg_simulator::location::BUILD as SIMULATOR_BUILD;
