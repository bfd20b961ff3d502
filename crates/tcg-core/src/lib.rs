//! The Pokémon TCG rules engine. It plays as Kaggle's `cabt` simulator (engine version 2) does.
//!
//! ```
//! use tcg_core::{CardId, Deck, State};
//! use tcg_game::{BySeat, Seed, Stop, Table};
//!
//! // Four Dreepy and 56 Psychic Energy.
//! let numbers = [119; 4].into_iter().chain([5; 56]);
//! let deck = Deck::new(&numbers.filter_map(CardId::new).collect::<Vec<_>>())?;
//!
//! let mut table = Table::<State>::new(&BySeat([deck, deck]), Seed(7));
//! while let Stop::Decide(_) = table.stop() {
//!     table.play(0);
//! }
//! # Ok::<(), tcg_core::DeckError>(())
//! ```

mod action;
mod book;
mod cards;
mod condition;
mod coverage;
mod deck;
pub mod effect;
mod ids;
mod machine;
mod printed;
mod query;
mod rules;
mod set;
mod state;
mod view;

pub use action::{Action, IllegalAction, Spot};
pub use condition::Condition;
pub use coverage::{Case, Coverage};
pub use deck::{DECK_SIZE, Deck, DeckError, DeckFault};
pub use effect::{Purpose, Zone};
pub use ids::{AttackId, CardId};
pub use machine::Request;
pub use printed::{CardKind, EnergyType, Printed, PrintedAttack, Tags};
pub use query::Energy;
pub use rules::{MENU_LIMIT, TURN_LIMIT};
pub use state::{Layout, LayoutError, PokemonLayout, Progress, SideLayout, State};
/// The traits and types that every game shares, so that a bot need not depend on them itself.
pub use tcg_game as game;
pub use view::{
    Afterstate, MarkView, Oracle, Outlook, Pause, PokemonView, PromptView, Prospect, TurnView, View,
};

/// The version of the official simulator's rules that this engine follows.
pub const ENGINE_VERSION: u32 = 2;
