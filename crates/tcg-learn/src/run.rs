//! A run from start to end: open or resume, clone, play, measure.

use std::time::{Duration, Instant};

use tcg_game::{Game, Seed};
use tcg_model::{Stored, prepare_thread};
use tcg_rollout::Deadline;

use crate::{
    Event, Recipe, Report, Request, Task, Team, TrainError,
    checkpoint::{self, AVERAGE, BEST, State},
    critic::Critic,
    folder::Folder,
    learner::Learner,
    lessons::check,
    measure::Yardstick,
};

/// Trains, or resumes training, and tells `observe` of each line of the log. Every rank of
/// the request's team must call it; only rank 0 has a log, and a report with matches in it.
pub fn train<G: Game>(
    task: &Task<G>,
    request: &Request,
    observe: &(dyn Fn(&Event) + Sync),
) -> Result<Report, TrainError> {
    request.check(task)?;
    // libtorch keeps memory for each thread that has used it, so one pool serves the whole run.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(request.threads).build()?;
    pool.install(|| {
        prepare_thread();
        let time = request.deadline.left().unwrap_or(Request::USUAL_TIME);
        let mut run = Run::open(task, request, observe)?;
        let State { calls, cloning, is_measured, ref results, .. } = run.state;
        let is_trained = request.moves.is_some_and(|moves| results.moves >= moves);
        if calls == 0 || cloning.is_some() || !is_trained || (request.closes && !is_measured) {
            run.work(task, request, time)?;
        }
        Ok(Report {
            results: run.state.results,
            opponents: run.state.pool.standings().into(),
            policy: run.folder.policy(),
            start: run.folder.start(),
            best: run.best.map(|_| run.folder.best()),
        })
    })
}

/// The independent uses of a run's seed.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Weights,
    Lessons,
    Cloning,
    SelfPlay,
    Shuffle,
    Probes,
    Matches,
    Critic,
    Challenges,
}

/// A run that this process is working on.
pub(crate) struct Run<'a> {
    pub recipe: &'a Recipe,
    pub deadline: &'a Deadline,
    pub team: &'a Team,
    pub folder: Folder,
    pub learner: Learner,
    pub critic: Option<Critic>,
    /// The policy that self-play begins from. While cloning, it is the best so far.
    pub start: Stored,
    /// The learner's weights, averaged over recent updates.
    pub average: Option<Vec<f32>>,
    /// The weights that were promoted last.
    pub best: Option<Vec<f32>>,
    pub state: State,
    pub saved: Instant,
    seed: Seed,
    observe: &'a (dyn Fn(&Event) + Sync),
    began: Instant,
}

impl<'a> Run<'a> {
    fn open<G: Game>(
        task: &Task<G>,
        request: &'a Request,
        observe: &'a (dyn Fn(&Event) + Sync),
    ) -> Result<Self, TrainError> {
        let Request { recipe, deadline, seed, backend, team, .. } = request;
        team.agree("devices", backend.is_cuda())?;
        team.agree("commands", (request.identity(task), request.moves))?;
        let folder = Folder::open(&request.folder, team)?;
        let (mut stored, state) = if team.follow(folder.checkpoint().exists()) {
            checkpoint::resume(task, request, &folder)?
        } else {
            checkpoint::begin(task, request)?
        };
        let start = if state.iterations > 0 || team.follow(folder.start().exists()) {
            team.load(&folder.start(), task.encoder.schema())?
        } else {
            Stored::new(stored.net.clone(), stored.weights.clone())
        };
        // Muon's rounding depends on it, so no rank may choose by a timing of its own.
        let timed = backend.with(recipe.sizes(*backend).precision);
        let backend = backend.with(team.follow(timed.precision()));
        Ok(Run {
            learner: Learner::new(&stored, state.adam_steps, backend, team),
            critic: checkpoint::critic(task, request, &folder, &state, backend)?,
            average: stored.extras.remove(AVERAGE),
            best: stored.extras.remove(BEST),
            seed: *seed,
            began: Instant::now(),
            saved: Instant::now(),
            recipe,
            deadline,
            team,
            start,
            folder,
            state,
            observe,
        })
    }

