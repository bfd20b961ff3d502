//! The `manifest.csv` of a daily dump, which dates and rates its episodes.

use std::collections::HashMap;

use chrono::Datelike;
use csv::{ReaderBuilder, StringRecord, Trim};

use crate::{Date, Match, Rating};

const ID: &str = "episode_id";
const TIME: &str = "create_time";
const MEAN: &str = "avg_score";
const LEAST: &str = "min_score";
/// A title may stand above the header, within this many lines.
const HEADER_WITHIN: usize = 20;

#[derive(Default)]
pub(crate) struct Manifest(HashMap<String, (Option<Date>, Option<Rating>)>);

impl Manifest {
    /// Adds a file's rows. Returns false for a table that does not list episodes.
    pub fn add(&mut self, text: &str) -> Result<bool, String> {
        let Some((mut rows, header)) = b",;\t|".iter().find_map(|&mark| below_header(text, mark))
        else {
            return Ok(false);
        };
        let [id, time, mean, least] = [ID, TIME, MEAN, LEAST].map(|name| column(&header, name));
        if time.or(mean).or(least).is_none() {
            return Err(format!("has none of the columns {TIME}, {MEAN} and {LEAST}"));
        }
        if mean.is_some() != least.is_some() {
            return Err(format!("needs both of the columns {MEAN} and {LEAST}, or neither"));
        }
        rows.try_for_each(|row| {
            let row = row.map_err(|error| format!("is no table: {error}"))?;
            let cell = |column: Option<usize>| row.get(column?).filter(|cell| !is_blank(cell));
            let Some(id) = cell(id).filter(|id| !is_named(id, ID)) else { return Ok(()) };
            let mut add = || {
                if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
                    return Err("it has more cells than the header".into());
                }
                let [mean, least] = [mean, least].map(|at| cell(at).map(rating).transpose());
                let rating = mean?.zip(least?).map(|(mean, least)| Rating { mean, least });
                self.0.insert(episode_id(id)?, (cell(time).map(date).transpose()?, rating));
                Ok(())
            };
            let line = row.position().map_or(0, |position| position.line());
            add().map_err(|fault: String| format!("has a fault in line {line}: {fault}"))
        })?;
        Ok(true)
    }

    /// Dates and rates a match, and says whether that changed it.
    pub fn describe(&self, played: &mut Match) -> bool {
        let before = (played.date, played.rating);
        if let Some(&(date, rating)) = self.0.get(&played.id) {
            (played.date, played.rating) = (date.or(played.date), rating.or(played.rating));
        }
        before != (played.date, played.rating)
    }
}

/// The rows and the header, if cells that are split at `mark` give one.
fn below_header(
    text: &str,
    mark: u8,
) -> Option<(impl Iterator<Item = csv::Result<StringRecord>>, StringRecord)> {
    let mut table = ReaderBuilder::new();
    table.delimiter(mark).has_headers(false).flexible(true).trim(Trim::All);
    let mut rows = table.from_reader(text.as_bytes()).into_records();
    let header = rows.by_ref().take(HEADER_WITHIN).flatten().find(|row| column(row, ID).is_some());
    Some((rows, header?))
}

fn column(header: &StringRecord, name: &str) -> Option<usize> {
    header.iter().position(|cell| is_named(cell, name))
}

fn is_named(cell: &str, name: &str) -> bool {
    let letters = |text| str::bytes(text).filter(u8::is_ascii_alphanumeric);
    letters(cell).map(|letter| letter.to_ascii_lowercase()).eq(letters(name))
}

fn is_blank(cell: &str) -> bool {
    ["", "nan", "null", "none", "na", "n/a"].iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

fn is_grouping(letter: char) -> bool {
    matches!(letter, ',' | '.' | '\'' | '’') || letter.is_whitespace()
}

/// Spreadsheets may have grouped an id's digits, or rounded it.
fn episode_id(cell: &str) -> Result<String, String> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let digits = whole.replace(is_grouping, "");
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(digits)
    } else if digits.parse::<f64>().is_ok() {
        Err(format!("the {ID} `{cell}` may have lost digits; write it in full"))
    } else {
        Ok(cell.into())
    }
}

/// The last point or comma is the decimal one, unless it could as well be grouping thousands.
fn rating(cell: &str) -> Result<f32, String> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    if whole.len() == 1 && whole != "0" && fraction.len() == 3 {
        return Err(format!("the rating `{cell}` is ambiguous; write it without a thousands mark"));
    }
    let number = format!("{}.{fraction}", whole.replace(is_grouping, "")).parse().ok();
    number.filter(|it: &f32| it.is_finite()).ok_or_else(|| format!("`{cell}` is not a rating"))
}

/// The day as written, whatever time follows it. It must have just one reading.
fn date(cell: &str) -> Result<Date, String> {
    let spaced = cell.replace(['-', '/', '.', ','], " ");
    let read = |format| Date::parse_and_remainder(&spaced, format).ok();
    let readings = ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%B %d %Y"].map(read);
    let mut dates = readings.into_iter().flatten().map(|it| it.0).filter(|it| it.year() >= 2000);
    let date = dates.next().filter(|&first| dates.all(|other| other == first));
    date.ok_or_else(|| format!("the date `{cell}` is unclear; write it as YYYY-MM-DD"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "episode_id,create_time,avg_score,min_score\n";

    #[test]
    fn a_manifest_reads_the_same_however_a_spreadsheet_saved_it() {
        let expected =
            (Date::from_ymd_opt(2026, 6, 9), Some(Rating { mean: 1324.5, least: 998.25 }));
        for text in [
            &format!("{HEADER}80711305,2026-06-09T17:46:16.4689610,1324.5,998.250000\n"),
            &format!("{HEADER}\n,,,\n80711305.0, 2026-06-09 17:46,\"1,324.50\",998.250,\n7,,NaN,"),
            "June\r\nMin Score;Episode ID;Avg Score;Create Time\r\n998,25;80.711.305;1.324,5;2026/6/9",
            "episodeId\tcreateTime\tavgScore\tminScore\r80 711 305\t2026-06-09\t1 324,5\t998,25",
        ] {
            let mut manifest = Manifest::default();
            assert_eq!(manifest.add(text), Ok(true));
            assert_eq!(manifest.0["80711305"], expected, "{text}");
        }
        assert_eq!(Manifest::default().add("date,episodes\n2026-06-09,5000"), Ok(false));
    }

    #[test]
    fn a_date_with_one_reading_may_be_in_any_order() {
        for cell in ["19/06/2026 07:46", "6/19/2026", "19.06.2026", "19 Jun 2026", "June 19, 2026"]
        {
            assert_eq!(date(cell).ok(), Date::from_ymd_opt(2026, 6, 19), "{cell}");
        }
    }

    #[test]
    fn a_doubtful_cell_is_named_with_its_line() {
        for (row, fault) in [
            ("1,06/09/2026,1000,900", "`06/09/2026`"),
            ("1,06/09/26,1000,900", "`06/09/26`"),
            ("1,2026-06-09,\"1,324\",900", "`1,324` is ambiguous"),
            ("1,2026-06-09,high,900", "`high`"),
            ("8.07E+07,2026-06-09,1000,900", "lost digits"),
            ("1,2026-06-09,1000,5,900,5", "more cells"),
        ] {
            let message = Manifest::default().add(&format!("{HEADER}{row}")).unwrap_err();
            assert!(message.contains("line 2") && message.contains(fault), "{message}");
        }
    }
}
