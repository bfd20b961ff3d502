//! `tcg deck`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use tcg_decks::Parsed;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Report every fault of a list, or print it as Pokémon TCG Live text
    Check {
        /// A built-in name, a Pokémon TCG Live list or a Kaggle deck.csv
        deck: PathBuf,
    },
}

#[derive(Serialize)]
struct Report {
    ids: Vec<u16>,
    text: String,
    notes: Vec<String>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let Action::Check { deck } = args.action;
    let parsed = load(&deck)?;
    let report = Report {
        ids: parsed.deck.cards().iter().map(|card| card.number()).collect(),
        text: tcg_decks::to_live(&parsed.deck),
        notes: parsed.notes.iter().map(ToString::to_string).collect(),
    };
    output.report(&report)
}

/// Loads a `DECK` argument, and tells the user which printings were taken to be reprints.
pub fn load(deck: &Path) -> Result<Parsed> {
    let parsed = tcg_decks::load_with_notes(deck)?;
    for note in &parsed.notes {
        eprintln!("note: {}: {note}", deck.display());
    }
    Ok(parsed)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
