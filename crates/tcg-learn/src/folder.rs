//! A run's files.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tcg_model::policy_file;

use crate::{Event, TrainError, tensorboard::Board};

const CHECKPOINT: &str = "checkpoint.safetensors";
const LOG: &str = "log.jsonl";
const BOARD: &str = "tensorboard";

/// Files of weights that a checkpoint names by number. Each series has a folder.
#[derive(Clone, Copy)]
pub(crate) enum Series {
    Snapshots,
    Critics,
}

/// A run folder that this process alone may write to.
pub(crate) struct Folder {
    pub path: PathBuf,
    /// The log is also the lock, which the system releases however the process ends.
    log: File,
    board: Option<Board>,
}

impl Folder {
    /// Opens a folder that is new, empty or holds a run.
    pub fn open(path: &Path) -> Result<Self, TrainError> {
        Ok(Folder { path: path.into(), log: claim(path, CHECKPOINT, LOG)?, board: None })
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

    /// The same, in a folder that exists.
    pub fn new_numbered(&self, series: Series, number: u64) -> Result<PathBuf, TrainError> {
        let folder = self.series(series);
        fs::create_dir_all(&folder).map_err(unwritable(&folder))?;
        Ok(self.numbered(series, number))
    }

    /// Removes the series' other numbers, and what a kill left of them. Any other file is a user's.
    pub fn keep_only(&self, series: Series, numbers: &[u64]) -> Result<(), TrainError> {
        for entry in fs::read_dir(self.series(series)).into_iter().flatten().flatten() {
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
        let written = if path.exists() { Ok(()) } else { fs::write(&path, text) };
        written.map_err(unwritable(&path))
    }

    pub fn log(&mut self, entry: &serde_json::Value) -> Result<(), TrainError> {
        let written = self.log.write_all(format!("{entry}\n").as_bytes());
        written.map_err(unwritable(&self.path.join(LOG)))
    }

    pub fn open_board(&mut self, call: u64) -> Result<(), TrainError> {
        let folder = self.path.join(BOARD);
        self.board = Some(Board::create(&folder, call).map_err(unwritable(&folder))?);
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
