//! Who beats whom, from a tournament's report or from `replays meta`.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tcg_rollout::Score;

use crate::error::{Error, Result};

const FORMAT: u32 = 1;
const SIZE_LIMIT: u64 = 64 << 20;
/// A larger heat map cannot be read. Both kinds of file put their leading rows first.
const MOST_ROWS: usize = 40;

/// Each row's results against each column.
#[derive(Serialize)]
pub(crate) struct Table {
    names: Vec<String>,
    cells: Vec<Vec<Option<Cell>>>,
    left_out: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cell {
    games: u32,
    win_rate: f64,
    low: f64,
    high: f64,
}

#[derive(Deserialize)]
struct Report<Matchup> {
    format: u32,
    #[serde(alias = "archetypes")]
    entries: Vec<Entry>,
    matchups: Vec<Matchup>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
}

#[derive(Deserialize)]
struct OfTournament {
    #[serde(flatten)]
    score: Score,
    low: f64,
    high: f64,
}

#[derive(Deserialize)]
struct OfMeta {
    archetype: usize,
    opponent: usize,
    #[serde(flatten)]
    cell: Cell,
}

fn report<Matchup: DeserializeOwned>(path: &Path) -> Result<Report<Matchup>> {
    let unreadable = |cause| Error::Unreadable(path.into(), cause);
    let file = BufReader::new(File::open(path).map_err(unreadable)?.take(SIZE_LIMIT));
    match serde_json::from_reader(file).map_err(|cause| unreadable(cause.into()))? {
        report @ Report { format: FORMAT, .. } => Ok(report),
        Report { format, .. } => Err(Error::refused(format!(
            "{} has format {format}, and this release reads format {FORMAT}",
            path.display()
        ))),
    }
}

impl Table {
    pub fn read(path: &Path) -> Result<Table> {
        if path.ends_with("meta.json") {
            let Report { entries, matchups, .. } = report::<OfMeta>(path)?;
            let cells = matchups.into_iter().map(|it| (it.archetype, it.opponent, it.cell));
            return Ok(Table::new(entries, cells));
        }
        let Report { entries, matchups, .. } = report::<Vec<Option<OfTournament>>>(path)?;
        let cells = matchups.into_iter().enumerate().flat_map(|(row, cells)| {
            cells.into_iter().enumerate().filter_map(move |(column, cell)| {
                let OfTournament { score, low, high } = cell?;
                Some((
                    row,
                    column,
                    Cell { games: score.games(), win_rate: score.rate(), low, high },
                ))
            })
        });
        Ok(Table::new(entries, cells))
    }

    fn new(entries: Vec<Entry>, known: impl Iterator<Item = (usize, usize, Cell)>) -> Table {
        let size = entries.len().min(MOST_ROWS);
        let mut cells = vec![vec![None; size]; size];
        for (row, column, cell) in known.filter(|it| it.0.max(it.1) < size && it.2.games > 0) {
            cells[row][column] = Some(cell);
        }
        let left_out = entries.len() - size;
        Table { names: entries.into_iter().take(size).map(|it| it.name).collect(), cells, left_out }
    }
}
