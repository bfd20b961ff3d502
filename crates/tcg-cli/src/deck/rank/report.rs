use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;
use tcg_arena::{Matchups, Unfinished};
use tcg_meta::{Meta, Results, percent, table};
use tcg_stats::{AgainstField, Estimate, equilibrium};

use super::{Args, Opponent, Piloted};
use crate::output::printable;

/// More untested decks than this are summed up in one line.
const MOST_UNTESTED_ROWS: usize = 5;

#[derive(Serialize)]
pub struct Report {
    /// The best first.
    decks: Vec<Ranked>,
    /// What the equilibrium mix scores against the tested deck that it does worst against.
    equilibrium_score: Option<f64>,
    played: u64,
    reused: u64,
    results: PathBuf,
    engine_version: u32,
    /// How many decks have their matchups printed.
    #[serde(skip)]
    detailed: usize,
}

#[derive(Serialize)]
struct Ranked {
    deck: String,
    player: String,
    /// Absent if no game has a result.
    #[serde(flatten)]
    field: Option<AgainstField>,
    /// Its share of the equilibrium mix.
    equilibrium: Option<f64>,
    matchups: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    deck: String,
    share: f64,
    opponent: Option<String>,
    /// Absent if it is untested.
    result: Option<Estimate>,
    games: u32,
    #[serde(flatten)]
    unfinished: Unfinished,
    /// How the two decks' archetypes fared on the ladder.
    replays: Option<Results>,
}

impl Report {
    pub fn new(
        candidates: &[Piloted],
        field: &[Opponent],
        matchups: &Matchups,
        meta: Option<&Meta>,
        args: &Args,
    ) -> Report {
        let archetypes =
            Vec::from_iter(field.iter().map(|it| meta?.archetype_of(&it.entrant.deck)));
        let rank = |own: &Piloted| {
            let archetype = meta.and_then(|meta| meta.archetype_of(&own.deck));
            let replays = |other: Option<usize>| Some(meta?.matchup(archetype?, other?)?.results);
            let rows = field.iter().zip(&archetypes);
            let rows = rows.map(|(other, &kind)| Row::new(own, other, matchups, replays(kind)));
            Ranked::new(own, field, rows.collect())
        };
        let mut decks = Vec::from_iter(candidates.iter().map(rank));
        let score = |deck: &Ranked| deck.field.map_or(-1.0, |it| it.estimate.score);
        decks.sort_by(|a, b| score(b).total_cmp(&score(a)));
        Report {
            equilibrium_score: mix(&mut decks),
            detailed: if args.candidates.is_empty() { 1 } else { args.candidates.len() },
            decks,
            played: matchups.played,
            reused: matchups.reused,
            results: args.roster.results.clone(),
            engine_version: tcg_core::ENGINE_VERSION,
        }
    }
}

/// Gives each deck with results its share of the equilibrium, over the opponents that all have met.
fn mix(decks: &mut [Ranked]) -> Option<f64> {
    let mut decks = Vec::from_iter(decks.iter_mut().filter(|deck| deck.field.is_some()));
    let met_by_all = |&column: &usize| decks.iter().all(|it| it.matchups[column].result.is_some());
    let columns = Vec::from_iter((0..decks.first()?.matchups.len()).filter(met_by_all));
    let scores = |deck: &Ranked| {
        columns.iter().filter_map(|&at| Some(deck.matchups[at].result?.score)).collect()
    };
    let found = equilibrium(&Vec::from_iter(decks.iter().map(|deck| scores(deck))))?;
    decks.iter_mut().zip(found.mix).for_each(|(deck, share)| deck.equilibrium = Some(share));
    Some(found.score)
}

impl Ranked {
    fn new(own: &Piloted, field: &[Opponent], matchups: Vec<Row>) -> Ranked {
        // Decks that are one entry share their games, which must count as evidence only once.
        let mut by_entry = BTreeMap::new();
        for (opponent, row) in field.iter().zip(&matchups) {
            let entry = opponent.piloted.as_ref().map(|it| it.entry);
            by_entry.entry(entry).or_insert((0.0, row.result)).0 += row.share;
        }
        Ranked {
            deck: own.name.clone(),
            player: own.player.display().to_string(),
            field: AgainstField::of(&Vec::from_iter(by_entry.into_values())),
            equilibrium: None,
            matchups,
        }
    }

