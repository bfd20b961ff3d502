use std::io;
use std::path::PathBuf;

use crate::file::FORMAT;

/// Why a saved game could not be written, read or played on.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum ReviewError {
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error("cannot read {0} as a saved game: {1}")]
    Read(PathBuf, io::Error),
    #[error("{0} is a saved game of format {1}, and this release reads format {FORMAT}")]
    Format(PathBuf, u32),
    #[error("the game has no step {0}")]
    NoStep(usize),
    #[error("step {0} cannot be reached under today's rules, nor rebuilt from its board")]
    Unreachable(usize),
}
