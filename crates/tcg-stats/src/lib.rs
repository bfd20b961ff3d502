//! Intervals, sequential tests and ratings for the results of any two-player game.
//! `docs/evaluation.md` gives the methods.
//!
//! ```
//! use tcg_stats::{Score, Verdict};
//!
//! let score = Score { wins: 9, losses: 3, ..Score::default() };
//! assert_eq!(score.estimate().to_string(), "75.0% (95%: 46.8-91.1)");
//! assert_eq!(score.verdict(), Verdict::NotDecided);
//! ```

mod equilibrium;
mod estimate;
mod field;
mod ladder;
mod paired;
mod ratings;
pub mod regression;
mod sample;
mod score;

pub use equilibrium::{Equilibrium, equilibrium};
pub use estimate::{Estimate, Verdict};
pub use field::AgainstField;
pub use ladder::{LadderRating, simulate_ladder};
pub use paired::Paired;
pub use ratings::{Rating, bradley_terry};
pub use sample::Sample;
pub use score::Score;

/// The standard errors that a 95% interval reaches to each side.
pub const Z_95: f64 = 1.959_964;
