use std::{
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use tcg_core::State;
use tcg_game::{BySeat, Seed};
use tcg_players::Playable;
use tcg_rollout::{Contestant, Deadline, Match, Weighted};

use crate::{
    cards::Deck,
    checks::{failed, pool, within},
    game::Game,
    option::index_of,
    player::Player,
};

const MOST_GAMES: i64 = 100_000_000;
/// How often a match looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// A match, for its first player.
#[pyclass(module = "tcg", frozen, get_all)]
pub struct Score {
    wins: u32,
    losses: u32,
    draws: u32,
    /// Games that were abandoned because they did not end.
    errors: u32,
    /// The share of the points, with half a point for a draw.
    score: f64,
    /// The lower end of its 95% interval.
    low: f64,
    /// The upper end.
    high: f64,
}

#[pymethods]
impl Score {
    fn __repr__(&self) -> String {
        let Score { wins, losses, draws, errors, score, low, high } = self;
        format!(
            "<Score {score:.3} ({low:.3} to {high:.3}): {wins} wins, {losses} losses, \
             {draws} draws, {errors} errors>"
        )
    }
}

enum Entrant {
    Ours(Player),
    Function(Py<PyAny>),
}

impl Entrant {
    fn new(given: &Bound<PyAny>) -> PyResult<Self> {
        if given.is_callable() {
            return Ok(Entrant::Function(given.clone().unbind()));
        }
        given.extract().map(Entrant::Ours)
    }

    fn ours(&self) -> Option<&Player> {
        if let Entrant::Ours(player) = self { Some(player) } else { None }
    }

    /// The function sees a game whose hidden cards are dealt anew.
    fn call(&self, state: &State, seed: Seed) -> PyResult<usize> {
        let Entrant::Function(function) = self else { return Ok(0) };
        let game = Game::dealt(*state, None, seed);
        let actions = game.table.actions().to_vec();
        Python::attach(|py| index_of(&function.bind(py).call1((game,))?, &actions))
    }
}

/// Plays pairs of games with the seats swapped. A player may be a function from a `Game` to one of
/// its options. It is called on one thread, for several games in turn, and cannot see hidden cards.
#[pyfunction]
#[pyo3(signature = (player, opponent, deck, opponent_deck = None, *, games = 1000, seed = 0, threads = None))]
pub fn arena(
    player: &Bound<PyAny>,
    opponent: &Bound<PyAny>,
    deck: Deck,
    opponent_deck: Option<Deck>,
    games: i64,
    seed: u64,
    threads: Option<i64>,
) -> PyResult<Score> {
    let entrants = [Entrant::new(player)?, Entrant::new(opponent)?];
    let (own, other) = (deck.0, opponent_deck.unwrap_or(deck).0);
    let has_function = entrants.iter().any(|it| it.ours().is_none());
    let pool = pool(if has_function { Some(1) } else { threads })?;
    let (deadline, failure) = (Deadline::default(), OnceLock::new());
    let stop = |error| {
        let _ = failure.set(error);
        deadline.interrupt();
    };
    let calls = entrants.each_ref().map(|entrant| {
        |state: &State, seed| {
            let chosen = failure.get().is_none().then(|| entrant.call(state, seed));
            chosen.and_then(|it| it.map_err(stop).ok()).unwrap_or(0)
        }
    });
    let contestant = |side: usize| match entrants[side].ours() {
        Some(player) => (&player.brain).into(),
        None => Contestant::Trusted(&calls[side]),
    };
    let contest = Match {
        players: [0, 1].map(contestant),
        thinking: entrants.each_ref().map(|it| it.ours()?.thinking),
        encoder: State::encoder(),
        setups: &Weighted::one(BySeat([BySeat([own, other]), BySeat([other, own])])),
        games: within("games", games, 1..=MOST_GAMES)?,
        seed: Seed(seed),
    };
    let played =
        player.py().detach(|| watched(|| pool.install(|| contest.play(&deadline, |_| ())), stop));
    if let Some(error) = failure.get() {
        return Err(error.clone_ref(player.py()));
    }
    let played = played.map_err(failed)?;
    let (tcg_rollout::Score { wins, losses, draws, errors }, (low, high)) =
        (played, played.interval());
    Ok(Score { wins, losses, draws, errors, score: played.rate(), low, high })
}

/// Does `work` on another thread, since only this one hears of Ctrl-C, and tells `stop` of that.
fn watched<T: Send>(work: impl FnOnce() -> T + Send, stop: impl Fn(PyErr)) -> T {
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _working = working;
            work()
        });
        while done.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
            Python::attach(|py| py.check_signals()).unwrap_or_else(&stop);
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
