//! `tcg`: the toolkit's command line. Each command is a file with an `Args` and a `run`.

mod arena;
mod bench;
mod cards;
mod deck;
mod device;
mod export;
mod games;
mod league;
mod output;
mod parity;
mod replays;
mod roster;
mod serve;
mod stopping;
mod submit;
mod tally;
mod thinking;
mod threads;
mod tournament;
mod train;
mod venue;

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
    /// Train a policy for a deck: clone a teacher, then improve by self-play
    Train(train::Args),
    /// Train several decks in turn, each against the others' latest policies
    League(league::Args),
    /// Measure one player against another
    Arena(arena::Args),
    /// Play all against all, and rate them
    Tournament(tournament::Args),
    /// Write a policy as an ONNX file
    Export(export::Args),
    /// Pack a player as a Kaggle submission, and rehearse it
    Submit(submit::Args),
    /// Try anyone's Kaggle submission as Kaggle would; this runs its code
    Rehearse(submit::RehearseArgs),
    /// Time a part of the toolkit beside its baseline
    Bench(bench::Args),
    /// Search the card pool, or show one card
    Cards(cards::Args),
    /// Work with deck lists
    Deck(deck::Args),
    /// Play fresh games on the official simulator and compare our engine at every step
    Parity(parity::Args),
    /// Work with Kaggle episodes and saved games
    Replays(replays::Args),
    /// Play, review games and watch runs in a browser
    Serve(serve::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    let outcome = match cli.command {
        Command::Train(args) => train::run(args, &output),
        Command::League(args) => league::run(args, &output),
        Command::Arena(args) => arena::run(args, &output),
        Command::Tournament(args) => tournament::run(args, &output),
        Command::Export(args) => export::run(args, &output),
        Command::Submit(args) => submit::run(args, &output),
        Command::Rehearse(args) => submit::rehearse(args, &output),
        Command::Bench(args) => bench::run(args, &output),
        Command::Cards(args) => cards::run(args, &output),
        Command::Deck(args) => deck::run(args, &output),
        Command::Parity(args) => parity::run(args, &output),
        Command::Replays(args) => replays::run(args, &output),
        Command::Serve(args) => serve::run(args, &output),
    };
    output.finish(outcome)
}
