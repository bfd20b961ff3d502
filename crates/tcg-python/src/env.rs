use std::collections::BTreeMap;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyIndexError, PyValueError},
    prelude::*,
    types::{IntoPyDict, PyDict, PyList, PyTuple},
};
use rayon::{ThreadPool, prelude::*};
use tcg_core::State;
use tcg_game::{Batch, BySeat, Game, Seat, Seed, Stop, Table};
use tcg_players::Playable;
use tcg_rollout::{MAX_DECISIONS, Weighted};

use crate::{
    arrays::Arrays,
    cards::Deck,
    checks::{pool, within},
    player::Player,
};

const MOST_GAMES: i64 = 100_000;
/// The games that a thread takes at once.
const GROUP: usize = 16;

/// Many games, stepped together on all cores and without the GIL.
///
/// Without an `opponent`, the caller has both seats. With one, it has `decks` and takes each seat
/// in turn. Each game draws its lists from `decks` and from `opponent_decks`.
#[pyclass(module = "tcg")]
pub struct VectorEnv {
    #[pyo3(get)]
    num_envs: usize,
    rules: Rules,
    seed: Seed,
    /// Empty until the first reset.
    groups: Vec<Group>,
    /// Gone once it is closed.
    pool: Option<ThreadPool>,
}

struct Rules {
    decks: [Weighted<tcg_core::Deck>; 2],
    opponent: Option<Player>,
}

struct Group {
    slots: Vec<Slot>,
    batch: Batch,
}

/// One environment, which always waits for the caller.
struct Slot {
    table: Table<State>,
    /// That of the game in progress, and the root of the next one's.
    seed: Seed,
    /// The seat that plays `decks`.
    own: Seat,
    mover: Seat,
    decisions: u32,
}

/// What followed one action.
#[derive(Clone, Copy)]
enum Sequel {
    Decision,
    /// With the reward of the seat that acted.
    End(f32),
    Abandoned,
}

type Step<'py> = (
    Bound<'py, PyDict>,
    Bound<'py, PyArray1<f32>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyDict>,
);

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (num_envs, decks, opponent_decks = None, *, opponent = None, seed = 0, threads = None))]
    fn new(
        num_envs: i64,
        decks: &Bound<PyAny>,
        opponent_decks: Option<&Bound<PyAny>>,
        opponent: Option<Player>,
        seed: u64,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        let decks = [lists(decks)?, lists(opponent_decks.unwrap_or(decks))?];
        Ok(VectorEnv {
            num_envs: within("num_envs", num_envs, 1..=MOST_GAMES)? as usize,
            rules: Rules { decks, opponent },
            seed: Seed(seed),
            groups: Vec::new(),
            pool: Some(pool(threads)?),
        })
    }

    /// A game that ends is replaced within the same step, as Gymnasium names it.
    #[getter]
    fn metadata(&self) -> BTreeMap<&'static str, &'static str> {
        [("autoreset_mode", "SameStep")].into()
    }

    /// Deals new games, and returns their observation and an empty info. It has no `options`.
    #[pyo3(signature = (*, seed = None, options = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<u64>,
        options: Option<&Bound<PyAny>>,
    ) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyDict>)> {
        if options.map_or(Ok(false), |it| it.is_truthy())? {
            return Err(PyValueError::new_err("reset has no options"));
        }
        let (root, rules, count) = (seed.map_or(self.seed, Seed), &self.rules, self.num_envs);
        let deal =
            |at: usize| Slot::deal(rules, root.child(0).child(at as u64), Seat::BOTH[at % 2]);
        let group = |first| Group::new((first..count.min(first + GROUP)).map(deal));
        let firsts = (0..count).into_par_iter().step_by(GROUP);
        let pool = self.pool.as_ref().ok_or_else(closed)?;
        self.groups = py.detach(|| pool.install(|| firsts.map(group).collect::<PyResult<_>>()))?;
        self.seed = root.child(1);
        Ok((self.observe(py)?, PyDict::new(py)))
    }

    /// Plays one option index in each game. Returns the observation, the rewards of the seats that
    /// acted, the games that ended, those that were abandoned, and an empty info.
    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<PyAny>) -> PyResult<Step<'py>> {
        let pool = self.pool.as_ref().ok_or_else(closed)?;
        let (actions, rules) = (self.checked(actions)?, &self.rules);
        let groups = self.groups.par_iter_mut().zip(actions.par_chunks(GROUP));
        let stepped = || groups.map(|(group, actions)| group.step(rules, actions)).collect();
        let sequels: PyResult<Vec<_>> = py.detach(|| pool.install(stepped));
        let sequels = sequels.inspect_err(|_| self.groups.clear())?.concat();
        let reward = |sequel: &Sequel| if let Sequel::End(reward) = *sequel { reward } else { 0.0 };
        let flags =
            |holds: fn(&Sequel) -> bool| Vec::from_iter(sequels.iter().map(holds)).into_pyarray(py);
        Ok((
            self.observe(py)?,
            Vec::from_iter(sequels.iter().map(reward)).into_pyarray(py),
            flags(|it| matches!(it, Sequel::End(_))),
            flags(|it| matches!(it, Sequel::Abandoned)),
            PyDict::new(py),
        ))
    }

    /// Frees its games and its threads.
    fn close(&mut self) {
        (self.groups, self.pool) = (Vec::new(), None);
    }
}

