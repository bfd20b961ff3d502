use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::EncodingDetector;
use tcg_core::Deck;

use crate::fault::first_faults;
use crate::{ParseError, Parsed, parse};

/// A real list is about a kilobyte.
const SIZE_LIMIT: usize = 64 << 10;

macro_rules! decks {
    ($($name:literal: $share:literal),+) => {
        &[$(($name, $share, include_str!(concat!("../decks/", $name, ".txt")))),+]
    };
}

/// Each deck's name, share and text.
pub(crate) const BUILTIN: &[(&str, f64, &str)] = decks![
    "dragapult": 0.380,
    "hydrapple": 0.192,
    "kangaskhan": 0.123,
    "alakazam": 0.080,
    "lucario": 0.077,
    "grimmsnarl": 0.040,
    "garchomp": 0.054,
    "lopunny": 0.054
];

/// Why a deck could not be loaded.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum LoadError {
    #[error("`{0}` is neither a file nor a built-in deck ({names})", names = builtin_names())]
    NotFound(PathBuf),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} is over {limit} KiB, too large for what it should hold", limit = .1 >> 10)]
    TooLarge(PathBuf, usize),
    #[error("{0} is not a playable deck:\n  {faults}", faults = .1.to_string().replace('\n', "\n  "))]
    Faulty(PathBuf, ParseError),
    #[error("{0} is not a usable field:\n  {faults}", faults = first_faults(.1).replace('\n', "\n  "))]
    Field(PathBuf, Vec<String>),
    #[error("{0} is a field file, and a single deck is needed here")]
    NotOneDeck(PathBuf),
    #[error("{0} holds no .csv or .txt file")]
    EmptyFolder(PathBuf),
}

fn builtin_names() -> String {
    BUILTIN.iter().map(|(name, ..)| *name).collect::<Vec<_>>().join(", ")
}

fn builtin_text(name: &Path) -> Option<&'static str> {
    BUILTIN
        .iter()
        .find(|(own, ..)| name.as_os_str().eq_ignore_ascii_case(own))
        .map(|(.., text)| *text)
}

pub(crate) fn is_builtin(name: &Path) -> bool {
    builtin_text(name).is_some()
}

/// Whether [`Field::load`](crate::Field::load) takes this for a field file.
pub fn is_field_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"))
}

/// The built-in deck of this name, or else the deck in this file.
pub fn load(name_or_path: impl AsRef<Path>) -> Result<Deck, LoadError> {
    load_with_notes(name_or_path).map(|parsed| parsed.deck)
}

/// As [`load`], and says what was assumed in reading it.
pub fn load_with_notes(name_or_path: impl AsRef<Path>) -> Result<Parsed, LoadError> {
    let path = name_or_path.as_ref();
    let text = match builtin_text(path) {
        Some(text) => text.into(),
        None if is_field_file(path) => return Err(LoadError::NotOneDeck(path.into())),
        None => read_text(path, SIZE_LIMIT)?,
    };
    parse(&text).map_err(|faults| LoadError::Faulty(path.into(), faults))
}

/// The built-in decks and their names.
pub fn builtin() -> Result<Vec<(String, Deck)>, LoadError> {
    BUILTIN.iter().map(|&(name, ..)| Ok((name.into(), load(name)?))).collect()
}

/// Every `.csv` and `.txt` deck in a folder, named by its file and in order of name.
pub fn load_folder(folder: impl AsRef<Path>) -> Result<Vec<(String, Deck)>, LoadError> {
    list_folder(folder.as_ref())?.into_iter().map(|(name, file)| Ok((name, load(file)?))).collect()
}

/// The names and paths of a folder's decks.
pub(crate) fn list_folder(folder: &Path) -> Result<Vec<(String, PathBuf)>, LoadError> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        listing.map_err(|error| LoadError::Unreadable(folder.into(), error))?;
    files.retain(|file| {
        file.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("txt"))
    });
    files.sort();
    if files.is_empty() {
        return Err(LoadError::EmptyFolder(folder.into()));
    }
    let name = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(files.into_iter().map(|file| (name(&file), file)).collect())
}

pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String, LoadError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > limit => Err(LoadError::TooLarge(path.into(), limit)),
        Ok(_) => Ok(decode(&bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(LoadError::NotFound(path.into()))
        }
        Err(error) => Err(LoadError::Unreadable(path.into(), error)),
    }
}

fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    // A byte order mark overrides the guess.
    encoding_rs::Encoding::decode(detector.guess(None, true), bytes).0.into_owned()
}
