//! `tcg league`. Its options exist in every build; what it does needs the `train` feature.

#[cfg(feature = "train")]
mod launch;

use std::path::PathBuf;
use std::time::Duration;

#[cfg(feature = "train")]
pub use launch::run;

use crate::train::{Learning, minutes};

#[derive(clap::Args)]
pub struct Args {
    /// The decks to train, in order. Without --field they are also the field
    /// [default: every deck of the field]
    #[arg(value_name = "DECK")]
    decks: Vec<PathBuf>,
    /// The turns of each deck, after it is cloned; raise it to go on with a finished league
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    /// The length of each turn [default: 5, or no limit with --moves]
    #[arg(long, value_parser = minutes, allow_negative_numbers = true)]
    minutes: Option<Duration>,
    /// End each turn after this many moves
    #[arg(long)]
    moves: Option<u64>,
    /// The league's folder; the same command resumes the league in it
    #[arg(long, value_name = "DIR", default_value = "runs/league")]
    out: PathBuf,
    #[command(flatten)]
    learning: Learning,
}

#[cfg(not(feature = "train"))]
pub fn run(_: Args, _: &crate::output::Output) -> anyhow::Result<()> {
    anyhow::bail!(crate::device::NO_TORCH)
}
