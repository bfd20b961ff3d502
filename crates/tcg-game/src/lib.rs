//! What a game must offer for the generic model, rollout and learning crates to work on it.
//!
//! A [`Game`] stops for decisions and for chance, and owns no generator. A [`Table`] pairs it
//! with a seeded one. An [`Encode`] turns one seat's view into a [`Batch`] for a network, and a
//! [`Player`] chooses without one.
//!
//! ```
//! use tcg_game::{Game, Player, Seed, Stop, Table, toy::{Thrifty, Tricks}};
//!
//! let (mut table, mut rng) = (Table::<Tricks>::new(&8, Seed(1)), Seed(2).rng());
//! while let Stop::Decide(seat) = table.stop() {
//!     table.play(Thrifty.choose(table.game().view(seat), table.actions(), &mut rng));
//! }
//! assert!(table.actions().is_empty());
//! ```

mod batch;
pub mod conformance;
mod encode;
mod evaluate;
mod game;
mod lesson;
mod player;
mod seat;
mod seed;
mod table;
pub mod toy;

pub use batch::{Batch, NO_TOKEN, Pointers, Rows};
pub use encode::{Encode, Feature, ItemTable, Kind, RowSchema, Schema};
pub use evaluate::{Chances, Evaluate, EvaluateError, Evaluation, best, certain};
pub use game::{Chance, Game, Outcome, Status, fingerprint};
pub use lesson::{Course, Lesson, held_out};
pub use player::{Player, RandomPlayer};
pub use seat::{BySeat, Seat};
pub use seed::{GameRng, Seed};
pub use table::{Stop, Table, settle};
