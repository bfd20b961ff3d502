//! `tcg bench learning` and `tcg bench training`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::Value;
use tcg_core::State;
use tcg_game::{Batch, Evaluate};
use tcg_model::{Output, Precision, Size};

use super::scratch::{tcg, untrained};
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};
use crate::device::Device;

/// The lengths of runs, as multiples of the time for a figure.
const BRIEF: u32 = 20;
const QUOTED: u32 = 40;
/// The `default` recipe clones for a fifth of its time.
const CLONING: u32 = 3 * BRIEF;
/// The batches that one gradient is summed over.
const SHARDS: usize = 8;
/// The shortest run that follows one which was too short.
const RETRY: Duration = Duration::from_secs(8);

/// The rows that training speed is quoted by.
pub fn as_quoted(bench: &Bench) -> Rows {
    let row = |size| against_itself(bench, size, "bench".as_ref(), QUOTED).map(|(row, _)| row);
    [Size::Small, Size::Large].into_iter().map(row).collect()
}

pub fn briefly(bench: &Bench) -> Rows {
    let recipe = bench.scratch.brief_recipe("bench")?;
    let (tiny, rate) = against_itself(bench, Size::Tiny, &recipe, BRIEF)?;
    let (small, _) = against_itself(bench, Size::Small, &recipe, BRIEF * 3 / 2)?;
    let league = moves_per_s(bench, Size::Tiny, "league", &recipe, BRIEF)?;
    let league = Row::new("league", "tiny", "moves", league).ceiling("self-play", rate);
    Ok(vec![cloning(bench, Size::Tiny)?, tiny, small, league])
}

fn against_itself(bench: &Bench, size: Size, recipe: &Path, length: u32) -> Result<(Row, f64)> {
    let rate = moves_per_s(bench, size, "self", recipe, length)?;
    let Passes { device, scoring, learning } = Passes::time(bench, size)?;
    let row = Row::new("ppo", format!("{}, {device}", size.name()), "moves", rate);
    Ok((row.ceiling("the network alone", (scoring + learning).recip()), rate))
}

fn moves_per_s(bench: &Bench, size: Size, whom: &str, recipe: &Path, length: u32) -> Result<f64> {
    let options = format!("--net {} --opponents {whom}", size.name());
    let mut time = bench.time * length;
    loop {
        // The rate is counted from the end of the first update, so a slow machine needs longer.
        match &train(bench, &options, recipe, time, "update")?[..] {
            [_, later @ ..] if !later.is_empty() => return last(later, "moves_per_s"),
            _ => time = (time * 2).max(RETRY),
        }
    }
}

fn cloning(bench: &Bench, size: Size) -> Result<Row> {
    let recipe = bench.scratch.brief_recipe("default")?;
    let options = format!("--net {} --moves 0", size.name());
    let validations = train(bench, &options, &recipe, bench.time * CLONING, "cloning")?;
    let Passes { device, learning, .. } = Passes::time(bench, size)?;
    let input = format!("{}, {device}", size.name());
    let row = Row::new("cloning", input, "decisions", last(&validations, "lessons_per_s")?);
    Ok(row.ceiling("the network alone", learning.recip()))
}

/// Runs `tcg train`, and returns its log's events of one kind.
fn train(
    bench: &Bench,
    options: &str,
    recipe: &Path,
    time: Duration,
    event: &str,
) -> Result<Vec<Value>> {
    let (folder, minutes) = (bench.scratch.path(""), time.as_secs_f64() / 60.0);
    let line = "train --deck dragapult --from scratch --recipe {} --out {} --minutes";
    tcg(&format!("{line} {minutes} {options}"), &[&recipe, &folder])?;
    let log = fs::read_to_string(folder.join("log.jsonl"))?;
    let entries: Vec<Value> = log.lines().map(str::parse).collect::<Result<_, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry["event"] == event).collect())
}

fn last(entries: &[Value], key: &str) -> Result<f64> {
    entries.last().and_then(|it| it[key].as_f64()).with_context(|| format!("the log has no {key}"))
}

/// The seconds that a position takes on the whole machine, with nothing but the network running.
struct Passes {
    device: String,
    scoring: f64,
    learning: f64,
}

impl Passes {
    fn time(bench: &Bench, size: Size) -> Result<Passes> {
        let backend = Device::Auto.open()?.with(Precision::Auto);
        let policy = untrained::<State>(size)?.policy(backend);
        let (threads, positions) =
            if backend.is_cuda() { (1, 8192) } else { (rayon::current_num_threads(), 128) };
        let batch = bench.samples.pokemon[0].batches(positions)();
        let on_each_thread = |pass: &(dyn Fn(&Batch) -> Result<()> + Sync)| {
            Lap::of(|| {
                (0..threads).into_par_iter().try_for_each(|_| pass(&batch))?;
                Ok((threads * SHARDS * positions) as u64)
            })
        };
        let mut score = || {
            on_each_thread(&|batch| {
                Ok((0..SHARDS).try_for_each(|_| policy.evaluate(batch).map(drop))?)
            })
        };
        let loss =
            |it: Output| (it.logits.sum(None) + it.values.sum(None) + it.outcomes.sum(None), ());
        // Reading a number waits for the device.
        let mut learn = || {
            on_each_thread(&|batch| {
                let mut gradient = policy.gradient();
                (0..SHARDS).for_each(|_| gradient.add(batch, loss));
                Ok(gradient.total().f_double_value(&[0]).map(drop)?)
            })
        };
        // The first pass of each compiles its kernels.
        score().and(learn())?;
        let laps = in_turns(bench.time, [&mut score, &mut learn])?;
        let [scoring, learning] = laps.map(|lap| lap.per_s().recip());
        Ok(Passes { device: backend.to_string(), scoring, learning })
    }
}
