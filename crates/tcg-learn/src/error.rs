use std::{error::Error, io, path::PathBuf};

use tcg_model::ModelError;
use tcg_rollout::RolloutError;

/// Why a run did not start, or stopped early.
#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    /// Weights could not be read or written.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// Games could not be played.
    #[error(transparent)]
    Rollout(#[from] RolloutError),
    /// The recorded games could not be read.
    #[error(transparent)]
    Episodes(Box<dyn Error + Send + Sync>),
    /// libtorch failed.
    #[error(transparent)]
    Torch(#[from] tch::TchError),
    /// The system refused a thread.
    #[error("cannot start the learner's threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// The run folder could not be used.
    #[error("cannot write to {}", path.display())]
    Io {
        /// The folder or a file in it.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Another process holds the run folder's lock.
    #[error("another process is training in {}", .0.display())]
    Busy(PathBuf),
    /// The folder holds files, but no run.
    #[error("{} holds other files and no run; choose another folder with --out", .0.display())]
    NotARun(PathBuf),
    /// The folder holds a run of another request.
    #[error(
        "{} holds a different run ({differences}); repeat its command to resume it, \
         or choose another folder with --out",
        folder.display()
    )]
    OtherRun {
        /// The run folder.
        folder: PathBuf,
        /// Each setting that differs, with both values.
        differences: String,
    },
    /// The checkpoint holds weights, but not the state of a run.
    #[error("{} is not a run's checkpoint; its weights can start a new run with --from", .0.display())]
    NotACheckpoint(PathBuf),
    /// The request contradicts itself, or cannot be met.
    #[error("{0}")]
    Request(String),
    /// The ranks of a team are not training the same run.
    #[error("rank {rank} and rank 0 differ in their {what}; the last checkpoint is intact")]
    RanksDiffer {
        /// The first that differs.
        rank: usize,
        /// In what.
        what: &'static str,
    },
    /// Training diverged.
    #[error(
        "the loss is not finite, so the run stopped with its last checkpoint intact; \
         a lower learning rate may help"
    )]
    NotFinite,
}
