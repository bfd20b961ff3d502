//! The Pokémon TCG rules engine.

mod cards;
mod deck;
mod ids;
mod printed;

pub use deck::{DECK_SIZE, Deck, DeckError, DeckFault};
pub use ids::{AttackId, CardId};
pub use printed::{CardKind, EnergyType, Printed, PrintedAttack, Tags};
