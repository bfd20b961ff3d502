//! Reads Kaggle episodes and saved recordings, as `.json` or `.json.zst`.

mod kaggle;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;
use walkdir::WalkDir;

use crate::Recording;
use crate::recording::FORMAT;

/// The most JSON that one file may hold. A real best-of-three match is under 15 MiB.
pub const SIZE_LIMIT: u64 = 512 << 20;

/// One file: a match between two agents, or a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    /// Copies of an episode share this whatever their file names, so split and deduplicate by it.
    /// For a ladder episode it is Kaggle's episode number.
    pub id: String,
    /// The teams' names by seat, or none if the file does not give them.
    pub teams: Vec<String>,
    /// The games in the order played; at least one.
    pub games: Vec<Recording>,
}

/// Why a file gave no game.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Skip {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("holds more than {} MiB of JSON", SIZE_LIMIT >> 20)]
    TooLarge,
    #[error("ends too soon")]
    Truncated,
    #[error("is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("is neither a cabt episode nor a saved recording")]
    Foreign,
    #[error("is not laid out as an episode or a recording: {0}")]
    Malformed(serde_json::Error),
    #[error("is a recording of format {0}, and this release reads format {FORMAT}")]
    NewerFormat(u32),
    #[error("has no game, because seat {0} gave no legal deck")]
    IllegalDeck(usize),
    #[error("has no frames: its `visualize` block is missing or empty")]
    NoFrames,
    #[error("has no deck lists in its second step")]
    NoDecks,
    #[error("has frames that disagree with its steps, from frame {0}")]
    Misaligned(usize),
}

impl Skip {
    /// A fixed name to count skips by.
    pub fn reason(&self) -> &'static str {
        match self {
            Skip::Unreadable(_) => "unreadable",
            Skip::TooLarge => "too_large",
            Skip::Truncated => "truncated",
            Skip::NotJson(_) => "not_json",
            Skip::Foreign => "foreign",
            Skip::Malformed(_) => "malformed",
            Skip::NewerFormat(_) => "newer_format",
            Skip::IllegalDeck(_) => "illegal_deck",
            Skip::NoFrames => "no_frames",
            Skip::NoDecks => "no_decks",
            Skip::Misaligned(_) => "misaligned",
        }
    }
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Skip {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Skip::Truncated,
            _ => Skip::Unreadable(error),
        }
    }
}

impl From<serde_json::Error> for Skip {
    fn from(error: serde_json::Error) -> Skip {
        match error.classify() {
            Category::Eof => Skip::Truncated,
            Category::Data => Skip::Malformed(error),
            Category::Syntax | Category::Io => Skip::NotJson(error),
        }
    }
}

/// Why a path could not be searched for episodes.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum SearchError {
    #[error("{0}")]
    Unreadable(walkdir::Error),
    #[error("{0} holds no .json or .json.zst file")]
    Empty(PathBuf),
}

/// The given files, and every `.json` and `.json.zst` file under the given folders, by name.
pub fn files(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, SearchError> {
    let mut files = Vec::new();
    for path in paths {
        let found = files.len();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(SearchError::Unreadable)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let wanted =
                entry.depth() == 0 || name.ends_with(".json") || name.ends_with(".json.zst");
            if wanted && !entry.file_type().is_dir() {
                files.push(entry.into_path());
            }
        }
        if files.len() == found {
            return Err(SearchError::Empty(path.as_ref().into()));
        }
    }
    Ok(files)
}

/// The fields of both kinds of file, so that one pass reads either.
#[derive(Deserialize)]
struct Document<'a> {
    tcg_recording: Option<u32>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    name: Option<String>,
    id: Option<String>,
    module_version: Option<String>,
    #[serde(default)]
    configuration: kaggle::Configuration,
    #[serde(default)]
    info: kaggle::Info,
    #[serde(default)]
    statuses: Vec<kaggle::Status>,
    #[serde(default)]
    steps: Vec<Vec<kaggle::Step>>,
}

impl Episode {
    /// Reads one file. A name that ends in `.zst` is decompressed.
    pub fn read(path: &Path) -> Result<Episode, Skip> {
        let file = File::open(path)?;
        if file.metadata()?.len() > SIZE_LIMIT {
            return Err(Skip::TooLarge);
        }
        let bytes = if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zst")) {
            read_at_most(zstd::Decoder::new(file)?, SIZE_LIMIT)?
        } else {
            read_at_most(file, SIZE_LIMIT)?
        };
        Episode::parse(&encoding_rs::UTF_8.decode(&bytes).0)
    }

    /// Reads the JSON of a Kaggle episode or of a saved recording.
    pub fn parse(json: &str) -> Result<Episode, Skip> {
        let document: Document = serde_json::from_str(json)?;
        match (document.tcg_recording, document.game, document.name.as_deref()) {
            (Some(FORMAT), Some(game), _) => saved(serde_json::from_str(game.get())?),
            (Some(format), ..) if format > FORMAT => Err(Skip::NewerFormat(format)),
            (None, _, Some("cabt")) => kaggle::episode(document),
            _ => Err(Skip::Foreign),
        }
    }
}

fn saved(game: Recording) -> Result<Episode, Skip> {
    if game.frames.is_empty() {
        return Err(Skip::NoFrames);
    }
    Ok(Episode { id: game.fingerprint(), teams: Vec::new(), games: vec![game] })
}

fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>, Skip> {
    let mut bytes = Vec::new();
    let length = source.take(limit + 1).read_to_end(&mut bytes)?;
    if length as u64 > limit { Err(Skip::TooLarge) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_stops_at_the_limit() {
        assert_eq!(read_at_most(io::repeat(0).take(10), 10).unwrap().len(), 10);
        assert!(matches!(read_at_most(io::repeat(0), 10), Err(Skip::TooLarge)));
    }
}
