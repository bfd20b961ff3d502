//! The report as tables for a terminal, which show the commonest archetypes only.

use std::fmt::{self, Display, Formatter};

use crate::{Archetype, Meta, Slice};

const ROWS: usize = 20;
const COLUMNS: usize = 8;
const LAST_DAYS: usize = 14;
const CYCLES: usize = 5;

impl Display for Meta {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (games, teams, archetypes) = (self.games, self.teams.len(), self.archetypes.len());
        writeln!(
            f,
            "Games: {games}. Teams: {teams}. Archetypes: {archetypes}. Intervals are 95%."
        )?;
        self.write_archetypes(f)?;
        self.write_matchups(f)?;
        self.write_cycles(f)?;
        self.write_slices(f, "day", &self.days[self.days.len().saturating_sub(LAST_DAYS)..])?;
        self.write_slices(f, "rating", &self.ratings)
    }
}

impl Meta {
    fn write_archetypes(&self, f: &mut Formatter) -> fmt::Result {
        let interval =
            |rate, low, high| format!("{} ({:.0}-{:.0})", percent(rate), 100.0 * low, 100.0 * high);
        let row = |(index, it): (usize, &Archetype)| {
            vec![
                numbered(index, it),
                percent(it.share),
                it.results.games.to_string(),
                it.lists.to_string(),
                interval(it.results.win_rate, it.results.low, it.results.high),
                it.strength.map_or("-".into(), |it| interval(it.win_rate, it.low, it.high)),
                it.strength.map_or("-".into(), |it| it.teams.to_string()),
            ]
        };
        let titles =
            ["Archetype", "Share", "Games", "Lists", "Win rate", "Equal pilots", "From teams"];
        let rows = self.archetypes.iter().enumerate().take(ROWS).map(row);
        writeln!(f)?;
        table(f, titles.map(String::from).into(), rows)?;
        if let Some(rest @ [_, ..]) = self.archetypes.get(ROWS..) {
            let share = percent(rest.iter().map(|it| it.share).sum());
            writeln!(f, "and {} more, with {share} together", rest.len())?;
        }
        if self.archetypes.iter().all(|it| it.strength.is_none()) {
            writeln!(
                f,
                "No team played two archetypes, so decks cannot be told from their pilots."
            )?;
        }
        for it in self.archetypes.iter().take(ROWS) {
            if let Some(fault) = &it.commonest.fault {
                writeln!(f, "The engine cannot play the commonest list of {}: {fault}", it.name)?;
            }
        }
        Ok(())
    }

    fn write_matchups(&self, f: &mut Formatter) -> fmt::Result {
        if self.matchups.is_empty() {
            return Ok(());
        }
        writeln!(f, "\nMatchups: the row's win rate, its interval, and the games")?;
        let shown = &self.archetypes[..self.archetypes.len().min(COLUMNS)];
        let rows = shown.iter().enumerate().flat_map(|(row, archetype)| {
            let (mut rates, mut counts) = (vec![numbered(row, archetype)], vec![String::new()]);
            for results in
                (0..shown.len()).map(|column| self.matchup(row, column).map(|it| it.results))
            {
                rates.push(results.map_or("-".into(), |it| {
                    let [rate, low, high] = [it.win_rate, it.low, it.high].map(|it| 100.0 * it);
                    format!("{rate:.0} ({low:.0}-{high:.0})")
                }));
                counts.push(results.map(|it| it.games.to_string()).unwrap_or_default());
            }
            [rates, counts]
        });
        table(f, self.numbered_columns(&[""]), rows)
    }

    fn write_cycles(&self, f: &mut Formatter) -> fmt::Result {
        if self.cycles.is_empty() {
            return writeln!(f, "\nNo cycle of clear wins.");
        }
        writeln!(f, "\nCycles, in which each clearly beats the next")?;
        for cycle in self.cycles.iter().take(CYCLES) {
            let names =
                cycle.iter().chain(&cycle[..1]).map(|&it| self.archetypes[it].name.as_str());
            writeln!(f, "  {}", names.collect::<Vec<_>>().join(" > "))?;
        }
        Ok(())
    }

    fn write_slices(
        &self,
        f: &mut Formatter,
        by: &str,
        slices: &[Slice<impl Display>],
    ) -> fmt::Result {
        if slices.is_empty() {
            return writeln!(f, "\nNo shares by {by}, since no game has one.");
        }
        writeln!(f, "\nShares by {by}")?;
        let rows = slices.iter().map(|slice| {
            let shares = slice.shares.iter().take(COLUMNS).copied().map(percent);
            [slice.of.to_string(), slice.games.to_string()].into_iter().chain(shares).collect()
        });
        table(f, self.numbered_columns(&["", "Games"]), rows)
    }

    fn numbered_columns(&self, first: &[&str]) -> Vec<String> {
        let numbers = (1..=self.archetypes.len().min(COLUMNS)).map(|number| format!("#{number}"));
        first.iter().map(ToString::to_string).chain(numbers).collect()
    }
}

fn numbered(index: usize, archetype: &Archetype) -> String {
    format!("{:>3} {}", format!("#{}", index + 1), archetype.name)
}

/// A share from 0 to 1, as a percentage with one decimal.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Writes rows that each have a cell for every title. The first column is set left, the rest right.
pub fn table(
    f: &mut Formatter,
    titles: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let rows: Vec<_> = [titles].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in &rows {
        let mut line = format!("{:1$}", row[0], width(0));
        line.extend((1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column))));
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}
