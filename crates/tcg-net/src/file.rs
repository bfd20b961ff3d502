//! What every kind of policy file shares.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;

use crate::ModelError;

/// The policy file that `path` stands for: itself, or a run folder's newest.
pub fn policy_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join("policy.safetensors") } else { path.into() }
}

/// Decodes the file at `path`, or says why it is unusable.
pub fn read_file<T>(
    path: &Path,
    decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
) -> Result<T, ModelError> {
    let unreadable = |source| ModelError::Io { verb: "read", path: path.into(), source };
    decode(fs::read(path).map_err(unreadable)?)
        .map_err(|reason| ModelError::Unusable { path: path.into(), reason })
}

/// Replaces the file at `path` in one step: a crash leaves the old file or the new one.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let mut file = File::create(&partial)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    let placed = written.and_then(|()| fs::rename(&partial, path));
    placed.inspect_err(|_| drop(fs::remove_file(partial)))
}

/// Reads a JSON header whose `format` is at most `newest`, or says why not.
pub fn parse_header<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, String> {
    let unreadable = |error| format!("its header is unreadable ({error})");
    let header: serde_json::Value = serde_json::from_str(text).map_err(unreadable)?;
    match header["format"].as_u64() {
        Some(format) if format > newest => {
            Err(format!("its format is {format}, and this release reads up to {newest}"))
        }
        _ => serde_json::from_value(header).map_err(unreadable),
    }
}

/// Compares two schemas' games up to the slash: weights outlive a new version of the rules.
pub fn same_game(left: &str, right: &str) -> bool {
    left.split('/').next() == right.split('/').next()
}
