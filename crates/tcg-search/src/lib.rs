//! Tree search (PUCT) over what one seat knows, for any game.
//!
//! A [`Search`] never calls a network. It hands out [`Leaf`]s and is resumed with their scores, so
//! the leaves of many searches, or many leaves of one, share a batch. [`finish`] does that with a
//! [`Judge`]. Each simulation deals the hidden cards anew, so no search can peek.
//! `docs/search.md` is the manual.
//!
//! ```
//! use std::sync::Arc;
//!
//! use tcg_game::toy::{Action, Encoder, Thrifty, Tricks};
//! use tcg_game::{Seed, Table};
//! use tcg_search::{Budget, Playouts, Search, Settings, finish};
//!
//! let table = Table::<Tricks>::new(&4, Seed(1));
//! let mut search = Search::new(Arc::new(Encoder::default()), Settings::default(), Seed(2));
//! search.start(table.game(), Budget::simulations(200))?;
//! finish(&mut [&mut search], &mut Playouts::new(&Thrifty, Seed(3)))?;
//! assert_ne!(table.actions()[search.best()], Action::Fold);
//! # Ok::<(), tcg_search::SearchError>(())
//! ```

mod brain;
mod error;
mod finishers;
mod judge;
mod node;
mod playouts;
mod search;
mod settings;
mod tree;
mod walk;

pub use brain::{Brain, Verdict, log_sum_exp};
pub use error::SearchError;
pub use judge::{Judge, Leaf, Network, Reply, Uniform, advance, finish};
pub use playouts::Playouts;
pub use search::{Choice, Search};
pub use settings::{Budget, Horizon, Sampling, Settings};
