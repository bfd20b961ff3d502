//! `tcg deck`.

mod check;
mod compare;
mod convert;
mod loading;
mod odds;
mod pilots;
mod rank;
mod swap;
mod trial;
mod tune;

use anyhow::Result;

use crate::output::Output;
pub use loading::{load, load_field};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Report every fault of a list or a field file, or print what it holds
    Check(check::Args),
    /// Write a list as Pokémon TCG Live text or as Kaggle's deck.csv
    Convert(convert::Args),
    /// Show the cards in which two lists differ
    Compare(compare::Args),
    /// Exact chances of a mulligan, of a card by some turn, and of a card in the Prizes
    Odds(odds::Args),
    /// Say which deck to bring against a field
    Rank(rank::Args),
    /// Test a change of cards, on the same shuffles as the original
    Swap(swap::Args),
    /// Search for good swaps, and confirm them on fresh seeds
    Tune(tune::Args),
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    match args.action {
        Action::Check(args) => check::run(args, output),
        Action::Convert(args) => convert::run(args, output),
        Action::Compare(args) => compare::run(args, output),
        Action::Odds(args) => odds::run(args, output),
        Action::Rank(args) => rank::run(args, output),
        Action::Swap(args) => swap::run(args, output),
        Action::Tune(args) => tune::run(args, output),
    }
}
