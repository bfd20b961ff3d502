//! `tcg replays`.

mod import;
pub mod meta;
mod show;

use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use tcg_ladder::{Date, Error, Progress};

use crate::output::Output;
use crate::tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Keep episodes as a compact set, for `train --replays` and `replays meta`
    Import(import::Args),
    /// Find the archetypes, their shares, matchups and strengths, and write a field file
    Meta(meta::Args),
    /// Print the log of an episode or a saved game in words
    Show(show::Args),
    /// Replay official games on our engine and compare every step
    Verify {
        /// Kaggle episodes or saved games (plain, gzip or zstd), or folders or zips of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    match args.action {
        Action::Import(args) => import::run(args, output),
        Action::Meta(args) => meta::run(args, output),
        Action::Show(args) => show::run(args, output),
        Action::Verify { paths } => {
            Tally::of(tcg_cabt::verify(&paths, &tcg_features::Encoder::new())?).report(output)
        }
    }
}

/// Shows how far `read` is through its files, as in `with_bar(|bar| tcg_ladder::read(paths, bar))`.
pub fn with_bar<T>(read: impl FnOnce(Progress) -> Result<T, Error>) -> Result<T> {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} files, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let read = read(&|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    Ok(read?)
}

pub fn positive(text: &str) -> Result<f32, &'static str> {
    let number = text.parse().ok().filter(|number| (1e-3..=1e6).contains(number));
    number.ok_or("give a number from 0.001 to 1000000")
}

pub fn day(text: &str) -> Result<Date, &'static str> {
    let has_year = text.find('-') == Some(4);
    text.parse().ok().filter(|_| has_year).ok_or("give a date such as 2026-06-19")
}
