//! Gathers matches from episodes and imported sets, in memory or into a set.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use tcg_cabt::Skip;
use tcg_cabt::episode::{self, Found, Source};

use crate::manifest::Manifest;
use crate::matches::Origin;
use crate::set::{self, Writer};
use crate::{Counts, Error, Match};

/// Each thread reads about this many files between two parts of a set, which is what a kill loses.
const BATCH: usize = 48;

/// Is told the number of files read, and the number to read.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// Some matches, each once, and an account of what was left out.
#[derive(Default)]
pub struct Ladder {
    /// In the order in which they were first met.
    pub matches: Vec<Match>,
    /// Files that gave no match, and games that cannot be replayed, by reason.
    pub skipped: BTreeMap<&'static str, usize>,
    /// A line on each of those, but for copies.
    pub notes: Vec<String>,
    /// The imported sets among the paths.
    pub sets: Vec<PathBuf>,
}

/// What [`import`] did.
pub struct Imported {
    /// What is new in the set.
    pub added: Counts,
    /// Episodes of the set that were stored again, because the rules have changed.
    pub rebuilt: usize,
    /// The whole set, with what this call skipped.
    pub set: Ladder,
}

/// Reads episodes, folders, zips and imported sets, on all of rayon's threads.
pub fn read(paths: &[impl AsRef<Path>], progress: Progress) -> Result<Ladder, Error> {
    let mut gathering = Gathering::default();
    let inputs = gathering.search(paths)?;
    gathering.add(inputs, progress)?;
    Ok(gathering.ladder)
}

/// Adds what [`read`] would give to the set in `folder`. With no paths it reads the set's own
/// sources again, which rebuilds the games that a change of rules has spoiled.
pub fn import(
    paths: &[impl AsRef<Path>],
    folder: &Path,
    progress: Progress,
) -> Result<Imported, Error> {
    let paths = match paths {
        [] if set::is_set(folder) => set::sources(folder)?,
        [] => return Err(Error::NoSources(folder.into())),
        _ => paths.iter().map(|path| path.as_ref().into()).collect(),
    };
    // The search comes first, so that a wrong path leaves no set behind.
    let mut gathering = Gathering::default();
    let inputs = gathering.search(&paths)?;
    let mut writer = Writer::open(folder)?;
    set::matches(folder)?.into_iter().for_each(|stored| gathering.put(stored));
    gathering.unsaved.clear();
    writer.name_sources(&paths)?;
    gathering.writer = Some(writer);
    gathering.add(inputs, progress)?;
    Ok(Imported { added: gathering.added, rebuilt: gathering.rebuilt, set: gathering.ladder })
}

#[derive(Default)]
struct Gathering {
    ladder: Ladder,
    manifest: Manifest,
    /// Where each id is in the ladder.
    places: HashMap<String, usize>,
    /// The ids that this call has met.
    met: HashSet<String>,
    writer: Option<Writer>,
    /// The places that have changed since the last part.
    unsaved: Vec<usize>,
    added: Counts,
    rebuilt: usize,
}

impl Gathering {
    /// Notes the sets and reads the manifests. Returns the files that may be episodes.
    fn search(&mut self, paths: &[impl AsRef<Path>]) -> Result<Vec<Source>, Error> {
        let (sets, raw): (Vec<_>, Vec<_>) =
            paths.iter().map(|path| path.as_ref().to_owned()).partition(|path| set::is_set(path));
        self.ladder.sets = sets;
        let Found { episodes, manifests, broken } = episode::find(&raw)?;
        broken.iter().for_each(|(zip, skip)| self.skip(zip.display(), skip));

        // A manifest also speaks for the files beside it.
        let beside = raw.iter().filter(|path| path.is_file());
        let mut beside = Vec::from_iter(beside.map(|file| file.with_file_name("manifest.csv")));
        beside.dedup();
        beside.retain(|path| path.is_file() && manifests.iter().all(|it| it.path() != path));
        for source in beside.iter().map(|path| Source::from(&**path)).chain(manifests) {
            let refused = |fault| Error::Manifest { path: source.path().into(), fault };
            let read = source.with_text(|text| self.manifest.add(text));
            if !read.unwrap_or_else(|skip| Err(skip.to_string())).map_err(refused)? {
                self.count("foreign");
                self.ladder.notes.push(format!("{source} has no episode_id column"));
            }
        }
        Ok(episodes)
    }

