//! What a caller asks of [`crate::train`].

use std::{
    collections::BTreeMap,
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use tcg_game::{Course, Encode, Game, Player, Seed};
use tcg_model::{Backend, Size, Stored};
use tcg_rollout::{Deadline, Pairing, Reveal};
use tcg_search::Settings;

use crate::{Opponents, Recipe, Team, TrainError};

/// Reads recorded episodes. It is called only if there is cloning to do.
pub type Episodes<'a, G> =
    Box<dyn Fn() -> Result<Box<dyn Course<G>>, Box<dyn Error + Send + Sync>> + Sync + 'a>;

/// The game to learn.
pub struct Task<'a, G: Game> {
    /// Turns positions into the network's input.
    pub encoder: Arc<dyn Encode<G>>,
    /// What the learner is to meet. Every game of training is dealt by one of these.
    pub field: Vec<Rival<G>>,
    /// The teacher plays these in turn, for cloning.
    pub setups: Vec<G::Setup>,
    /// The policy is measured on these. Both players take each seat, so none favours either.
    pub trials: Vec<G::Setup>,
    /// The policy that [`Start::Default`] stands for, if the game has one.
    pub default: Option<Stored>,
    /// The one opponent of an exploiter.
    pub target: Option<Target<G>>,
    /// What is hidden from a seat, for a recipe with a critic.
    pub reveal: Option<Arc<dyn Reveal<G>>>,
    /// The fixed opponent, who is also cloned unless there are `episodes`.
    pub teacher: &'a dyn Player<G>,
    /// How to search this game, for a recipe that learns from search.
    pub search: Settings,
    /// Recorded games to clone.
    pub episodes: Option<Episodes<'a, G>>,
    /// Names and values that tell this task from others. A run resumes only if they are the same.
    pub identity: BTreeMap<String, String>,
}

/// One entry of a field, such as an opposing deck. In a league it has a seat.
pub struct Rival<G: Game> {
    /// For people to read.
    pub name: String,
    /// How often it is met, relative to the others.
    pub share: f64,
    /// Deals a game against it.
    pub deal: Pairing<G>,
}

/// A player to find the faults of.
pub enum Target<G: Game> {
    /// One that needs no network.
    Rules(&'static dyn Player<G>),
    /// A network.
    Policy(Stored),
}

/// The weights that a new run begins with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// [`Task::default`], unless there is none or the request is for another size.
    Usual,
    /// [`Task::default`], so that another size is an error.
    Default,
    /// Random ones, which first clone a teacher.
    Scratch,
    /// Those of a policy file.
    File(PathBuf),
}

/// How to train, for how long, and where.
#[derive(Clone, Debug)]
pub struct Request {
    /// The run folder.
    pub folder: PathBuf,
    /// The settings.
    pub recipe: Recipe,
    /// The network. Without it, that of `from`, or else `tiny` on a CPU and `small` on a GPU.
    pub size: Option<Size>,
    /// What a new run begins with.
    pub from: Start,
    /// The root of every random choice.
    pub seed: Seed,
    /// The device. The recipe sets its precision.
    pub backend: Backend,
    /// The number of actors, and of the learner's threads.
    pub threads: usize,
    /// The processes that train together. Each makes the same request, and the recipe's sizes are
    /// for each of them.
    pub team: Team,
    /// The end of this call, closing matches included. Interrupting it saves and returns.
    pub deadline: Deadline,
    /// The moves that the whole run is to reach.
    pub moves: Option<u64>,
    /// Whether the call ends with the closing matches.
    pub closes: bool,
    /// Who pilots a league's seats, by their place in the field. The run's start pilots the rest.
    pub pilots: BTreeMap<usize, Stored>,
}

impl Request {
    /// How long a run lasts unless it is told otherwise.
    pub const USUAL_TIME: Duration = Duration::from_secs(300);

    /// The size of a network that starts from scratch.
    pub(crate) fn new_size(&self) -> Size {
        self.size.unwrap_or(if self.backend.is_cuda() { Size::Small } else { Size::Tiny })
    }

    /// The task's own policy, if a new run begins with it.
    pub(crate) fn default_of<'a, G: Game>(&self, task: &'a Task<G>) -> Option<&'a Stored> {
        let suits =
            |it: &&Stored| self.size.is_none_or(|size| size.settings() == it.net.settings());
        match self.from {
            Start::Usual => task.default.as_ref().filter(suits),
            Start::Default => task.default.as_ref(),
            Start::Scratch | Start::File(_) => None,
        }
    }

    /// Refuses a recipe that does not suit the task, before any folder is made.
    pub(crate) fn check<G: Game>(&self, task: &Task<G>) -> Result<(), TrainError> {
        let opponents = self.recipe.opponents();
        let (exploits, has_target) = (opponents == Opponents::Target, task.target.is_some());
        let faults = [
            (exploits && !has_target, "an exploiter needs a target: give --against PLAYER"),
            (!exploits && has_target, "--against is for --opponents target"),
            (
                opponents != Opponents::League && !self.pilots.is_empty(),
                "--pilot is for --opponents league",
            ),
            (
                self.recipe.has_critic() && task.reveal.is_none(),
                "this game shows a critic nothing: set ppo.critic to false",
            ),
            (
                task.field.is_empty() || task.setups.is_empty() || task.trials.is_empty(),
                "the task has no games to play",
            ),
        ];
        let fault = faults.into_iter().find(|(is_found, _)| *is_found);
        fault.map_or(Ok(()), |(_, message)| Err(TrainError::Request(message.into())))
    }

    /// All that makes this one run and not another. Limits, hardware and pilots may change.
    pub(crate) fn identity<G: Game>(&self, task: &Task<G>) -> BTreeMap<String, String> {
        let (from, size) = match (&self.from, self.default_of(task)) {
            (Start::File(path), _) => (
                path.canonicalize().unwrap_or(path.clone()).display().to_string(),
                "that of --from",
            ),
            (_, Some(_)) => ("default".into(), "that of --from"),
            (_, None) => ("scratch".into(), self.new_size().name()),
        };
        let mut identity = self.recipe.settings();
        identity.extend(task.identity.clone());
        identity.extend([
            ("--net".into(), size.into()),
            ("--from".into(), from),
            ("--seed".into(), self.seed.0.to_string()),
        ]);
        identity
    }
}

/// Refuses to resume the work in `folder` under another identity than it began with.
pub(crate) fn require_same(
    then: &BTreeMap<String, String>,
    now: BTreeMap<String, String>,
    folder: &Path,
) -> Result<(), TrainError> {
    // A setting that only one side knows comes from another release, and is no difference.
    let differ = |(name, now): (String, String)| {
        let then = then.get(&name).filter(|then| **then != now)?;
        Some(format!("{name} was {then} and is now {now}"))
    };
    let differences = Vec::from_iter(now.into_iter().filter_map(differ)).join("; ");
    if differences.is_empty() {
        return Ok(());
    }
    Err(TrainError::OtherRun { folder: folder.into(), differences })
}
