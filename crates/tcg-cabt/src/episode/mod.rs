//! Reads Kaggle episodes and saved recordings: plain, gzip or zstd, in folders or zips.

pub(crate) mod json;
mod kaggle;
mod search;
mod source;

use std::io;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;

pub use search::{Found, SearchError, find};
pub use source::{SIZE_LIMIT, Source};

use crate::Recording;
use crate::recording::FORMAT;

/// Kaggle's name for the game.
const ENVIRONMENT: &str = "cabt";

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

impl From<rawzip::Error> for Skip {
    fn from(error: rawzip::Error) -> Skip {
        match error.kind() {
            rawzip::ErrorKind::MissingEndOfCentralDirectory => Skip::Truncated,
            _ => Skip::Unreadable(io::Error::other(error)),
        }
    }
}

/// The fields of both kinds of file, so that one pass reads a Kaggle episode.
#[derive(Deserialize)]
struct Document {
    tcg_recording: Option<u32>,
    game: Option<IgnoredAny>,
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

/// What a file must have for a fault in its layout to be worth naming.
#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Saved {
    game: Recording,
}

impl Episode {
    /// Reads one file, which may be compressed.
    pub fn read(path: &Path) -> Result<Episode, Skip> {
        Source::from(path).episode()
    }

    /// Reads the JSON of a Kaggle episode or of a saved recording.
    pub fn parse(text: &str) -> Result<Episode, Skip> {
        let document: Document = json::from_str(text).map_err(|error| refusal(text, error))?;
        match (document.tcg_recording, document.game, document.name.as_deref()) {
            (Some(FORMAT), Some(_), _) => saved(json::from_str::<Saved>(text)?.game),
            (Some(format), ..) if format > FORMAT => Err(Skip::NewerFormat(format)),
            (None, _, Some(ENVIRONMENT)) => kaggle::episode(document),
            _ => Err(Skip::Foreign),
        }
    }
}

fn refusal(text: &str, error: serde_json::Error) -> Skip {
    let is_ours = || json::from_str(text).is_ok_and(|Named { name }| name == ENVIRONMENT);
    if error.is_data() && !is_ours() { Skip::Foreign } else { error.into() }
}

fn saved(game: Recording) -> Result<Episode, Skip> {
    if game.frames.is_empty() {
        return Err(Skip::NoFrames);
    }
    Ok(Episode { id: game.fingerprint(), teams: Vec::new(), games: vec![game] })
}
