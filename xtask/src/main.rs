//! `cargo xtask`: sets up what a command needs, then runs it.

mod cargo;
mod checks;
mod fetch;
mod generate;
mod libtorch;
mod needs;
mod page;
mod python;
mod wheel;

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use tcg_cache::{ONNX_RUNTIME, SIMULATOR};

use cargo::Cargo;
use needs::Needs;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  train, arena, submit, parity, replays, deck, cards, ...
                      Fetch what the command needs, build `tcg` and run it (`help` lists them all)
  test                Run every Rust test, and check that the card tables are current
  wheel [test]        Build the Python package into target/wheels; or test it, examples included
  lint                Run rustfmt, clippy, ruff, mypy, Biome and tsc, with warnings denied
  generate            Rewrite the card tables from the official simulator
  setup [libtorch|simulator|onnxruntime|loader|python]
                      Only fetch; all unless one is named
  cargo ARGS...       Run cargo with the first four in place";

const NO_TRAINING: &str = "--no-default-features";

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[OsString]) -> Result<()> {
    // A path need not be UTF-8, so `words` is only for matching, and `args` is what is passed on.
    let words: Vec<&str> = args.iter().map(|arg| arg.to_str().unwrap_or_default()).collect();
    match words[..] {
        [] | ["-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["test"] => checks::test(),
        ["wheel"] => wheel::build().map(drop),
        ["wheel", "test"] => wheel::test(),
        ["lint"] => checks::lint(),
        ["generate"] => fetch::library(SIMULATOR).and_then(|_| generate::write()),
        ["setup"] => Cargo::with(Needs::ALL)?.and_python_tools().map(drop),
        ["setup", "python"] => python::tools().map(drop),
        ["setup", "libtorch"] => libtorch::folder().map(drop),
        ["setup", "simulator"] => fetch::library(SIMULATOR).map(drop),
        ["setup", "onnxruntime"] => fetch::library(ONNX_RUNTIME).map(drop),
        ["setup", "loader"] => fetch::loader(),
        [task @ ("test" | "wheel" | "lint" | "generate" | "setup"), ..] => {
            bail!("`{task}` does not take `{}`\n\n{USAGE}", words[1..].join(" "))
        }
        ["cargo", ..] => Cargo::with(Needs::ALL)?.exec(&args[1..]),
        _ => run_tcg(Needs::of(&words), args),
    }
}

fn run_tcg(needs: Needs, args: &[OsString]) -> Result<()> {
    let mut command = ["run", "--release", "--package", "tcg-cli"].map(OsString::from).to_vec();
    command.push(if needs.libtorch { checks::torch_feature() } else { NO_TRAINING }.into());
    command.push("--".into());
    command.extend_from_slice(args);
    let cargo = Cargo::with(needs)?;
    if needs.agent_library {
        // Built with the program, so that the two share their dependencies' builds.
        cargo.run(&[
            "build",
            "--release",
            "--package=tcg-ffi",
            "--package=tcg-cli",
            NO_TRAINING,
        ])?;
    }
    cargo.exec(&command)
}

/// The workspace's folder.
fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
