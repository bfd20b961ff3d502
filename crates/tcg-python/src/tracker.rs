use std::sync::Arc;

use pyo3::{exceptions::PyValueError, prelude::*, types::PyString};
use tcg_agent::Belief;
use tcg_cabt::protocol::Observation;
use tcg_core::{Action, State};
use tcg_game::{Game as _, Seed, Status};

use crate::{cards::Deck, checks::refused, game::Game, option::index_of};

/// Follows one seat of a Kaggle match that plays `deck`. It guesses the opposing list from the
/// `expected` ones, the built-in ones and its own.
#[pyclass(module = "tcg")]
pub struct Tracker {
    deck: Deck,
    tracker: tcg_cabt::Tracker,
    lists: Vec<tcg_core::Deck>,
    seed: Seed,
    /// The prompts at which the position was not exactly the simulator's.
    #[pyo3(get)]
    surprises: u64,
}

#[pymethods]
impl Tracker {
    #[new]
    #[pyo3(signature = (deck, *, expected = Vec::new(), seed = 0))]
    pub fn new(deck: Deck, expected: Vec<Deck>, seed: u64) -> PyResult<Self> {
        let builtin = tcg_decks::builtin().map_err(refused)?.into_iter().map(|(_, deck)| deck);
        let lists = builtin.chain(expected.into_iter().chain([deck]).map(|it| it.0)).collect();
        let tracker = tcg_cabt::Tracker::new(deck.0);
        Ok(Tracker { deck, tracker, lists, seed: Seed(seed), surprises: 0 })
    }

    /// What a Kaggle agent returns for an observation: the deck's ids, or option indexes.
    /// `choose` gets a `Game` for each pick that has an alternative, and returns one of its options.
    fn answer(
        &mut self,
        observation: &Bound<PyAny>,
        choose: &Bound<PyAny>,
    ) -> PyResult<Vec<usize>> {
        let Some(belief) = self.observe(observation)? else { return Ok(self.deck.ids()) };
        let (mut seed, mut failure) = (self.seed, None);
        let mut pick = |state: &State, offered: &[Action]| -> PyResult<usize> {
            seed = seed.child(1);
            let game = deal(state, &belief, seed);
            let actions = game.table.actions().to_vec();
            let chosen = actions[index_of(&choose.call1((game,))?, &actions)?];
            // After a surprise, the simulator may lack one of our options.
            Ok(offered.iter().position(|&it| it == chosen).unwrap_or(0))
        };
        let answer = self.tracker.answer(|state, offered| {
            let picked = failure.is_none().then(|| pick(state, offered));
            picked.and_then(|it| it.map_err(|error| failure = Some(error)).ok()).unwrap_or(0)
        });
        failure.map_or(Ok(answer), Err)
    }
}

impl Tracker {
    pub fn position(mut self, observation: &Bound<PyAny>) -> PyResult<Game> {
        let found = self.observe(observation)?.zip(self.tracker.state());
        let why = "only a main menu can be read from one observation; use a Tracker for the rest";
        let (belief, state) = found.ok_or_else(|| PyValueError::new_err(why))?;
        Ok(deal(state, &belief, self.seed))
    }

    /// The guesses at the opposing list, unless the observation only asks for the deck.
    fn observe(&mut self, observation: &Bound<PyAny>) -> PyResult<Option<Arc<Belief>>> {
        let json: String = if observation.is_instance_of::<PyString>() {
            observation.extract()?
        } else {
            observation.py().import("json")?.call_method1("dumps", (observation,))?.extract()?
        };
        let observation = Observation::parse(&json).map_err(refused)?;
        if observation.asks_for_deck() {
            return Ok(None);
        }
        let no_board = || PyValueError::new_err("the observation has a prompt, but no board");
        let surprise = self.tracker.observe(observation.into_frame().ok_or_else(no_board)?);
        self.surprises += u64::from(surprise.is_some());
        self.seed = self.seed.child(0);
        let shown = Vec::from_iter(self.tracker.rival_cards());
        Ok(Some(Arc::new(Belief::new(&self.lists, &shown, &mut self.seed.rng()))))
    }
}

fn deal(state: &State, belief: &Arc<Belief>, seed: Seed) -> Game {
    let guesses =
        if let Status::Act(seat) = state.status() { Some((seat, belief.clone())) } else { None };
    Game::dealt(*state, guesses, seed)
}
