//! Tests and lints.
//!
//! libtorch's bindings take minutes to compile for each profile, so whatever links them is checked
//! in the release profile, which `train` needs anyway. The rest keeps its debug assertions.

use anyhow::Result;

use crate::cargo::Cargo;
use crate::needs::Needs;
use crate::{generate, page, python};

pub const TORCH_FEATURE: &str = "--features=tcg-cli/torch";

const WITHOUT_TORCH: &[&str] = &["--workspace", "--exclude=tcg-model", "--exclude=tcg-learn"];
const WITH_TORCH: &[&str] = &[
    "--release",
    "--package=tcg-model",
    "--package=tcg-learn",
    "--package=tcg-cli",
    TORCH_FEATURE,
];

pub fn test() -> Result<()> {
    let cargo = Cargo::with(Needs::ALL)?.and_python_tools()?;
    generate::check()?;
    for packages in [WITHOUT_TORCH, WITH_TORCH] {
        cargo.run(&[&["test"], packages].concat())?;
    }
    Ok(())
}

pub fn lint() -> Result<()> {
    let cargo = Cargo::with(Needs { libtorch: true, ..Needs::NONE })?;
    cargo.run(&["fmt", "--all", "--check"])?;
    for packages in [WITHOUT_TORCH, WITH_TORCH] {
        cargo
            .run(&[&["clippy", "--all-targets"], packages, &["--", "--deny=warnings"]].concat())?;
    }
    python::lint()?;
    page::lint()
}
