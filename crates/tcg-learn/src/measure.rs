//! Matches within a run: short probes against the teacher, and two closing matches.

use std::time::{Duration, Instant};

use tcg_game::{BySeat, Game, Seed};
use tcg_model::Policy;
use tcg_rollout::{Contestant, Deadline, Match, Score, Weighted};

use crate::{
    Event, Task, TrainError,
    run::{Run, Stream},
};

/// The most of self-play's time that is kept for the closing matches.
const CLOSING_SHARE: f64 = 0.1;
/// A closing game against both opponents takes about this many times a probe's game, since in one
/// of them the network plays both seats. It includes a margin.
const CLOSING_COST: f64 = 4.0;
/// Kept for the step in progress and for the last checkpoint.
const SLACK: Duration = Duration::from_secs(1);
/// A probe that would take more than this share of the time left is given up.
const LONGEST_PROBE: f64 = 0.2;

/// Plans matches so that they keep to their share of the time.
pub(crate) struct Yardstick<'a, G: Game> {
    task: &'a Task<'a, G>,
    /// The most time that the closing matches may take, if there is a limit.
    allowance: Option<Duration>,
    /// What the last probe took for each game.
    time_per_game: Duration,
    next_probe: Option<Instant>,
}

impl<'a, G: Game> Yardstick<'a, G> {
    pub fn new(task: &'a Task<G>, run: &Run) -> Self {
        Yardstick {
            task,
            allowance: run.deadline.left().map(|left| left.mul_f64(CLOSING_SHARE)),
            time_per_game: Duration::ZERO,
            next_probe: Some(Instant::now()),
        }
    }

    /// Plays the teacher, if the recipe's share of the time allows it by now.
    pub fn probe_if_due(&mut self, run: &mut Run) -> Result<(), TrainError> {
        let (began, settings) = (Instant::now(), run.recipe.measure);
        if self.next_probe.is_none_or(|due| began < due) {
            return Ok(());
        }
        let seed = run.seed(Stream::Probes).child(run.state.iterations);
        let teacher = Contestant::Rules(self.task.teacher);
        let (policy, deadline) = (run.learner.policy(), run.deadline.share(LONGEST_PROBE));
        let score = self.play(&policy, teacher, settings.games, seed, &deadline)?;
        let wait = Duration::try_from_secs_f64(began.elapsed().as_secs_f64() / settings.time_share);
        self.next_probe = wait.ok().and_then(|wait| began.checked_add(wait));
        self.time_per_game = began.elapsed() / score.map_or(1, Score::games);
        let Some(score) = score else { return Ok(()) };
        run.emit(Event::Probe { moves: run.state.results.moves, win_rate: score.rate(), score })
    }

    /// When training must end, for the closing matches to fit.
    pub fn end_of_training(&self, run: &Run) -> Deadline {
        let games = self.closing_games(run, self.allowance);
        let slack = SLACK.min(self.allowance.unwrap_or_default() / 2);
        let closing = self.time_per_game.mul_f64(CLOSING_COST) * games + slack;
        let left = run.deadline.left().map_or(Duration::MAX, |left| left.saturating_sub(closing));
        run.deadline.within(left)
    }

    /// Plays the closing matches, and records them in the run's results.
    pub fn close(&self, run: &mut Run, start: &Policy) -> Result<(), TrainError> {
        let (games, seed) =
            (self.closing_games(run, run.deadline.left()), run.seed(Stream::Matches));
        run.emit(Event::Measuring { games })?;
        let (policy, deadline) = (run.learner.policy(), run.deadline);
        let play = |opponent, seed| self.play(&policy, opponent, games, seed, deadline);
        let (against_start, against_teacher) = rayon::join(
            || play(Contestant::Network(start), seed.child(0)),
            || play(Contestant::Rules(self.task.teacher), seed.child(1)),
        );
        run.state.results.against_start = against_start?;
        run.state.results.against_teacher = against_teacher?;
        Ok(())
    }

    /// The games of each closing match, if both are to fit in `time`.
    fn closing_games(&self, run: &Run, time: Option<Duration>) -> u32 {
        let cost = self.time_per_game.mul_f64(CLOSING_COST);
        let affordable = time.map_or(f64::MAX, |time| time.div_duration_f64(cost));
        run.recipe.measure.final_games.min(affordable as u32 / 2 * 2)
    }

    /// The policy's score, unless no game was finished.
    fn play(
        &self,
        policy: &Policy,
        opponent: Contestant<G>,
        games: u32,
        seed: Seed,
        deadline: &Deadline,
    ) -> Result<Option<Score>, TrainError> {
        let contest = Match {
            players: [Contestant::Network(policy), opponent],
            thinking: [None; 2],
            encoder: self.task.encoder.clone(),
            setups: &Weighted::one(BySeat::from_fn(|_| self.task.mirror.clone())),
            games,
            seed,
        };
        Ok(Some(contest.play(deadline, |_| ())?).filter(|score| score.games() > 0))
    }
}
