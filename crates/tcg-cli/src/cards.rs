//! `tcg cards`.

use std::fmt;

use anyhow::Result;
use serde::Serialize;
use tcg_core::CardId;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Part of a name; case, accents and punctuation do not matter
    query: Vec<String>,
}

/// The counts are of the cards that match, which with no query is the whole pool.
#[derive(Serialize)]
struct Report {
    total: usize,
    implemented: usize,
    cards: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: u16,
    name: &'static str,
    /// What to write in a deck list.
    label: String,
    kind: String,
    hp: Option<u16>,
    implemented: bool,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let cards: Vec<Row> =
        tcg_decks::search(&args.query.join(" ")).into_iter().map(Row::new).collect();
    let implemented = cards.iter().filter(|card| card.implemented).count();
    output.report(&Report { total: cards.len(), implemented, cards })
}

impl Row {
    fn new(card: CardId) -> Row {
        let printed = card.printed();
        Row {
            id: card.number(),
            name: printed.name,
            label: tcg_decks::label(card),
            kind: format!("{:?}", printed.kind),
            hp: Some(printed.hp).filter(|&hp| hp > 0),
            implemented: card.is_implemented(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.cards.iter().map(|card| card.label.chars().count()).max().unwrap_or(0);
        for Row { id, label, kind, hp, implemented, .. } in &self.cards {
            let hp = hp.map(|hp| format!("{hp} HP")).unwrap_or_default();
            let status = if *implemented { "" } else { "not implemented" };
            let line = format!("{id:>4}  {label:width$}  {kind:13}  {hp:>6}  {status}");
            writeln!(f, "{}", line.trim_end())?;
        }
        match self.total {
            0 => write!(f, "No card's name contains that."),
            total => write!(f, "{} of {total} implemented", self.implemented),
        }
    }
}
