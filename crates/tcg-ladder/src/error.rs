use std::io;
use std::path::{Path, PathBuf};

use tcg_cabt::episode::SearchError;

/// Why episodes could not be read or imported. A bad episode is no error: it is skipped.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("{path}: {cause}")]
    Io { path: PathBuf, cause: io::Error },
    #[error("{path} {fault}")]
    Manifest { path: PathBuf, fault: String },
    #[error("{0} holds other files; import into a new or empty folder")]
    NotASet(PathBuf),
    #[error("another process is importing into {0}")]
    Busy(PathBuf),
    #[error("name the episodes to import: {0} is not yet an imported set")]
    NoSources(PathBuf),
    #[error(
        "{part} {fault}; delete it, and `tcg replays import --out {set}` makes it again from the \
         set's sources"
    )]
    Part { set: PathBuf, part: PathBuf, fault: String },
}

/// Names the file of an I/O error.
pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Io { path: path.into(), cause }
}
