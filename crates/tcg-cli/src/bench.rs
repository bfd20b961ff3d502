//! `tcg bench`.

mod decision;
mod network;
mod search;

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::Rng;
use serde::Serialize;
use tcg_cabt::Simulator;
use tcg_core::{Deck, State};
use tcg_game::{BySeat, Game, GameRng, Seed, Stop, settle};

use crate::output::Output;

/// The two engines take turns, so that a busy machine slows both alike.
const ROUNDS: u32 = 4;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Uniformly random games between the built-in decks on one core, beside the official simulator
    Engine {
        /// How long to time each engine
        #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=3600))]
        seconds: u64,
    },
    /// Simulations a second on one core, with a free evaluator and with a player's network
    Search(search::Args),
    /// Each size of network on ONNX Runtime on one core, beside libtorch
    Network(network::Args),
    /// A policy's decision with no prover or search, from an observation's JSON to option indexes
    Decision(decision::Args),
}

#[derive(Default)]
struct Count {
    games: u64,
    steps: u64,
    time: Duration,
}

#[derive(Serialize)]
struct Report {
    games_per_s: f64,
    steps_per_s: f64,
    official_games_per_s: f64,
    official_steps_per_s: f64,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    match args.subject {
        Subject::Engine { seconds } => engine(seconds, output),
        Subject::Decision(args) => decision::run(args, output),
        Subject::Network(args) => network::run(args, output),
        Subject::Search(args) => search::run(args, output),
    }
}

fn engine(seconds: u64, output: &Output) -> Result<()> {
    let (decks, simulator, mut rng) = (tcg_decks::builtin()?, Simulator::load()?, Seed(0).rng());
    let pair = |rng: &mut GameRng| [(); 2].map(|()| decks[rng.random_range(0..decks.len())].1);
    let (mut ours, mut official) = (Count::default(), Count::default());
    let round = Duration::from_secs(seconds) / ROUNDS;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        while start.elapsed() < round {
            ours.steps += play(pair(&mut rng), &mut rng);
            ours.games += 1;
        }
        ours.time += start.elapsed();

        let start = Instant::now();
        while start.elapsed() < round {
            let (steps, time) = simulator.time_random_game(pair(&mut rng), &mut rng)?;
            official = Count {
                games: official.games + 1,
                steps: official.steps + steps,
                time: official.time + time,
            };
        }
    }
    let rate = |count: u64, of: &Count| count as f64 / of.time.as_secs_f64();
    output.report(&Report {
        games_per_s: rate(ours.games, &ours),
        steps_per_s: rate(ours.steps, &ours),
        official_games_per_s: rate(official.games, &official),
        official_steps_per_s: rate(official.steps, &official),
    })
}

/// Returns the number of decisions, forced ones included.
fn play(decks: [Deck; 2], rng: &mut GameRng) -> u64 {
    let (mut state, mut actions, mut steps) =
        (State::new(&BySeat(decks)), Vec::with_capacity(64), 0);
    while let Stop::Decide(_) = settle(&mut state, |request| request.sample(rng)) {
        state.actions(&mut actions);
        state.apply(actions[rng.random_range(0..actions.len())]);
        steps += 1;
    }
    steps
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { games_per_s, steps_per_s, official_games_per_s, official_steps_per_s } = self;
        writeln!(f, "ours      {games_per_s:>8.0} games/s {steps_per_s:>10.0} steps/s")?;
        writeln!(
            f,
            "official  {official_games_per_s:>8.0} games/s {official_steps_per_s:>10.0} steps/s, not counting its JSON"
        )?;
        write!(f, "{:.1} times the games a second", games_per_s / official_games_per_s)
    }
}
