//! Splits a text into entries. Once comments are cut, a line is one of:
//!
//! - decoration: a blank, a banner, a code fence, Excel's `sep=` or a section heading;
//! - a header that names an id column, making the lines below it rows of a table;
//! - card ids;
//! - `[count] name [set number]`.

use tcg_core::DECK_SIZE;

use crate::names::{key, named};
use crate::{Fault, Printing};

const SECTIONS: &[&str] = &[
    "pokemon",
    "trainer",
    "supporter",
    "item",
    "tool",
    "pokemontool",
    "stadium",
    "energy",
    "total",
];
const ID_COLUMNS: &[&str] = &["id", "cardid", "card", "deck"];
const COUNT_COLUMNS: &[&str] = &["count", "qty", "quantity", "copies"];
/// Words that end a card's name and could pass for a set code.
const NAME_ENDINGS: &[&str] = &["ex", "gx", "v", "vmax", "vstar"];
const FOIL_MARK: &str = "PH";

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

/// How an entry says which card it means.
pub enum Mention {
    Id(String),
    Name { name: String, printing: Option<Printing> },
}

/// Copies of one card. A name with no count is one copy, if it is a card at all.
pub struct Entry {
    pub count: Option<usize>,
    pub mention: Mention,
}

/// The entries and faults of a text, each with its line number.
pub fn entries(text: &str) -> Vec<(usize, Result<Entry, Fault>)> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line));
    let lines: Vec<Line> = (1..).zip(lines).filter(|(_, line)| !is_decoration(line)).collect();
    let mut headers = lines
        .iter()
        .enumerate()
        .filter_map(|(at, (_, line))| Some((at, Columns::from_header(line)?)));
    let Some((header, columns)) = headers.next() else { return list_entries(&lines) };
    let mut entries = list_entries(&lines[..header]);
    entries.extend(lines[header + 1..].iter().map(|&(number, row)| (number, columns.entry(row))));
    entries
}

fn list_entries(lines: &[Line]) -> Vec<(usize, Result<Entry, Fault>)> {
    if is_table(lines) {
        return vec![(lines[0].0, Err(Fault::UnnamedColumns))];
    }
    let mut entries = Vec::new();
    for &(number, line) in lines {
        match ids(line) {
            Some(ids) => entries.extend(ids.into_iter().map(|id| (number, Ok(id_entry(id, 1))))),
            None => entries.push((number, named_entry(line))),
        }
    }
    entries
}

fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let key = key(line);
    // Exporters disagree on whether a heading counts lines or cards, so its number is ignored.
    let heading = key.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches("cards");
    key.is_empty()
        || ["```", "***", "sep="].iter().any(|start| line.starts_with(start))
        || SECTIONS.contains(&heading.trim_end_matches('s'))
}

/// The numbers of a line that holds nothing else, except for the syntax of a JSON or Python list.
fn ids(line: &str) -> Option<Vec<&str>> {
    let line = line
        .split_once('=')
        .filter(|(_, list)| list.trim().starts_with('['))
        .map_or(line, |(_, list)| list);
    let words = line.split(|c: char| c.is_whitespace() || ",;[]\"'".contains(c));
    words.filter(|word| !word.is_empty()).map(digits).collect()
}

/// The digits of a whole number, which a data frame may have written as `119.0`.
fn digits(word: &str) -> Option<&str> {
    let word = word.strip_suffix(".0").unwrap_or(word);
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

/// Counts and row numbers are also ids, so 30 rows of `id,count` would pass for 60 cards.
fn is_table(lines: &[Line]) -> bool {
    let rows: Vec<Vec<&str>> = lines.iter().filter_map(|(_, line)| ids(line)).collect();
    let is_aligned = [2, 3].iter().any(|&width| rows.iter().all(|row| row.len() == width));
    rows.len() > 1 && is_aligned && rows.iter().any(|row| row[0] != row[1])
}

fn id_entry(id: &str, count: usize) -> Entry {
    Entry { count: Some(count), mention: Mention::Id(id.into()) }
}

fn count(word: &str) -> Result<usize, Fault> {
    digits(word)
        .and_then(|digits| digits.parse().ok())
        .filter(|&count| count <= DECK_SIZE)
        .ok_or_else(|| Fault::Count(word.into()))
}

fn named_entry(line: &str) -> Result<Entry, Fault> {
    if line.contains("://") || line.contains("www.") {
        return Err(Fault::Link);
    }
    let mut words: Vec<&str> = line.split_whitespace().collect();
    words.pop_if(|word| word.eq_ignore_ascii_case(FOIL_MARK));
    let (counted, words) = split_count(match &words[..] {
        ["*" | "-" | "•", rest @ ..] => rest,
        words => words,
    });
    let (name, printing) = split_printing(words);
    // A count after the name, a set with no number, a row of a table with no header.
    let has_stray_number = name.contains(|c: char| c.is_numeric()) && named(&name).is_empty();
    if name.is_empty() || has_stray_number {
        return Err(Fault::Unreadable(line.trim().chars().take(60).collect()));
    }
    Ok(Entry { count: counted.map(count).transpose()?, mention: Mention::Name { name, printing } })
}

/// Takes `4`, `4x` or `4 x` off the front.
fn split_count<'a>(words: &'a [&'a str]) -> (Option<&'a str>, &'a [&'a str]) {
    let first = words.first().map(|word| word.trim_matches(['x', 'X', '×']));
    match (first.and_then(digits), words) {
        (Some(count), [_, "x" | "X" | "×", rest @ ..] | [_, rest @ ..]) => (Some(count), rest),
        _ => (None, words),
    }
}

fn split_printing(words: &[&str]) -> (String, Option<Printing>) {
    let is_name = |words: &[&str]| !named(&words.join(" ")).is_empty();
    match words {
        [name @ .., set, number]
            if !name.is_empty()
                && number.contains(|c: char| c.is_ascii_digit())
                && !NAME_ENDINGS.contains(&&*key(set))
                && !is_name(words)
                && !is_name(&words[..words.len() - 1]) =>
        {
            let printing = Printing::new(set.trim_start_matches('('), number.trim_end_matches(')'));
            (name.join(" "), Some(printing))
        }
        _ => (words.join(" "), None),
    }
}

/// Where a table keeps its ids and counts.
struct Columns {
    id: usize,
    count: Option<usize>,
    width: usize,
}

impl Columns {
    fn from_header(line: &str) -> Option<Columns> {
        let titles: Vec<String> = cells(line).into_iter().map(key).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| titles.iter().position(|title| title == name))
        };
        // `DECK = [` opens a Python list, not a table.
        let id = find(ID_COLUMNS).filter(|_| ids(line).is_none())?;
        Some(Columns { id, count: find(COUNT_COLUMNS), width: titles.len() })
    }

    fn entry(&self, line: &str) -> Result<Entry, Fault> {
        let cells = cells(line);
        let id = cells.get(self.id).filter(|_| cells.len() == self.width).and_then(|id| digits(id));
        Ok(id_entry(
            id.ok_or(Fault::Row(self.width))?,
            self.count.map_or(Ok(1), |column| count(cells[column]))?,
        ))
    }
}

fn cells(line: &str) -> Vec<&str> {
    line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"')).collect()
}
