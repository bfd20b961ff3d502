use std::io;
use std::path::{Path, PathBuf};

/// Why a submission could not be made or tried, or a game could not be held.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum KaggleError {
    #[error("cannot {verb} {}", path.display())]
    Io { verb: &'static str, path: PathBuf, source: io::Error },
    #[error(transparent)]
    Simulator(#[from] tcg_simulator::Error),
    #[error("the official simulator's JSON is not as expected: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    NoCache(#[from] tcg_cache::NoCache),
    #[error("Kaggle agents need Python 3, and `python3` does not run")]
    NoPython,
    #[error("Kaggle's loader is not at {0}; `cargo xtask setup loader` fetches it")]
    NoLoader(PathBuf),
    #[error("{0} is no Kaggle agent: it has no main.py at its top level")]
    NoMain(PathBuf),
    #[error("{name} would not load on Kaggle: {reason}")]
    NotPortable { name: String, reason: String },
    #[error("the archive takes {:.1} MiB, and Kaggle accepts 197", *.0 as f64 / 1_048_576.0)]
    TooLarge(u64),
    #[error("the rehearsal failed: {0}")]
    Rehearsal(String),
}

/// For `map_err`.
pub(crate) fn cannot(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> KaggleError {
    move |source| KaggleError::Io { verb, path: path.into(), source }
}
