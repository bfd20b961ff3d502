//! A line that names a card. Names may hold digits and end like set codes, so a line is split in
//! every way that its shape allows, and the first reading whose name is in the pool is taken.

use tcg_core::{CardId, CardKind};

use super::{Entry, Item, Mention, digits, excerpt};
use crate::names::{key, named, nearest};
use crate::{Fault, Printing};

/// Words that end a card's name and could pass for a set code.
const NAME_ENDINGS: &[&str] = &["ex", "gx", "v", "vmax", "vstar"];
const FOIL_MARK: &str = "PH";
/// A line with this many commas is a list with a fault in it, and not a title.
const LIST_COMMAS: usize = 5;

/// Where a line has its count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Before,
    Nowhere,
    After,
}

struct Reading {
    place: Place,
    count: String,
    name: String,
    printing: Option<Printing>,
}

/// The habits of one list, which settle the lines that could be read in two ways.
#[derive(Clone, Copy, Default)]
pub struct Style {
    counts_follow: bool,
    has_bare_names: bool,
}

impl Style {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Style {
        let known = lines.filter_map(|line| Style::default().all_known(line)).flatten();
        let places: Vec<_> = known.map(|reading| reading.place).collect();
        let count = |place| places.iter().filter(|&&it| it == place).count();
        Style {
            counts_follow: count(Place::After) > 0 && count(Place::After) >= count(Place::Nowhere),
            has_bare_names: count(Place::Nowhere) > 1,
        }
    }

    pub fn items(self, line: &str) -> Vec<Item> {
        match self.all_known(line) {
            Some(readings) => readings.into_iter().map(Reading::into_item).collect(),
            None => vec![self.unknown(line)],
        }
    }

    /// One card, or several between commas.
    fn all_known(self, line: &str) -> Option<Vec<Reading>> {
        self.known(line).map(|reading| vec![reading]).or_else(|| {
            let pieces = line.split([',', ';', '、']).filter(|piece| !key(piece).is_empty());
            pieces.map(|piece| self.known(piece)).collect()
        })
    }

    fn known(self, line: &str) -> Option<Reading> {
        self.readings(line).into_iter().find(|reading| !named(&reading.name).is_empty())
    }

    /// The item of a line that names no card of the pool, shaped to give the clearest fault.
    fn unknown(self, line: &str) -> Item {
        if line.contains("://") || line.contains("www.") {
            return Item::Fault(Fault::Link);
        }
        let readings = self.readings(line);
        let is_counted = readings.first().is_some_and(|it| it.place != Place::Nowhere);
        let plausible = readings.into_iter().find(|reading| {
            !reading.name.contains(char::is_numeric) && !key(&reading.name).is_empty()
        });
        let is_card = is_counted
            || line.matches(',').count() >= LIST_COMMAS
            || self.has_bare_names && !line.contains(':')
            || plausible.as_ref().is_some_and(|it| {
                it.printing.as_ref().is_some_and(Printing::has_known_set)
                    || !nearest(&it.name).is_empty()
            });
        match plausible {
            _ if !is_card => Item::Aside(excerpt(line)),
            Some(reading) => reading.into_item(),
            None => Item::Fault(Fault::Unreadable(excerpt(line))),
        }
    }

    /// Every way to split a line, likeliest first.
    fn readings(self, line: &str) -> Vec<Reading> {
        let text = tidy(line);
        let mut readings = Vec::new();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() < text.len() {
            add_splits(Place::Before, &text[..text.len() - rest.len()], rest, &mut readings);
        } else {
            add_splits(Place::Nowhere, "", &text, &mut readings);
            let bare = readings.len();
            add_counts_after(&text, &mut readings);
            if self.counts_follow {
                readings.rotate_left(bare);
            }
        }
        readings
    }
}

impl Reading {
    fn into_item(self) -> Item {
        let mention = Mention::Name { name: self.name, printing: self.printing };
        match self.place {
            Place::Nowhere => Item::Cards(Entry { count: None, mention }),
            _ => Item::counted(&self.count, mention),
        }
    }
}

/// The line's words without bullets, separators, a foil mark or the `x` of a count.
fn tidy(line: &str) -> String {
    let line = line.replace(|c| ",;|\"*×枚".contains(c), " ").replace('(', " (");
    let mut words: Vec<&str> = line.split_whitespace().collect();
    words.retain(|word| !["-", "•", ">", "[", "]"].contains(word));
    words.pop_if(|word| word.eq_ignore_ascii_case(FOIL_MARK));
    let is_times = |word: &str| word.eq_ignore_ascii_case("x");
    if let [count, times, ..] = words[..]
        && digits(count).is_some()
        && is_times(times)
    {
        words.remove(1);
    } else if let [.., times, count] = words[..]
        && digits(count).is_some()
        && is_times(times)
    {
        words.remove(words.len() - 2);
    }
    let last = words.len().saturating_sub(1);
    for (at, word) in words.iter_mut().enumerate() {
        let unmarked = word.trim_matches(['x', 'X', '(', ')', ':']);
        match digits(unmarked) {
            Some(count) if at == 0 => *word = count,
            Some(_) if at == last => *word = unmarked,
            _ => {}
        }
    }
    words.join(" ")
}

/// Reads `words` as a name and a printing, and then as a name alone.
fn add_splits(place: Place, count: &str, words: &str, readings: &mut Vec<Reading>) {
    let mut add = |name: &str, printing| {
        readings.push(Reading { place, count: count.into(), name: name.trim().into(), printing });
    };
    let words = words.trim();
    let is_name = |words| !named(words).is_empty();
    if let Some((rest, number)) = words.rsplit_once(' ')
        && number.contains(|c: char| c.is_ascii_digit())
        && !is_name(words)
    {
        let is_basic_energy = |card: &CardId| card.printed().kind == CardKind::BasicEnergy;
        if place == Place::Before && named(rest).iter().any(is_basic_energy) {
            // Older exporters number Basic Energy without a set.
            add(rest, None);
        } else if let Some((name, set)) = rest.rsplit_once(' ')
            && !NAME_ENDINGS.contains(&&*key(set))
            && digits(set).is_none()
            && (!is_name(rest) || set.starts_with('('))
        {
            let trim = ['(', ')', '[', ']', '#'];
            add(name, Some(Printing::new(set.trim_matches(trim), number.trim_matches(trim))));
        }
    }
    add(words, None);
}

fn add_counts_after(text: &str, readings: &mut Vec<Reading>) {
    if let Some((words, count)) = text.rsplit_once(' ')
        && digits(count).is_some()
    {
        return add_splits(Place::After, count, words, readings);
    }
    // With no space before it, the count may share its digits with the name's own.
    let all_digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
    for length in 1..=all_digits.min(2) {
        let (name, count) = text.split_at(text.len() - length);
        for name in [Some(name), name.strip_suffix(['x', 'X'])].into_iter().flatten() {
            let (count, name) = (count.into(), name.into());
            readings.push(Reading { place: Place::After, count, name, printing: None });
        }
    }
}
