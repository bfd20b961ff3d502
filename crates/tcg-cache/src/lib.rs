//! Where downloads are kept. `cargo xtask` writes there, and the program reads from there.
//!
//! ```
//! let folder = tcg_cache::ONNX_RUNTIME.folder()?;
//! assert!(folder.starts_with(tcg_cache::root()?));
//! # Ok::<(), tcg_cache::NoCache>(())
//! ```

use std::env;
use std::path::PathBuf;

/// The user has no home, and named no other place.
#[derive(Debug, thiserror::Error)]
#[error("this user has no cache folder; name one in TCG_CACHE")]
pub struct NoCache;

/// A pinned release on PyPI that holds a native library.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    /// The package's name.
    pub name: &'static str,
    /// Its release.
    pub version: &'static str,
    /// The variable that names a library to use in place of the wheel's.
    pub variable: &'static str,
    library_folder: &'static str,
    library_name: &'static str,
}

/// The official simulator, engine version 2, and Kaggle's loader.
pub const SIMULATOR: Wheel = Wheel {
    name: "kaggle-environments",
    version: "1.33.3",
    variable: "TCG_SIMULATOR",
    library_folder: "kaggle_environments/envs/cabt/cg",
    library_name: if cfg!(target_os = "windows") {
        "cg.dll"
    } else if cfg!(target_os = "macos") {
        "libcg.dylib"
    } else if cfg!(target_arch = "aarch64") {
        "libcg-arm64.so"
    } else {
        "libcg.so"
    },
};

/// ONNX Runtime. Read a later release's `Privacy.md` before moving to it: 1.31 sends telemetry
/// from Linux and macOS, some of it before a program can turn that off.
pub const ONNX_RUNTIME: Wheel = Wheel {
    name: "onnxruntime",
    version: "1.28.0",
    variable: "ORT_DYLIB_PATH",
    library_folder: "onnxruntime/capi",
    library_name: if cfg!(target_os = "macos") {
        "libonnxruntime.1.28.0.dylib"
    } else {
        "libonnxruntime.so.1.28.0"
    },
};

impl Wheel {
    /// The folder of the cache that it is unpacked into.
    pub fn folder(self) -> Result<PathBuf, NoCache> {
        Ok(root()?.join(format!("{}-{}", self.name, self.version)))
    }

    /// The user's own library, or else the one in [`Wheel::folder`].
    pub fn library(self) -> Result<PathBuf, NoCache> {
        match path_from_variable(self.variable) {
            Some(path) => Ok(path),
            None => Ok(self.folder()?.join(self.library_folder).join(self.library_name)),
        }
    }
}

/// The folder of the Python packages that Kaggle's loader imports.
pub fn loader_imports() -> Result<PathBuf, NoCache> {
    Ok(root()?.join(format!("{}-{}-imports", SIMULATOR.name, SIMULATOR.version)))
}

/// The project's cache: `TCG_CACHE`, or else `tcg` in the user's cache folder.
pub fn root() -> Result<PathBuf, NoCache> {
    path_from_variable("TCG_CACHE").or_else(|| Some(dirs::cache_dir()?.join("tcg"))).ok_or(NoCache)
}

/// The path in an environment variable, unless it is unset or empty.
pub fn path_from_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from)
}
