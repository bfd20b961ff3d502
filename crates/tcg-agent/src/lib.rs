//! Pokémon players that need no libtorch.
//!
//! ```
//! use tcg_agent::Scripted;
//! use tcg_core::State;
//! use tcg_game::{BySeat, Game, Player, Seed, Stop, Table};
//!
//! let decks = BySeat([tcg_decks::load("dragapult")?, tcg_decks::load("lucario")?]);
//! let (mut table, mut rng) = (Table::<State>::new(&decks, Seed(7)), Seed(8).rng());
//! while let Stop::Decide(seat) = table.stop() {
//!     table.play(Scripted.choose(table.game().view(seat), table.actions(), &mut rng));
//! }
//! # Ok::<(), tcg_decks::LoadError>(())
//! ```

mod belief;
mod clock;
mod prover;
mod scripted;

pub use belief::Belief;
pub use clock::Clock;
pub use prover::Prover;
pub use scripted::Scripted;
