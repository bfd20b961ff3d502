//! Splits a text into items. Once comments are cut, a line is one of:
//!
//! - decoration: a blank, a banner, a code fence, Excel's `sep=` or a section heading;
//! - a header that names columns, making the lines below it rows of a [`table`];
//! - card [`ids`];
//! - a [`card_line`]: a name, perhaps with a printing, and a count before or after them.

mod card_line;
mod ids;
mod table;

use tcg_core::DECK_SIZE;
use unicode_normalization::UnicodeNormalization;

use crate::names::key;
use crate::{Fault, Printing};
use card_line::Style;
use table::Columns;

/// A list of 60 cards, one to a line with headings, is far shorter.
pub const LINE_LIMIT: usize = 500;

/// Headings that are skipped without a note, as keys and in the singular. Others are told from
/// cards by their shape, which fails only where counts follow names, as in Japanese lists.
const HEADINGS: &str = "pokemon trainer supporter item tool pokemontool stadium energy \
    basicenergy specialenergy total deck decklist id cardid name cardname \
    dresseur energie entrenador energia allenatore treinador \
    ポケモン トレーナーズ グッズ ポケモンのどうぐ どうぐ サポート スタジアム エネルギー \
    基本エネルギー 特殊エネルギー 合計 小計 デッキ カード名";

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

/// How an entry says which card it means.
pub enum Mention {
    /// A table may give a name beside the id.
    Id {
        id: String,
        name: Option<String>,
    },
    Name {
        name: String,
        printing: Option<Printing>,
    },
}

/// Copies of one card. A name with no count is one copy, if it is a card at all.
pub struct Entry {
    pub count: Option<usize>,
    pub mention: Mention,
}

/// What a line holds.
pub enum Item {
    Cards(Entry),
    /// Words that are not shaped like this list's cards: a title, or a heading in any language.
    Aside(String),
    Fault(Fault),
}

impl Item {
    fn counted(count: &str, mention: Mention) -> Item {
        match digits(count).and_then(|digits| digits.parse().ok()).filter(|&it| it <= DECK_SIZE) {
            Some(count) => Item::Cards(Entry { count: Some(count), mention }),
            None => Item::Fault(Fault::Count(excerpt(count))),
        }
    }

    fn id(id: &str, count: &str) -> Item {
        Item::counted(count, Mention::Id { id: id.into(), name: None })
    }
}

/// The items of a text, each with its line number.
pub fn items(text: &str) -> Vec<(usize, Item)> {
    let invisible = |letter: &char| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let text = text.nfkc().filter(|it| !invisible(it)).collect::<String>().replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(without_comment));
    let headings: Vec<_> = HEADINGS.split(' ').map(key).collect();
    let lines: Vec<Line> = lines.filter(|(_, line)| !is_decoration(line, &headings)).collect();
    if let Some(&(number, _)) = lines.get(LINE_LIMIT) {
        return vec![(number, Item::Fault(Fault::TooLong))];
    }
    let mut headers =
        (0..).zip(&lines).filter_map(|(at, (_, line))| Some((at, Columns::from_header(line)?)));
    let Some((header, columns)) = headers.next() else { return list_items(&lines) };
    let mut items = list_items(&lines[..header]);
    let rows = lines[header + 1..].iter().filter(|(_, row)| *row != lines[header].1);
    items.extend(rows.map(|&(number, row)| (number, columns.item(row))));
    items
}

fn list_items(lines: &[Line]) -> Vec<(usize, Item)> {
    let rows: Vec<_> = lines.iter().map(|(_, line)| ids::read(line)).collect();
    let layout = match ids::Layout::of(rows.iter().flatten()) {
        Ok(layout) => layout,
        Err(fault) => {
            let first = rows.iter().position(Option::is_some).unwrap_or(0);
            return vec![(lines[first].0, Item::Fault(fault))];
        }
    };
    let style = Style::of(lines.iter().map(|&(_, line)| line));
    let mut items = Vec::new();
    for (&(number, line), row) in lines.iter().zip(rows) {
        let found = row.map_or_else(|| style.items(line), |row| layout.items(&row));
        items.extend(found.into_iter().map(|item| (number, item)));
    }
    items
}

/// A `#` starts a comment, unless it marks a collector number, as in `Dreepy TWM #128`.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let marks_a_number = before.trim_end().ends_with(|c: char| c.is_alphabetic() || c == ')')
        && digits(after.trim_end()).is_some();
    if marks_a_number { line } else { before }
}

fn is_decoration(line: &str, headings: &[String]) -> bool {
    let key = key(line);
    // Exporters disagree on whether a heading counts lines or cards, so its number is ignored.
    let words = key.trim_matches(|c: char| c.is_ascii_digit() || c == '枚');
    let heading = words.trim_end_matches("cards").trim_end_matches('s');
    let is_heading = words == "cards" || headings.iter().any(|known| known == heading);
    key.is_empty()
        || ["```", "***", "sep=", "//"].iter().any(|start| line.trim_start().starts_with(start))
        || is_heading && ids::read(line).is_none() && Columns::from_header(line).is_none()
}

/// The digits of a whole number, which a data frame may have written as `119.0`.
fn digits(word: &str) -> Option<&str> {
    let word = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

/// Enough of a text to find it by, and nothing that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).map(|it| if it.is_control() { ' ' } else { it }).collect()
}
