//! Finds episodes and manifests among files, folders and zips.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Skip, Source};

/// Why a path could not be searched for episodes.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum SearchError {
    #[error("{0}")]
    Unreadable(walkdir::Error),
    #[error("{0} holds no .json file, plain, compressed or zipped")]
    Empty(PathBuf),
}

/// What some paths hold, in order of name.
#[derive(Default)]
pub struct Found {
    /// The files that may be episodes.
    pub episodes: Vec<Source>,
    /// Each `manifest*.csv`, and each `.csv` that was named itself.
    pub manifests: Vec<Source>,
    /// Zips that cannot be opened.
    pub broken: Vec<(PathBuf, Skip)>,
}

/// Searches the given files, folders and zips. A file that is named is taken whatever its name.
pub fn find(paths: &[impl AsRef<Path>]) -> Result<Found, SearchError> {
    let mut found = Found::default();
    for path in paths {
        let before = found.len();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(SearchError::Unreadable)?;
            if entry.file_type().is_dir() {
                continue;
            }
            match kind(entry.path(), entry.depth() == 0) {
                Some(Kind::Zip) => found.add_zip(entry.path()),
                kind => found.add(entry.path().into(), kind),
            }
        }
        if found.len() == before {
            return Err(SearchError::Empty(path.as_ref().into()));
        }
    }
    Ok(found)
}

impl Found {
    fn len(&self) -> usize {
        self.episodes.len() + self.manifests.len() + self.broken.len()
    }

    fn add(&mut self, source: Source, kind: Option<Kind>) {
        match kind {
            Some(Kind::Manifest) => self.manifests.push(source),
            // A zip inside a zip is then skipped aloud.
            Some(Kind::Episode | Kind::Zip) => self.episodes.push(source),
            None => {}
        }
    }

    fn add_zip(&mut self, zip: &Path) {
        match Source::members(zip) {
            Ok(members) => members.into_iter().for_each(|member| {
                let kind = kind(member.path(), false);
                self.add(member, kind);
            }),
            Err(skip) => self.broken.push((zip.into(), skip)),
        }
    }
}

enum Kind {
    Episode,
    Manifest,
    Zip,
}

fn kind(path: &Path, is_named: bool) -> Option<Kind> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let unpacked = [".gz", ".zst", ".zstd"].iter().find_map(|end| name.strip_suffix(end));
    match unpacked.unwrap_or(&name).rsplit_once('.') {
        // macOS puts one of these beside each file that it zips or copies.
        _ if name.starts_with("._") && !is_named => None,
        Some((_, "zip")) => Some(Kind::Zip),
        Some((stem, "csv")) => (is_named || stem.contains("manifest")).then_some(Kind::Manifest),
        Some((_, "json")) => Some(Kind::Episode),
        _ => (is_named || unpacked.is_some()).then_some(Kind::Episode),
    }
}
