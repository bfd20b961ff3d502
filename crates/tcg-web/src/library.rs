//! The files that the page may read: those in the paths that the server was given.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;
use tcg_cabt::episode::{self, Source};
use walkdir::WalkDir;

use crate::error::{Error, Result};

/// A run folder's files.
pub(crate) const LOG: &str = "log.jsonl";
pub(crate) const POLICY: &str = "policy.safetensors";

/// The most games that are listed. A day of the ladder has about 5,000.
const MOST_GAMES: usize = 50_000;

pub(crate) struct Library {
    roots: Vec<PathBuf>,
}

/// What the paths hold, each sort newest first.
#[derive(Default, Serialize)]
pub(crate) struct Contents {
    pub games: Vec<String>,
    pub runs: Vec<String>,
    pub tables: Vec<String>,
    #[serde(skip)]
    pub policies: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Game,
    Zip,
    Log,
    Policy,
    Table,
}

fn kind(path: &Path) -> Option<Kind> {
    let name = path.file_name()?.to_str()?.to_lowercase();
    let ends = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
    match name.as_str() {
        _ if name.starts_with('.') => None,
        "league.json" | "checkpoint.safetensors" => None,
        LOG => Some(Kind::Log),
        _ if name == "meta.json" || ends(&[".tournament.json"]) => Some(Kind::Table),
        _ if ends(&[".safetensors", ".onnx"]) => Some(Kind::Policy),
        _ if ends(&[".zip"]) => Some(Kind::Zip),
        _ => ends(&[".json", ".gz", ".zst", ".zstd"]).then_some(Kind::Game),
    }
    .filter(|_| !ends(&[".tar.gz"]))
}

impl Library {
    pub fn new(roots: &[PathBuf]) -> Library {
        Library { roots: roots.into() }
    }

    /// Where `path` really is, if that is in a root. What lies outside and what does not exist get
    /// the same answer.
    pub fn admit(&self, path: &Path) -> Result<PathBuf> {
        let mut roots = self.roots.iter().filter_map(|root| root.canonicalize().ok());
        let real = path.canonicalize().ok().filter(|real| roots.any(|it| real.starts_with(it)));
        real.ok_or_else(|| absent(path))
    }

    pub fn table(&self, path: &Path) -> Result<PathBuf> {
        if kind(path) == Some(Kind::Table) { self.admit(path) } else { Err(absent(path)) }
    }

    /// A file, or a member of a zip, which counts as a folder.
    pub fn game(&self, path: &Path) -> Result<Source> {
        let is_zip = |it: &&Path| kind(it) == Some(Kind::Zip) && it.is_file();
        let Some(zip) = path.ancestors().find(is_zip) else {
            return Ok(Source::from(&*self.admit(path)?));
        };
        self.admit(zip).map_err(|_| absent(path))?;
        members(zip).find(|member| member.path() == path).ok_or_else(|| absent(path))
    }

    /// Links are not followed, since they may lead outside.
    pub fn contents(&self) -> Contents {
        let is_wanted = |entry: &walkdir::DirEntry| {
            entry.depth() == 0
                || !matches!(entry.file_name().to_str(), Some("snapshots" | "critic"))
        };
        let walk =
            |root| WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted);
        let mut files: Vec<(Kind, PathBuf, Option<SystemTime>)> =
            (self.roots.iter().flat_map(walk))
                .filter_map(|entry| {
                    let entry = entry.ok().filter(|it| it.file_type().is_file())?;
                    let changed = entry.metadata().ok().and_then(|it| it.modified().ok());
                    Some((kind(entry.path())?, entry.into_path(), changed))
                })
                .collect();
        files.sort_by_key(|&(.., changed)| Reverse(changed));

        let (mut contents, name) = (Contents::default(), |it: &Path| it.to_str().map(String::from));
        for (kind, path, _) in &files {
            let folder = path.parent().and_then(name).filter(|_| !self.roots.contains(path));
            match kind {
                Kind::Game => contents.games.extend(name(path)),
                Kind::Zip => contents.games.extend(members(path).filter_map(|it| name(it.path()))),
                Kind::Log => contents.runs.extend(folder),
                Kind::Table => contents.tables.extend(name(path)),
                Kind::Policy if path.ends_with(POLICY) => {
                    contents.policies.extend(folder.or_else(|| name(path)));
                }
                Kind::Policy => contents.policies.extend(name(path)),
            }
        }
        contents.policies.sort_by_key(|policy| !contents.runs.contains(policy));
        contents.games.truncate(MOST_GAMES);
        contents
    }
}

fn members(zip: &Path) -> impl Iterator<Item = Source> {
    episode::find(&[zip]).into_iter().flat_map(|found| found.episodes)
}

fn absent(path: &Path) -> Error {
    Error::NotFound(format!("{} is not in the folders that `serve` was given", path.display()))
}
