//! Runs the program as a script would.

use std::process::Command;

use serde_json::Value;

/// `tcg ARGS --json`.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tcg"));
    // Cargo sets this for tests, but the program must start without it.
    command.env_remove("LD_LIBRARY_PATH").args(args).arg("--json");
    command
}

/// Whether it succeeded, the one JSON object that it printed, and its standard error.
pub fn tcg(args: &[&str]) -> (bool, Value, String) {
    let output = command(args).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), serde_json::from_slice(&output.stdout).expect(&stderr), stderr)
}
