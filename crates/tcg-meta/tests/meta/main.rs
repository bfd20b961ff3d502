//! The statistics and the files, through the public interface.

mod archetypes;
mod files;
#[path = "../../examples/planted/ladder.rs"]
mod ladder;
mod strength;
mod tables;

use tcg_meta::{Games, Record, Winner};

/// A record of a win for the first of two lists, with nothing else known.
fn win<'a>(winner: &'a [u32], loser: &'a [u32]) -> Record<'a> {
    Record { decks: [winner, loser], teams: None, winner: Winner::First, date: None, rating: None }
}

/// Adds wins and losses between two built-in decks.
fn series(
    games: &mut Games,
    decks: [&str; 2],
    teams: Option<[&str; 2]>,
    [wins, losses]: [usize; 2],
) {
    let [first, second] = decks.map(ladder::ids);
    for (count, winner) in [(wins, Winner::First), (losses, Winner::Second)] {
        (0..count).for_each(|_| games.add(Record { teams, winner, ..win(&first, &second) }));
    }
}
