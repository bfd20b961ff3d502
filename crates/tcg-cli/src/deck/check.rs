//! `tcg deck check`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tcg_core::Deck;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name, a deck list file, or a field file (.toml)
    deck: PathBuf,
}

#[derive(Serialize)]
struct DeckReport {
    ids: Vec<u16>,
    text: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FieldReport {
    decks: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    share: f64,
    ids: Vec<u16>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    if tcg_decks::is_field_file(&args.deck) {
        let field = super::load_field(&args.deck)?;
        let decks = (field.entrants().iter()).map(|it| Listed {
            name: it.name.clone(),
            share: it.share,
            ids: ids(&it.deck),
        });
        return output.report(&FieldReport { decks: decks.collect() });
    }
    let parsed = super::load(&args.deck)?;
    output.report(&DeckReport {
        ids: ids(&parsed.deck),
        text: tcg_decks::to_live(&parsed.deck),
        notes: parsed.notes.iter().map(ToString::to_string).collect(),
    })
}

fn ids(deck: &Deck) -> Vec<u16> {
    deck.cards().iter().map(|card| card.number()).collect()
}

impl fmt::Display for DeckReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for FieldReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.decks.iter().try_for_each(|it| writeln!(f, "{:5.1}%  {}", 100.0 * it.share, it.name))
    }
}
