//! The report as CSV files, which hold every archetype and team.

use std::fmt::Display;

use crate::{Meta, Results, Slice};

const RESULTS: [&str; 6] = ["games", "wins", "draws", "win_rate", "low", "high"];
/// Without it, Excel reads `Pokémon` in a local encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Meta {
    /// Each file's name and bytes.
    pub(crate) fn sheets(&self) -> csv::Result<Vec<(&'static str, Vec<u8>)>> {
        let name = |index: usize| self.archetypes[index].name.clone();
        let names = |indexes: &[usize], between| {
            indexes.iter().copied().map(name).collect::<Vec<_>>().join(between)
        };
        let archetypes = self.archetypes.iter().map(|it| {
            let strength = it.strength.map_or_else(Default::default, |it| {
                [rate(it.win_rate), rate(it.low), rate(it.high), it.teams.to_string()]
            });
            let lists = [it.lists.to_string(), it.commonest.games.to_string()];
            [&[it.name.clone(), rate(it.share)][..], &results(it.results), &strength, &lists]
                .concat()
        });
        let of_archetypes = [
            "strength",
            "strength_low",
            "strength_high",
            "strength_teams",
            "lists",
            "commonest_list_games",
        ];
        let matchups = (self.matchups.iter()).map(|it| {
            [&[name(it.archetype), name(it.opponent)][..], &results(it.results)].concat()
        });
        let cycles = self.cycles.iter().map(|it| vec![it.len().to_string(), names(it, " > ")]);
        let teams = self.teams.iter().map(|it| {
            let played = [rate(it.skill), names(&it.archetypes, "; ")];
            [&[as_text(&it.name)][..], &results(it.results), &played].concat()
        });
        Ok(vec![
            ("archetypes.csv", sheet(&[&["name", "share"], &RESULTS, &of_archetypes], archetypes)?),
            ("matchups.csv", sheet(&[&["archetype", "opponent"], &RESULTS], matchups)?),
            ("cycles.csv", sheet(&[&["length", "archetypes"]], cycles)?),
            ("days.csv", self.slice_sheet("day", &self.days)?),
            ("ratings.csv", self.slice_sheet("rating", &self.ratings)?),
            ("teams.csv", sheet(&[&["name"], &RESULTS, &["skill", "archetypes"]], teams)?),
        ])
    }

    fn slice_sheet(&self, title: &str, slices: &[Slice<impl Display>]) -> csv::Result<Vec<u8>> {
        let names: Vec<_> = self.archetypes.iter().map(|it| it.name.as_str()).collect();
        let rows = slices.iter().map(|slice| {
            let shares = slice.shares.iter().copied().map(rate);
            [slice.of.to_string(), slice.games.to_string()].into_iter().chain(shares).collect()
        });
        sheet(&[&[title, "games"], &names], rows)
    }
}

fn sheet(titles: &[&[&str]], rows: impl Iterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(titles.concat())?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn results(Results { games, wins, draws, win_rate, low, high }: Results) -> [String; 6] {
    [games.to_string(), wins.to_string(), draws.to_string(), rate(win_rate), rate(low), rate(high)]
}

fn rate(value: f64) -> String {
    format!("{value:.6}")
}

/// A spreadsheet may take a cell that does not start with a letter for a formula or a number, and
/// one that splits on `;` or tabs starts new cells there. An apostrophe marks each as text.
fn as_text(name: &str) -> String {
    let marked = name.split_inclusive([';', '\t', '\r', '\n']).enumerate().map(|(index, part)| {
        let is_safe = match index {
            0 => part.starts_with(char::is_alphabetic),
            _ => !part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']),
        };
        if is_safe { part.into() } else { format!("'{part}") }
    });
    marked.collect()
}
