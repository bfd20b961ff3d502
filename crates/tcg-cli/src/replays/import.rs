//! `tcg replays import`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use rayon::ThreadPoolBuilder;
use serde::Serialize;
use tcg_ladder::{Counts, Date, Imported, Match};

use super::with_bar;
use crate::output::Output;
use crate::threads::Threads;

/// A bad download leaves thousands; `--json` has them all.
const NOTES_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Episodes (plain, gzip or zstd), folders, zips, manifests or other sets [default: the set's
    /// own sources]
    paths: Vec<PathBuf>,
    /// The set to make or add to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(Args { paths, out, threads }: Args, output: &Output) -> Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.count()).build()?;
    let Imported { added, rebuilt, set } =
        with_bar(|bar| pool.install(|| tcg_ladder::import(&paths, &out, bar)))?;
    let (skipped, notes) = (set.skipped, set.notes);
    let report = Report { added, rebuilt, skipped, notes, set: Summary::of(&set.matches) };
    output.report(&report)?;
    ensure!(report.set.counts.games > 0, "no game could be imported");
    Ok(())
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    added: Counts,
    rebuilt: usize,
    skipped: BTreeMap<&'static str, usize>,
    notes: Vec<String>,
    set: Summary,
}

/// The whole set.
#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    counts: Counts,
    dates: Span<Date>,
    /// Of each episode's lower agent, which `--min-rating` goes by.
    ratings: Span<f32>,
}

#[derive(Serialize)]
struct Span<T> {
    episodes: usize,
    from: Option<T>,
    to: Option<T>,
}

impl Summary {
    fn of(matches: &[Match]) -> Summary {
        Summary {
            counts: matches.iter().map(Match::counts).sum(),
            dates: Span::of(matches.iter().filter_map(|played| played.date)),
            ratings: Span::of(matches.iter().filter_map(|played| Some(played.rating?.least))),
        }
    }
}

impl<T: PartialOrd> Span<T> {
    fn of(values: impl Iterator<Item = T> + Clone) -> Span<T> {
        Span {
            episodes: values.clone().count(),
            from: values.clone().reduce(|a, b| if b < a { b } else { a }),
            to: values.reduce(|a, b| if b > a { b } else { a }),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.notes.iter().take(NOTES_LISTED).try_for_each(|note| writeln!(f, "{note}"))?;
        if self.notes.len() > NOTES_LISTED {
            writeln!(f, "and {} more", self.notes.len() - NOTES_LISTED)?;
        }
        for (label, counts) in [("Added:  ", self.added), ("The set:", self.set.counts)] {
            let Counts { episodes, games, forfeits, decisions, .. } = counts;
            let [episodes, games, decisions] =
                [episodes, games, decisions].map(|count| HumanCount(count as u64));
            writeln!(
                f,
                "{label} {episodes} episodes, {games} games ({forfeits} forfeited), \
                 {decisions} decisions"
            )?;
        }
        if let Span { episodes, from: Some(from), to: Some(to) } = self.set.dates {
            writeln!(f, "Dated:   {episodes} episodes, from {from} to {to}")?;
        }
        if let Span { episodes, from: Some(from), to: Some(to) } = self.set.ratings {
            writeln!(f, "Rated:   {episodes} episodes, from {from:.0} to {to:.0}")?;
        }
        if self.rebuilt > 0 {
            writeln!(f, "Rebuilt: {} episodes, for the present rules", self.rebuilt)?;
        }
        self.skipped.iter().try_for_each(|(reason, count)| writeln!(f, "Skipped: {count} {reason}"))
    }
}
