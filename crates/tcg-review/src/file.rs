//! A saved game on disk: JSON, compressed by zstd.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{ReviewError, SavedGame};

/// What the name of a saved game ends in, after a dot.
pub const EXTENSION: &str = "game.zst";
/// Older versions must stay readable.
pub(crate) const FORMAT: u32 = 1;
/// The longest game that is played out takes a tenth of this.
const SIZE_LIMIT: u64 = 256 << 20;

#[derive(Deserialize)]
struct Header {
    tcg_game: u32,
}

#[derive(Serialize)]
struct Document<'a> {
    tcg_game: u32,
    #[serde(flatten)]
    game: &'a SavedGame,
}

impl SavedGame {
    /// Writes a new file, and never replaces one. It holds card numbers, and no names or sentences.
    pub fn write(&self, path: &Path) -> Result<(), ReviewError> {
        let write = || {
            let json = serde_json::to_vec(&Document { tcg_game: FORMAT, game: self })?;
            let bytes = zstd::bulk::compress(&json, 0)?;
            let written = File::create_new(path)?.write_all(&bytes);
            written.inspect_err(|_| drop(fs::remove_file(path)))
        };
        write().map_err(|error| ReviewError::Write(path.into(), error))
    }

    /// Reads a file. No rule is consulted, so it opens whatever has changed in the engine.
    pub fn read(path: &Path) -> Result<SavedGame, ReviewError> {
        let unreadable = |error: io::Error| ReviewError::Read(path.into(), error);
        let mut json = Vec::new();
        let decoder = File::open(path).and_then(zstd::Decoder::new).map_err(unreadable)?;
        decoder.take(SIZE_LIMIT).read_to_end(&mut json).map_err(unreadable)?;
        let malformed = |error: serde_json::Error| unreadable(error.into());
        match serde_json::from_slice(&json).map_err(malformed)? {
            Header { tcg_game: FORMAT } => serde_json::from_slice(&json).map_err(malformed),
            Header { tcg_game } => Err(ReviewError::Format(path.into(), tcg_game)),
        }
    }
}
