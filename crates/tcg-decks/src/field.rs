//! A field: the decks that a player expects to meet, each with its share.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tcg_core::Deck;
use toml::Spanned;

use crate::load::{BUILTIN, is_builtin, is_field_file, list_folder, read_text};
use crate::{AtLine, LoadError, load, load_with_notes, parse, to_live};

const FORMAT: u32 = 1;
/// Room for some 20,000 decks.
const SIZE_LIMIT: usize = 16 << 20;

/// One deck of a [`Field`].
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// For people to read.
    pub name: String,
    /// How often it is met, relative to the others.
    pub share: f64,
    /// Its list.
    pub deck: Deck,
}

/// Decks whose shares are positive and add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Field(Vec<Entrant>);

impl Field {
    /// Scales the shares, and drops decks whose share is not positive. `None` if none is left.
    pub fn new(mut entrants: Vec<Entrant>) -> Option<Field> {
        entrants.retain(|entrant| entrant.share > 0.0);
        let total: f64 = entrants.iter().map(|entrant| entrant.share).sum();
        entrants.iter_mut().for_each(|entrant| entrant.share /= total);
        total.is_normal().then_some(Field(entrants))
    }

    /// The built-in decks, with about the shares that they had on the ladder.
    pub fn builtin() -> Result<Field, LoadError> {
        let entrant = |&(name, share, _): &(&str, f64, _)| {
            Ok(Entrant { name: name.into(), share, deck: load(name)? })
        };
        BUILTIN.iter().map(entrant).collect::<Result<_, _>>().map(Field)
    }

    /// A field file (`.toml`), a folder of equally likely decks, or a single deck. It also gives
    /// what was assumed in reading the lists.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<(Field, Vec<String>), LoadError> {
        let path = name_or_path.as_ref();
        let (entrants, notes) =
            if is_field_file(path) { read_file(path)? } else { read_lists(path)? };
        let empty = || LoadError::Field(path.into(), vec!["no deck has a share above 0".into()]);
        Ok((Field::new(entrants).ok_or_else(empty)?, notes))
    }

    /// The decks, in the order given.
    pub fn entrants(&self) -> &[Entrant] {
        &self.0
    }

    /// The text of a field file.
    pub fn to_toml(&self) -> String {
        let mut text = format!(
            "# Decks and how often each is met. Shares are relative, so they need not add up.\n\
             # In place of `list`, a deck may have `from`: a built-in name or a file.\n\
             format = {FORMAT}\n"
        );
        for Entrant { name, share, deck } in &self.0 {
            let (name, list) = (toml::Value::from(name.as_str()), to_live(deck));
            // Single precision prints few digits, and never rounds a share to nothing.
            let share = *share as f32;
            let _ = write!(text, "\n[[deck]]\nname = {name}\nshare = {share:?}\n");
            let _ = write!(text, "list = '''\n{list}'''\n");
        }
        text
    }
}

/// The entrants and the notes of a folder or a single deck.
fn read_lists(path: &Path) -> Result<(Vec<Entrant>, Vec<String>), LoadError> {
    let is_folder = path.is_dir() && !is_builtin(path);
    let lists = if is_folder {
        list_folder(path)?
    } else {
        vec![(path.display().to_string(), path.into())]
    };
    let (mut entrants, mut notes) = (Vec::new(), Vec::new());
    for (name, list) in lists {
        let parsed = load_with_notes(list)?;
        let place = if is_folder { format!("{name}: ") } else { String::new() };
        notes.extend(parsed.notes.iter().map(|note| format!("{place}{note}")));
        entrants.push(Entrant { name, share: 1.0, deck: parsed.deck });
    }
    Ok((entrants, notes))
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    deck: Vec<Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Option<String>,
    share: Spanned<f64>,
    list: Option<Spanned<String>>,
    from: Option<Spanned<PathBuf>>,
}

/// The entrants and the notes, or every fault with its line in the file.
fn read_file(path: &Path) -> Result<(Vec<Entrant>, Vec<String>), LoadError> {
    let text = read_text(path, SIZE_LIMIT)?;
    let refuse = |fault: String| LoadError::Field(path.into(), vec![fault]);
    let malformed = |error: toml::de::Error| refuse(error.to_string().trim_end().into());
    let Versioned { format } = toml::from_str(&text).map_err(malformed)?;
    if format != FORMAT {
        return Err(refuse(format!("it has format {format}, and this program reads {FORMAT}")));
    }
    let file: File = toml::from_str(&text).map_err(malformed)?;

    let mut reader = Reader {
        folder: path.parent().unwrap_or(path),
        line_starts: text.match_indices('\n').map(|(at, _)| at + 1).collect(),
        text: &text,
        faults: Vec::new(),
        notes: Vec::new(),
    };
    let entrants =
        (1..).zip(&file.deck).filter_map(|(at, deck)| reader.entrant(at, deck)).collect();
    if reader.faults.is_empty() {
        Ok((entrants, reader.notes))
    } else {
        Err(LoadError::Field(path.into(), reader.faults))
    }
}

struct Reader<'a> {
    folder: &'a Path,
    text: &'a str,
    line_starts: Vec<usize>,
    faults: Vec<String>,
    notes: Vec<String>,
}

impl Reader<'_> {
    fn entrant(&mut self, number: usize, written: &Spanned<Written>) -> Option<Entrant> {
        let Written { name, share, list, from } = written.get_ref();
        if !(0.0..1e15).contains(share.get_ref()) {
            self.fault(share, "a share is a number from 0 up");
        }
        let deck = match (list, from) {
            (Some(list), None) => self.list(list)?,
            (None, Some(from)) => {
                let place = from.get_ref();
                let place = if is_builtin(place) { place.clone() } else { self.folder.join(place) };
                let parsed = load_with_notes(&place).map_err(|it| self.fault(from, it)).ok()?;
                self.notes
                    .extend(parsed.notes.iter().map(|it| format!("{}: {it}", place.display())));
                parsed.deck
            }
            _ => {
                self.fault(written, "a deck needs either `list` or `from`");
                return None;
            }
        };
        let name = name.clone().or(from.as_ref().map(|it| it.get_ref().display().to_string()));
        let name = name.unwrap_or_else(|| format!("deck {number}"));
        Some(Entrant { name, share: *share.get_ref(), deck })
    }

    fn list(&mut self, list: &Spanned<String>) -> Option<Deck> {
        let opening = self.line_of(list);
        // TOML drops a line break that directly follows the opening quotes.
        let skips_a_line =
            self.text[list.span()].trim_start_matches(['\'', '"']).starts_with(['\r', '\n']);
        let located = |line: Option<usize>, item: &dyn ToString| {
            let line = line.map_or(opening, |line| opening + usize::from(skips_a_line) + line - 1);
            AtLine { line: Some(line), item: item.to_string() }.to_string()
        };
        match parse(list.get_ref()) {
            Ok(parsed) => {
                self.notes.extend(parsed.notes.iter().map(|it| located(it.line, &it.item)));
                Some(parsed.deck)
            }
            Err(error) => {
                self.faults.extend(error.0.iter().map(|it| located(it.line, &it.item)));
                None
            }
        }
    }

    fn fault<T>(&mut self, at: &Spanned<T>, item: impl std::fmt::Display) {
        self.faults.push(AtLine { line: Some(self.line_of(at)), item }.to_string());
    }

    fn line_of<T>(&self, value: &Spanned<T>) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= value.span().start)
    }
}
