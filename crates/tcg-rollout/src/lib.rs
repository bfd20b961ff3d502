//! Self-play actors and matches, over any game and any evaluator.
//!
//! [`Actors`] collect [`Rollout`]s for a learner, and a [`Match`] measures one player against
//! another. Both can search. Nothing here links a tensor library.
//!
//! ```
//! use std::sync::Arc;
//!
//! use tcg_game::{BySeat, RandomPlayer, Seed, toy};
//! use tcg_rollout::{Contestant, Deadline, Match, Weighted};
//!
//! let contest = Match::<toy::Tricks> {
//!     players: [Contestant::Rules(&toy::Thrifty), Contestant::Rules(&RandomPlayer)],
//!     thinking: [None, None],
//!     encoder: Arc::new(toy::Encoder::default()),
//!     setups: &Weighted::one(BySeat([8, 8])),
//!     games: 200,
//!     seed: Seed(1),
//! };
//! assert!(contest.play(&Deadline::default(), |_| ())?.rate() > 0.5);
//! # Ok::<(), tcg_rollout::RolloutError>(())
//! ```

mod actor;
mod actors;
mod arena;
mod bout;
mod choice;
mod deadline;
mod deal;
mod error;
mod live;
mod opponent;
mod secrets;
mod sides;
mod stopwatch;
mod thinking;
mod trajectory;
mod weighted;

pub use actor::{Exploring, SelfPlay};
pub use actors::Actors;
pub use arena::{GAMES_PER_BATCH, Match};
pub use bout::{Dealer, Finished, Step};
pub use deadline::Deadline;
pub use deal::Deal;
pub use error::RolloutError;
pub use opponent::{Opponent, Pairing, Pilot};
pub use secrets::Reveal;
pub use sides::{Contestant, Sides};
pub use stopwatch::Stopwatch;
pub use tcg_stats::{Score, Verdict};
pub use thinking::Thinking;
pub use trajectory::{Ending, Move, Rollout, Trajectory};
pub use weighted::Weighted;

/// A game is abandoned after this many decisions, and is then neither won nor lost.
pub const MAX_DECISIONS: u32 = 5_000;
