//! Several policies trained in turn, each against the others' latest.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::PathBuf,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tcg_game::Game;

use tcg_net::{parse_header, replace_file};
use tcg_rollout::Score;

use crate::{
    Event, Request, Task, TrainError,
    folder::{claim, unwritable},
    request::require_same,
    train,
};

const FORMAT: u64 = 1;
const LEDGER: &str = "league.json";
const LOCK: &str = "league.lock";
/// In a member's run folder: the policy as its last finished turn left it.
const SEAT: &str = "seat.safetensors";

/// One of those who take turns.
pub struct Member<'a, G: Game> {
    /// The name of its run folder, within the league's.
    pub name: String,
    /// What it learns. Every member has the same field.
    pub task: Task<'a, G>,
    /// The entries of that field that it pilots for the others.
    pub seats: Vec<usize>,
}

/// How long a league trains. It may change from one call to the next.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The turns of each member, not counting the one in which it is cloned.
    pub rounds: usize,
    /// A turn ends after this much training, over all calls.
    pub time: Option<Duration>,
    /// A turn also ends after this many moves.
    pub moves: Option<u64>,
}

/// A turn that is yet to be finished.
pub struct Turn {
    /// From 1. In round 0 each member is only cloned.
    pub round: usize,
    /// An index into the members.
    pub member: usize,
    /// What is left of its training.
    pub request: Request,
}

/// A finished turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// As [`Turn::round`].
    pub round: usize,
    /// The member's name.
    pub member: String,
    /// The moves of all its turns so far.
    pub moves: u64,
    /// Its closing match against its own clone.
    pub against_start: Option<Score>,
    /// Its closing match against the teacher.
    pub against_teacher: Option<Score>,
}

/// All of a league's state that its members' run folders do not hold.
#[derive(Clone, Serialize, Deserialize)]
struct Ledger {
    format: u64,
    turns: Vec<Entry>,
    /// The training that the next turn has had, up to its last checkpoint.
    seconds: f64,
    identity: BTreeMap<String, String>,
}

impl Ledger {
    fn save(&self, request: &Request) -> Result<(), TrainError> {
        if !request.team.leads() {
            return Ok(());
        }
        let path = request.folder.join(LEDGER);
        let write = || replace_file(&path, &serde_json::to_vec_pretty(self)?);
        write().map_err(unwritable(&path))
    }
}

/// A league that this process is working on. Call [`League::play`] until there is no
/// [`League::next_turn`]. Wherever it is stopped, opening it again goes on from there.
pub struct League<'a, G: Game> {
    members: &'a [Member<'a, G>],
    request: Request,
    ledger: Ledger,
    /// Rank 0 holds it.
    _lock: Option<File>,
}

impl<'a, G: Game> League<'a, G> {
    /// Opens or resumes the league in the request's folder. Each turn is that request, with its own
    /// folder, seed, pilots and limits.
    pub fn open(members: &'a [Member<'a, G>], request: Request) -> Result<Self, TrainError> {
        let first = members.first().ok_or(TrainError::Request("the league is empty".into()))?;
        request.check(&first.task)?;
        let mut identity = request.identity(&first.task);
        let names = Vec::from_iter(members.iter().map(|member| member.name.as_str()));
        identity.insert("the order of turns".into(), names.join(", "));

        let (team, path) = (&request.team, request.folder.join(LEDGER));
        let _lock = team.leads().then(|| claim(&request.folder, LEDGER, LOCK)).transpose()?;
        let parse = |bytes: Vec<u8>| parse_header(&String::from_utf8_lossy(&bytes), FORMAT);
        let kept: Option<Ledger> =
            team.follow(path.exists()).then(|| team.read_file(&path, parse)).transpose()?;
        // Until a turn is finished, the first member's run alone tells what may resume.
        let ledger = kept.filter(|ledger| !ledger.turns.is_empty()).unwrap_or_else(|| Ledger {
            format: FORMAT,
            turns: Vec::new(),
            seconds: 0.0,
            identity: identity.clone(),
        });
        require_same(&ledger.identity, identity, &request.folder)?;
        ledger.save(&request)?;
        Ok(League { members, request, ledger, _lock })
    }

    /// The finished turns, in order.
    pub fn turns(&self) -> &[Entry] {
        &self.ledger.turns
    }

    /// The file of the policy that a member's last finished turn left.
    pub fn seat(&self, member: &str) -> PathBuf {
        self.request.folder.join(member).join(SEAT)
    }

    /// The turn to play, unless the plan is done or the league was interrupted.
    pub fn next_turn(&self, plan: Plan) -> Result<Option<Turn>, TrainError> {
        let (done, count) = (self.ledger.turns.len(), self.members.len());
        let (round, member) = (done / count, done % count);
        if round > plan.rounds || self.is_interrupted() {
            return Ok(None);
        }
        let mut request = Request {
            folder: self.request.folder.join(&self.members[member].name),
            seed: self.request.seed.child(member as u64),
            closes: false,
            ..self.request.clone()
        };
        // Cloning takes its share of a whole turn, and keeps its own count of what it has used.
        let (mut time, spent) = (plan.time, Duration::try_from_secs_f64(self.ledger.seconds));
        request.moves = Some(0);
        if round > 0 {
            time = time.map(|time| time.saturating_sub(spent.unwrap_or_default()));
            let before = self.ledger.turns[done - count].moves;
            request.moves = plan.moves.map(|moves| moves.saturating_add(before));
            for Member { name, task, seats } in self.members {
                let pilot = request.team.load(&self.seat(name), task.encoder.schema())?;
                request.pilots.extend(seats.iter().map(|&seat| (seat, pilot.clone())));
            }
        }
        request.deadline = request.deadline.within(time.unwrap_or(Duration::MAX));
        Ok(Some(Turn { round, member, request }))
    }

    /// Trains the member, measures it, and gives it its seat, unless it is interrupted.
    pub fn play(
        &mut self,
        turn: Turn,
        observe: &(dyn Fn(&Event) + Sync),
    ) -> Result<(), TrainError> {
        let Turn { round, member, request } = turn;
        let Member { name, task, .. } = &self.members[member];
        let (ledger, began) = (&self.ledger, Instant::now());
        train(task, &request, &|event| {
            if let Event::Saved { .. } = event {
                let seconds = ledger.seconds + began.elapsed().as_secs_f64();
                // At worst the turn runs long. The last write of the turn reports a failure.
                let _ = Ledger { seconds, ..ledger.clone() }.save(&self.request);
            }
            observe(event);
        })?;
        if self.is_interrupted() {
            return Ok(());
        }

        // A call of its own, so that the matches are whole however little of the turn was left.
        let deadline = self.request.deadline.clone();
        let closing = Request { moves: Some(0), closes: true, deadline, ..request };
        let report = train(task, &closing, &|event| {
            if !matches!(event, Event::Started { .. }) {
                observe(event);
            }
        })?;
        if self.is_interrupted() {
            return Ok(());
        }
        if self.request.team.leads() {
            let path = self.seat(name);
            let copied = fs::read(&report.policy).and_then(|bytes| replace_file(&path, &bytes));
            copied.map_err(unwritable(&path))?;
        }
        self.ledger.seconds = 0.0;
        self.ledger.turns.push(Entry {
            round,
            member: name.clone(),
            moves: report.results.moves,
            against_start: report.results.against_start,
            against_teacher: report.results.against_teacher,
        });
        self.ledger.save(&self.request)
    }

    fn is_interrupted(&self) -> bool {
        self.request.team.is_interrupted(&self.request.deadline)
    }
}
