//! Looks for libtorch where `torch-sys` will, which gives no command when it fails.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

const MISSING: &str = "training needs libtorch 2.11.0, so run `pip install torch==2.11.0 && export \
    LIBTORCH_USE_PYTORCH=1` and build again (or leave training out with `--no-default-features`)";

fn main() {
    let library = folder().and_then(|folder| {
        let names = ["libtorch_cpu.so", "libtorch_cpu.dylib"];
        // The folder may hold links into a wheel, where libtorch finds its own dependencies.
        names.into_iter().find_map(|name| folder.join("lib").join(name).canonicalize().ok())
    });
    match library.as_deref().and_then(Path::parent) {
        Some(folder) => println!("cargo::rustc-env=LIBTORCH_FOLDER={}", folder.display()),
        None => println!("cargo::error={MISSING}"),
    }
}

fn folder() -> Option<PathBuf> {
    if variable("LIBTORCH_USE_PYTORCH").is_none() {
        return variable("LIBTORCH_LIB").or(variable("LIBTORCH")).or(Some("/usr".into()));
    }
    let python = if variable("VIRTUAL_ENV").is_some() { "python" } else { "python3" };
    let script = "import torch; print(torch.__path__[0], end='')";
    let output = Command::new(python).args(["-c", script]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned().into())
}

fn variable(name: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).map(PathBuf::from)
}
