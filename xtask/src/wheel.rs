//! The Python package: its wheel, and its tests in a new virtual environment.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tcg_cache::SIMULATOR;

use crate::fetch::{self, PYTHON};
use crate::{libtorch, python};

const TEST_TOOLS: &[&str] = &[python::MYPY, "pytest==9.2.0"];

/// Builds the wheel into an emptied `target/wheels`.
pub fn build() -> Result<PathBuf> {
    let folder = crate::root().join("target/wheels");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut maturin = Command::new(python::tools()?.join("bin/maturin"));
    maturin.args(["build", "--release", "--out"]).arg(&folder);
    run(maturin.current_dir(crate::root().join("crates/tcg-python")))?;
    Ok(fs::read_dir(folder)?.next().context("maturin built no wheel")??.path())
}

pub fn test() -> Result<()> {
    let (wheel, environment) = (build()?, crate::root().join("target/venv"));
    run(Command::new(PYTHON).args(["-m", "venv", "--clear"]).arg(&environment))?;
    fetch::loader()?;
    // The examples need PyTorch and Kaggle's loader, which are too large to install each time.
    let packages = [libtorch::whole_package()?, SIMULATOR.folder()?, tcg_cache::loader_imports()?];
    let module = |name: &str| {
        let mut command = Command::new(environment.join("bin/python"));
        command.args(["-m", name]).current_dir(&environment);
        command
    };
    run(module("pip").args(["install", "--quiet", "--no-compile"]).arg(wheel).args(TEST_TOOLS))?;
    run(module("mypy.stubtest").arg("tcg"))?;
    let tests = crate::root().join("crates/tcg-python/tests");
    let mut pytest = module("pytest");
    run(pytest
        .args(["-p", "no:cacheprovider"])
        .arg(tests)
        .env("PYTHONPATH", env::join_paths(packages)?))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
