//! A run from start to end: open or resume, clone, play, measure.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tcg_game::{Game, Seed};
use tcg_model::{Net, Size, Stored, prepare_thread};
use tcg_rollout::Deadline;

use crate::{
    Event, Recipe, Report, Request, Results, Task, TrainError, folder::Folder, learner::Learner,
    lessons::check,
};

/// A checkpoint follows the first update that ends this long after the last checkpoint.
const SAVE_EVERY: Duration = Duration::from_secs(20);

/// Trains, or resumes training, and tells `observe` of each line of the log.
pub fn train<G: Game>(
    task: &Task<G>,
    request: &Request,
    observe: &(dyn Fn(&Event) + Sync),
) -> Result<Report, TrainError> {
    // libtorch keeps memory for each thread that has used it, so one pool serves the whole run.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(request.threads).build()?;
    pool.install(|| {
        prepare_thread();
        let time = request.deadline.left().unwrap_or(Request::USUAL_TIME);
        let mut run = Run::open(task, request, observe)?;
        let is_complete = request.moves.is_some_and(|moves| run.state.results.moves >= moves);
        if run.state.cloning.is_some() || !is_complete || run.state.calls == 0 {
            run.work(task, request, time)?;
        }
        let (policy, start) = (run.folder.policy(), run.folder.start());
        Ok(Report { results: run.state.results, policy, start })
    })
}

/// What a checkpoint holds besides weights and moments.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    identity: BTreeMap<String, String>,
    /// The calls that have begun to work on the run.
    calls: u64,
    /// The share of cloning that is done, until all of it is.
    pub cloning: Option<f64>,
    pub iterations: u64,
    adam_steps: u64,
    pub results: Results,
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
}

/// A run that this process is working on.
pub(crate) struct Run<'a> {
    pub recipe: &'a Recipe,
    pub deadline: &'a Deadline,
    pub folder: Folder,
    pub learner: Learner,
    pub state: State,
    seed: Seed,
    observe: &'a (dyn Fn(&Event) + Sync),
    began: Instant,
    saved: Instant,
}

impl<'a> Run<'a> {
    fn open<G: Game>(
        task: &Task<G>,
        request: &'a Request,
        observe: &'a (dyn Fn(&Event) + Sync),
    ) -> Result<Self, TrainError> {
        let Request { recipe, deadline, seed, backend, .. } = request;
        let folder = Folder::open(&request.folder)?;
        let (stored, state) = if folder.checkpoint().exists() {
            resume(task, request, &folder)?
        } else {
            begin(task, request)?
        };
        let backend = backend.with(recipe.sizes(*backend).precision);
        let learner = Learner::new(&stored, state.adam_steps, backend);
        let (seed, began) = (*seed, Instant::now());
        Ok(Run { recipe, deadline, folder, learner, state, seed, observe, began, saved: began })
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
        self.folder.keep_recipe(&self.recipe.to_table().to_string())?;
        if self.state.iterations == 0 && !self.folder.start().exists() {
            self.learner.stored()?.save(&self.folder.start())?;
        }
        self.emit(Event::Started {
            resumed: self.state.calls > 1,
            moves: self.state.results.moves,
            net: self.learner.net.settings().to_string(),
            weights: self.learner.adam.weights.numel(),
            backend: self.learner.backend.to_string(),
            seed: self.seed(Stream::SelfPlay),
        })?;

        if let Some(done) = self.state.cloning {
            let budget = time.mul_f64(self.recipe.cloning.time_share * (1.0 - done));
            self.clone_teacher(task, recorded, budget)?;
        }
        if !self.deadline.is_interrupted() {
            self.improve(task, request)?;
        }
        self.save()?;
        self.emit(Event::Finished(self.state.results.clone()))
    }

    /// The seed for one use. Only the lessons are the same in every call, to keep their split.
    pub fn seed(&self, stream: Stream) -> Seed {
        let call = if let Stream::Lessons = stream { 0 } else { self.state.calls };
        self.seed.child(stream as u64).child(call)
    }

