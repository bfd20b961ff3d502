//! `tcg replays meta`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::ThreadPoolBuilder;
use serde::Serialize;
use tcg_ladder::{Date, Ending, Match};
use tcg_meta::{Games, Meta, Record, Winner};

use super::{day, positive, with_bar};
use crate::output::Output;
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    /// Imported sets, episodes (plain, gzip or zstd), folders, zips or manifests
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// The folder for the CSV files, the JSON, the chart, the lists and the field file
    #[arg(long, value_name = "DIR", default_value = "runs/meta")]
    out: PathBuf,
    /// Only episodes of this day or later
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    since: Option<Date>,
    /// Only episodes of this day or earlier
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    until: Option<Date>,
    /// Only episodes whose agents were both rated this high
    #[arg(long, value_name = "RATING", value_parser = positive)]
    min_rating: Option<f32>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    meta: Meta,
    /// The games left out, by reason.
    left_out: BTreeMap<&'static str, usize>,
    /// What the reader skipped. A game that our engine cannot replay still has a result.
    skipped: BTreeMap<&'static str, usize>,
    out: PathBuf,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.count()).build()?;
    let mut ladder = with_bar(|bar| pool.install(|| tcg_ladder::read(&args.paths, bar)))?;
    let mut left_out = BTreeMap::new();
    ladder.matches.retain(|episode| {
        let chosen = args.chooses(episode);
        for game in &episode.games {
            if let Some(reason) = if chosen { winner(game.ending).err() } else { Some("filtered") }
            {
                *left_out.entry(reason).or_default() += 1;
            }
        }
        chosen
    });
    let meta = Meta::of(&games(&ladder.matches));
    let report = Report { meta, left_out, skipped: ladder.skipped, out: args.out };
    ensure!(report.meta.games > 0, "no game is left to count\n{}", report.omissions().trim_end());
    for kept in report.meta.write(&report.out)? {
        eprintln!("note: a file that was in the way is kept as {}", kept.display());
    }
    output.report(&report)
}

/// Every game that was played to its end.
pub fn games(episodes: &[Match]) -> Games {
    let mut games = Games::default();
    for episode in episodes {
        for winner in episode.games.iter().filter_map(|game| winner(game.ending).ok()) {
            games.add(Record {
                decks: episode.decks.each_ref().map(Vec::as_slice),
                teams: episode.teams.as_ref().map(|names| names.each_ref().map(String::as_str)),
                winner,
                date: episode.date,
                rating: episode.rating.map(|rating| rating.mean),
            });
        }
    }
    games
}

/// A game that was not played out says nothing of the decks.
fn winner(ending: Ending) -> Result<Winner, &'static str> {
    match ending {
        Ending::WonBy(0) => Ok(Winner::First),
        Ending::WonBy(_) => Ok(Winner::Second),
        Ending::Draw => Ok(Winner::Neither),
        Ending::ForfeitedBy(_) => Err("forfeited"),
        Ending::Unfinished => Err("unfinished"),
    }
}

impl Args {
    /// An episode with no date or rating fails a filter on it.
    fn chooses(&self, Match { date, rating, .. }: &Match) -> bool {
        self.since.is_none_or(|since| date.is_some_and(|date| date >= since))
            && self.until.is_none_or(|until| date.is_some_and(|date| date <= until))
            && self.min_rating.is_none_or(|least| rating.is_some_and(|it| it.least >= least))
    }
}

impl Report {
    fn omissions(&self) -> String {
        let lines = |label, counts: &BTreeMap<_, _>| -> String {
            counts.iter().map(|(reason, count)| format!("{label}: {count} {reason}\n")).collect()
        };
        lines("Games left out", &self.left_out) + &lines("Skipped in reading", &self.skipped)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (omissions, out) = (self.omissions(), self.out.display());
        write!(f, "{}\n{omissions}The full tables, chart, lists and field are in {out}", self.meta)
    }
}
