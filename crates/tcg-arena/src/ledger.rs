//! Results on disk: a header, then one line of JSON for each batch. Lines are only ever added.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Ending;

const FORMAT: u32 = 1;
/// Far above any line that is written, so that a wrong file is refused quickly.
const LONGEST_LINE: u64 = 1 << 20;

/// A file of results, in which each match has a key and its series are numbered from 0.
pub struct Ledger {
    path: PathBuf,
    file: File,
    matches: HashMap<String, Vec<Ending>>,
    damaged_lines: usize,
}

/// Why results could not be read or kept.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum LedgerError {
    #[error("cannot keep results in {0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0} is not a file of results, and is left as it is")]
    Foreign(PathBuf),
    #[error("{0} holds results of format {1}, and this release reads format {FORMAT}")]
    Format(PathBuf, u32),
}

#[derive(Serialize, Deserialize)]
struct Header {
    tcg_results: u32,
}

#[derive(Serialize, Deserialize)]
struct Line {
    key: String,
    /// Only for people.
    entries: [String; 2],
    first: usize,
    endings: Vec<Ending>,
}

impl Ledger {
    /// Reads a file of results, or starts one. Several processes may add to it at once.
    pub fn open(path: &Path) -> Result<Ledger, LedgerError> {
        let failed = |error| LedgerError::Io(path.into(), error);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let file = File::options().create(true).read(true).append(true).open(path);
        let file = file.map_err(failed)?;
        file.lock().map_err(failed)?;
        let mut ledger =
            Ledger { path: path.into(), file, matches: HashMap::new(), damaged_lines: 0 };
        ledger.read()?;
        ledger.file.unlock().map_err(failed)?;
        Ok(ledger)
    }

    /// Lines that could not be read, such as one that a crash cut short. Their games are played again.
    pub fn damaged_lines(&self) -> usize {
        self.damaged_lines
    }

    pub(crate) fn endings(&self, key: &str) -> &[Ending] {
        self.matches.get(key).map_or(&[], Vec::as_slice)
    }

    /// Adds the series that follow those that a match has.
    pub(crate) fn extend(
        &mut self,
        key: &str,
        entries: [&str; 2],
        endings: Vec<Ending>,
    ) -> Result<(), LedgerError> {
        let (first, entries) = (self.endings(key).len(), entries.map(String::from));
        let line = Line { key: key.into(), entries, first, endings };
        self.write(&line)?;
        self.remember(line);
        Ok(())
    }

    fn read(&mut self) -> Result<(), LedgerError> {
        let path = self.path.clone();
        let failed = |error| LedgerError::Io(path.clone(), error);
        let mut reader = BufReader::new(self.file.try_clone().map_err(failed)?);
        let mut next_line = || {
            let mut line = Vec::new();
            let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
            length.map(|length| (length > 0).then_some(line)).map_err(failed)
        };
        let Some(mut last) = next_line()? else {
            return self.write(&Header { tcg_results: FORMAT });
        };
        match serde_json::from_slice(&last) {
            Ok(Header { tcg_results: FORMAT }) => {}
            Ok(Header { tcg_results }) => return Err(LedgerError::Format(path, tcg_results)),
            Err(_) => return Err(LedgerError::Foreign(path)),
        }
        while let Some(line) = next_line()? {
            match serde_json::from_slice(&line) {
                Ok(line) => self.remember(line),
                Err(_) => self.damaged_lines += usize::from(!line.trim_ascii().is_empty()),
            }
            last = line;
        }
        if last.ends_with(b"\n") { Ok(()) } else { self.file.write_all(b"\n").map_err(failed) }
    }

    /// Takes only what continues the match: two processes may have played the same series.
    fn remember(&mut self, line: Line) {
        let known = self.matches.entry(line.key).or_default();
        if let Some(repeated) = known.len().checked_sub(line.first) {
            known.extend(line.endings.into_iter().skip(repeated));
        }
    }

    fn write(&mut self, line: &impl Serialize) -> Result<(), LedgerError> {
        let text = serde_json::to_string(line).map_err(io::Error::from);
        let written = text.and_then(|text| self.file.write_all((text + "\n").as_bytes()));
        written.map_err(|error| LedgerError::Io(self.path.clone(), error))
    }
}
