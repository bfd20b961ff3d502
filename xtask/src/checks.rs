//! Tests and lints.
//!
//! libtorch's bindings take minutes to compile for each profile, so whatever links them is checked
//! in the release profile, which `train` needs anyway. The rest keeps its debug assertions.

use std::env;

use anyhow::Result;

use crate::cargo::Cargo;
use crate::needs::Needs;
use crate::{generate, page, python};

/// With `TCG_MPI=1`, every build that can train also links the system's MPI.
pub fn torch_feature() -> &'static str {
    let has_mpi = env::var_os("TCG_MPI").is_some_and(|value| value == "1");
    if has_mpi { "--features=tcg-cli/mpi" } else { "--features=tcg-cli/train" }
}

const WITHOUT_TORCH: &[&str] = &[
    "--workspace",
    "--no-default-features",
    "--exclude=tcg-libtorch",
    "--exclude=tcg-model",
    "--exclude=tcg-learn",
];

fn with_torch() -> [&'static str; 6] {
    [
        "--release",
        "--package=tcg-libtorch",
        "--package=tcg-model",
        "--package=tcg-learn",
        "--package=tcg-cli",
        torch_feature(),
    ]
}

pub fn test() -> Result<()> {
    let cargo = Cargo::with(Needs::ALL)?.and_python_tools()?;
    generate::check()?;
    // The program's tests run once, in the build that has every command.
    cargo.run(&[&["test", "--exclude=tcg-cli", "--exclude=tcg-python"], WITHOUT_TORCH].concat())?;
    cargo.run(&[&["test"][..], &with_torch()].concat())
}

pub fn lint() -> Result<()> {
    let cargo = Cargo::with(Needs { libtorch: true, ..Needs::NONE })?;
    cargo.run(&["fmt", "--all", "--check"])?;
    for packages in [WITHOUT_TORCH, &with_torch()] {
        cargo
            .run(&[&["clippy", "--all-targets"], packages, &["--", "--deny=warnings"]].concat())?;
    }
    python::lint()?;
    page::lint()
}
