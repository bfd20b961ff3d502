//! Matches within a run: short probes against the teacher, challenges to the best policy so far,
//! and two closing matches. Rank 0 plays them all.

use std::time::{Duration, Instant};

use tcg_game::{BySeat, Game, Seed};
use tcg_model::Policy;
use tcg_rollout::{Contestant, Deadline, Match, Score, Weighted};

use crate::{
    Event, Target, Task, TrainError,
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
    trials: Weighted<BySeat<G::Setup>>,
    /// The most games of each closing match, if there are to be any.
    final_games: Option<u32>,
    /// The most time that the closing matches may take, if there is a limit.
    allowance: Option<Duration>,
    /// What the last probe took for each game.
    time_per_game: Duration,
    next_probe: Option<Instant>,
}

impl<'a, G: Game> Yardstick<'a, G> {
    pub fn new(task: &'a Task<G>, run: &Run, closes: bool) -> Result<Self, TrainError> {
        let either_seat = |setup: &G::Setup| BySeat::from_fn(|_| setup.clone());
        Ok(Yardstick {
            task,
            trials: Weighted::even(task.trials.iter().map(either_seat))?,
            final_games: (closes && run.team.leads()).then_some(run.recipe.measure.final_games),
            allowance: run.deadline.left().map(|left| left.mul_f64(CLOSING_SHARE)),
            time_per_game: Duration::ZERO,
            next_probe: run.team.leads().then(Instant::now),
        })
    }

    /// Plays the teacher, if the recipe's share of the time allows it by now.
    pub fn probe_if_due(&mut self, run: &mut Run) -> Result<(), TrainError> {
        let (began, settings) = (Instant::now(), run.recipe.measure);
        if self.next_probe.is_none_or(|due| began < due) {
            return Ok(());
        }
        let seed = run.seed(Stream::Probes).child(run.state.iterations);
        let teacher = Contestant::Rules(self.task.teacher);
        let policy = run.policy()?.policy(run.learner.backend);
        let deadline = run.deadline.share(LONGEST_PROBE);
        let score = self.play(&policy, teacher, &self.trials, settings.games, seed, &deadline)?;
        let wait = Duration::try_from_secs_f64(began.elapsed().as_secs_f64() / settings.time_share);
        self.next_probe = wait.ok().and_then(|wait| began.checked_add(wait));
        self.time_per_game = began.elapsed() / score.map_or(1, Score::games);
        let Some(score) = score else { return Ok(()) };
        run.emit(Event::Probe { moves: run.state.results.moves, win_rate: score.rate(), score })
    }

    /// Plays the `best` policy so far, if the recipe calls for it now, and replaces it if it loses.
    pub fn challenge_if_due(
        &self,
        run: &mut Run,
        best: &mut Policy,
        deadline: &Deadline,
    ) -> Result<(), TrainError> {
        let (settings, iteration) = (run.recipe.policy, run.state.iterations);
        if settings.promotion_every == 0 || !iteration.is_multiple_of(settings.promotion_every) {
            return Ok(());
        }
        let (stored, games) = (run.policy()?, settings.promotion_games);
        let (policy, holder) = (stored.policy(run.learner.backend), Contestant::Network(&*best));
        let seed = run.seed(Stream::Challenges).child(iteration);
        let promoted = run.team.lead(|| {
            let score = self.play(&policy, holder, &self.trials, games, seed, deadline)?;
            // A match that the deadline cut short decides nothing.
            let Some(score) = score.filter(|it| it.games() + it.errors == games) else {
                return Ok(false);
            };
            let (moves, promoted) =
                (run.state.results.moves, score.rate() >= settings.promotion_score);
            run.emit(Event::Challenge { moves, promoted, score }).and(Ok(promoted))
        })?;
        if promoted {
            (*best, run.best) = (policy, Some(stored.weights));
        }
        Ok(())
    }

    /// When training must end, for the closing matches to fit.
    pub fn end_of_training(&self, run: &Run) -> Deadline {
        let games = self.closing_games(self.allowance);
        let slack = SLACK.min(self.allowance.unwrap_or_default() / 2);
        let closing = self.time_per_game.mul_f64(CLOSING_COST) * games + slack;
        let left = run.deadline.left().map_or(Duration::MAX, |left| left.saturating_sub(closing));
        run.deadline.within(left)
    }

    /// Plays the closing matches, and records them in the run's results.
    pub fn close(&self, run: &mut Run) -> Result<(), TrainError> {
        if self.final_games.is_none() || run.deadline.is_interrupted() {
            return Ok(());
        }
        let (games, seed) = (self.closing_games(run.deadline.left()), run.seed(Stream::Matches));
        run.emit(Event::Measuring { games })?;
        let (backend, deadline) = (run.learner.backend, run.deadline);
        let (policy, start) = (run.policy()?.policy(backend), run.start.policy(backend));
        let results = &mut run.state.results;
        if let Some(target) = &self.task.target {
            let network;
            let target = match target {
                Target::Rules(player) => Contestant::Rules(*player),
                Target::Policy(stored) => {
                    network = stored.policy(backend);
                    Contestant::Network(&network)
                }
            };
            let (deal, pairs) = (self.task.whole_field()?, 0..=u64::from(games / 2));
            let setups = Weighted::even(pairs.map(|pair| deal(seed.child(0).child(pair))))?;
            let play = |player| self.play(player, target, &setups, games, seed.child(1), deadline);
            let (after, before) = rayon::join(|| play(&policy), || play(&start));
            (results.against_target, results.start_against_target) = (after?, before?);
        } else {
            let play = |opponent, games, seed| {
                self.play(&policy, opponent, &self.trials, games, seed, deadline)
            };
            // Until it has trained, the policy is its start.
            let own_games = if results.moves > 0 { games } else { 0 };
            let (against_start, against_teacher) = rayon::join(
                || play(Contestant::Network(&start), own_games, seed.child(0)),
                || play(Contestant::Rules(self.task.teacher), games, seed.child(1)),
            );
            (results.against_start, results.against_teacher) = (against_start?, against_teacher?);
        }
        run.state.is_measured = !deadline.is_interrupted();
        Ok(())
    }

    /// The games of each closing match, if both are to fit in `time`.
    fn closing_games(&self, time: Option<Duration>) -> u32 {
        let cost = self.time_per_game.mul_f64(CLOSING_COST);
        let affordable = time.map_or(f64::MAX, |time| time.div_duration_f64(cost));
        self.final_games.unwrap_or(0).min(affordable as u32 / 2 * 2)
    }

    /// The policy's score, unless no game was finished.
    fn play(
        &self,
        policy: &Policy,
        opponent: Contestant<G>,
        setups: &Weighted<BySeat<G::Setup>>,
        games: u32,
        seed: Seed,
        deadline: &Deadline,
    ) -> Result<Option<Score>, TrainError> {
        let contest = Match {
            players: [Contestant::Network(policy), opponent],
            thinking: [None; 2],
            encoder: self.task.encoder.clone(),
            setups,
            games,
            seed,
        };
        Ok(Some(contest.play(deadline, |_| ())?).filter(|score| score.games() > 0))
    }
}
