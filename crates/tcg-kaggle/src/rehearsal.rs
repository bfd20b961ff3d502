//! Tries an archive as Kaggle would, and is no more forgiving.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tcg_session::Report;
use tcg_simulator::DECK_SIZE;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::agent::MAIN_FILE;
use crate::error::cannot;
use crate::submitted::{DECK_FILE, LIBRARY_FILE, MANIFEST_FILE, RUNTIME_FILE};
use crate::{Agent, KaggleError, Status, archive, python, submission};

/// Kaggle's machines have 12.2 GiB for one agent.
const MOST_MEMORY: u64 = 12 << 30;

/// A rare card costs a few fallbacks. One answer in this many means that the player is not playing.
const PROMPTS_PER_FALLBACK: u64 = 10;

/// A best-of-three match of an archive against itself that went well.
#[derive(Debug, Serialize)]
pub struct Rehearsal {
    /// Two or three.
    pub games: u32,
    /// Calls of the agent, in both seats.
    pub calls: u64,
    /// The time of them all.
    pub seconds: f64,
    /// The slower first call, which loads the agent.
    pub load_seconds: f64,
    /// The slowest of the others.
    pub slowest_seconds: f64,
    /// The peak for both seats and Kaggle's environment together.
    pub memory_bytes: u64,
    /// Both seats' own account, if the agent is ours.
    pub report: Option<Report>,
}

#[derive(Deserialize)]
struct Outcome {
    games: u32,
    memory_bytes: u64,
    seats: [SeatOutcome; 2],
}

#[derive(Deserialize)]
struct SeatOutcome {
    ending: String,
    first_reply: serde_json::Value,
    calls: u64,
    seconds: f64,
    load_seconds: f64,
    slowest_seconds: f64,
    last_words: String,
}

/// Unpacks anyone's archive into a new read-only folder and plays it against itself under Kaggle's
/// loader, from another folder and with an empty environment. This runs the agent's code.
pub fn rehearse(path: &Path) -> Result<Rehearsal, KaggleError> {
    let metadata = fs::metadata(path).map_err(cannot("read", path))?;
    archive::check_size(metadata.len())?;
    let agent = Agent::unpack(path)?;
    let has = |name| agent.folder.join(name).is_file();
    if !has(DECK_FILE) {
        return Err(KaggleError::Rehearsal(format!("there is no {DECK_FILE} at the top level")));
    }
    let is_ours = has(MANIFEST_FILE) || has(LIBRARY_FILE);
    for library in [LIBRARY_FILE, RUNTIME_FILE].into_iter().filter(|&name| has(name)) {
        submission::portable(&agent.folder.join(library))?;
    }

    let before = protect(&agent.folder, 0o555).map_err(cannot("protect", &agent.folder))?;
    let outcome = play(&agent, is_ours);
    let after = protect(&agent.folder, 0o755).map_err(cannot("read", &agent.folder))?;
    let rehearsal = judge(outcome?, is_ours).map_err(KaggleError::Rehearsal)?;
    // Permissions do not stop the root user.
    match after.iter().find(|file| !before.contains(file)) {
        Some((name, _)) => Err(KaggleError::Rehearsal(format!(
            "the agent wrote {} in its own folder, which is read-only on Kaggle",
            name.display()
        ))),
        None => Ok(rehearsal),
    }
}

/// Makes files read-only and not executable, and lists them with the times of their last change.
fn protect(folder: &Path, folder_mode: u32) -> io::Result<Vec<(PathBuf, SystemTime)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_dir() {
            fs::set_permissions(entry.path(), Permissions::from_mode(folder_mode))?;
        } else if entry.file_type().is_file() {
            fs::set_permissions(entry.path(), Permissions::from_mode(0o444))?;
            files.push((entry.file_name().into(), entry.metadata()?.modified()?));
        }
    }
    Ok(files)
}

