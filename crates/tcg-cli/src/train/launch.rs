//! From the command line to a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use splendor::Splendor;
use tcg_core::State;
use tcg_game::Seed;
use tcg_learn::{Event, Recipe, Request, Task};
use tcg_model::Size;
use tcg_rollout::{Deadline, Weighted};

use super::progress::Progress;
use super::report::Report;
use super::{Args, pokemon};
use crate::games::{Chosen, Playable};
use crate::output::Output;
use crate::players::Named;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub fn run(args: Args, output: &Output) -> Result<()> {
    let game = args.game.chosen(&[("--replays", !args.replays.paths.is_empty())])?;
    let request = match game {
        Chosen::Pokemon { deck } => {
            request::<State>(&args, deck.file_stem().unwrap_or_default(), "default")?
        }
        Chosen::Splendor => request::<Splendor>(&args, "splendor", "search")?,
    };
    let (progress, replays) = (Progress::new(&request)?, OnceLock::new());
    let deadline = request.deadline.clone();
    ctrlc::set_handler(move || {
        if deadline.is_interrupted() {
            process::exit(INTERRUPTED);
        }
        deadline.interrupt();
    })?;

    let show = &|event: &Event| progress.show(event);
    let report = match game {
        Chosen::Pokemon { deck } => {
            tcg_learn::train(&pokemon::task(&args, deck, &progress, &replays)?, &request, show)
        }
        Chosen::Splendor => tcg_learn::train(&plain_task::<Splendor>(()), &request, show),
    };
    progress.clear();
    output.report(&Report::new(report?, &request, replays.get().cloned()))?;
    ensure!(!request.deadline.is_interrupted(), "interrupted; the same command resumes the run");
    Ok(())
}

/// The run's `name` and its `recipe` stand unless the arguments give others.
fn request<G: Playable>(args: &Args, name: impl AsRef<Path>, recipe: &str) -> Result<Request> {
    let time = args.minutes.or(args.moves.is_none().then_some(Request::USUAL_TIME));
    Ok(Request {
        deadline: time.map_or_else(Deadline::default, |time| Deadline::default().within(time)),
        folder: args.out.clone().unwrap_or_else(|| Path::new("runs").join(name)),
        recipe: Recipe::load(args.recipe.as_deref().unwrap_or(recipe.as_ref()))?,
        size: Size::ALL.into_iter().find(|size| Some(size.name()) == args.net.as_deref()),
        from: starting_policy::<G>(&args.from)?,
        seed: Seed(args.seed),
        backend: args.device.open()?,
        threads: args.threads.count(),
        moves: args.moves,
    })
}

fn starting_policy<G: Playable>(from: &Path) -> Result<Option<PathBuf>> {
    if from == "scratch" {
        return Ok(None);
    }
    match Named::<G>::new(from)? {
        Named::Weights(path) => Ok(Some(tcg_net::policy_file(path))),
        Named::Rules(_) => bail!(
            "`{}` has no weights to start from; `--from scratch` clones the scripted player",
            from.display()
        ),
    }
}

/// The task of learning one setup, taught by `scripted`.
pub fn plain_task<'a, G: Playable>(setup: G::Setup) -> Task<'a, G> {
    Task {
        encoder: G::encoder(),
        setups: Weighted::one(setup.clone()),
        mirror: setup,
        teacher: G::SCRIPTED,
        search: G::search(),
        episodes: None,
        identity: BTreeMap::new(),
    }
}
