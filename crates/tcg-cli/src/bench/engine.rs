//! `tcg bench engine`.

use anyhow::Result;
use rand::Rng;
use serde::Serialize;
use tcg_cabt::Simulator;
use tcg_game::{Game, GameRng, Seed, Stop, settle};
use tcg_players::Playable;

use super::samples::Sample;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

const OFFICIAL: &str = "the official simulator, less its JSON";

/// The figures of the first sample.
#[derive(Serialize)]
pub struct Rates {
    games_per_s: f64,
    steps_per_s: f64,
    official_games_per_s: f64,
    official_steps_per_s: f64,
}

pub fn rows(bench: &Bench, first: &mut Option<Rates>) -> Rows {
    let (simulator, mut rows) = (Simulator::load()?, Vec::new());
    for sample in bench.samples.pokemon.iter().filter(|it| it.has_whole_games()) {
        let (mut ours, mut rng) = (random_games(sample), Seed(0).rng());
        let (mut games, mut official_games) = (0, 0);
        let mut play = || {
            games += 1;
            ours()
        };
        let mut play_official = || {
            official_games += 1;
            let decks = sample.setups[rng.random_range(0..sample.setups.len())].0;
            let (count, time) = simulator.time_random_game(decks, &mut rng)?;
            Ok(Lap { count, time })
        };
        let [steps, official] = in_turns(bench.time, [&mut play, &mut play_official])?;
        let rates = Rates {
            games_per_s: Lap { count: games, ..steps }.per_s(),
            steps_per_s: steps.per_s(),
            official_games_per_s: Lap { count: official_games, ..official }.per_s(),
            official_steps_per_s: official.per_s(),
        };
        for (unit, ours, official) in [
            ("games", rates.games_per_s, rates.official_games_per_s),
            ("steps", rates.steps_per_s, rates.official_steps_per_s),
        ] {
            rows.push(Row::new("engine", sample.name, unit, ours).baseline(OFFICIAL, official));
        }
        first.get_or_insert(rates);
    }
    Ok(rows)
}

/// Work that plays one uniformly random game each time, and counts its steps.
pub fn random_games<G: Playable>(sample: &Sample<G>) -> impl FnMut() -> Result<Lap> {
    let mut rng = Seed(1).rng();
    move || {
        let setup = &sample.setups[rng.random_range(0..sample.setups.len())];
        Lap::of(|| Ok(play(G::new(setup), &mut rng)))
    }
}

/// Returns the number of decisions, forced ones included.
fn play<G: Game>(mut game: G, rng: &mut GameRng) -> u64 {
    let (mut actions, mut steps) = (Vec::with_capacity(64), 0);
    while let Stop::Decide(_) = settle(&mut game, |request| request.sample(rng)) {
        game.actions(&mut actions);
        game.apply(actions[rng.random_range(0..actions.len())]);
        steps += 1;
    }
    steps
}
