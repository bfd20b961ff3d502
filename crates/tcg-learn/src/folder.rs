//! A run's files.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tcg_model::policy_file;

use crate::TrainError;

const CHECKPOINT: &str = "checkpoint.safetensors";
const LOG: &str = "log.jsonl";

/// A run folder that this process alone may write to.
pub(crate) struct Folder {
    pub path: PathBuf,
    /// The log is also the lock, which the system releases however the process ends.
    log: File,
}

impl Folder {
    /// Opens a folder that is new, empty or holds a run.
    pub fn open(path: &Path) -> Result<Self, TrainError> {
        let failed = |source| TrainError::Io { path: path.into(), source };
        fs::create_dir_all(path).map_err(failed)?;
        if !path.join(CHECKPOINT).exists() && holds_work(path).map_err(failed)? {
            return Err(TrainError::NotARun(path.into()));
        }
        let log = File::options().create(true).append(true).open(path.join(LOG)).map_err(failed)?;
        match log.try_lock() {
            Ok(()) => Ok(Folder { path: path.into(), log }),
            Err(TryLockError::WouldBlock) => Err(TrainError::Busy(path.into())),
            Err(TryLockError::Error(source)) => Err(failed(source)),
        }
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

    /// Records the recipe in full, unless that is done.
    pub fn keep_recipe(&self, text: &str) -> Result<(), TrainError> {
        let path = self.path.join("recipe.toml");
        let written = if path.exists() { Ok(()) } else { fs::write(&path, text) };
        written.map_err(|source| TrainError::Io { path, source })
    }

    pub fn log(&mut self, entry: &serde_json::Value) -> Result<(), TrainError> {
        let written = self.log.write_all(format!("{entry}\n").as_bytes());
        written.map_err(|source| TrainError::Io { path: self.path.join(LOG), source })
    }
}

/// Whether the folder holds more than a run leaves that ends before its first checkpoint.
fn holds_work(path: &Path) -> io::Result<bool> {
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let is_empty_log = entry.file_name() == LOG && entry.metadata()?.len() == 0;
        if !is_empty_log && entry.file_name() != *format!("{CHECKPOINT}.partial") {
            return Ok(true);
        }
    }
    Ok(false)
}
