//! The training loop: actors collect the next round while this one is learned.

use std::time::Instant;

use tcg_game::{Game, fingerprint};
use tcg_rollout::{Actors, Exploring, Rollout, SelfPlay, Thinking};

use crate::{
    Event, RankState, Request, Results, Task, TimeSpent, TrainError,
    health::Health,
    measure::Yardstick,
    opponents::{Cast, checksum},
    ppo,
    replay::Window,
    run::{Run, Stream},
    timesheet::Timesheet,
    update::Update,
};

/// The first round ends after this share of the time, so that even a short call learns from it.
const FIRST_ROUND_SHARE: f64 = 0.25;
/// The pool's standings, and the ranks, are logged after every this many updates.
pub(crate) const LOG_EVERY: u64 = 8;

impl Run<'_> {
    /// Trains against the pool until the time or the moves are used up.
    pub(crate) fn improve<G: Game>(
        &mut self,
        task: &Task<G>,
        request: &Request,
        yardstick: &mut Yardstick<G>,
    ) -> Result<(), TrainError> {
        let (recipe, backend, team) = (self.recipe, self.learner.backend, self.team);
        if recipe.uses_muon() {
            self.learner.adam.use_muon(&self.learner.net);
        }
        let mut timesheet = Timesheet::new(team);
        let equip = timesheet.for_actors();
        let mut cast = Cast::gather(task, request, self, &equip)?;
        let mut anchor = self.best().policy(backend);
        let games = self.games(task);
        let mut window = games.search.map(|_| Window::default());
        let actors = Actors::spawn(&games, request.threads, self.seed(Stream::SelfPlay))?;
        let mut rng = self.seed(Stream::Shuffle).rng();
        let (mut pace, mut health) = (Pace::new(), Health::default());

        let wanted = request.moves.unwrap_or(u64::MAX);
        let left =
            |trained: u64| usize::try_from(wanted.saturating_sub(trained)).unwrap_or(usize::MAX);
        // This rank's moves to play, so that `left` more are trained on after the `collected` ones.
        let quota = |left: usize, collected: usize| {
            let needed = (left as f64 / recipe.trained_share()).ceil() as usize;
            let needed = needed.saturating_sub(team.total(collected)).div_ceil(team.size());
            needed.min(recipe.sizes(backend).iteration_moves)
        };

        let first = quota(left(self.state.results.moves), 0);
        let end = yardstick.end_of_training(self).share(FIRST_ROUND_SHARE);
        actors.begin(equip(self.learner.policy()), &cast.lineup(self)?, first, &end);
        loop {
            let idle = Instant::now();
            let (mut rollouts, end) = (actors.finish()?, yardstick.end_of_training(self));
            timesheet.end_round(idle.elapsed(), actors.time_busy(), request.threads);
            let (trained, limit) = (self.state.results.moves, left(self.state.results.moves));
            if limit == 0 || team.has_passed(&end) {
                return Ok(());
            }
            cast.record(self, &rollouts);
            let next = quota(limit, rollouts.iter().map(Rollout::learnable).sum());
            let lineup = cast.lineup(self)?;
            let play_on = |policy| actors.begin(equip(policy), &lineup, next, &end);

            let critic = self.critic.as_mut();
            let review = timesheet.learn(|| {
                critic.map(|it| it.review(&mut rollouts, recipe, trained, &mut rng, &end))
            });
            let critic_gain = review.transpose()?;
            let before = self.learner.adam.weights.copy();
            let update = Update {
                recipe,
                trained,
                limit,
                learner: &mut self.learner,
                rng: &mut rng,
                deadline: &end,
                hand_over: &play_on,
            };
            let updated = timesheet.learn(|| match &mut window {
                Some(window) => window.learn(&rollouts, update),
                None => ppo::learn(&rollouts, &anchor, update),
            })?;
            let Some((own_moves, mut metrics)) = updated else { return Ok(()) };
            metrics.critic_gain = critic_gain;
            let moves = team.total(own_moves);
            let (moves_per_s, time) = (pace.record(moves), timesheet.read());
            self.count_update(moves, moves_per_s, time)?;
            let (iteration, moves) = (self.state.iterations, self.state.results.moves);
            self.emit(Event::Update { iteration, moves, moves_per_s, metrics, time })?;
            self.compare_ranks(own_moves, &rollouts, time)?;

            for message in health.warnings(&metrics, self.learner.adam.weights.equal(&before)) {
                self.emit(Event::Warning { message: message.into() })?;
            }
            cast.review(self)?;
            yardstick.challenge_if_due(self, &mut anchor, &end)?;
            self.save_if_due()?;
            if !end.has_passed() {
                yardstick.probe_if_due(self)?;
            }
        }
    }

    /// Stops a team whose weights have drifted apart, as they could on unlike hardware.
    fn compare_ranks(
        &mut self,
        moves: usize,
        rollouts: &[Rollout],
        time: TimeSpent,
    ) -> Result<(), TrainError> {
        if self.team.size() == 1 {
            return Ok(());
        }
        let played = rollouts.iter().flat_map(|it| &it.trajectories).flat_map(|it| &it.moves);
        let games = fingerprint(Vec::from_iter(played.map(|it| it.choice)));
        let [games, weights] =
            [games, checksum(&self.learner.stored()?)].map(|it| format!("{it:016x}"));
        self.team.agree("weights", weights.clone())?;
        if self.state.iterations % LOG_EVERY == 1 {
            let ranks = self.team.gather(RankState { moves, games, weights, time });
            self.emit(Event::Ranks { moves: self.state.results.moves, ranks })?;
        }
        Ok(())
    }

    /// How the actors are to play.
    fn games<G: Game>(&self, task: &Task<G>) -> SelfPlay<G> {
        let (sizes, search) = (self.recipe.sizes(self.learner.backend), self.recipe.search);
        // The games fill the batch, so no simulation need wait for another of its tree.
        let settings =
            tcg_search::Settings { noise: search.noise as f32, in_flight: 1, ..task.search };
        let thinking = Thinking { settings, simulations: search.simulations };
        let exploring = Exploring { thinking, temperature: search.temperature as f32 };
        SelfPlay {
            encoder: task.encoder.clone(),
            games_per_actor: sizes.games_per_actor,
            streak: sizes.streak,
            search: (search.simulations > 0).then_some(exploring),
            reveal: task.reveal.clone().filter(|_| self.critic.is_some()),
        }
    }

    /// Counts an update on this many moves, and takes its weights into the average.
    fn count_update(
        &mut self,
        moves: usize,
        moves_per_s: f64,
        time: TimeSpent,
    ) -> Result<(), TrainError> {
        let Results { moves: before, cloning, .. } = std::mem::take(&mut self.state.results);
        let total = before + moves as u64;
        self.state.results =
            Results { moves: total, moves_per_s, time, cloning, ..Results::default() };
        self.state.iterations += 1;
        self.state.is_measured = false;

        let remembered = self.recipe.policy.average_share * total as f64;
        if remembered > 0.0 {
            let newest = self.learner.stored()?.weights;
            let rate = (moves as f64 / remembered).min(1.0) as f32;
            let average = self.average.get_or_insert_with(|| newest.clone());
            average.iter_mut().zip(newest).for_each(|(mean, new)| *mean += rate * (new - *mean));
        }
        Ok(())
    }
}

/// Moves a second, from the end of the first update, which pays for warming up.
struct Pace {
    since: Instant,
    /// The moves since then, once the first update has ended.
    moves: Option<usize>,
}

impl Pace {
    fn new() -> Self {
        Pace { since: Instant::now(), moves: None }
    }

    fn record(&mut self, moves: usize) -> f64 {
        let total = self.moves.unwrap_or(0) + moves;
        let rate = total as f64 / self.since.elapsed().as_secs_f64();
        match self.moves {
            Some(_) => self.moves = Some(total),
            None => *self = Pace { since: Instant::now(), moves: Some(0) },
        }
        rate
    }
}
