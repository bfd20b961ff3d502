//! `tcg bench arena`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::scratch::tcg;
use super::timing::Lap;
use super::{Bench, Row, Rows};

const FIRST_GAMES: u64 = 20;

pub fn rows(bench: &Bench) -> Rows {
    let players = ["scripted".as_ref(), bench.args.player.as_deref().unwrap_or("default".as_ref())];
    let field = match &bench.args.decks {
        Some(field) => ("field", field.clone()),
        None => ("mirror", PathBuf::from("dragapult")),
    };
    let mut rows = Vec::new();
    for player in players {
        let name = player.display();
        for (input, decks) in [&field, &("random decks", "random".into())] {
            let rate = |options| games_per_s(player, decks, options, bench.time);
            let row = Row::new("arena", format!("{input}, {name}"), "games", rate("")?);
            rows.push(row.baseline("--official", rate(" --official --no-prover")?));
        }
    }
    Ok(rows)
}

/// The rate of a match of `player` against itself that is long enough to fill `time`.
fn games_per_s(player: &Path, decks: &Path, options: &str, time: Duration) -> Result<f64> {
    let play = |games: u64| {
        let line = "arena {} {} --deck dragapult --opponent-deck {} --games";
        Lap::of(|| {
            tcg(&format!("{line} {games}{options}"), &[&player, &player, &decks]).and(Ok(games))
        })
    };
    // The difference between two matches leaves out the start-up, which has its own row.
    let first = play(FIRST_GAMES)?;
    let mut games = FIRST_GAMES;
    loop {
        games *= 4;
        let lap = play(games)?;
        if lap.time >= first.time + time {
            return Ok(Lap { count: games - FIRST_GAMES, time: lap.time - first.time }.per_s());
        }
    }
}