fn play(agent: &Agent, is_ours: bool) -> Result<Outcome, KaggleError> {
    let mut packages = Vec::new();
    for folder in [tcg_cache::SIMULATOR.folder()?, tcg_cache::loader_imports()?] {
        packages.push(folder.canonicalize().map_err(|_| KaggleError::NoLoader(folder))?);
    }
    let elsewhere = TempDir::new().map_err(cannot("write in", &std::env::temp_dir()))?;
    let result = elsewhere.path().join("result.json");
    let mut command = Command::new(&agent.python);
    command.env_clear().current_dir(&elsewhere).args(["-I", "-B", "-X", "utf8"]);
    // Ours must need no installed package. Others may count on those of Kaggle's image.
    command.args(is_ours.then_some("-S")).args(["-c", python::REHEARSE]);
    command.arg(agent.folder.join(MAIN_FILE)).arg(&result).args(packages);
    let output = command.output().map_err(cannot("start", &agent.python))?;
    let Ok(json) = fs::read(&result) else {
        let printed = String::from_utf8_lossy(&output.stderr);
        let cause = python::last_line(&printed).unwrap_or("it printed nothing");
        return Err(KaggleError::Rehearsal(format!("Python ended ({}): {cause}", output.status)));
    };
    Ok(serde_json::from_slice(&json)?)
}

fn judge(
    Outcome { games, memory_bytes, seats }: Outcome,
    is_ours: bool,
) -> Result<Rehearsal, String> {
    if let Some(seat) = seats.iter().find(|seat| seat.ending != "DONE") {
        let cause = match python::last_line(&seat.last_words) {
            Some(line) if seat.ending == "ERROR" => line,
            _ if seat.ending == "TIMEOUT" => "it ran out of time",
            _ if seat.calls > 1 => "it gave an illegal answer",
            _ => "its first reply is no legal deck; Kaggle calls the last callable in main.py",
        };
        return Err(format!("the agent ended as {}: {cause}", seat.ending));
    }
    if seats.iter().any(|seat| seat.first_reply.as_array().map(Vec::len) != Some(DECK_SIZE)) {
        return Err(format!("the agent's first reply is not {DECK_SIZE} card ids"));
    }
    if memory_bytes > MOST_MEMORY * seats.len() as u64 {
        return Err(format!("two copies of the agent took {} GiB", memory_bytes >> 30));
    }
    // Our `main.py` gives an account even when all beside it is gone.
    let is_ours = is_ours || Status::last_in(&seats[0].last_words).is_some();
    let largest = |figure: fn(&SeatOutcome) -> f64| seats.iter().map(figure).fold(0.0, f64::max);
    Ok(Rehearsal {
        games,
        calls: seats.iter().map(|seat| seat.calls).sum(),
        seconds: seats.iter().map(|seat| seat.seconds).sum(),
        load_seconds: largest(|seat| seat.load_seconds),
        slowest_seconds: largest(|seat| seat.slowest_seconds),
        memory_bytes,
        report: is_ours.then(|| own_account(&seats)).transpose()?,
    })
}

/// A match can end well with a stand-in playing, so the player must say that it played.
fn own_account(seats: &[SeatOutcome]) -> Result<Report, String> {
    let idle = |cause: &str| format!("the submitted player did not really play: {cause}");
    let mut total = Report::default();
    for seat in seats {
        let status = Status::last_in(&seat.last_words).ok_or_else(|| idle("it gave no account"))?;
        if let Some(failure) = status.failure {
            return Err(idle(&failure));
        }
        total += status.report;
    }
    let fallbacks: u64 = total.fallbacks.values().sum();
    if total.decisions == 0 || fallbacks * PROMPTS_PER_FALLBACK > total.prompts {
        let (prompts, reasons) = (total.prompts, &total.fallbacks);
        return Err(idle(&format!("{fallbacks} of {prompts} answers were fallbacks, {reasons:?}")));
    }
    Ok(total)
}
