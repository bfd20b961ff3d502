//! Plays games on the official simulator.

use std::time::{Duration, Instant};

use rand::Rng;
use rand::seq::index;
use serde::Deserialize;
use tcg_core::Deck;
use tcg_simulator::{DECK_SIZE, Library, location};

use crate::Recording;
use crate::episode::json;
use crate::protocol::Select;

/// Far above any real game. The simulator has no limit of its own, and Abilities can loop.
pub const DEFAULT_STEP_CAP: usize = 5_000;

/// Why a game could not be played.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum SimulatorError {
    #[error(transparent)]
    Library(#[from] tcg_simulator::Error),
    #[error("seat {seat}'s deck has {cards} cards; {DECK_SIZE} are needed")]
    DeckSize { seat: usize, cards: usize },
    #[error("the official simulator's JSON is not as expected: {0}")]
    Json(#[from] serde_json::Error),
}

/// The official simulator, engine version 2. Threads may share it, or each load it.
#[derive(Clone, Copy)]
pub struct Simulator {
    library: &'static Library,
    step_cap: usize,
}

impl Simulator {
    /// Loads the library that `TCG_SIMULATOR` names, or else the one that `cargo xtask` fetched.
    pub fn load() -> Result<Simulator, SimulatorError> {
        Ok(Simulator { library: Library::get()?, step_cap: DEFAULT_STEP_CAP })
    }

    /// Cuts games off as [`Ending::Unfinished`](crate::Ending) after this many answers.
    pub fn with_step_cap(self, step_cap: usize) -> Simulator {
        Simulator { step_cap, ..self }
    }

    /// Plays one game, with `choose` answering both seats' prompts. The simulator takes no seed.
    pub fn play(
        &self,
        decks: [Vec<u32>; 2],
        mut choose: impl FnMut(&Select) -> Vec<usize>,
    ) -> Result<Recording, SimulatorError> {
        self.play_observed(decks, |_, select, _| choose(select))
    }

    /// As [`Simulator::play`]; `choose` gets the seat, the prompt and the observation's JSON.
    pub fn play_observed(
        &self,
        decks: [Vec<u32>; 2],
        mut choose: impl FnMut(usize, &Select, &str) -> Vec<usize>,
    ) -> Result<Recording, SimulatorError> {
        let sized = |seat: usize| {
            let deck = decks[seat].as_slice();
            deck.try_into().map_err(|_| SimulatorError::DeckSize { seat, cards: deck.len() })
        };
        let mut battle = self.library.start(&[sized(0)?, sized(1)?])?;
        for step in 0.. {
            // Observing is what records a frame, so the last position is observed too.
            let text = battle.observe()?;
            let Prompt { select, current } = json::from_str(text)?;
            if current.result >= 0 || step == self.step_cap {
                break;
            }
            let answer = choose(current.your_index, &select, text);
            battle.select(&answer)?;
        }
        let frames = json::from_str(battle.frames()?)?;
        let build = Some(location::BUILD.into());
        Ok(Recording { engine_version: 2, build, decks, frames, forfeited_by: None })
    }

    /// Plays uniformly at random. Returns the number of answers and the time that the simulator
    /// spent on them, which leaves out starting the game and all JSON.
    pub fn time_random_game(
        &self,
        decks: [Deck; 2],
        rng: &mut impl Rng,
    ) -> Result<(u64, Duration), SimulatorError> {
        let mut battle =
            self.library.start(&decks.map(|deck| deck.cards().map(|card| card.number().into())))?;
        let (mut steps, mut time) = (0, Duration::ZERO);
        loop {
            let Prompt { select, current } = json::from_str(battle.observe()?)?;
            if current.result >= 0 || steps == self.step_cap as u64 {
                return Ok((steps, time));
            }
            let count = rng.random_range(select.min_count..=select.max_count);
            let answer = index::sample(rng, select.option.len(), count).into_vec();
            let start = Instant::now();
            battle.select(&answer)?;
            (steps, time) = (steps + 1, time + start.elapsed());
        }
    }
}

#[derive(Deserialize)]
struct Prompt {
    select: Select,
    current: Progress,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Progress {
    your_index: usize,
    result: i8,
}
