//! Stopwatches.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation};
use tcg_rollout::Stopwatch;

/// Rivals take turns, so that a busy machine slows them alike.
const ROUNDS: u32 = 4;

/// Work that was done, and the time that it took.
#[derive(Clone, Copy, Default)]
pub struct Lap {
    pub count: u64,
    pub time: Duration,
}

impl Lap {
    /// Times `work`, which says how much it did.
    pub fn of(work: impl FnOnce() -> Result<u64>) -> Result<Lap> {
        let start = Instant::now();
        Ok(Lap { count: work()?, time: start.elapsed() })
    }

    pub fn per_s(self) -> f64 {
        self.count as f64 / self.time.as_secs_f64()
    }

    fn add(&mut self, other: Lap) {
        *self = Lap { count: self.count + other.count, time: self.time + other.time };
    }
}

/// Repeats each piece of work for `time`, and at least once, and sums its laps.
pub fn in_turns<const N: usize>(
    time: Duration,
    mut works: [&mut dyn FnMut() -> Result<Lap>; N],
) -> Result<[Lap; N]> {
    let (mut laps, mut spent) = ([Lap::default(); N], [Duration::ZERO; N]);
    for round in 1..=ROUNDS {
        for ((work, lap), spent) in works.iter_mut().zip(&mut laps).zip(&mut spent) {
            while *spent < time * round / ROUNDS {
                let start = Instant::now();
                lap.add(work()?);
                *spent += start.elapsed();
            }
        }
    }
    Ok(laps)
}

/// A network that counts the time spent in it.
pub struct Metered(pub Arc<dyn Evaluate>, pub Stopwatch);

impl Evaluate for Metered {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        self.1.time(|| self.0.evaluate(batch))
    }
}
