//! Follows every game in some files.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::episode::{Found, SearchError, Source, find};
use crate::{FollowError, Recording, Skip, follow};

/// How one game or file went.
#[derive(Debug)]
pub enum Verdict {
    /// Every step agreed; this is their number.
    Matched(usize),
    /// The game could not be followed to its end.
    Failed(FollowError),
    /// The file gave no game.
    Skipped(Skip),
}

impl Verdict {
    fn of(game: &Recording) -> Verdict {
        follow(game, |_, _| ()).map_or_else(Verdict::Failed, Verdict::Matched)
    }
}

/// Follows every game under `paths`, on all cores. Each verdict comes with the game's name.
pub fn verify(paths: &[impl AsRef<Path>]) -> Result<Vec<(String, Verdict)>, SearchError> {
    let check = |source: &Source| match source.episode() {
        Ok(episode) => {
            let name = |number| format!("{source}, game {number}");
            (1..)
                .zip(&episode.games)
                .map(|(number, game)| (name(number), Verdict::of(game)))
                .collect()
        }
        Err(skip) => vec![(source.to_string(), Verdict::Skipped(skip))],
    };
    let Found { episodes, broken, .. } = find(paths)?;
    let skipped = |(zip, skip): (PathBuf, _)| (zip.display().to_string(), Verdict::Skipped(skip));
    Ok(episodes
        .par_iter()
        .flat_map_iter(check)
        .chain(broken.into_par_iter().map(skipped))
        .collect())
}
