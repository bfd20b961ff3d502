//! The engine through its public interface. Recorded official games test the cards themselves.

mod decks;
mod fuzz;
mod knowledge;
mod odds;
mod scenarios;
mod support;
