//! Downloads into the cache. A package's folder appears by one rename, so it is whole or absent.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tcg_cache::Wheel;

pub const PYTHON: &str = "python3";

/// Where only a wheel's native library is used, the machine's own Python version does not matter.
pub const ANY_PYTHON: &str = "--python-version=3.11";

/// What Kaggle's loader imports, in releases that are pure Python.
const LOADER_IMPORTS: &[&str] = &["--platform=any", "jsonschema==4.17.3", "requests==2.32.5"];

/// A wheel's library: the user's own, or else the pinned release, fetched if need be.
pub fn library(wheel: Wheel) -> Result<PathBuf> {
    if tcg_cache::path_from_variable(wheel.variable).is_none() {
        unpack(wheel)?;
    }
    Ok(std::path::absolute(wheel.library()?)?)
}

/// Kaggle's loader, which comes in the simulator's wheel, and the packages that it imports.
pub fn loader() -> Result<()> {
    unpack(tcg_cache::SIMULATOR)?;
    let args = [&[ANY_PYTHON], LOADER_IMPORTS].concat();
    once(&tcg_cache::loader_imports()?, |staging| staging.pip_install(&args))
}

pub fn requirement(wheel: Wheel) -> String {
    format!("{}=={}", wheel.name, wheel.version)
}

fn unpack(wheel: Wheel) -> Result<()> {
    let args = [ANY_PYTHON, "--no-deps", &requirement(wheel)];
    once(&wheel.folder()?, |staging| staging.pip_install(&args))
}

/// Has `fill` make `package`, unless an earlier or a concurrent run has made it.
pub fn once(package: &Path, fill: impl FnOnce(&Staging) -> Result<()>) -> Result<()> {
    if package.is_dir() {
        return Ok(());
    }
    fill_locked(package, fill).with_context(|| format!("cannot set up {}", package.display()))
}

fn fill_locked(package: &Path, fill: impl FnOnce(&Staging) -> Result<()>) -> Result<()> {
    fs::create_dir_all(package.parent().context("it has no parent folder")?)?;
    let lock = File::create(package.with_added_extension("lock"))?;
    if lock.try_lock().is_err() {
        eprintln!("Waiting for another download of {}", package.display());
        lock.lock()?;
    }
    if package.is_dir() {
        return Ok(());
    }
    eprintln!("Fetching {}, once", package.display());
    let staging = Staging { scratch: package.with_added_extension("partial"), lock };
    if staging.scratch.exists() {
        fs::remove_dir_all(&staging.scratch)?;
    }
    fs::create_dir_all(staging.folder())?;
    fill(&staging)?;
    fs::rename(staging.folder(), package)?;
    Ok(fs::remove_dir_all(&staging.scratch)?)
}

/// A package being made, which no other run touches meanwhile.
pub struct Staging {
    scratch: PathBuf,
    lock: File,
}

impl Staging {
    /// The folder that becomes the package.
    pub fn folder(&self) -> PathBuf {
        self.scratch.join("package")
    }

    /// Unpacks wheels into [`Staging::folder`].
    pub fn pip_install(&self, args: &[&str]) -> Result<()> {
        let probe = pip().arg("--version").stdout(Stdio::null()).stderr(Stdio::null()).status();
        ensure!(
            probe.is_ok_and(|status| status.success()),
            "`{PYTHON} -m pip` does not run; install Python 3 with pip \
             (on Debian or Ubuntu: apt install python3-pip)"
        );
        let mut install = pip();
        install
            .args(["install", "--only-binary=:all:", "--no-compile", "--no-warn-conflicts"])
            .args(args);
        install.arg("--target").arg(self.folder());
        // pip's own leftovers are then cleared with ours, and a small /tmp does not fill up.
        install.env("TMPDIR", &self.scratch);
        // A pip that outlives a killed xtask keeps the lock, and so is not raced by the next run.
        install.stdin(self.lock.try_clone()?);
        let status = install.stdout(io::stderr()).status()?;
        ensure!(status.success(), "pip failed ({status}); the same command tries again");
        Ok(())
    }
}

fn pip() -> Command {
    let mut command = Command::new(PYTHON);
    command.args(["-m", "pip", "--disable-pip-version-check"]);
    // Nothing is installed into the user's Python, so pip's guards for that do not apply.
    command.env("PIP_ROOT_USER_ACTION", "ignore").env("PIP_USER", "0");
    command
}
