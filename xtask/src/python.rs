//! The Python tools that check the project: linters, maturin, and ONNX's own checker and runner.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::fetch::{self, PYTHON};

/// Tells tests which folder to put on Python's path.
pub const VARIABLE: &str = "TCG_PYTHON_TOOLS";

pub const MYPY: &str = "mypy==2.5.0";
const TOOLS: &[&str] = &["maturin==1.17.3", MYPY, "onnx==1.24.0", "ruff==0.17.8"];

/// The tools' folder, fetched if need be. They hold native code, so each Python has its own.
pub fn tools() -> Result<PathBuf> {
    let runtime = fetch::requirement(tcg_cache::ONNX_RUNTIME);
    let tools = [TOOLS, &[&runtime]].concat();
    let tag = Command::new(PYTHON)
        .args(["-c", "import sys; print(sys.implementation.cache_tag, end='')"])
        .output()
        .with_context(|| format!("cannot start {PYTHON}"))?;
    let name = format!("{}-{}", String::from_utf8(tag.stdout)?, tools.join("-").replace("==", "-"));
    let folder = std::path::absolute(tcg_cache::root()?.join(name))?;
    fetch::once(&folder, |staging| staging.pip_install(&tools))?;
    Ok(folder)
}

pub fn lint() -> Result<()> {
    let tools = tools()?;
    for args in [&["ruff", "format", "--check"][..], &["ruff", "check"], &["mypy"]] {
        let mut command = Command::new(PYTHON);
        command.arg("-m").args(args).env("PYTHONPATH", &tools).current_dir(crate::root());
        ensure!(command.status()?.success(), "`{}` failed", args.join(" "));
    }
    Ok(())
}
