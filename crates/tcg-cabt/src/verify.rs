//! Follows many games, recorded or fresh, and counts how they went.

use std::path::{Path, PathBuf};

use rand::Rng;
use rand::seq::{IndexedRandom, index};
use rayon::prelude::*;
use tcg_core::Deck;
use tcg_game::Seed;

use crate::episode::{SearchError, files};
use crate::protocol::{Area, Context, Select, SelectOption};
use crate::{Episode, FollowError, Recording, Simulator, SimulatorError, Skip, follow};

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

/// Plays one official game between two random lists of `decks`, and follows it.
/// The seed fixes the decks and the style of play; the simulator's own chance takes none.
pub fn parity_game(
    simulator: &Simulator,
    decks: &[Deck],
    seed: Seed,
) -> Result<(Recording, Verdict), SimulatorError> {
    let mut rng = seed.rng();
    let mut list = || {
        decks
            .choose(&mut rng)
            .into_iter()
            .flat_map(Deck::cards)
            .map(|card| card.number().into())
            .collect()
    };
    let lists = [list(), list()];
    let eagerness_to_attack = [0.1, 0.5, 2.0][rng.random_range(0..3)];
    let game =
        simulator.play(lists, |select| busy_answer(select, eagerness_to_attack, &mut rng))?;
    let verdict = Verdict::of(&game);
    Ok((game, verdict))
}

/// Uniform play mostly passes until a deck runs out. This builds boards and uses effects.
fn busy_answer(select: &Select, eagerness_to_attack: f64, rng: &mut impl Rng) -> Vec<usize> {
    let options = &select.option;
    let weight = |index: usize| match options[index] {
        SelectOption::End => 0.03,
        SelectOption::Retreat => 0.1,
        SelectOption::Attack { .. } => eagerness_to_attack,
        SelectOption::Evolve { .. } | SelectOption::Attach { in_play_area: Area::Active, .. } => {
            4.0
        }
        SelectOption::Yes if select.context == Context::Activate => 3.0,
        _ => 1.0,
    };
    let count = if rng.random_bool(0.7) {
        select.max_count
    } else {
        rng.random_range(select.min_count..=select.max_count)
    };
    index::sample_weighted(rng, options.len(), weight, count)
        .map_or_else(|_| Vec::new(), index::IndexVec::into_vec)
}
