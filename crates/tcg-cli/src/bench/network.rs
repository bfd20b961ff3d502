//! `tcg bench network`.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use splendor::Splendor;
use tcg_core::State;
use tcg_game::{Batch, BySeat, Evaluate, Seed, Status};
use tcg_net::{Net, Size, Stored};
use tcg_onnx::{Model, Runner, Runtime};

use super::search::{STRIDE, positions};
use crate::games::{GameName, Playable};
use crate::output::Output;

const BATCH_SIZES: [usize; 3] = [1, 16, 256];

#[derive(clap::Args)]
pub struct Args {
    /// The game; Pokémon is played with the first two built-in decks
    #[arg(long, value_enum, default_value_t = GameName::Pokemon)]
    game: GameName,
    /// How long to take over each figure
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

#[derive(Serialize)]
struct Report {
    timings: Vec<Timing>,
}

/// Microseconds a position, as the median over batches.
#[derive(Serialize)]
struct Timing {
    net: &'static str,
    batch: usize,
    onnx_runtime_us: f64,
    libtorch_us: Option<f64>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let limit = Duration::from_secs(args.seconds);
    output.report(&match args.game {
        GameName::Pokemon => {
            let decks = tcg_decks::builtin()?;
            measure::<State>(&BySeat::from_fn(|seat| decks[seat.index()].1), limit)?
        }
        GameName::Splendor => measure::<Splendor>(&(), limit)?,
    })
}

fn measure<G: Playable>(setup: &G::Setup, limit: Duration) -> Result<Report> {
    let (encoder, mut actions) = (G::encoder(), Vec::new());
    let mut all = Batch::new(encoder.schema());
    for position in positions::<G>(setup) {
        if let Status::Act(seat) = position.status() {
            position.actions(&mut actions);
            encoder.encode(position.view(seat), &actions, &mut all);
        }
    }
    let mut timings = Vec::new();
    for size in Size::ALL {
        let net = Net::new(size.settings(), encoder.schema())?;
        let stored = Stored::new(net.clone(), net.random_weights(Seed(0)));
        let runner = Runner::new(Runtime::find()?, Model::export(&stored)?)?;
        let baseline = on_libtorch(&stored);
        for batch in BATCH_SIZES {
            let time = |network: &dyn Evaluate| time(network, &all, batch, limit);
            let libtorch_us = baseline.as_deref().map(time).transpose()?;
            timings.push(Timing {
                net: size.name(),
                batch,
                onnx_runtime_us: time(&runner)?,
                libtorch_us,
            });
        }
    }
    Ok(Report { timings })
}

fn time(network: &dyn Evaluate, all: &Batch, size: usize, limit: Duration) -> Result<f64> {
    let (mut batch, mut times, start) = (all.clone(), Vec::new(), Instant::now());
    let mut picks = (0..).map(|at| at * STRIDE % all.len());
    while times.is_empty() || start.elapsed() < limit {
        batch.clear();
        picks.by_ref().take(size).for_each(|position| batch.push_from(all, position));
        let start = Instant::now();
        network.evaluate(&batch)?;
        times.push(start.elapsed());
    }
    times.sort_unstable();
    Ok(times[times.len() / 2].as_secs_f64() * 1e6 / size as f64)
}

#[cfg(feature = "torch")]
fn on_libtorch(stored: &Stored) -> Option<Box<dyn Evaluate>> {
    Some(Box::new(stored.policy(tcg_model::Backend::CPU)))
}

#[cfg(not(feature = "torch"))]
fn on_libtorch(_: &Stored) -> Option<Box<dyn Evaluate>> {
    None
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "net    batch  ONNX Runtime  libtorch   (µs a position; one core, fp32)")?;
        for Timing { net, batch, onnx_runtime_us, libtorch_us } in &self.timings {
            let libtorch = libtorch_us.map_or("-".into(), |time| format!("{time:.0}"));
            writeln!(f, "{net:6} {batch:>5} {onnx_runtime_us:>13.0} {libtorch:>9}")?;
        }
        Ok(())
    }
}
