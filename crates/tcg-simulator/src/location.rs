//! Which release of the simulator is used, and where it is.

use std::path::PathBuf;

use tcg_cache::SIMULATOR;

use crate::Error;

/// The pinned release of the package that holds the simulator.
pub const BUILD: &str = SIMULATOR.version;

/// The engine version 2 library: the one that `TCG_SIMULATOR` names, or else the cached one.
pub fn library() -> Result<PathBuf, Error> {
    Ok(SIMULATOR.library()?)
}
