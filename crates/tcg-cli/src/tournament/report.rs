use std::fmt;
use std::path::PathBuf;

use serde::Serialize;
use tcg_arena::{Entry, Matchups, Unfinished};
use tcg_game::Seed;
use tcg_meta::table;
use tcg_stats::{LadderRating, Rating, Score, Verdict, bradley_terry, simulate_ladder};

use super::Args;
use crate::arena::Scored;
use crate::output::printable;

/// The version of this report's JSON, which is also kept on disk.
const FORMAT: u32 = 1;
/// A wider table does not fit a terminal.
const MOST_COLUMNS: usize = 16;

#[derive(Serialize)]
pub struct Report {
    format: u32,
    /// The best first.
    entries: Vec<Standing>,
    /// Each entry's results against each, in the same order.
    matchups: Vec<Vec<Option<Cell>>>,
    best_of: u32,
    ladder_games: u32,
    played: u64,
    reused: u64,
    results: PathBuf,
    engine_version: u32,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    #[serde(flatten)]
    games: Score,
    stalls: u32,
    forfeited: u32,
    /// Both are absent if no game of the entry has a result.
    bradley_terry: Option<Rating>,
    trueskill: Option<LadderRating>,
}

#[derive(Serialize)]
struct Cell {
    #[serde(flatten)]
    scored: Scored,
    #[serde(flatten)]
    unfinished: Unfinished,
}

impl Report {
    pub fn new(entries: &[Entry], matchups: &Matchups, args: &Args) -> Report {
        let row = |own| (0..entries.len()).map(move |other| matchups.of(own, other));
        let games = |own| row(own).map(|it| it.results.score()).sum::<Score>();
        let (rated, unrated): (Vec<_>, Vec<_>) =
            (0..entries.len()).partition(|&entry| games(entry).games() > 0);
        let results = |own: usize, other: usize| matchups.of(rated[own], rated[other]).results;
        let (scores, seed) = (|own, other| results(own, other).score(), Seed(args.roster.seed));
        let ladder = simulate_ladder(rated.len(), scores, args.ladder_games, seed);
        let ratings = bradley_terry(rated.len(), results).into_iter().zip(ladder);
        let mut ranked = Vec::from_iter(rated.iter().copied().zip(ratings));
        ranked.sort_by(|(_, (a, _)), (_, (b, _))| b.elo.total_cmp(&a.elo));
        let ranked = ranked.into_iter().map(|(entry, ratings)| (entry, Some(ratings)));
        let ranked = Vec::from_iter(ranked.chain(unrated.into_iter().map(|entry| (entry, None))));

        let standing = |&(entry, ratings): &(usize, Option<(Rating, LadderRating)>)| Standing {
            name: entries[entry].name.clone(),
            games: games(entry),
            stalls: row(entry).map(|it| it.unfinished.stalls).sum(),
            forfeited: row(entry).map(|it| it.unfinished.forfeited).sum(),
            bradley_terry: ratings.map(|it| it.0),
            trueskill: ratings.map(|it| it.1),
        };
        let cell = |own, other| {
            let matchup = matchups.of(own, other);
            (own != other)
                .then(|| Cell { scored: matchup.results.into(), unfinished: matchup.unfinished })
        };
        let cells = |&(own, _): &(usize, _)| ranked.iter().map(|it| cell(own, it.0)).collect();
        Report {
            format: FORMAT,
            entries: ranked.iter().map(standing).collect(),
            matchups: ranked.iter().map(cells).collect(),
            best_of: args.roster.best_of,
            ladder_games: args.ladder_games,
            played: matchups.played,
            reused: matchups.reused,
            results: args.roster.results.clone(),
            engine_version: tcg_core::ENGINE_VERSION,
        }
    }

    fn label(&self, rank: usize) -> String {
        format!("#{} {}", rank + 1, printable(&self.entries[rank].name))
    }

    fn write_standings(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let titles = ["Entry", "Won-lost-drawn", "Bradley-Terry", "TrueSkill", "Twins' gap"];
        let row = |(rank, entry): (usize, &Standing)| {
            let Score { wins, losses, draws, .. } = entry.games;
            let ratings = entry.bradley_terry.zip(entry.trueskill).map(|(elo, ladder)| {
                [
                    format!("{:+.0} ± {:.0}", elo.elo, elo.high - elo.elo),
                    format!("{:.0} ({:.0}-{:.0})", ladder.rating, ladder.low, ladder.high),
                    format!("{:.0} ({:.0})", ladder.drift, ladder.wide_drift),
                ]
            });
            let ratings = ratings.unwrap_or(["-"; 3].map(String::from));
            [&[self.label(rank), format!("{wins}-{losses}-{draws}")][..], &ratings].concat()
        };
        table(f, titles.map(String::from).into(), self.entries.iter().enumerate().map(row))?;
        writeln!(
            f,
            "Bradley-Terry is in Elo points, with its 95% interval. TrueSkill is where 95% of \
             Kaggle-like ladders\nwould leave the entry after {} games. Twins' gap is how far two \
             copies of it would then be\napart: the median, and one time in twenty.",
            self.ladder_games
        )
    }

    fn write_matchups(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "\nThe row's score against the column; ? is not decided.")?;
        let text = |cell: &Option<Cell>| match cell {
            Some(Cell { scored: Scored { games, estimate }, .. }) if games.games() > 0 => {
                let doubt = if estimate.verdict() == Verdict::NotDecided { "?" } else { "" };
                format!("{doubt}{:.0}", 100.0 * estimate.score)
            }
            _ => "-".into(),
        };
        let shown = self.entries.len().min(MOST_COLUMNS);
        let titles = [String::new()].into_iter().chain((1..=shown).map(|rank| format!("#{rank}")));
        let row = |(rank, cells): (usize, &Vec<_>)| {
            [self.label(rank)].into_iter().chain(cells[..shown].iter().map(text)).collect()
        };
        table(f, titles.collect(), self.matchups.iter().enumerate().map(row))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_standings(f)?;
        self.write_matchups(f)?;
        writeln!(f)?;
        for (rank, Standing { stalls, forfeited, .. }) in self.entries.iter().enumerate() {
            if stalls + forfeited > 0 {
                let label = self.label(rank);
                writeln!(
                    f,
                    "{label}: {forfeited} forfeited, {stalls} stalled, counted for neither"
                )?;
            }
        }
        let Report { played, reused, results, .. } = self;
        writeln!(f, "{played} played now, and {reused} taken from {}", results.display())
    }
}
