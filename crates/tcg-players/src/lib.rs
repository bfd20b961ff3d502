//! Players by name, and the trained policies that ship with the toolkit.
//!
//! A name is `default`, `scripted`, `random`, a run folder, a policy file or an ONNX file, and may
//! end in `+search` or `+search=N`. Only an ONNX file needs anything outside this crate.
//!
//! ```
//! use tcg_core::State;
//! use tcg_game::{BySeat, Seed};
//! use tcg_players::{Named, Playable};
//! use tcg_rollout::{Deadline, Match, Weighted};
//!
//! let [ours, theirs] = ["default", "random"].map(|name| Named::<State>::new(name.as_ref())?.load());
//! let (ours, theirs, deck) = (ours?, theirs?, tcg_decks::load("dragapult")?);
//! let contest = Match {
//!     players: [(&ours).into(), (&theirs).into()],
//!     thinking: [None, None],
//!     encoder: State::encoder(),
//!     setups: &Weighted::even([BySeat([BySeat([deck, deck]); 2])])?,
//!     games: 10,
//!     seed: Seed(1),
//! };
//! assert!(contest.play(&Deadline::default(), |_| ())?.wins >= 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod named;
mod playable;
mod shipped;

pub use error::PlayerError;
pub use named::{Named, USUAL_SIMULATIONS, split_search};
pub use playable::Playable;
pub use shipped::Shipped;
pub use tcg_search::Brain;
