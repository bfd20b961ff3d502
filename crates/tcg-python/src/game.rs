use std::sync::Arc;

use pyo3::{exceptions::PyValueError, prelude::*, types::PyDict};
use tcg_agent::Belief;
use tcg_core::State;
use tcg_game::{Batch, BySeat, Game as _, Outcome, Seat, Seed, Status, Stop, Table};
use tcg_players::Playable;

use crate::{
    arrays::Arrays,
    cards::Deck,
    checks::within,
    option::{Choice, index_of},
    tracker::Tracker,
    view::View,
};

/// A game in which seat 0 plays `deck`. The seed decides every shuffle and coin, and a decision
/// with one option plays itself.
#[pyclass(module = "tcg", from_py_object)]
#[derive(Clone)]
pub struct Game {
    pub table: Table<State>,
    /// If the game comes from observations: their seat, and its guesses at the opposing list.
    guesses: Option<(Seat, Arc<Belief>)>,
}

impl Game {
    /// `state`, with all that the seat to act cannot see dealt again.
    pub fn dealt(mut state: State, guesses: Option<(Seat, Arc<Belief>)>, seed: Seed) -> Game {
        if let Status::Act(seat) = state.status() {
            let rng = &mut seed.child(0).rng();
            match belief_of(&guesses, seat) {
                Some(belief) => belief.deal(&mut state, seat, rng),
                None => state.redeal(seat, rng),
            }
        }
        Game { table: Table::resume(state, seed.child(1)), guesses }
    }

    pub fn mover(&self) -> PyResult<Seat> {
        match self.table.stop() {
            Stop::Decide(seat) => Ok(seat),
            Stop::Over(_) => Err(PyValueError::new_err("the game is over")),
        }
    }

    pub fn belief(&self, seat: Seat) -> Option<Arc<Belief>> {
        belief_of(&self.guesses, seat).cloned()
    }
}

fn belief_of(guesses: &Option<(Seat, Arc<Belief>)>, seat: Seat) -> Option<&Arc<Belief>> {
    guesses.as_ref().filter(|(owner, _)| *owner == seat).map(|(_, belief)| belief)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (deck, opponent_deck = None, *, seed = 0))]
    fn new(deck: Deck, opponent_deck: Option<Deck>, seed: u64) -> Self {
        let decks = BySeat([deck.0, opponent_deck.unwrap_or(deck).0]);
        Game { table: Table::new(&decks, Seed(seed)), guesses: None }
    }

    /// The position of one Kaggle observation at a main menu, for the seat that plays `deck`.
    /// Hidden cards are guessed. A `Tracker` also knows lasting effects and the other prompts.
    #[staticmethod]
    #[pyo3(signature = (observation, deck, *, seed = 0))]
    fn from_observation(observation: &Bound<PyAny>, deck: Deck, seed: u64) -> PyResult<Game> {
        Tracker::new(deck, Vec::new(), seed)?.position(observation)
    }

    /// The seat to act, or None once the game is over.
    #[getter]
    fn seat(&self) -> Option<usize> {
        if let Stop::Decide(seat) = self.table.stop() { Some(seat.index()) } else { None }
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.seat().is_none()
    }

    /// None while the game goes on, and after a draw.
    #[getter]
    fn winner(&self) -> Option<usize> {
        if let Stop::Over(Outcome::Win(seat)) = self.table.stop() {
            Some(seat.index())
        } else {
            None
        }
    }

    /// Two or more, or none once the game is over.
    #[getter]
    fn options(&self) -> Vec<Choice> {
        self.table.actions().iter().copied().map(Choice).collect()
    }

    /// `len(options)`, without making them.
    #[getter]
    fn option_count(&self) -> usize {
        self.table.actions().len()
    }

    /// Plays an option, or the one with this index, and runs on to the next decision.
    fn apply(&mut self, option: &Bound<PyAny>) -> PyResult<()> {
        self.mover()?;
        self.table.play(index_of(option, self.table.actions())?);
        Ok(())
    }

    /// The same game, with the same hidden cards and the same luck to come.
    fn copy(&self) -> Game {
        self.clone()
    }

    fn __copy__(&self) -> Game {
        self.clone()
    }

    fn __deepcopy__(&self, memo: &Bound<PyAny>) -> Game {
        let _ = memo;
        self.clone()
    }

    /// A copy that the seat to act cannot tell from this one, with other hidden cards and luck.
    fn redeal(&self, seed: u64) -> PyResult<Game> {
        self.mover()?;
        Ok(Game::dealt(*self.table.game(), self.guesses.clone(), Seed(seed)))
    }

    /// What a seat knows. Without one, that is the seat to act.
    #[pyo3(signature = (seat = None))]
    fn view(&self, seat: Option<i64>) -> PyResult<View> {
        let seat = match seat {
            Some(seat) => Seat::BOTH[within("seat", seat, 0..=1)? as usize],
            None => self.mover()?,
        };
        Ok(View::new(self.table.game().view(seat)))
    }

    /// The decision, as the observation of a `VectorEnv` of one game.
    fn encode<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (seat, encoder) = (self.mover()?, State::encoder());
        let mut batch = Batch::new(encoder.schema());
        encoder.encode(self.table.game().view(seat), self.table.actions(), &mut batch);
        Arrays::new(&[&batch], [seat].into_iter()).into_dict(py)
    }
}
