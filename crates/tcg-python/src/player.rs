//! Our players, search and the prover.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};
use tcg_agent::{Belief, Prover};
use tcg_core::State;
use tcg_game::{Game as _, Seat, Seed, Table};
use tcg_players::{Named, Playable, USUAL_SIMULATIONS, split_search};
use tcg_rollout::Thinking;
use tcg_search::{Brain, Budget, Search, Verdict, advance};

use crate::{
    checks::{failed, refused, within},
    game::Game,
};

const MOST_PROVER_MOVES: i64 = 10_000_000;
/// A search looks for Ctrl-C after this many batches.
const BATCHES_PER_CHECK: usize = 64;

/// default, scripted, random, a run folder or a policy file. `NAME+search` adds search, and
/// `NAME+search=N` sets its simulations. The seed decides its own random choices.
#[pyclass(module = "tcg", frozen)]
#[derive(Clone)]
pub struct Player {
    pub brain: Brain<State>,
    pub thinking: Option<Thinking>,
    seeds: Arc<Seeds>,
}

/// A new seed for each use.
struct Seeds(Seed, AtomicU64);

/// What a player makes of a decision. Lists are by option.
#[pyclass(module = "tcg", frozen, get_all)]
pub struct Judgement {
    /// The index of the option to play.
    best: usize,
    /// P(win) - P(loss), for the seat to act.
    value: f32,
    /// The policy's probabilities, or the shares of a search's visits.
    shares: Vec<f32>,
    /// The value after each option that a search tried.
    values: Vec<Option<f32>>,
}

impl From<Verdict> for Judgement {
    fn from(Verdict { best, value, shares, values }: Verdict) -> Self {
        Judgement { best, value, shares, values }
    }
}

#[pymethods]
impl Player {
    #[new]
    #[pyo3(signature = (name = "default".into(), *, seed = 0))]
    fn new(name: PathBuf, seed: u64) -> PyResult<Self> {
        let (name, thinking) = split_search::<State>(&name).map_err(refused)?;
        let brain = Named::new(name).and_then(Named::load).map_err(refused)?;
        Ok(Player { brain, thinking, seeds: Seeds(Seed(seed), 0.into()).into() })
    }

    /// The index of its option. It uses only what the seat to act knows.
    fn choose(&self, py: Python, game: Game) -> PyResult<usize> {
        let (seat, seed) = (game.mover()?, self.next_seed());
        py.detach(|| self.decide(&game.table, seat, game.belief(seat), seed))
    }

    /// Its network's probabilities and value, without search.
    fn judge(&self, py: Python, game: Game) -> PyResult<Judgement> {
        let seat = game.mover()?;
        py.detach(|| self.glance(&game.table, seat))
    }

    /// Searches fresh deals of the hidden cards, until the simulations or the seconds run out.
    #[pyo3(signature = (game, simulations = 200, *, seconds = None))]
    fn search(
        &self,
        py: Python,
        game: Game,
        simulations: i64,
        seconds: Option<f64>,
    ) -> PyResult<Judgement> {
        const _: () = assert!(USUAL_SIMULATIONS == 200, "a signature shows only a literal");
        let simulations = within("simulations", simulations, 1..=Budget::MOST_SIMULATIONS.into())?;
        let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(refused)?;
        let (belief, seed) = (game.belief(game.mover()?), self.next_seed());
        py.detach(|| self.think(&game.table, belief, Budget { simulations, time }, seed))
    }
}

impl Player {
    pub fn decide(
        &self,
        table: &Table<State>,
        seat: Seat,
        belief: Option<Arc<Belief>>,
        seed: Seed,
    ) -> PyResult<usize> {
        match (self.thinking, &self.brain) {
            (Some(Thinking { simulations, .. }), _) => {
                Ok(self.think(table, belief, Budget::simulations(simulations), seed)?.best)
            }
            (None, Brain::Network(_)) => Ok(self.glance(table, seat)?.best),
            (None, Brain::Rules(player)) => {
                Ok(player.choose(table.game().view(seat), table.actions(), &mut seed.rng()))
            }
        }
    }

    fn next_seed(&self) -> Seed {
        let Seeds(root, uses) = &*self.seeds;
        root.child(uses.fetch_add(1, Ordering::Relaxed))
    }

    fn glance(&self, table: &Table<State>, seat: Seat) -> PyResult<Judgement> {
        if matches!(self.brain, Brain::Rules(_)) {
            return Err(PyValueError::new_err("this player has no network; use `search`"));
        }
        let verdict = self.brain.glance(table.game(), seat, &*State::encoder(), Seed(0));
        Ok(verdict.map_err(failed)?.into())
    }

    fn think(
        &self,
        table: &Table<State>,
        belief: Option<Arc<Belief>>,
        budget: Budget,
        seed: Seed,
    ) -> PyResult<Judgement> {
        let encoder = State::encoder();
        let mut judge = self.brain.judge(&*encoder, seed.child(0));
        let mut search = Search::new(encoder.clone(), State::search(), seed.child(1));
        if let Some(belief) = belief {
            search.deal_with(move |state, seat, rng| belief.deal(state, seat, rng));
        }
        search.start(table.game(), budget).map_err(failed)?;
        for batches in 1.. {
            if !advance(&mut [&mut search], &mut *judge).map_err(failed)? {
                break;
            } else if batches % BATCHES_PER_CHECK == 0 {
                Python::attach(|py| py.check_signals())?;
            }
        }
        Ok(search.verdict().into())
    }
}

/// Wherever a player is wanted, a name or a path will do.
impl FromPyObject<'_, '_> for Player {
    type Error = PyErr;

    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(player) = given.cast::<Player>() {
            return Ok(player.get().clone());
        }
        let wrong = |_| PyTypeError::new_err("a player is a Player, a name or a path");
        Player::new(given.extract().map_err(wrong)?, 0)
    }
}

/// The index of an option that starts a sure win within this turn, if about `budget` moves find one.
#[pyfunction]
#[pyo3(signature = (game, budget = 5000))]
pub fn winning_move(py: Python, game: Game, budget: i64) -> PyResult<Option<usize>> {
    let mut prover = Prover::new(within("budget", budget, 1..=MOST_PROVER_MOVES)?);
    let view = game.table.game().view(game.mover()?);
    let winning = py.detach(|| prover.winning_move(view));
    Ok(game.table.actions().iter().position(|&action| Some(action) == winning))
}
