//! A run's files.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tcg_model::{Stored, policy_file};

use crate::{Event, Team, TrainError, tensorboard::Board};

const CHECKPOINT: &str = "checkpoint.safetensors";
const LOG: &str = "log.jsonl";
const BOARD: &str = "tensorboard";

/// Files of weights that a checkpoint names by number. Each series has a folder.
#[derive(Clone, Copy)]
pub(crate) enum Series {
    Snapshots,
    Critics,
}

/// A run folder that rank 0 of this team alone may write to. Other ranks' writes are dropped.
pub(crate) struct Folder {
    pub path: PathBuf,
    /// The log is also the lock, which the system releases however the process ends.
    log: Option<File>,
    board: Option<Board>,
}

impl Folder {
    /// Opens a folder that is new, empty or holds a run.
    pub fn open(path: &Path, team: &Team) -> Result<Self, TrainError> {
        let log = team.leads().then(|| claim(path, CHECKPOINT, LOG)).transpose()?;
        Ok(Folder { path: path.into(), log, board: None })
    }

    pub fn checkpoint(&self) -> PathBuf {
        self.path.join(CHECKPOINT)
    }

    pub fn policy(&self) -> PathBuf {
        policy_file(&self.path)
    }

    pub fn start(&self) -> PathBuf {
        self.path.join("start.safetensors")
    }

    pub fn best(&self) -> PathBuf {
        self.path.join("best.safetensors")
    }

    pub fn numbered(&self, series: Series, number: u64) -> PathBuf {
        self.series(series).join(format!("{number}.safetensors"))
    }

    /// Writes weights to one of those paths.
    pub fn save(&self, stored: &Stored, path: &Path) -> Result<(), TrainError> {
        let Some(folder) = self.log.as_ref().and(path.parent()) else { return Ok(()) };
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        Ok(stored.save(path)?)
    }

    /// Removes the series' other numbers, and what a kill left of them. Any other file is a user's.
    pub fn keep_only(&self, series: Series, numbers: &[u64]) -> Result<(), TrainError> {
        let entries = self.log.as_ref().and_then(|_| fs::read_dir(self.series(series)).ok());
        for entry in entries.into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let name = name.to_string_lossy();
            let number = name.trim_end_matches(".partial").strip_suffix(".safetensors");
            if number.and_then(|it| it.parse().ok()).is_some_and(|it| !numbers.contains(&it)) {
                fs::remove_file(&path).map_err(unwritable(&path))?;
            }
        }
        Ok(())
    }

    fn series(&self, series: Series) -> PathBuf {
        self.path.join(match series {
            Series::Snapshots => "snapshots",
            Series::Critics => "critic",
        })
    }

    /// Records the recipe in full, unless that is done.
    pub fn keep_recipe(&self, text: &str) -> Result<(), TrainError> {
        let path = self.path.join("recipe.toml");
        let written =
            if self.log.is_none() || path.exists() { Ok(()) } else { fs::write(&path, text) };
        written.map_err(unwritable(&path))
    }

    pub fn log(&mut self, entry: &serde_json::Value) -> Result<(), TrainError> {
        let Some(log) = &mut self.log else { return Ok(()) };
        let written = log.write_all(format!("{entry}\n").as_bytes());
        written.map_err(unwritable(&self.path.join(LOG)))
    }

    pub fn open_board(&mut self, call: u64) -> Result<(), TrainError> {
        let folder = self.path.join(BOARD);
        let board = self.log.as_ref().map(|_| Board::create(&folder, call));
        self.board = board.transpose().map_err(unwritable(&folder))?;
        Ok(())
    }

    pub fn plot(&mut self, event: &Event, moves: u64, steps: u64) -> Result<(), TrainError> {
        let plotted = self.board.as_mut().map_or(Ok(()), |board| board.plot(event, moves, steps));
        plotted.map_err(unwritable(&self.path.join(BOARD)))
    }
}

pub(crate) fn unwritable(path: &Path) -> impl Fn(io::Error) -> TrainError {
    move |source| TrainError::Io { path: path.into(), source }
}

/// Takes a folder that is new, empty or holds the file `state`, by locking the file `lock` in it.
pub(crate) fn claim(path: &Path, state: &str, lock: &str) -> Result<File, TrainError> {
    let failed = unwritable(path);
    fs::create_dir_all(path).map_err(&failed)?;
    if !path.join(state).exists() && holds_work(path, state, lock).map_err(&failed)? {
        return Err(TrainError::NotARun(path.into()));
    }
    let file = File::options().create(true).append(true).open(path.join(lock)).map_err(&failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(TrainError::Busy(path.into())),
        Err(TryLockError::Error(source)) => Err(failed(source)),
    }
}

/// Whether the folder holds more than is left by work that ends before its `state` is first saved.
fn holds_work(path: &Path, state: &str, lock: &str) -> io::Result<bool> {
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let is_empty_lock = entry.file_name() == lock && entry.metadata()?.len() == 0;
        if !is_empty_lock && entry.file_name() != *format!("{state}.partial") {
            return Ok(true);
        }
    }
    Ok(false)
}
