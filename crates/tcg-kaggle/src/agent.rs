use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::cannot;
use crate::{KaggleError, archive, python};

pub(crate) const MAIN_FILE: &str = "main.py";

/// Anyone's Kaggle agent. Playing it runs its code, with the user's own rights.
pub struct Agent {
    pub(crate) folder: PathBuf,
    pub(crate) python: PathBuf,
    _unpacked: Option<TempDir>,
}

impl Agent {
    /// Whether `path` is meant as an agent: an archive, a folder with a `main.py`, or that file.
    pub fn is_at(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() {
            path.join(MAIN_FILE).is_file()
        } else {
            path.is_file() && (name == MAIN_FILE || name.ends_with(".gz") || name.ends_with(".tgz"))
        }
    }

    /// Uses a folder where it is, and unpacks an archive into a temporary one.
    pub fn open(path: &Path) -> Result<Self, KaggleError> {
        let whole = std::path::absolute(path).map_err(cannot("read", path))?;
        if path.is_dir() {
            Agent::new(path, whole, None)
        } else if path.ends_with(MAIN_FILE) {
            Agent::new(path, whole.with_file_name(""), None)
        } else {
            Agent::unpack(path)
        }
    }

    pub(crate) fn unpack(archive: &Path) -> Result<Self, KaggleError> {
        let folder = TempDir::new().map_err(cannot("unpack", archive))?;
        archive::unpack(archive, folder.path()).map_err(cannot("unpack the .tar.gz", archive))?;
        Agent::new(archive, folder.path().into(), Some(folder))
    }

    fn new(given: &Path, folder: PathBuf, unpacked: Option<TempDir>) -> Result<Self, KaggleError> {
        if !folder.join(MAIN_FILE).is_file() {
            return Err(KaggleError::NoMain(given.into()));
        }
        Ok(Agent { folder, python: python::interpreter()?, _unpacked: unpacked })
    }
}