    pub fn emit(&mut self, event: Event) -> Result<(), TrainError> {
        let mut entry = serde_json::json!(event);
        entry["seconds"] = (self.began.elapsed().as_millis() as f64 / 1e3).into();
        self.folder.log(&entry)?;
        (self.observe)(&event);
        Ok(())
    }

    /// The policy that self-play began from.
    pub fn start(&self) -> Result<Stored, TrainError> {
        Ok(Stored::load(&self.folder.start(), self.learner.net.schema())?)
    }

    /// Ends cloning: goes back to its best weights, with a fresh optimiser.
    pub fn begin_self_play(&mut self) -> Result<(), TrainError> {
        self.learner = Learner::new(&self.start()?, 0, self.learner.backend);
        self.state.cloning = None;
        self.save()
    }

    pub fn is_save_due(&self) -> bool {
        self.saved.elapsed() >= SAVE_EVERY || self.deadline.is_interrupted()
    }

    pub fn save_if_due(&mut self) -> Result<(), TrainError> {
        if self.is_save_due() { self.save() } else { Ok(()) }
    }

    pub fn save(&mut self) -> Result<(), TrainError> {
        let policy = self.learner.stored()?;
        self.state.adam_steps = self.learner.adam.steps;
        let mut checkpoint = Stored { notes: serde_json::json!(self.state), ..policy.clone() };
        self.learner.adam.store(&mut checkpoint)?;
        checkpoint.save(&self.folder.checkpoint())?;
        policy.save(&self.folder.policy())?;
        self.saved = Instant::now();
        Ok(())
    }
}

/// The weights and state of a new run.
fn begin<G: Game>(task: &Task<G>, request: &Request) -> Result<(Stored, State), TrainError> {
    let refuse = |message| Err(TrainError::Request(message));
    let (schema, size) = (task.encoder.schema(), request.size());
    let stored = match &request.from {
        Some(path) => Stored::load(path, schema)?,
        None => {
            let net = Net::new(size.unwrap_or(Size::Tiny).settings(), schema)?;
            Stored::new(net.clone(), net.random_weights(request.seed.child(Stream::Weights as u64)))
        }
    };
    if let Some(size) = size.filter(|size| size.settings() != stored.net.settings()) {
        let found = stored.net.settings();
        return refuse(format!("--net is {}, but the --from policy is {found}", size.name()));
    }
    let may_clone = request.recipe.cloning.time_share > 0.0;
    if task.episodes.is_some() && !may_clone {
        return refuse("--replays would go unused: the recipe's cloning.time_share is 0".into());
    }
    let clones = may_clone && (request.from.is_none() || task.episodes.is_some());
    let (identity, cloning) = (request.identity(task), clones.then_some(0.0));
    Ok((Stored::new(stored.net, stored.weights), State { identity, cloning, ..State::default() }))
}

/// The weights and state of the folder's run, if it is the one that is asked for.
fn resume<G: Game>(
    task: &Task<G>,
    request: &Request,
    folder: &Folder,
) -> Result<(Stored, State), TrainError> {
    let stored = Stored::load(&folder.checkpoint(), task.encoder.schema())?;
    let state = State::deserialize(&stored.notes)
        .map_err(|_| TrainError::NotACheckpoint(folder.checkpoint()))?;
    // A setting that only one side knows comes from another release, and is no difference.
    let differ = |(name, now): (String, String)| {
        let then = state.identity.get(&name).filter(|then| **then != now)?;
        Some(format!("{name} was {then} and is now {now}"))
    };
    let differences = Vec::from_iter(request.identity(task).into_iter().filter_map(differ));
    if !differences.is_empty() {
        let (folder, differences) = (folder.path.clone(), differences.join("; "));
        return Err(TrainError::OtherRun { folder, differences });
    }
    Ok((stored, state))
}
