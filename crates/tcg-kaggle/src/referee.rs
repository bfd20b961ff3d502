//! One game on the official simulator, under Kaggle's rules for agents.

use std::fmt;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tcg_cabt::protocol::Board;
use tcg_core::Deck;
use tcg_session::{Mind, Session, Settings};
use tcg_simulator::{Battle, DECK_SIZE, Library};

use crate::episode::{Call, Episode, configuration};
use crate::process::Process;
use crate::{Agent, KaggleError, Status};

/// Each seat's thinking time for a game on Kaggle.
const CLOCK: Duration = Duration::from_secs(600);

/// On a shortened clock, loading is not charged to it and may take this long.
const LOADING: Duration = Duration::from_secs(60);

/// Far above any real game. The simulator has no limit of its own, and Abilities can loop.
const MOST_CALLS: usize = 5_000;

/// Who can take a seat.
pub enum Entrant<'a> {
    /// One of our players, in this process. It sees only its own observations.
    #[allow(missing_docs, reason = "as for `Session::new`")]
    Ours { deck: Deck, mind: Mind, settings: Settings },
    /// A Kaggle agent, which brings its own deck. Each game starts it afresh.
    Agent(&'a Agent),
}

/// Holds games on the official simulator. Threads may share it.
pub struct Referee {
    library: &'static Library,
    agents_clock: Duration,
    keeps_episodes: bool,
}

/// A finished game.
pub struct Played {
    /// How it ended.
    pub ending: Ending,
    /// The last board as a seat would see it, if the game began.
    pub board: Option<Board>,
    /// Each seat's own account, if it is one of our players or submissions.
    pub statuses: [Option<Status>; 2],
    /// The whole game, if the referee keeps that.
    pub episode: Option<Episode>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat won by the rules.
    WonBy(usize),
    /// A draw by the rules.
    Draw,
    /// This seat failed. The other did not win by play.
    ForfeitedBy(usize, Fault),
    /// The game was cut off as endless.
    Unfinished,
}

/// Why a seat forfeited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What sort of failure it was.
    pub kind: FaultKind,
    /// The exception, or the refused answer.
    pub detail: String,
}

/// The ways to forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// An exception, or the end of the process.
    Crash,
    /// The clock ran out.
    Timeout,
    /// An illegal answer or deck.
    Illegal,
}

struct Seat {
    player: Seated,
    clock: Duration,
}

enum Seated {
    Ours(Box<Session>),
    Agent(Process),
}

#[derive(Deserialize)]
struct Observation<Current> {
    current: Current,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Progress {
    result: i8,
    your_index: usize,
}

/// A game under way.
struct Bout {
    seats: [Seat; 2],
    /// The two requests for decks, then each prompt.
    calls: Vec<Call>,
}

impl Referee {
    /// Loads the simulator.
    pub fn new() -> Result<Self, KaggleError> {
        Ok(Referee { library: Library::get()?, agents_clock: CLOCK, keeps_episodes: false })
    }

    /// Gives each [`Entrant::Agent`] this much time for a game, if it is less than on Kaggle.
    pub fn with_agents_clock(self, clock: Duration) -> Self {
        Referee { agents_clock: clock.min(CLOCK), ..self }
    }

    /// Whether to fill in [`Played::episode`].
    pub fn keeping_episodes(self, keeps_episodes: bool) -> Self {
        Referee { keeps_episodes, ..self }
    }

    /// Plays one game. Seat 0 chooses who goes first. The simulator takes no seed.
    pub fn play(&self, entrants: [&Entrant; 2]) -> Result<Played, KaggleError> {
        let seats = [self.seat(entrants[0])?, self.seat(entrants[1])?];
        let mut bout = Bout { seats, calls: Vec::new() };
        let (ending, mut battle) = match bout.start(self.library) {
            Ok(mut battle) => (bout.play(&mut battle)?, Some(battle)),
            Err((seat, fault)) => (Ending::ForfeitedBy(seat, fault), None),
        };
        let board = battle.as_mut().map(last_board).transpose()?;
        let mut episode = None;
        if self.keeps_episodes {
            let frames = battle.as_mut().map_or(Ok("[]"), Battle::frames)?;
            episode = Some(Episode::new(&bout.calls, frames, &ending)?);
        }
        Ok(Played { ending, board, statuses: bout.seats.map(Seat::status), episode })
    }

