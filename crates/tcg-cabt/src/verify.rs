//! Follows every game in some files.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::episode::{SearchError, files};
use crate::{Episode, FollowError, Recording, Skip, follow};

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
    let check = |path: &PathBuf| match Episode::read(path) {
        Ok(episode) => {
            let name = |number| format!("{}, game {number}", path.display());
            (1..)
                .zip(&episode.games)
                .map(|(number, game)| (name(number), Verdict::of(game)))
                .collect()
        }
        Err(skip) => vec![(path.display().to_string(), Verdict::Skipped(skip))],
    };
    Ok(files(paths)?.par_iter().flat_map_iter(check).collect())
}
