use std::{io, path::PathBuf};

/// Why a network could not be built, read or written.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    /// The settings describe no network.
    #[error("the network's settings are impossible: {0}")]
    Settings(&'static str),
    /// A file could not be read or written.
    #[error("cannot {verb} {}", path.display())]
    Io {
        /// What was tried.
        verb: &'static str,
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A file holds no weights that this release can use for this game.
    #[error("{} is not a usable policy: {reason}", path.display())]
    Unusable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// Weights that hold NaN or infinity are never written.
    #[error("the weights are not finite, so {} was left as it was", .0.display())]
    NotFinite(PathBuf),
}