    fn add(&mut self, files: Vec<Source>, progress: Progress) -> Result<(), Error> {
        let mut origins = HashMap::new();
        for (place, stored) in self.ladder.matches.iter_mut().enumerate() {
            self.unsaved.extend(self.manifest.describe(stored).then_some(place));
            origins.extend(stored.origin.stamp.map(|_| (stored.origin.clone(), place)));
        }
        for folder in self.ladder.sets.clone() {
            let mut other = Gathering::default();
            set::matches(&folder)?.into_iter().for_each(|stored| other.put(stored));
            other.ladder.matches.into_iter().for_each(|stored| self.admit(stored));
        }
        self.save()?;

        let done = AtomicUsize::new(0);
        for batch in files.chunks(BATCH * rayon::current_num_threads()) {
            let read = |source: &Source| {
                let origin = Origin::of(source);
                let stored = origins.get(&origin).map(|&place| &self.ladder.matches[place]);
                let read = match stored {
                    Some(it) if it.counts().games == it.games.len() && !it.is_stale() => {
                        Ok(it.clone())
                    }
                    _ => Match::read(source, origin),
                };
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, files.len());
                read
            };
            let read: Vec<_> = batch.par_iter().with_max_len(1).map(read).collect();
            for (source, read) in batch.iter().zip(read) {
                match read {
                    Ok(new) => self.admit(new),
                    Err(skip) => self.skip(source, &skip),
                }
            }
            self.save()?;
        }
        Ok(())
    }

    fn admit(&mut self, mut new: Match) {
        let is_copy = !self.met.insert(new.id.clone());
        let old = self.places.get(&new.id).map(|&place| &self.ladder.matches[place]);
        let (had, has) = (old.map_or(0, |old| old.counts().games), new.counts().games);
        let is_same = old.is_some_and(|old| new.games == old.games && new.decks == old.decks);
        let is_better = has > had || !is_same && old.is_none_or(Match::is_stale);
        if let Some(old) = old {
            (new.date, new.rating) = (new.date.or(old.date), new.rating.or(old.rating));
        }
        self.manifest.describe(&mut new);
        // The same games from a file that has moved, or from a set that knows their date.
        let is_news = !is_copy && is_same && old != Some(&new);

        if is_copy && !is_better {
            return self.count("duplicate");
        }
        for (number, game) in (1..).zip(&new.games) {
            if let Err(cause) = game.tape {
                self.count(cause.reason());
                let file = &new.origin.file;
                self.ladder.notes.push(format!("{file}, game {number}: {}", cause.reason()));
            }
        }
        match (is_better, had) {
            (true, 0) => self.added = [self.added, new.counts()].into_iter().sum(),
            (true, _) => self.rebuilt += 1,
            (false, 0) => {}
            (false, _) => self.count("already_imported"),
        }
        if is_better || is_news {
            self.put(new);
        }
    }

    fn put(&mut self, new: Match) {
        let matches = &mut self.ladder.matches;
        let place = *self.places.entry(new.id.clone()).or_insert(matches.len());
        match matches.get_mut(place) {
            Some(old) => *old = new,
            None => matches.push(new),
        }
        self.unsaved.push(place);
    }

    fn save(&mut self) -> Result<(), Error> {
        let changed = Vec::from_iter(self.unsaved.drain(..).map(|at| &self.ladder.matches[at]));
        match &mut self.writer {
            Some(writer) if !changed.is_empty() => writer.append(&changed),
            _ => Ok(()),
        }
    }

    fn skip(&mut self, file: impl Display, skip: &Skip) {
        self.count(skip.reason());
        self.ladder.notes.push(format!("{file} {skip}"));
    }

    fn count(&mut self, reason: &'static str) {
        *self.ladder.skipped.entry(reason).or_default() += 1;
    }
}
