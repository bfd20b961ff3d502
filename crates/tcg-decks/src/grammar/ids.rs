//! Lines of card ids: Kaggle's `deck.csv`, and lists in JSON or Python.

use tcg_core::DECK_SIZE;

use super::{Item, digits};
use crate::Fault;

/// A number, and how many times Python's `[119] * 4` repeats it.
type Number<'a> = (&'a str, &'a str);

/// The numbers of a line that holds nothing else, except for the syntax of a list.
pub fn read(line: &str) -> Option<Vec<Number<'_>>> {
    let assigned = line.split_once(['=', ':']).filter(|(_, list)| list.trim().starts_with('['));
    let is_syntax = |c: char| c.is_whitespace() || ",;|[](){}\\\"'".contains(c);
    let mut numbers = Vec::new();
    for term in assigned.map_or(line, |(_, list)| list).split('+') {
        let (list, times) = match term.split_once('*') {
            Some((list, times)) if list.trim_end().ends_with(']') => {
                (list, digits(times.trim_matches(is_syntax))?)
            }
            _ => (term, "1"),
        };
        for word in list.split(is_syntax).filter(|word| !word.is_empty()) {
            numbers.push((digits(word)?, times));
        }
    }
    Some(numbers)
}

/// What the numbers of a file with no header stand for.
#[derive(Clone, Copy)]
pub enum Layout {
    /// Each is a card.
    Ids,
    /// Each line has an id and, in this column, a count.
    Counted(usize),
}

impl Layout {
    /// Counts and row numbers are also ids, so aligned columns are read only if one reading alone
    /// makes a whole deck: 30 rows of `id,count` would also pass for 60 ids.
    pub fn of<'a>(rows: impl Iterator<Item = &'a Vec<Number<'a>>>) -> Result<Layout, Fault> {
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        let width = rows.first().map_or(0, |row| row.len());
        let is_plain = |row: &[Number]| row.len() == width && row.iter().all(|it| it.1 == "1");
        let is_table = rows.len() > 1
            && matches!(width, 2 | 3)
            && rows.iter().all(|row| is_plain(row))
            && rows.iter().any(|row| row[0] != row[1]);
        if !is_table {
            return Ok(Layout::Ids);
        }
        let adds_up = |&column: &usize| {
            let counts = rows.iter().map(|row| row[column].0.parse::<u8>().ok().map(usize::from));
            counts.sum::<Option<usize>>() == Some(DECK_SIZE)
        };
        match (0..width).filter(adds_up).collect::<Vec<_>>()[..] {
            [column] if width == 2 && rows.len() * width != DECK_SIZE => {
                Ok(Layout::Counted(column))
            }
            _ => Err(Fault::UnnamedColumns),
        }
    }

    pub fn items(self, row: &[Number]) -> Vec<Item> {
        match (self, row) {
            (Layout::Counted(column), [_, _]) => vec![Item::id(row[1 - column].0, row[column].0)],
            _ => row.iter().map(|(id, times)| Item::id(id, times)).collect(),
        }
    }
}