impl VectorEnv {
    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.groups.iter().flat_map(|group| &group.slots)
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let batches = Vec::from_iter(self.groups.iter().map(|group| &group.batch));
        py.detach(|| Arrays::new(&batches, self.slots().map(|slot| slot.mover))).into_dict(py)
    }

    /// All are checked before any is played, so a bad one changes no game.
    fn checked(&self, actions: &Bound<PyAny>) -> PyResult<Vec<usize>> {
        if self.groups.is_empty() {
            return Err(PyValueError::new_err("call reset before step"));
        }
        let (py, count) = (actions.py(), self.num_envs);
        let array = py.import("numpy")?.call_method1("asarray", (actions,))?;
        let only_integers = [("casting", "same_kind")].into_py_dict(py)?;
        let array = array.call_method("astype", ("int64",), Some(&only_integers))?;
        let wrong_shape =
            || PyValueError::new_err(format!("actions must have the shape ({count},)"));
        let array: PyReadonlyArray1<i64> = array.extract().map_err(|_| wrong_shape())?;
        if array.len() != count {
            return Err(wrong_shape());
        }
        let check = |(game, (slot, &action)): (usize, (&Slot, &i64))| {
            let options = slot.table.actions().len();
            usize::try_from(action).ok().filter(|&at| at < options).ok_or_else(|| {
                PyIndexError::new_err(format!("game {game} has no option {action} among {options}"))
            })
        };
        self.slots().zip(array.as_array()).enumerate().map(check).collect()
    }
}

fn closed() -> PyErr {
    PyValueError::new_err("the environment is closed")
}

fn lists(given: &Bound<PyAny>) -> PyResult<Weighted<tcg_core::Deck>> {
    let is_many = given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>();
    let decks: Vec<Deck> = if is_many { given.extract()? } else { vec![given.extract()?] };
    Weighted::even(decks.into_iter().map(|deck| deck.0))
        .map_err(|_| PyValueError::new_err("there must be at least one deck"))
}

impl Group {
    fn new(slots: impl Iterator<Item = PyResult<Slot>>) -> PyResult<Self> {
        let batch = Batch::new(State::encoder().schema());
        let mut group = Group { slots: slots.collect::<PyResult<_>>()?, batch };
        group.encode();
        Ok(group)
    }

    fn step(&mut self, rules: &Rules, actions: &[usize]) -> PyResult<Vec<Sequel>> {
        let sequels = self.slots.iter_mut().zip(actions).map(|(slot, &it)| slot.step(rules, it));
        sequels.collect::<PyResult<_>>().inspect(|_| self.encode())
    }

    fn encode(&mut self) {
        let encoder = State::encoder();
        self.batch.clear();
        for Slot { table, mover, .. } in &self.slots {
            encoder.encode(table.game().view(*mover), table.actions(), &mut self.batch);
        }
    }
}

impl Slot {
    /// A game that ends before the caller has a decision is dealt again.
    fn deal(rules: &Rules, mut seed: Seed, own: Seat) -> PyResult<Slot> {
        loop {
            seed = seed.child(0);
            let list = |side: usize| *rules.decks[side].draw(seed.child(1 + side as u64));
            let decks = BySeat::from_fn(|seat| list(usize::from(seat != own)));
            let table = Table::new(&decks, seed.child(3));
            let mut slot = Slot { table, seed, own, mover: own, decisions: 0 };
            if let Sequel::Decision = slot.play_on(rules)? {
                return Ok(slot);
            }
        }
    }

    fn step(&mut self, rules: &Rules, action: usize) -> PyResult<Sequel> {
        self.table.play(action);
        let sequel = self.play_on(rules)?;
        if !matches!(sequel, Sequel::Decision) {
            *self = Slot::deal(rules, self.seed, self.own.other())?;
        }
        Ok(sequel)
    }

    /// Plays the opponent's decisions, up to the caller's next.
    fn play_on(&mut self, rules: &Rules) -> PyResult<Sequel> {
        loop {
            self.decisions += 1;
            match (self.table.stop(), &rules.opponent) {
                (Stop::Over(outcome), _) => return Ok(Sequel::End(outcome.reward(self.mover))),
                _ if self.decisions > MAX_DECISIONS => return Ok(Sequel::Abandoned),
                (Stop::Decide(seat), Some(opponent)) if seat != self.own => {
                    let seed = self.seed.child(4).child(self.decisions.into());
                    self.table.play(opponent.decide(&self.table, seat, None, seed)?);
                }
                (Stop::Decide(seat), _) => {
                    self.mover = seat;
                    return Ok(Sequel::Decision);
                }
            }
        }
    }
}
