//! Two-player Splendor, as a [`tcg_game::Game`], with its [`Encoder`] and a [`Scripted`] player.
//!
//! ```
//! use splendor::{Scripted, Splendor};
//! use tcg_game::{Game, Player, Seat, Seed, Stop, Table};
//!
//! let (mut table, mut rng) = (Table::<Splendor>::new(&(), Seed(7)), Seed(8).rng());
//! while let Stop::Decide(seat) = table.stop() {
//!     table.play(Scripted.choose(table.game().view(seat), table.actions(), &mut rng));
//! }
//! let view = table.game().view(Seat::Zero);
//! assert!(view.mine().points.max(view.theirs().points) >= splendor::GOAL);
//! ```

mod action;
mod cards;
mod encode;
mod gems;
mod holdings;
mod options;
mod rules;
#[cfg(test)]
mod scenarios;
mod scripted;
mod state;
mod view;

pub use action::Action;
pub use cards::{Card, Level, Noble};
pub use encode::Encoder;
pub use gems::{Gem, Gems};
pub use holdings::Holdings;
pub use rules::{GOAL, IDLE_ROUND_LIMIT, TOKEN_LIMIT};
pub use scripted::Scripted;
pub use state::Splendor;
pub use view::{Glimpse, View};
