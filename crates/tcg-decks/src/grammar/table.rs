//! A table from a spreadsheet, a data frame or Markdown, whose header says what each column holds.

use super::{Entry, Item, Mention, digits, excerpt};
use crate::names::key;
use crate::{Fault, Printing};

/// Titles as keys, in order of preference. `card` may head either ids or names.
const ID: &str = "cardid id";
const NAME: &str = "cardname name card deck カード名 名前";
const COUNT: &str = "count qty quantity copies amount cardcount 枚数";
const SET: &str = "setcode set expansion";
const NUMBER: &str = "collectornumber collectionno cardnumber number no num n";

/// Where a table keeps each fact.
pub struct Columns {
    separator: char,
    width: usize,
    id: Option<usize>,
    name: Option<usize>,
    count: Option<usize>,
    printing: Option<(usize, usize)>,
}

impl Columns {
    pub fn from_header(line: &str) -> Option<Columns> {
        let separator = ['\t', ';', ',', '|', ' '].into_iter().find(|&it| line.contains(it))?;
        let titles: Vec<String> = cells(line, separator).into_iter().map(key).collect();
        let find = |names: &str| {
            names.split(' ').find_map(|name| titles.iter().position(|title| *title == key(name)))
        };
        let printing = find(SET).zip(find(NUMBER));
        // With no set beside it, a number can only be a count.
        let count = find(COUNT).or(find(NUMBER).filter(|_| printing.is_none()));
        let (id, name) = (find(ID), find(NAME));
        let is_header = match separator {
            // Names have spaces of their own.
            ' ' => titles.len() == 2 && id.is_some() && count.is_some(),
            _ => id.or(name).is_some() && !titles.iter().any(|title| digits(title).is_some()),
        };
        is_header.then_some(Columns { separator, width: titles.len(), id, name, count, printing })
    }

    pub fn item(&self, row: &str) -> Item {
        let cells = cells(row, self.separator);
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Item::Fault(Fault::Row(self.width));
        }
        let cell = |column: usize| cells.get(column).copied().filter(|cell| !cell.is_empty());
        let (id, name) = (self.id.and_then(cell), self.name.and_then(cell));
        let count = self.count.map(cell);
        let is_note = cells.iter().filter(|cell| !cell.is_empty()).count() == 1
            && count.is_some()
            && key(row).contains(char::is_alphabetic);
        let mention = match (id.map(digits), name) {
            _ if is_note => return Item::Aside(excerpt(row)),
            (Some(Some(id)), _) => Mention::Id { id: id.into(), name: name.map(Into::into) },
            (None, Some(name)) if let Some(id) = digits(name) => {
                Mention::Id { id: id.into(), name: None }
            }
            (_, Some(name)) => {
                let printing = self.printing.and_then(|(set, number)| cell(set).zip(cell(number)));
                let printing =
                    printing.map(|(set, it)| Printing::new(set, digits(it).unwrap_or(it)));
                Mention::Name { name: name.into(), printing }
            }
            (Some(None), None) => return Item::Fault(Fault::Row(self.width)),
            (None, None) => return Item::Aside(excerpt(row)),
        };
        match count {
            Some(Some(count)) => Item::counted(count, mention),
            Some(None) => Item::Fault(Fault::NoCount),
            None => Item::Cards(Entry { count: Some(1), mention }),
        }
    }
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let cells = line.split(|letter| {
        quoted ^= letter == '"';
        letter == separator && !quoted
    });
    let cells = cells.map(|cell| cell.trim().trim_matches('"').trim());
    cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}
