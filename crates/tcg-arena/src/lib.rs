//! Sequential matches, series, and tournaments whose results are kept. `docs/evaluation.md` is the
//! manual.
//!
//! It decides which games are played and what they show. A *host* plays them: a function from a
//! batch of [`Deal`](tcg_rollout::Deal)s to each one's [`Ending`], with any detail that it likes.
//!
//! ```
//! use tcg_arena::{Ending, Plan};
//! use tcg_game::Seed;
//! use tcg_rollout::Deal;
//!
//! let host = |deals: &[Deal]| Ok::<_, ()>(vec![(Ending::Won, ()); deals.len()]);
//! let plan = Plan { games: 1000, best_of: 3, seed: Seed(0), threads: 2, sequential: Some(0.0) };
//! let results = plan.measure(50, host, |_series| Ok(()))?;
//! assert_eq!(results.score().wins, 50);
//! # Ok::<(), ()>(())
//! ```

mod ending;
mod ledger;
mod plan;
mod series;
mod tournament;
mod workers;

pub use ending::{Ending, Unfinished};
pub use ledger::{Ledger, LedgerError};
pub use plan::{Comparison, Plan};
pub use series::Series;
pub use tournament::{Entry, Identity, Matchup, Matchups, Tournament};
