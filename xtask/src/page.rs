//! The tools that check the page's scripts and styles. Building and serving it needs none.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs Biome and the type check, at the versions in the page's lock file.
pub fn lint() -> Result<()> {
    for args in [&["ci", "--ignore-scripts", "--no-audit", "--no-fund"][..], &["run", "lint"]] {
        let mut command = Command::new("npm");
        let status = command.args(args).current_dir(crate::root().join("crates/tcg-web")).status();
        let status =
            status.context("cannot start npm: the page's lints need Node.js 20 or later")?;
        ensure!(status.success(), "`npm {}` failed", args.join(" "));
    }
    Ok(())
}
