//! `tcg deck compare`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tcg_core::DECK_SIZE;
use tcg_decks::Difference;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name or a deck list file
    first: PathBuf,
    /// The same choices
    second: PathBuf,
}

#[derive(Serialize)]
struct Report {
    shared: usize,
    differences: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    id: u16,
    card: String,
    first: usize,
    second: usize,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let decks = [&super::load(&args.first)?.deck, &super::load(&args.second)?.deck];
    let line = |Difference { card, copies: [first, second] }| Line {
        id: card.number(),
        card: tcg_decks::label(card),
        first,
        second,
    };
    let differences: Vec<_> = tcg_decks::compare(decks).into_iter().map(line).collect();
    let removed: usize = differences.iter().map(|it| it.first.saturating_sub(it.second)).sum();
    output.report(&Report { shared: DECK_SIZE - removed, differences })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} of {DECK_SIZE} cards are the same.", self.shared)?;
        if !self.differences.is_empty() {
            writeln!(f, "\nFirst  Second  Change  Card")?;
        }
        self.differences.iter().try_for_each(|Line { card, first, second, .. }| {
            let change = *second as isize - *first as isize;
            writeln!(f, "{first:5}  {second:6}  {change:+6}  {card}")
        })
    }
}
