//! What a caller asks of [`crate::train`].

use std::{collections::BTreeMap, error::Error, path::PathBuf, sync::Arc, time::Duration};

use tcg_game::{Course, Encode, Game, Player, Seed};
use tcg_model::{Backend, Size};
use tcg_rollout::{Deadline, Weighted};
use tcg_search::Settings;

use crate::Recipe;

/// Reads recorded episodes. It is called only if there is cloning to do.
pub type Episodes<'a, G> =
    Box<dyn Fn() -> Result<Box<dyn Course<G>>, Box<dyn Error + Send + Sync>> + Sync + 'a>;

/// The game to learn.
pub struct Task<'a, G: Game> {
    /// Turns positions into the network's input.
    pub encoder: Arc<dyn Encode<G>>,
    /// Each game of self-play draws one of these, and the teacher plays them in turn.
    pub setups: Weighted<G::Setup>,
    /// A setup that favours neither seat, on which the policy is measured.
    pub mirror: G::Setup,
    /// The fixed opponent, who is also cloned unless there are `episodes`.
    pub teacher: &'a dyn Player<G>,
    /// How to search this game, for a recipe that learns from search.
    pub search: Settings,
    /// Recorded games to clone.
    pub episodes: Option<Episodes<'a, G>>,
    /// Names and values that tell this task from others. A run resumes only if they are the same.
    pub identity: BTreeMap<String, String>,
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
    /// A policy file to start from. Without it the run starts from random weights, and clones.
    pub from: Option<PathBuf>,
    /// The root of every random choice.
    pub seed: Seed,
    /// The device. The recipe sets its precision.
    pub backend: Backend,
    /// The number of actors, and of the learner's threads.
    pub threads: usize,
    /// The end of this call, closing matches included. Interrupting it saves and returns.
    pub deadline: Deadline,
    /// The moves that the whole run is to reach.
    pub moves: Option<u64>,
}

impl Request {
    /// How long a run lasts unless it is told otherwise.
    pub const USUAL_TIME: Duration = Duration::from_secs(300);

    /// The size of the network, unless `from` decides it.
    pub(crate) fn size(&self) -> Option<Size> {
        let usual = if self.backend.is_cuda() { Size::Small } else { Size::Tiny };
        self.size.or(self.from.is_none().then_some(usual))
    }

    /// All that makes this one run and not another. Time, moves, device and threads may change.
    pub(crate) fn identity<G: Game>(&self, task: &Task<G>) -> BTreeMap<String, String> {
        let from = self.from.as_ref().map(|path| path.canonicalize().unwrap_or(path.clone()));
        let size = self.size().filter(|_| from.is_none()).map_or("that of --from", Size::name);
        let mut identity = self.recipe.settings();
        identity.extend(task.identity.clone());
        identity.extend([
            ("--net".into(), size.into()),
            ("--from".into(), from.map_or("scratch".into(), |path| path.display().to_string())),
            ("--seed".into(), self.seed.0.to_string()),
        ]);
        identity
    }
}
