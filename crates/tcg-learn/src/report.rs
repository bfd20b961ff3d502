//! What a run tells its caller, and writes to its log.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tcg_game::Seed;
use tcg_rollout::Score;

use crate::{Metrics, Standing, TimeSpent, Validation};

/// One line of a run's log.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A call began.
    Started {
        /// Whether the folder already held the run.
        resumed: bool,
        /// The moves trained before this call.
        moves: u64,
        /// The network's size.
        net: String,
        /// Its number of weights.
        weights: usize,
        /// The device and the precision.
        backend: String,
        /// The processes that train together.
        ranks: usize,
        /// The threads of the first.
        threads: usize,
        /// The root of this call's self-play seeds, which no other call shares.
        seed: Seed,
    },
    /// Cloning has its data.
    Lessons {
        /// The number of episodes.
        episodes: usize,
        /// Decisions to train on.
        lessons: usize,
        /// Decisions held out.
        held_out: usize,
    },
    /// Cloning was validated.
    Cloning {
        /// The share of cloning that is done.
        done: f64,
        /// The passes over the lessons that this call has made.
        passes: f64,
        /// The position-and-answer pairs that its first pass dropped as copies.
        duplicates: usize,
        /// The decisions that this call has trained on in a second, validation included.
        lessons_per_s: f64,
        /// The mean loss since the last validation, the value heads' included.
        training_loss: f64,
        /// The marks on held-out episodes.
        #[serde(flatten)]
        validation: Validation,
    },
    /// Self-play made an update.
    Update {
        /// The updates of the whole run.
        iteration: u64,
        /// The moves of the whole run.
        moves: u64,
        /// The rate of this call.
        moves_per_s: f64,
        /// The update's means.
        #[serde(flatten)]
        metrics: Metrics,
        /// Where this call's time has gone.
        time: TimeSpent,
    },
    /// The policy played a short match against the teacher.
    Probe {
        /// The moves of the whole run.
        moves: u64,
        /// Its share of the points.
        win_rate: f64,
        /// The games.
        #[serde(flatten)]
        score: Score,
    },
    /// Whom the learner plays, and how it goes. Self-play alone has none.
    Standings {
        /// The moves of the whole run.
        moves: u64,
        /// The pool.
        opponents: Vec<Standing>,
    },
    /// The policy played the best so far.
    Challenge {
        /// The moves of the whole run.
        moves: u64,
        /// Whether it is now the best.
        promoted: bool,
        /// The games.
        #[serde(flatten)]
        score: Score,
    },
    /// How each rank is doing. A single process has none.
    Ranks {
        /// The moves of the whole run.
        moves: u64,
        /// In order.
        ranks: Vec<RankState>,
    },
    /// A checkpoint was written.
    Saved {
        /// The moves that it holds.
        moves: u64,
    },
    /// Something looks wrong, but the run goes on.
    Warning {
        /// What it is.
        message: String,
    },
    /// The closing matches began.
    Measuring {
        /// The games of each.
        games: u32,
    },
    /// The call ended.
    Finished(Results),
}

/// One rank, after an update.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RankState {
    /// The moves that it brought to the update.
    pub moves: usize,
    /// A checksum of the choices made in those games.
    pub games: String,
    /// A checksum of its weights, which every rank must share.
    pub weights: String,
    /// Where its time has gone.
    pub time: TimeSpent,
}

/// What a run has achieved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The moves trained by self-play, over all calls.
    pub moves: u64,
    /// The rate of the last call that trained, from the end of its first update.
    pub moves_per_s: f64,
    /// Where that call's time went.
    #[serde(default)]
    pub time: TimeSpent,
    /// The marks of the cloned policy.
    pub cloning: Option<Validation>,
    /// The closing match against the policy that self-play began from.
    pub against_start: Option<Score>,
    /// The closing match against the teacher.
    pub against_teacher: Option<Score>,
    /// An exploiter's closing match against its target, in place of those two.
    pub against_target: Option<Score>,
    /// The same games, as the policy that the exploiter began from plays them.
    pub start_against_target: Option<Score>,
}

impl Results {
    /// Whether the closing matches favour the start. It then stays the run's policy, and the trained
    /// weights wait in the checkpoint.
    pub fn is_worse_than_start(&self) -> bool {
        let of_exploiter = self.against_target.zip(self.start_against_target);
        self.against_start.is_some_and(|score| score.rate() < 0.5)
            || of_exploiter.is_some_and(|(after, before)| after.rate() < before.rate())
    }
}

/// What a call of [`crate::train`] leaves.
#[derive(Clone, Debug)]
pub struct Report {
    /// The figures.
    pub results: Results,
    /// The pool.
    pub opponents: Vec<Standing>,
    /// The file of the newest policy, or of a copy of the start if that measured better.
    pub policy: PathBuf,
    /// The file of the policy that self-play began from.
    pub start: PathBuf,
    /// The file of the policy that was promoted last, if one was.
    pub best: Option<PathBuf>,
}
