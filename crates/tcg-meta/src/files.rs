//! Writes the report into a folder, without losing anything that a person put there.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Meta;

/// Lists what the last report wrote, so that its files can be told from edited or foreign ones.
const LEDGER: &str = ".written.json";
const LISTS: &str = "lists";
const FORMAT: u32 = 1;

/// Why a report was not written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {path}: {cause}")]
pub struct WriteError {
    path: PathBuf,
    cause: io::Error,
}

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    format: u32,
    checksums: BTreeMap<String, u32>,
}

impl Meta {
    /// Writes the CSV files, `meta.json`, `chart.svg`, `field.toml` and the commonest lists, in
    /// place of an earlier report. A file in the way that is not that report's own, unedited, is
    /// given a new name; the new names are returned.
    pub fn write(&self, folder: &Path) -> Result<Vec<PathBuf>, WriteError> {
        let files = self.files().map_err(at(folder))?;
        let (lists, ledger_path) = (folder.join(LISTS), folder.join(LEDGER));
        fs::create_dir_all(&lists).map_err(at(&lists))?;
        let ledger = fs::read(&ledger_path).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let earlier =
            ledger.filter(|it: &Ledger| it.format == FORMAT).unwrap_or_default().checksums;

        // Only names found in the folder are looked up, so a ledger cannot point outside it.
        let listed = fs::read_dir(&lists).map_err(at(&lists))?.flatten();
        let listed = listed.map(|it| format!("{LISTS}/{}", it.file_name().to_string_lossy()));
        let mut kept = Vec::new();
        for name in
            listed.chain(files.keys().cloned()).chain(["field.toml".into()]).collect::<Vec<_>>()
        {
            let path = folder.join(&name);
            let Ok(bytes) = fs::read(&path) else { continue };
            if earlier.get(&name) == Some(&crc32fast::hash(&bytes)) {
                fs::remove_file(&path).map_err(at(&path))?;
            } else if files.get(&name).is_some_and(|new| *new != bytes) {
                kept.push(set_aside(&path).map_err(at(&path))?);
            }
        }

        let checksums =
            files.iter().map(|(name, it)| (name.clone(), crc32fast::hash(it))).collect();
        let ledger = serde_json::to_vec(&Ledger { format: FORMAT, checksums }).unwrap_or_default();
        for (name, bytes) in files.into_iter().chain([(LEDGER.into(), ledger)]) {
            let path = folder.join(name);
            fs::write(&path, bytes).map_err(at(&path))?;
        }
        Ok(kept)
    }

    fn files(&self) -> io::Result<BTreeMap<String, Vec<u8>>> {
        let mut files: BTreeMap<_, _> =
            self.sheets()?.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect();
        files.insert("meta.json".into(), serde_json::to_vec(self)?);
        files.insert("chart.svg".into(), self.chart().into());
        files.extend(self.field().map(|field| ("field.toml".into(), field.to_toml().into())));
        for (rank, archetype) in (1..).zip(&self.archetypes) {
            let stem = format!("{LISTS}/{rank:03}-{}", slug(&archetype.name));
            let ids: String = archetype.commonest.ids.iter().map(|id| format!("{id}\n")).collect();
            files.insert(format!("{stem}.csv"), ids.into());
            if let (None, Some(deck)) = (&archetype.commonest.fault, &archetype.playable) {
                files.insert(format!("{stem}.txt"), tcg_decks::to_live(deck).into());
            }
        }
        Ok(files)
    }
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> WriteError {
    move |cause| WriteError { path: path.into(), cause }
}

/// Renames `field.toml` to the first free name of `field.1.toml`, `field.2.toml` and so on.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| path.with_extension(format!("{number}.{extension}")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}

fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace('\'', "");
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("-")
}
