//! What a run keeps on disk, so that it resumes exactly.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tcg_game::Game;
use tcg_model::{Backend, Net, Stored};

use crate::{
    Event, Request, Results, Start, Task, TrainError,
    critic::Critic,
    folder::{Folder, Series},
    learner::Learner,
    pool::Pool,
    request::require_same,
    run::{Run, Stream},
};

/// A checkpoint follows the first update that ends this long after the last checkpoint.
const SAVE_EVERY: Duration = Duration::from_secs(20);
/// The names, in a checkpoint, of [`Run::average`] and [`Run::best`].
pub(crate) const AVERAGE: &str = "average";
pub(crate) const BEST: &str = "best";

/// What a checkpoint holds besides vectors of weights.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    identity: BTreeMap<String, String>,
    /// The calls that have begun to work on the run.
    pub calls: u64,
    /// The share of cloning that is done, until all of it is.
    pub cloning: Option<f64>,
    pub iterations: u64,
    pub adam_steps: u64,
    /// The critic's, which also number its file.
    critic_steps: u64,
    pub pool: Pool,
    /// Whether the closing matches have been played since the last update.
    pub is_measured: bool,
    pub results: Results,
}

impl Run<'_> {
    pub fn is_save_due(&self) -> bool {
        self.team.is_interrupted(self.deadline)
            || self.team.follow(self.saved.elapsed() >= SAVE_EVERY)
    }

    pub fn save_if_due(&mut self) -> Result<(), TrainError> {
        if self.is_save_due() { self.save_and_say() } else { Ok(()) }
    }

    pub fn save_and_say(&mut self) -> Result<(), TrainError> {
        self.save()?;
        self.emit(Event::Saved { moves: self.state.results.moves })
    }

    /// The checkpoint names the critic and the snapshots by number. It is replaced after they are
    /// written and before any are removed, so a kill at any point leaves a whole run.
    pub fn save(&mut self) -> Result<(), TrainError> {
        if let Some(Critic { learner, .. }) =
            self.critic.as_ref().filter(|it| it.learner.adam.steps > 0)
        {
            self.state.critic_steps = learner.adam.steps;
            let path = self.folder.numbered(Series::Critics, learner.adam.steps);
            self.folder.save(&with_moments(learner)?, &path)?;
        }
        self.state.adam_steps = self.learner.adam.steps;
        let mut checkpoint = with_moments(&self.learner)?;
        checkpoint.notes = serde_json::json!(self.state);
        for (name, weights) in [(AVERAGE, &self.average), (BEST, &self.best)] {
            checkpoint.extras.extend(weights.clone().map(|weights| (name.into(), weights)));
        }
        self.folder.save(&checkpoint, &self.folder.checkpoint())?;

        let is_worse = self.state.results.is_worse_than_start();
        let offered = if is_worse { self.start.clone() } else { self.policy()? };
        self.folder.save(&offered, &self.folder.policy())?;
        if self.best.is_some() {
            self.folder.save(&self.best(), &self.folder.best())?;
        }
        self.folder.keep_only(Series::Critics, &[self.state.critic_steps])?;
        self.folder.keep_only(Series::Snapshots, &Vec::from_iter(self.state.pool.snapshots()))?;
        self.saved = Instant::now();
        Ok(())
    }
}

fn with_moments(learner: &Learner) -> Result<Stored, TrainError> {
    let mut stored = learner.stored()?;
    learner.adam.store(&mut stored)?;
    Ok(stored)
}

/// The weights and state of a new run.
pub(crate) fn begin<G: Game>(
    task: &Task<G>,
    request: &Request,
) -> Result<(Stored, State), TrainError> {
    let refuse = |message| Err(TrainError::Request(message));
    let schema = task.encoder.schema();
    let given = match &request.from {
        Start::File(path) => Some(request.team.load(path, schema)?),
        Start::Usual | Start::Default | Start::Scratch => request.default_of(task).cloned(),
    };
    let is_untrained = given.is_none();
    let stored = match given {
        Some(stored) => stored,
        None => {
            let net = Net::new(request.new_size().settings(), schema)?;
            Stored::new(net.clone(), net.random_weights(request.seed.child(Stream::Weights as u64)))
        }
    };
    if let Some(size) = request.size.filter(|size| size.settings() != stored.net.settings()) {
        let found = stored.net.settings();
        return refuse(format!("--net is {}, but the --from policy is {found}", size.name()));
    }
    let may_clone = request.recipe.cloning.time_share > 0.0;
    if task.episodes.is_some() && !may_clone {
        return refuse("--replays would go unused: the recipe's cloning.time_share is 0".into());
    }
    let clones = may_clone && (is_untrained || task.episodes.is_some());
    let (identity, cloning) = (request.identity(task), clones.then_some(0.0));
    Ok((Stored::new(stored.net, stored.weights), State { identity, cloning, ..State::default() }))
}

/// The weights and state of the folder's run, if it is the one that is asked for.
pub(crate) fn resume<G: Game>(
    task: &Task<G>,
    request: &Request,
    folder: &Folder,
) -> Result<(Stored, State), TrainError> {
    let stored = request.team.load(&folder.checkpoint(), task.encoder.schema())?;
    let state = State::deserialize(&stored.notes)
        .map_err(|_| TrainError::NotACheckpoint(folder.checkpoint()))?;
    require_same(&state.identity, request.identity(task), &folder.path)?;
    Ok((stored, state))
}

/// The critic as `state` left it, if the recipe has one.
pub(crate) fn critic<G: Game>(
    task: &Task<G>,
    request: &Request,
    folder: &Folder,
    state: &State,
    backend: Backend,
) -> Result<Option<Critic>, TrainError> {
    let Some(reveal) = task.reveal.as_ref().filter(|_| request.recipe.has_critic()) else {
        return Ok(None);
    };
    let schema = Critic::schema(task.encoder.schema(), reveal.kinds());
    let stored = match state.critic_steps {
        0 => Critic::untrained(&schema, request.seed.child(Stream::Critic as u64))?,
        steps => request.team.load(&folder.numbered(Series::Critics, steps), &schema)?,
    };
    Ok(Some(Critic::new(
        &stored,
        state.critic_steps,
        task.encoder.schema(),
        backend,
        &request.team,
    )))
}