    fn seat(&self, entrant: &Entrant) -> Result<Seat, KaggleError> {
        Ok(match entrant {
            Entrant::Ours { deck, mind, settings } => {
                let session = Session::new(*deck, mind.clone(), *settings);
                Seat { player: Seated::Ours(Box::new(session)), clock: CLOCK }
            }
            Entrant::Agent(agent) => {
                let process = Process::start(agent, &configuration().to_string())?;
                Seat { player: Seated::Agent(process), clock: self.agents_clock }
            }
        })
    }
}

fn last_board(battle: &mut Battle) -> Result<Board, KaggleError> {
    let Observation { current } = serde_json::from_str(battle.observe_for_agent()?.0)?;
    Ok(current)
}

impl Bout {
    /// Asks for the decks, or says who is at fault.
    fn start<'a>(&mut self, library: &'a Library) -> Result<Battle<'a>, (usize, Fault)> {
        let [first, second] = [0, 1].map(|seat| self.deck(seat).map_err(|fault| (seat, fault)));
        library.start(&[first?, second?]).map_err(|error| {
            let seat = usize::from(matches!(error, tcg_simulator::Error::Deck { seat: 1, .. }));
            (seat, Fault::illegal(error))
        })
    }

    fn deck(&mut self, seat: usize) -> Result<[u32; DECK_SIZE], Fault> {
        let clock = self.seats[seat].clock;
        let (fields, limit) = (r#""select":null,"logs":[],"current":null}"#, clock.max(LOADING));
        let reply = self.call(seat, fields, &Value::Null, limit)?;
        if clock < CLOCK {
            self.seats[seat].clock = clock;
        }
        let ids = Vec::<u32>::deserialize(&reply).ok().and_then(|ids| ids.try_into().ok());
        ids.ok_or_else(|| Fault::illegal(format!("its deck is not {DECK_SIZE} ids: {reply}")))
    }

    fn play(&mut self, battle: &mut Battle) -> Result<Ending, KaggleError> {
        loop {
            let (json, search_input) = battle.observe_for_agent()?;
            let Observation::<Progress> { current } = serde_json::from_str(json)?;
            match current.result {
                winner @ (0 | 1) => return Ok(Ending::WonBy(winner as usize)),
                2.. => return Ok(Ending::Draw),
                _ if self.calls.len() >= MOST_CALLS => return Ok(Ending::Unfinished),
                _ => {}
            }
            let seat = current.your_index.min(1);
            let (fields, limit) = (&json.trim()[1..], self.seats[seat].clock);
            let answered = self.call(seat, fields, &search_input.into(), limit).and_then(|reply| {
                let indexes = Vec::<usize>::deserialize(&reply)
                    .map_err(|_| Fault::illegal(format!("{reply} is no list of indexes")))?;
                battle.select(&indexes).map_err(Fault::illegal)
            });
            if let Err(fault) = answered {
                return Ok(Ending::ForfeitedBy(seat, fault));
            }
        }
    }

    /// Asks one seat. `fields` is the simulator's observation, without its opening brace.
    fn call(
        &mut self,
        seat: usize,
        fields: &str,
        search_input: &Value,
        limit: Duration,
    ) -> Result<Value, Fault> {
        let Seat { player, clock } = &mut self.seats[seat];
        // Both decks are asked for in step 0.
        let (left, step) = (clock.as_secs_f64(), self.calls.len().saturating_sub(1));
        let observation = format!(
            r#"{{"remainingOverageTime":{left},"step":{step},"search_begin_input":{search_input},{fields}"#
        );
        let start = Instant::now();
        let reply = match player {
            Seated::Ours(session) => Ok(session.answer(&observation).into()),
            Seated::Agent(process) => process.ask(&observation, limit).map(|reply| {
                let reply = serde_json::from_str(&reply).unwrap_or(Value::String(reply));
                // Kaggle lets an answer, but not a deck, be wrapped.
                reply.get("action").filter(|_| step > 0).cloned().unwrap_or(reply)
            }),
        };
        let spent = start.elapsed();
        *clock = clock.saturating_sub(spent);
        let reply = if spent > limit && reply.is_ok() { Err(Fault::timeout()) } else { reply };
        let (action, seconds_left) = (reply.clone().unwrap_or_default(), clock.as_secs_f64());
        self.calls.push(Call { seat, observation, action, seconds_left });
        reply
    }
}

impl Seat {
    fn status(self) -> Option<Status> {
        match self.player {
            Seated::Ours(session) => {
                Some(Status { failure: None, report: session.report().clone() })
            }
            Seated::Agent(mut process) => Status::last_in(process.finish()),
        }
    }
}

impl Fault {
    /// How much of a refused answer is quoted.
    const LONGEST_DETAIL: usize = 200;

    pub(crate) fn timeout() -> Self {
        Fault { kind: FaultKind::Timeout, detail: "its clock ran out".into() }
    }

    fn illegal(detail: impl fmt::Display) -> Self {
        let detail = detail.to_string().chars().take(Fault::LONGEST_DETAIL).collect();
        Fault { kind: FaultKind::Illegal, detail }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            FaultKind::Crash => "a crash",
            FaultKind::Timeout => "a timeout",
            FaultKind::Illegal => "an illegal answer",
        })
    }
}
