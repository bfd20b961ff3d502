use std::io;
use std::path::PathBuf;

use tcg_search::SearchError;

/// Why a request, or reading a game, failed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    NotFound(String),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("cannot listen on port {0}: {1}")]
    Listen(u16, io::Error),
    #[error(transparent)]
    Thinking(#[from] SearchError),
}

impl Error {
    pub(crate) fn refused(cause: impl ToString) -> Error {
        Error::Refused(cause.to_string())
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
