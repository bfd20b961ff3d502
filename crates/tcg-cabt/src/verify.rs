//! Follows every game in some files.

use std::path::Path;

use rayon::prelude::*;
use tcg_core::{Coverage, State};
use tcg_game::Encode;

use crate::episode::{Found, SearchError, Source, find};
use crate::track::follow_tracked;
use crate::{Agreement, Episode, FollowError, Skip, observations};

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

/// Follows every game under `paths` on all cores, and tracks both its seats from their observations.
/// Each verdict comes with the game's name.
pub fn verify(
    paths: &[impl AsRef<Path>],
    encoder: &dyn Encode<State>,
) -> Result<Vec<(String, Verdict, Agreement)>, SearchError> {
    let skipped = |name: String, skip| (name, Verdict::Skipped(skip), Agreement::default());
    let check = |source: &Source| {
        let games = |json: &str| {
            let games = Episode::parse(json)?.games;
            let mut observed = observations::read(json, &games).into_iter();
            let judge = |(number, game)| {
                let observed = observed.next().unwrap_or_default();
                let (followed, tracked) =
                    follow_tracked(game, &observed, encoder, &mut Coverage::default());
                let verdict = followed.map_or_else(Verdict::Failed, Verdict::Matched);
                (format!("{source}, game {number}"), verdict, tracked)
            };
            Ok((1..).zip(&games).map(judge).collect())
        };
        source
            .with_text(games)
            .flatten()
            .unwrap_or_else(|skip| vec![skipped(source.to_string(), skip)])
    };
    let Found { episodes, broken, .. } = find(paths)?;
    let broken = broken.into_par_iter().map(|(zip, skip)| skipped(zip.display().to_string(), skip));
    Ok(episodes.par_iter().flat_map_iter(check).chain(broken).collect())
}
