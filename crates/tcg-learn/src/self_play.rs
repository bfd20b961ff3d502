//! The self-play loop: actors collect the next round while this one is learned.

use std::{sync::Arc, time::Instant};

use tcg_game::Game;
use tcg_rollout::{Actors, Exploring, Rollout, SelfPlay, Thinking};
use tcg_search::Settings;

use crate::{
    Event, Request, Results, Task, TrainError,
    measure::Yardstick,
    ppo,
    recipe::Search,
    replay::Window,
    run::{Run, Stream},
    update::Update,
};

/// The first round ends after this share of the time, so that even a short call learns from it.
const FIRST_ROUND_SHARE: f64 = 0.25;
/// This many updates in a row that leave the policy as it was earn a warning.
const STILL_UPDATES: u32 = 3;
/// A smaller KL divergence than this is rounding.
const STILL_KL: f64 = 1e-9;

impl Run<'_> {
    /// Trains by self-play until the time or the moves are used up, then measures the result.
    pub(crate) fn improve<G: Game>(
        &mut self,
        task: &Task<G>,
        request: &Request,
    ) -> Result<(), TrainError> {
        let (recipe, sizes) = (self.recipe, self.recipe.sizes(self.learner.backend));
        let start = self.start()?.policy(self.learner.backend);
        let mut yardstick = Yardstick::new(task, self);
        yardstick.probe_if_due(self)?;

        let (encoder, setups) = (task.encoder.clone(), task.setups.clone());
        let search = exploring(recipe.search, task.search);
        let mut window = search.map(|_| Window::default());
        let games = SelfPlay { encoder, setups, games_per_actor: sizes.games_per_actor, search };
        let actors = Actors::spawn(&games, request.threads, self.seed(Stream::SelfPlay))?;
        let wanted = request.moves.unwrap_or(u64::MAX);
        let left =
            |trained: u64| usize::try_from(wanted.saturating_sub(trained)).unwrap_or(usize::MAX);
        let mut rng = self.seed(Stream::Shuffle).rng();
        let (mut pace, mut still) = (Pace::new(), 0);

        let first = sizes.iteration_moves.min(left(self.state.results.moves));
        let end = yardstick.end_of_training(self).share(FIRST_ROUND_SHARE);
        actors.begin(Arc::new(self.learner.policy()), first, &end);
        loop {
            let (rollouts, end) = (actors.finish()?, yardstick.end_of_training(self));
            let (trained, limit) = (self.state.results.moves, left(self.state.results.moves));
            let collected: usize = rollouts.iter().map(Rollout::learnable).sum();
            let next = sizes.iteration_moves.min(limit.saturating_sub(collected));
            let play_on = |policy| actors.begin(Arc::new(policy), next, &end);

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
            let updated = match &mut window {
                Some(window) => window.learn(&rollouts, update)?,
                None => ppo::learn(&rollouts, &start, update)?,
            };
            let Some((moves, metrics)) = updated else { break };
            self.state.iterations += 1;
            let (moves_per_s, moves) = (pace.record(moves), trained + moves as u64);
            let cloning = self.state.results.cloning.take();
            self.state.results = Results { moves, moves_per_s, cloning, ..Results::default() };
            self.emit(Event::Update {
                iteration: self.state.iterations,
                moves,
                moves_per_s,
                metrics,
            })?;

            let is_still = metrics.kl < STILL_KL || self.learner.adam.weights.equal(&before);
            still = if is_still { still + 1 } else { 0 };
            if still == STILL_UPDATES {
                let message = "the policy is not moving; check the learning rate".into();
                self.emit(Event::Warning { message })?;
            }
            self.save_if_due()?;
            if !end.has_passed() {
                yardstick.probe_if_due(self)?;
            }
        }
        drop(actors);
        if self.deadline.is_interrupted() { Ok(()) } else { yardstick.close(self, &start) }
    }
}

/// How self-play searches, if it does.
fn exploring(recipe: Search, game: Settings) -> Option<Exploring> {
    // The games fill the batch, so no simulation need wait for another of its tree.
    let settings = Settings { noise: recipe.noise as f32, in_flight: 1, ..game };
    let thinking = Thinking { settings, simulations: recipe.simulations };
    (recipe.simulations > 0)
        .then_some(Exploring { thinking, temperature: recipe.temperature as f32 })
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
