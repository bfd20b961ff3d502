//! `tcg`: the toolkit's command line. Each command is a file with an `Args` and a `run`.

mod cards;
mod deck;
mod output;
mod parity;
mod replays;
mod tally;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Output;

/// Train, play and check Pokémon TCG agents.
#[derive(Parser)]
#[command(name = "tcg", version)]
struct Cli {
    /// Print one JSON object; progress still goes to standard error
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Search the card pool by name, and count the cards that the engine plays
    Cards(cards::Args),
    /// Work with deck lists
    Deck(deck::Args),
    /// Play fresh games on the official simulator and compare our engine at every step
    Parity(parity::Args),
    /// Work with Kaggle episodes and saved games
    Replays(replays::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    let outcome = match cli.command {
        Command::Cards(args) => cards::run(args, &output),
        Command::Deck(args) => deck::run(args, &output),
        Command::Parity(args) => parity::run(args, &output),
        Command::Replays(args) => replays::run(args, &output),
    };
    output.finish(outcome)
}
