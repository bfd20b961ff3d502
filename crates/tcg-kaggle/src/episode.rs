//! A game as Kaggle writes an episode.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use tcg_core::ENGINE_VERSION;

use crate::error::cannot;
use crate::{Ending, FaultKind, KaggleError};

/// One request to an agent.
pub(crate) struct Call {
    pub seat: usize,
    pub observation: String,
    /// Null if it gave none.
    pub action: Value,
    pub seconds_left: f64,
}

/// A match of one game, in the form of Kaggle's episodes.
pub struct Episode(Value);

/// What agents are told of the match.
pub(crate) fn configuration() -> Value {
    json!({
        "episodeSteps": 10_000_000,
        "actTimeout": 0,
        "runTimeout": 6000,
        "bo": 1,
        "version": ENGINE_VERSION,
    })
}

impl Episode {
    /// `calls` begins with both requests for decks.
    pub(crate) fn new(calls: &[Call], frames: &str, ending: &Ending) -> serde_json::Result<Self> {
        let mut frames: Vec<Value> = serde_json::from_str(frames)?;
        let idle = json!({ "action": [], "reward": 0, "info": {}, "status": "INACTIVE" });
        let (mut seats, mut steps) = ([idle.clone(), idle], Vec::new());
        let (decks, prompts) = calls.split_at(2);
        for (step, asked) in [decks].into_iter().chain(prompts.chunks(1)).enumerate() {
            for call in asked {
                seats[call.seat]["observation"] = serde_json::from_str(&call.observation)?;
                seats[call.seat]["status"] = "ACTIVE".into();
            }
            steps.push(numbered(&seats, step));
            // An answer is stored one step after its prompt, and in the frame that it led to.
            let mut shown = seats[asked[0].seat]["observation"].clone();
            shown.as_object_mut().map(|fields| fields.remove("search_begin_input"));
            for seat in &mut seats {
                (seat["action"], seat["status"]) = (json!([]), "INACTIVE".into());
            }
            for call in asked {
                seats[call.seat]["action"] = call.action.clone();
                seats[call.seat]["observation"]["remainingOverageTime"] = call.seconds_left.into();
            }
            if let Some(frame) = frames.get_mut(step) {
                frame["obs"] = shown;
                frame["action"] = seats.iter().map(|seat| seat["action"].clone()).collect();
                for (index, seat) in seats.iter().enumerate() {
                    let left = seat["observation"]["remainingOverageTime"].clone();
                    frame["current"]["players"][index]["remainingTime"] = left;
                }
            }
        }
        let (statuses, rewards) = results(ending, !frames.is_empty());
        for (index, seat) in seats.iter_mut().enumerate() {
            (seat["status"], seat["reward"]) = (statuses[index].into(), rewards[index].into());
        }
        steps.push(numbered(&seats, steps.len()));
        steps[0][0]["visualize"] = frames.into();
        let mut episode = json!({
            "name": "cabt",
            "version": "1.0.0",
            "module_version": tcg_cache::SIMULATOR.version,
            "schema_version": 1,
            "configuration": configuration(),
            "rewards": rewards,
            "statuses": statuses,
        });
        episode["steps"] = Value::from_iter(steps.into_iter().map(Vec::from));
        Ok(Episode(episode))
    }

    /// Writes `ID.json` in `folder`, never over another file.
    pub fn save(mut self, folder: &Path, id: &str, teams: [&str; 2]) -> Result<(), KaggleError> {
        self.0["id"] = id.into();
        self.0["info"] = json!({ "TeamNames": teams });
        let (path, json) = (folder.join(format!("{id}.json")), serde_json::to_vec(&self.0)?);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&json));
        written.map_err(cannot("write", &path))
    }
}

/// Only seat 0 stores the step's number.
fn numbered(seats: &[Value; 2], step: usize) -> [Value; 2] {
    let mut seats = seats.clone();
    seats[0]["observation"]["step"] = step.into();
    seats[1]["observation"].as_object_mut().map(|fields| fields.remove("step"));
    seats
}

/// Each seat's status and reward.
fn results(ending: &Ending, began: bool) -> ([&'static str; 2], [Option<i8>; 2]) {
    let (mut statuses, mut rewards) = (["DONE"; 2], [Some(0); 2]);
    match ending {
        Ending::Draw | Ending::Unfinished => {}
        &Ending::WonBy(seat) => (rewards[seat], rewards[1 - seat]) = (Some(1), Some(-1)),
        &Ending::ForfeitedBy(seat, ref fault) => {
            (rewards[seat], rewards[1 - seat]) = (None, Some(began.into()));
            statuses[seat] = match fault.kind {
                FaultKind::Crash => "ERROR",
                FaultKind::Timeout => "TIMEOUT",
                FaultKind::Illegal => "INVALID",
            };
        }
    }
    (statuses, rewards)
}
