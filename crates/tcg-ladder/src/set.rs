//! An imported set on disk: a list of its sources, and numbered parts that each appear whole.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::at;
use crate::{Error, Match};

/// One path on each line. This file also marks the folder as a set, and is its lock.
const SOURCES: &str = "imported-from.txt";
const PART: &str = "matches";
/// The version of a part's contents.
const FORMAT: u32 = 1;
/// Far above any part, so that a damaged one cannot ask for all memory.
const PART_LIMIT: usize = 1 << 30;

pub(crate) fn is_set(folder: &Path) -> bool {
    folder.join(SOURCES).is_file()
}

/// The paths that were imported into a set.
pub(crate) fn sources(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let file = folder.join(SOURCES);
    let text = fs::read_to_string(&file).map_err(at(&file))?;
    Ok(text.lines().filter(|line| !line.trim().is_empty()).map(PathBuf::from).collect())
}

/// A set's matches, oldest part first. A later one replaces any with the same id.
pub(crate) fn matches(folder: &Path) -> Result<Vec<Match>, Error> {
    let mut matches = Vec::new();
    for (_, part) in parts(folder)? {
        let bytes = fs::read(&part).map_err(at(&part))?;
        let refused = |fault| Error::Part { set: folder.into(), part, fault };
        matches.extend(decode(&bytes).map_err(refused)?);
    }
    Ok(matches)
}

fn parts(folder: &Path) -> Result<Vec<(u64, PathBuf)>, Error> {
    let mut parts = Vec::new();
    for entry in fs::read_dir(folder).map_err(at(folder))? {
        let path = entry.map_err(at(folder))?.path();
        let number = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        if let Some(number) = number.filter(|_| path.extension().is_some_and(|end| end == PART)) {
            parts.push((number, path));
        }
    }
    parts.sort();
    Ok(parts)
}

fn encode(matches: &[&Match]) -> io::Result<Vec<u8>> {
    let mut packed = zstd::Encoder::new(FORMAT.to_le_bytes().to_vec(), 0)?;
    packed.include_checksum(true)?;
    let bytes = bincode::serde::encode_to_vec(matches, bincode::config::standard());
    packed.write_all(&bytes.map_err(io::Error::other)?)?;
    packed.finish()
}

fn decode(bytes: &[u8]) -> Result<Vec<Match>, String> {
    let damaged = || "is damaged".to_string();
    let (format, packed) = bytes.split_first_chunk().ok_or_else(damaged)?;
    let format = u32::from_le_bytes(*format);
    if format != FORMAT {
        return Err(format!("has format {format}, and this release reads format {FORMAT}"));
    }
    let bytes = zstd::decode_all(packed).map_err(|_| damaged())?;
    let config = bincode::config::standard().with_limit::<PART_LIMIT>();
    Ok(bincode::serde::decode_from_slice(&bytes, config).map_err(|_| damaged())?.0)
}

/// A set that this process alone is adding to.
pub(crate) struct Writer {
    folder: PathBuf,
    sources: File,
    last_part: u64,
}

impl Writer {
    /// Opens a set, or starts one in a new or empty folder.
    pub fn open(folder: &Path) -> Result<Writer, Error> {
        fs::create_dir_all(folder).map_err(at(folder))?;
        if !is_set(folder) && fs::read_dir(folder).map_err(at(folder))?.next().is_some() {
            return Err(Error::NotASet(folder.into()));
        }
        let path = folder.join(SOURCES);
        let sources = File::options().create(true).append(true).open(&path).map_err(at(&path))?;
        sources.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::Busy(folder.into()),
            TryLockError::Error(cause) => at(&path)(cause),
        })?;
        let last_part = parts(folder)?.last().map_or(0, |&(number, _)| number);
        Ok(Writer { folder: folder.into(), sources, last_part })
    }

    /// Adds those of `paths` that are new to the list of sources.
    pub fn name_sources(&mut self, paths: &[PathBuf]) -> Result<(), Error> {
        let list = self.folder.join(SOURCES);
        let text = fs::read_to_string(&list).map_err(at(&list))?;
        let mut known: HashSet<_> = text.lines().map(PathBuf::from).collect();
        known.extend(self.folder.canonicalize());
        // An editor may have left the last line open.
        let mut lines = String::from(if text.ends_with(|end| end != '\n') { "\n" } else { "" });
        // A pipe has no lasting name.
        for path in paths.iter().filter_map(|path| path.canonicalize().ok()) {
            if known.insert(path.clone()) {
                lines += &format!("{}\n", path.display());
            }
        }
        self.sources.write_all(lines.as_bytes()).map_err(at(&list))
    }

    pub fn append(&mut self, matches: &[&Match]) -> Result<(), Error> {
        self.last_part += 1;
        let part = self.folder.join(format!("{:06}.{PART}", self.last_part));
        let draft = self.folder.join("draft");
        let written = encode(matches).and_then(|bytes| fs::write(&draft, bytes));
        written.and_then(|()| fs::rename(&draft, &part)).map_err(at(&part))
    }
}
