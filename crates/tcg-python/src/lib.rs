//! The native half of the Python package `tcg`. `docs/python.md` is its manual.
//!
//! ```python
//! import tcg
//!
//! print(tcg.arena("default", lambda game: 0, "dragapult", games=100))
//! ```

mod arena;
mod arrays;
mod cards;
mod checks;
mod env;
mod game;
mod option;
mod player;
mod tracker;
mod view;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arena::{Score, arena},
        arrays::schema,
        cards::{Card, Deck, builtin_decks},
        env::VectorEnv,
        game::Game,
        option::Choice,
        player::{Judgement, Player, winning_move},
        tracker::Tracker,
        view::{Pokemon, Side, View},
    };
}
