//! `tcg bench decision`.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use tcg_cabt::Simulator;
use tcg_game::Encode;
use tcg_onnx::Runner;
use tcg_session::{Mind, Session, Settings};

use crate::deck;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A run folder, a policy file or an ONNX file, which plays itself on the official simulator
    player: PathBuf,
    /// A built-in name or a deck list file
    #[arg(long, default_value = "dragapult")]
    deck: PathBuf,
    /// How long to play
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

/// Over the prompts at which the network was asked exactly once.
#[derive(Serialize)]
struct Report {
    decisions: usize,
    median_ms: f64,
    mean_ms: f64,
    percentile_99_ms: f64,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let (deck, simulator) = (deck::load(&args.deck)?.deck, Simulator::load()?);
    let mind =
        Mind::Network(Arc::new(Runner::open(&args.player, tcg_session::encoder().schema())?));
    let settings = Settings { prover: false, search: None, ..Settings::default() };
    let ids = Vec::from_iter(deck.cards().map(|card| u32::from(card.number())));
    let (mut times, start) = (Vec::new(), Instant::now());
    while start.elapsed() < Duration::from_secs(args.seconds) {
        let mut sessions = [(); 2].map(|()| Session::new(deck, mind.clone(), settings));
        simulator.play_observed([ids.clone(), ids.clone()], |seat, _, json| {
            let (before, start) = (sessions[seat].report().decisions, Instant::now());
            let answer = sessions[seat].answer(json);
            if sessions[seat].report().decisions == before + 1 {
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
            answer
        })?;
    }
    times.sort_by(f64::total_cmp);
    let percentile = |rank| times.get(times.len() * rank / 100).copied().unwrap_or(f64::NAN);
    output.report(&Report {
        decisions: times.len(),
        median_ms: percentile(50),
        mean_ms: times.iter().sum::<f64>() / times.len() as f64,
        percentile_99_ms: percentile(99),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { decisions, median_ms, mean_ms, percentile_99_ms } = self;
        write!(f, "{decisions} decisions: median {median_ms:.2} ms, mean {mean_ms:.2} ms, ")?;
        write!(f, "99th percentile {percentile_99_ms:.2} ms")
    }
}
