//! `tcg replays`.

use std::path::PathBuf;

use anyhow::Result;

use crate::output::Output;
use crate::tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Replay official games on our engine and compare every step
    Verify {
        /// Kaggle episodes or saved games (.json, .json.zst), or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let Action::Verify { paths } = args.action;
    Tally::of(tcg_cabt::verify(&paths)?).report(output)
}
