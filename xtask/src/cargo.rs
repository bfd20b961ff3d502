use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tcg_cache::{ONNX_RUNTIME, SIMULATOR};

use crate::needs::Needs;
use crate::{fetch, libtorch, python};

/// Runs cargo with the environment that points at the downloads.
pub struct Cargo {
    variables: Vec<(&'static str, PathBuf)>,
}

impl Cargo {
    /// Fetches whatever is needed and still missing.
    pub fn with(needs: Needs) -> Result<Cargo> {
        let mut variables = Vec::new();
        for (needed, wheel) in [(needs.simulator, SIMULATOR), (needs.onnx_runtime, ONNX_RUNTIME)] {
            if needed {
                variables.push((wheel.variable, fetch::library(wheel)?));
            }
        }
        if needs.loader {
            fetch::loader()?;
        }
        if needs.libtorch {
            variables.push((libtorch::VARIABLE, libtorch::folder()?));
        }
        Ok(Cargo { variables })
    }

    /// Also points tests at the Python tools.
    pub fn and_python_tools(mut self) -> Result<Cargo> {
        self.variables.push((python::VARIABLE, python::tools()?));
        Ok(self)
    }

    /// Runs cargo to its end.
    pub fn run(&self, args: &[&str]) -> Result<()> {
        let status = self.command().args(args).status().context("cannot start cargo")?;
        ensure!(status.success(), "`cargo {}` failed", args.join(" "));
        Ok(())
    }

    /// Becomes cargo, as `cargo run` in turn becomes the program: signals go straight to it, and
    /// the exit status is its own. Returns only if cargo cannot start.
    pub fn exec(&self, args: &[OsString]) -> Result<()> {
        Err(self.command().args(args).exec()).context("cannot start cargo")
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.envs(self.variables.iter().cloned());
        command
    }
}
