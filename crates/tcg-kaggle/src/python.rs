//! The user's Python, and the scripts that it is given.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::process::Command;

use crate::KaggleError;

pub const MAIN: &str = include_str!("../python/main.py");
pub const HOST: &str = include_str!("../python/host.py");
pub const REHEARSE: &str = include_str!("../python/rehearse.py");

/// The interpreter itself. `python3` may be a wrapper, which is slow and needs the environment.
pub fn interpreter() -> Result<PathBuf, KaggleError> {
    let script = "import os, sys; os.write(1, os.fsencode(sys.executable))";
    match Command::new("python3").args(["-c", script]).output() {
        Ok(output) if output.status.success() => Ok(OsStr::from_bytes(&output.stdout).into()),
        _ => Err(KaggleError::NoPython),
    }
}

/// The last line with anything on it, which in a traceback names the exception.
pub fn last_line(text: &str) -> Option<&str> {
    text.lines().rev().map(str::trim).find(|line| !line.is_empty())
}
