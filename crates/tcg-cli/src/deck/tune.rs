//! `tcg deck tune`.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tcg_core::{CardId, DECK_SIZE, Deck};
use tcg_decks::Field;
use tcg_game::Seed;
use tcg_lab::Tuner;
use tcg_stats::Verdict;

use super::trial::{Finding, TrialArgs, cards};
use crate::output::Output;
use crate::venue::progress_bar;

/// The most cards that are borrowed from other lists. Each one thins the games of the others.
const MOST_BORROWED: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name or a deck list file
    deck: PathBuf,
    /// The most cards to change
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=20))]
    swaps: u32,
    /// A card that may be added; may be repeated [default: the deck's own, and those of the field's similar lists]
    #[arg(long = "try", value_name = "CARD")]
    tried: Vec<String>,
    /// A card to take no copy of; may be repeated
    #[arg(long = "keep", value_name = "CARD")]
    kept: Vec<String>,
    /// About how many games to play in all
    #[arg(long, default_value_t = 60_000, value_parser = clap::value_parser!(u32).range(1000..))]
    games: u32,
    /// A new file for the list, if it is confirmed: card ids if it ends in .csv, or else Live text
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    trial: TrialArgs,
}

#[derive(Serialize)]
struct Report {
    /// Whether a changed list was better on fresh seeds.
    confirmed: bool,
    /// That test, unless no swap looked good enough for one.
    test: Option<Finding>,
    /// The list to play: the original, unless the other was confirmed.
    ids: Vec<u16>,
    list: String,
    path: Option<PathBuf>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let original = super::load(&args.deck)?.deck;
    if let Some(out) = &args.out {
        ensure!(!out.exists(), "{} exists; give --out a new name", out.display());
        let folder = out.parent().filter(|folder| *folder != Path::new(""));
        ensure!(folder.is_none_or(Path::is_dir), "{} is in no folder that exists", out.display());
    }
    let (tried, kept) = (cards(&args.tried, &original)?, cards(&args.kept, &original)?);
    if let Some(&absent) = kept.iter().find(|card| !original.cards().contains(card)) {
        bail!("the deck has no {} to keep", tcg_decks::label(absent));
    }
    let trial = args.trial.open()?;
    let removable = Vec::from_iter(distinct(&original).filter(|card| !kept.contains(card)));
    ensure!(!removable.is_empty(), "--keep leaves no card to take out");
    let addable = if tried.is_empty() { usual_additions(&original, &trial.field) } else { tried };

    let tuner = Tuner {
        deck: original,
        removable: &removable,
        addable: &addable,
        swaps: args.swaps,
        games: args.games,
        seed: Seed(args.trial.seed),
        threads: args.trial.threads.count(),
        batch: trial.batch(),
    };
    let bar = progress_bar(args.games.into())?;
    let tuned = tuner.run(|games| -> Result<_> {
        let played = trial.play(games.iter().copied())?;
        bar.inc(played.len() as u64);
        Ok(played.iter().map(|game| game.ending).collect())
    })?;
    drop(bar);

    let better = tuned.as_ref().filter(|it| it.test.edge.verdict() == Verdict::Better);
    let deck = better.map_or(original, |it| it.deck);
    let report = Report {
        confirmed: better.is_some(),
        test: tuned.as_ref().map(|it| trial.finding([&original, &it.deck], it.test)),
        ids: deck.cards().map(CardId::number).into(),
        list: tcg_decks::to_live(&deck),
        path: args.out.filter(|_| better.is_some()),
    };
    match report.path.as_deref().map_or(Ok(()), |path| write(&deck, path)) {
        Ok(()) => output.report(&report),
        // The search was long, so its result is still told.
        Err(error) => output.report(&Report { path: None, ..report }).and(Err(error)),
    }
}

fn distinct(deck: &Deck) -> impl Iterator<Item = CardId> {
    deck.cards().chunk_by(|a, b| a == b).map(|copies| copies[0])
}

/// The deck's own cards, and the commonest others of the lists that share half of it.
fn usual_additions(deck: &Deck, field: &Field) -> Vec<CardId> {
    let mut shares = BTreeMap::<_, f64>::new();
    for other in field.entrants() {
        let differences = tcg_decks::compare([deck, &other.deck]);
        let apart: usize = differences.iter().map(|it| it.copies[1].abs_diff(it.copies[0])).sum();
        for new in differences.iter().filter(|it| apart <= DECK_SIZE && it.copies[0] == 0) {
            *shares.entry(new.card).or_default() += other.share;
        }
    }
    let mut borrowed = Vec::from_iter(shares);
    borrowed.sort_by(|a, b| b.1.total_cmp(&a.1));
    distinct(deck).chain(borrowed.iter().take(MOST_BORROWED).map(|it| it.0)).collect()
}

fn write(deck: &Deck, path: &Path) -> Result<()> {
    let is_csv = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
    let text = if is_csv { tcg_decks::to_csv(deck) } else { tcg_decks::to_live(deck) };
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(test) = &self.test else {
            return writeln!(f, "No swap did better than the deck as it is.");
        };
        writeln!(f, "The best swaps found, tested on fresh seeds:\n{test}")?;
        match &self.path {
            Some(path) => writeln!(f, "Confirmed. Wrote {}", path.display()),
            None if self.confirmed => write!(f, "Confirmed. The new list:\n\n{}", self.list),
            None => {
                writeln!(f, "Not confirmed: keep the deck as it is, or search with more --games.")
            }
        }
    }
}