    fn label(&self) -> String {
        printable(&format!("{}, played by {}", self.deck, self.player))
    }

    fn write_matchups(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "\n{}", self.label())?;
        let (mut rows, mut untested): (Vec<_>, Vec<_>) =
            self.matchups.iter().partition(|row| row.opponent.is_some());
        rows.extend(untested.drain(..untested.len().min(MOST_UNTESTED_ROWS)));
        let has_replays = rows.iter().any(|row| row.replays.is_some());
        let titles = ["Against", "Played by", "Share", "Score", "Games", "On the ladder"];
        let titles = titles[..5 + usize::from(has_replays)].iter().map(|&title| title.into());
        let width = titles.len();
        table(f, titles.collect(), rows.iter().map(|row| row.cells()[..width].to_vec()))?;
        if !untested.is_empty() {
            let share = percent(untested.iter().map(|row| row.share).sum());
            writeln!(f, "and {} more untested, with {share} together", untested.len())?;
        }
        Ok(())
    }
}

impl Row {
    fn new(own: &Piloted, other: &Opponent, all: &Matchups, replays: Option<Results>) -> Row {
        let entry = other.piloted.as_ref().map(|it| it.entry);
        let matchup = entry.map(|entry| all.of(own.entry, entry)).unwrap_or_default();
        let games = matchup.results.score().games();
        let measured = (games > 0).then(|| matchup.results.estimate());
        Row {
            deck: other.entrant.name.clone(),
            share: other.entrant.share,
            opponent: other.piloted.as_ref().map(|it| it.player.display().to_string()),
            result: if entry == Some(own.entry) { Some(Estimate::EVEN) } else { measured },
            games,
            unfinished: matchup.unfinished,
            replays,
        }
    }

    fn cells(&self) -> [String; 6] {
        let Unfinished { stalls, forfeited, opponent_forfeited } = self.unfinished;
        let mut games = self.games.to_string();
        for (count, what) in [(stalls, "stalled"), (forfeited + opponent_forfeited, "forfeited")] {
            games.extend((count > 0).then(|| format!(", {count} {what}")));
        }
        [
            printable(&self.deck),
            self.opponent.as_deref().map_or("-".into(), printable),
            percent(self.share),
            match self.result {
                None => "untested".into(),
                Some(Estimate::EVEN) => "50.0% (itself)".into(),
                Some(result) => result.to_string(),
            },
            games,
            self.replays
                .map_or("-".into(), |it| format!("{} of {}", percent(it.win_rate), it.games)),
        ]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |deck: &Ranked| {
            let field = deck.field.map_or("untested".into(), |field| field.to_string());
            let share = deck.equilibrium.map_or("-".into(), |it| format!("{:.0}%", 100.0 * it));
            vec![deck.label(), field, share]
        };
        let titles = ["Deck", "Score", "Equilibrium"].map(String::from);
        table(f, titles.into(), self.decks.iter().map(row))?;
        if let [first, second, ..] = &self.decks[..]
            && let Some((best, next)) = first.field.zip(second.field)
        {
            let [first, second] = [first, second].map(Ranked::label);
            // The two may share games, so their errors are not taken to be independent.
            if best.estimate.low > next.estimate.high {
                writeln!(f, "Bring {first}.")?;
            } else {
                writeln!(f, "The lead of {first}, over {second}, is not decided.")?;
            }
        }
        if let Some(score) = self.equilibrium_score.map(percent) {
            writeln!(f, "The equilibrium mix scores {score} or more against each tested deck.")?;
        }
        self.decks.iter().take(self.detailed).try_for_each(|deck| deck.write_matchups(f))?;
        let Report { played, reused, results, .. } = self;
        writeln!(f, "\n{played} played now, and {reused} taken from {}", results.display())
    }
}
