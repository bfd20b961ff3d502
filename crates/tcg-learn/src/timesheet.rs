//! Where the time of self-play goes.

use std::{
    fmt,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation};
use tcg_model::Policy;
use tcg_rollout::Stopwatch;

use crate::Team;

/// The seconds of one call's self-play. The actors and the learner work at the same time, so each
/// accounts for all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeSpent {
    /// The mean over the actors' threads, up to the end of their last round.
    pub actors: ActorTime,
    /// Up to the end of the last update.
    pub learner: LearnerTime,
}

/// What an actor's thread did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActorTime {
    /// The rules, encoding, sampling and any search.
    pub playing: f64,
    /// Laying batches out as tensors, and sending them to the device.
    pub copies: f64,
    /// Forward passes, and waiting for their results.
    pub inference: f64,
    /// Idle, until the learner hands over new weights.
    pub waiting: f64,
}

/// What the learner did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LearnerTime {
    /// Advantages and gradient steps.
    pub learning: f64,
    /// Summing gradients with other ranks, and waiting for the slowest.
    pub exchange: f64,
    /// Matches, checkpoints and the log.
    pub upkeep: f64,
    /// Idle, until the actors finish a round.
    pub waiting: f64,
}

pub(crate) struct Timesheet {
    began: Instant,
    team: Team,
    exchanged_before: Duration,
    copies: Stopwatch,
    evaluating: Stopwatch,
    learning: Duration,
    waiting: Duration,
    actors: ActorTime,
}

/// A policy that reports its time.
struct Timed {
    policy: Policy,
    copies: Stopwatch,
    evaluating: Stopwatch,
}

impl Evaluate for Timed {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        let (scores, copying) = self.evaluating.time(|| self.policy.evaluate_timed(batch))?;
        self.copies.add(copying);
        Ok(scores)
    }
}

impl Timesheet {
    pub fn new(team: &Team) -> Self {
        Timesheet {
            began: Instant::now(),
            team: team.clone(),
            exchanged_before: team.time_exchanging(),
            copies: Stopwatch::default(),
            evaluating: Stopwatch::default(),
            learning: Duration::ZERO,
            waiting: Duration::ZERO,
            actors: ActorTime::default(),
        }
    }

    /// Makes the networks that actors are given, whose time then counts here.
    pub fn for_actors(&self) -> impl Fn(Policy) -> Arc<dyn Evaluate> + use<> {
        let (copies, evaluating) = (self.copies.clone(), self.evaluating.clone());
        move |policy| {
            Arc::new(Timed { policy, copies: copies.clone(), evaluating: evaluating.clone() })
        }
    }

    /// Notes a round that the learner `waited` for. The `threads` have been `busy` for so long in all.
    pub fn end_round(&mut self, waited: Duration, busy: Duration, threads: usize) {
        self.waiting += waited;
        let mean = |time: Duration| time.as_secs_f64() / threads as f64;
        let (copies, evaluating) = (self.copies.read(), self.evaluating.read());
        self.actors = ActorTime {
            playing: mean(busy.saturating_sub(evaluating)),
            copies: mean(copies),
            inference: mean(evaluating.saturating_sub(copies)),
            waiting: (self.began.elapsed().as_secs_f64() - mean(busy)).max(0.0),
        };
    }

    /// Counts `work` as learning, less what it spends on other ranks.
    pub fn learn<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (start, exchanged) = (Instant::now(), self.team.time_exchanging());
        let result = work();
        self.learning += start.elapsed().saturating_sub(self.team.time_exchanging() - exchanged);
        result
    }

    pub fn read(&self) -> TimeSpent {
        let exchange = self.team.time_exchanging() - self.exchanged_before;
        let upkeep = self.began.elapsed().saturating_sub(self.learning + exchange + self.waiting);
        let [learning, exchange, upkeep, waiting] =
            [self.learning, exchange, upkeep, self.waiting].map(|time| time.as_secs_f64());
        TimeSpent {
            actors: self.actors,
            learner: LearnerTime { learning, exchange, upkeep, waiting },
        }
    }
}

impl fmt::Display for ActorTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ActorTime { playing, copies, inference, waiting } = *self;
        shares(
            f,
            [
                ("playing", playing),
                ("copies", copies),
                ("inference", inference),
                ("waiting", waiting),
            ],
        )
    }
}

impl fmt::Display for LearnerTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let LearnerTime { learning, exchange, upkeep, waiting } = *self;
        shares(
            f,
            [
                ("learning", learning),
                ("exchange", exchange),
                ("upkeep", upkeep),
                ("waiting", waiting),
            ],
        )
    }
}

/// Leaves out the parts that took no time at all.
fn shares(f: &mut fmt::Formatter, parts: [(&str, f64); 4]) -> fmt::Result {
    let total: f64 = parts.iter().map(|(_, seconds)| seconds).sum();
    let share = |(name, seconds): &(&str, f64)| format!("{name} {:.0}%", 100.0 * seconds / total);
    f.write_str(&Vec::from_iter(parts.iter().filter(|it| it.1 > 0.0).map(share)).join(", "))
}