    fn work<G: Game>(
        &mut self,
        task: &Task<G>,
        request: &Request,
        time: Duration,
    ) -> Result<(), TrainError> {
        // Episodes are read first, so that a wrong path leaves no run behind.
        let reader = task.episodes.as_ref().filter(|_| self.state.cloning.is_some());
        let recorded = reader.map(|read| read().map_err(TrainError::Episodes)).transpose()?;
        recorded.as_deref().map(check).transpose()?;

        // Saved at once, so that even a call that is killed never shares its seeds with the next.
        self.state.calls += 1;
        self.save()?;
        self.folder.open_board(self.state.calls)?;
        self.folder.keep_recipe(&self.recipe.to_table().to_string())?;
        if !self.folder.start().exists() {
            self.folder.save(&self.start, &self.folder.start())?;
        }
        self.emit(Event::Started {
            resumed: self.state.calls > 1,
            moves: self.state.results.moves,
            net: self.learner.net.settings().to_string(),
            weights: self.learner.adam.weights.numel(),
            backend: self.learner.backend.to_string(),
            ranks: self.team.size(),
            threads: request.threads,
            seed: self.seed(Stream::SelfPlay),
        })?;

        if let Some(done) = self.state.cloning {
            let budget = time.mul_f64(self.recipe.cloning.time_share * (1.0 - done));
            self.clone_teacher(task, recorded, budget)?;
        }
        if !self.team.is_interrupted(self.deadline) {
            let mut yardstick = Yardstick::new(task, self, request.closes)?;
            yardstick.probe_if_due(self)?;
            self.improve(task, request, &mut yardstick)?;
            yardstick.close(self)?;
        }
        self.save_and_say()?;
        self.emit(Event::Finished(self.state.results.clone()))
    }

    /// The seed for one use. Only the lessons are the same in every call, to keep their split.
    /// Each rank has its own games, and its own order of learning from them.
    pub fn seed(&self, stream: Stream) -> Seed {
        let call = if let Stream::Lessons = stream { 0 } else { self.state.calls };
        let is_own = matches!(stream, Stream::SelfPlay | Stream::Shuffle);
        let rank = if is_own { self.team.rank() as u64 } else { 0 };
        self.seed.child(rank << 32 | stream as u64).child(call)
    }

    pub fn emit(&mut self, event: Event) -> Result<(), TrainError> {
        if !self.team.leads() {
            return Ok(());
        }
        let mut entry = serde_json::json!(event);
        entry["seconds"] = (self.began.elapsed().as_millis() as f64 / 1e3).into();
        self.folder.log(&entry)?;
        self.folder.plot(&event, self.state.results.moves, self.learner.adam.steps)?;
        (self.observe)(&event);
        Ok(())
    }

    /// The policy that the run offers: the average, if the recipe keeps one.
    pub fn policy(&self) -> Result<Stored, TrainError> {
        self.stored(&self.average).map_or_else(|| self.learner.stored(), Ok)
    }

    /// The best policy so far, which is the start until another is promoted.
    pub fn best(&self) -> Stored {
        self.stored(&self.best).unwrap_or_else(|| self.start.clone())
    }

    fn stored(&self, weights: &Option<Vec<f32>>) -> Option<Stored> {
        weights.clone().map(|weights| Stored::new(self.learner.net.clone(), weights))
    }

    /// Ends cloning: goes back to its best weights, with a fresh optimiser.
    pub fn begin_self_play(&mut self) -> Result<(), TrainError> {
        self.learner = Learner::new(&self.start, 0, self.learner.backend, self.team);
        self.state.cloning = None;
        self.save()
    }
}
