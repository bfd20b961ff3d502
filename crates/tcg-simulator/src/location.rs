//! Where downloads are kept. `cargo xtask` writes there, and the program reads from there.

use std::env;
use std::path::PathBuf;

use crate::Error;

/// The PyPI package that holds the simulator.
pub const PACKAGE: &str = "kaggle-environments";

/// The pinned release of [`PACKAGE`].
pub const BUILD: &str = "1.33.3";

/// The variable that names a simulator library to use in place of the cached one.
pub const LIBRARY_VARIABLE: &str = "TCG_SIMULATOR";

const LIBRARY_NAME: &str = if cfg!(target_os = "windows") {
    "cg.dll"
} else if cfg!(target_os = "macos") {
    "libcg.dylib"
} else if cfg!(target_arch = "aarch64") {
    "libcg-arm64.so"
} else {
    "libcg.so"
};

/// The path in an environment variable, unless it is unset or empty.
pub fn path_from_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// The project's cache: `TCG_CACHE`, or else `tcg` in the user's cache folder.
pub fn cache() -> Result<PathBuf, Error> {
    path_from_variable("TCG_CACHE")
        .or_else(|| Some(dirs::cache_dir()?.join("tcg")))
        .ok_or(Error::NoCache)
}

/// The folder of the cache that [`PACKAGE`] is unpacked into.
pub fn package() -> Result<PathBuf, Error> {
    Ok(cache()?.join(format!("{PACKAGE}-{BUILD}")))
}

/// The engine version 2 library: [`LIBRARY_VARIABLE`], or else the one in [`package`].
pub fn library() -> Result<PathBuf, Error> {
    match path_from_variable(LIBRARY_VARIABLE) {
        Some(path) => Ok(path),
        None => Ok(package()?.join("kaggle_environments/envs/cabt/cg").join(LIBRARY_NAME)),
    }
}
