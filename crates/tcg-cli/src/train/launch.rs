//! From the command line to a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use splendor::Splendor;
use tcg_core::State;
use tcg_decks::Field;
use tcg_game::Seed;
use tcg_learn::{Opponents, Recipe, Request, Start, Task};
use tcg_model::Size;
use tcg_players::{Playable, Shipped};
use tcg_rollout::Deadline;

use super::players::{pilot, shipped_for, start_of, target};
use super::progress::Progress;
use super::ranks::{self, Place};
use super::replays::Report as Replays;
use super::report::Report;
use super::task::plain_task;
use super::{Args, Learning, Whom, memory, pokemon};
use crate::deck;
use crate::games::Chosen;
use crate::output::Output;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub fn run(args: Args, output: &Output) -> Result<()> {
    launch(output, || start(args, output))
}

/// Does the `work` of a command that trains.
pub fn launch(output: &Output, work: impl FnOnce() -> Result<()>) -> Result<()> {
    ranks::in_job(|team| {
        memory::guard(output.is_json() && team.leads())?;
        work()
    })
}

fn start(args: Args, output: &Output) -> Result<()> {
    let (learning, recipe, replays) = (&args.learning, args.recipe()?, OnceLock::new());
    let variety = recipe.variety();
    let chosen = || {
        args.game.chosen(&[
            ("--replays", !learning.replays.paths.is_empty()),
            ("--field", learning.field.is_some()),
            ("--pilot", !args.pilot.is_empty()),
            (
                "the recipe's [variety]",
                variety.generalist || variety.balanced + variety.mutated + variety.random > 0.0,
            ),
        ])
    };
    let (own, name) = if variety.generalist && args.game.is_pokemon() {
        let hint = "a generalist plays every deck of --field, so it takes no --deck";
        ensure!(args.game.deck().is_none(), hint);
        (None, "generalist".as_ref())
    } else if let Chosen::Pokemon { deck } = chosen()? {
        (Some(deck::load(deck)?.deck), deck.file_stem().unwrap_or_default())
    } else {
        let request = args.request::<Splendor>(recipe, "splendor".as_ref())?;
        let default = Splendor::SHIPPED[0];
        let task = plain_task::<Splendor>((), default)?;
        return args.train(task, default, request, &replays, output);
    };

    // An exploiter meets its own deck, unless it is told otherwise.
    let field = match learning.field.as_deref().or(args.against.as_ref().and(args.game.deck())) {
        Some(decks) => deck::load_field(decks)?,
        None => Field::builtin()?,
    };
    let mut request = args.request::<State>(recipe, name.as_ref())?;
    request.pilots = args.pilot.iter().map(|it| pilot(it, &field)).collect::<Result<_>>()?;
    let task = pokemon::task(learning, own, &field, variety, &replays)?;
    args.train(task, shipped_for(&field), request, &replays, output)
}

impl Args {
    /// `--against` and `--pilot` say whom to play, unless `--opponents` does.
    fn recipe(&self) -> Result<Recipe> {
        let (usual, implied) = match (&self.against, self.game.is_pokemon()) {
            (Some(_), _) => ("exploiter", Some(Whom::Target)),
            (None, true) => (self.learning.usual_ppo(), self.pilot.first().map(|_| Whom::League)),
            (None, false) => ("search", None),
        };
        let recipe = self.learning.recipe(usual)?;
        Ok(match self.opponents.or(implied) {
            Some(Whom::Itself) => recipe.against(Opponents::Itself),
            Some(Whom::League) => recipe.against(Opponents::League),
            Some(Whom::Target) => recipe.against(Opponents::Target),
            None => recipe,
        })
    }

    /// The run has this `name`, unless `--out` gives another.
    fn request<G: Playable>(&self, recipe: Recipe, name: &Path) -> Result<Request> {
        let mut folder = Path::new("runs").join(name);
        if self.against.is_some() {
            folder.as_mut_os_string().push("-exploiter");
        }
        let mut request = self.learning.request::<G>(recipe, self.out.clone().unwrap_or(folder))?;
        if let (None, Some(target)) = (&self.learning.from, &self.against) {
            request.from = start_of::<G>(target)?.unwrap_or(Start::Usual);
        }
        if let Some(time) = self.minutes.or(self.moves.is_none().then_some(Request::USUAL_TIME)) {
            request.deadline = request.deadline.within(time);
        }
        Ok(Request { moves: self.moves, ..request })
    }

    fn train<G: Playable>(
        &self,
        mut task: Task<G>,
        opposing_default: Shipped,
        request: Request,
        replays: &OnceLock<Replays>,
        output: &Output,
    ) -> Result<()> {
        if let Some(player) = &self.against {
            let (name, target) = target::<G>(player, opposing_default)?;
            task.identity.insert("--against".into(), name.display().to_string());
            task.target = Some(target);
        }
        stop_at_ctrl_c(&request.deadline)?;
        let progress = Progress::new(&request)?;
        let report = tcg_learn::train(&task, &request, &|event| progress.show(event));
        progress.clear();
        if !request.team.leads() {
            return Ok(report.map(drop)?);
        }
        output.report(&Report::new(report?, &request, replays.get().cloned()))?;
        let is_interrupted = request.deadline.is_interrupted();
        ensure!(!is_interrupted, "interrupted; the same command resumes the run");
        Ok(())
    }
}

impl Learning {
    /// The recipe that was given, or else the `usual` one.
    pub fn recipe(&self, usual: &str) -> Result<Recipe> {
        Ok(Recipe::load(self.recipe.as_deref().unwrap_or(usual.as_ref()))?)
    }

    /// A run that begins by cloning has much to learn, and a trained policy needs small steps.
    pub fn usual_ppo(&self) -> &'static str {
        let is_untrained = match self.from.as_deref() {
            Some(from) => from == "scratch",
            None => self.net.as_deref().is_some_and(|net| net != Size::Tiny.name()),
        };
        if is_untrained || !self.replays.paths.is_empty() { "default" } else { "refine" }
    }

    /// A request without a limit.
    pub fn request<G: Playable>(&self, recipe: Recipe, folder: PathBuf) -> Result<Request> {
        let hint = "--from needs weights; `--from scratch` clones the scripted player";
        let from = match self.from.as_deref() {
            None => Start::Usual,
            Some(from) if from == "scratch" => Start::Scratch,
            Some(from) => start_of::<G>(from)?.context(hint)?,
        };
        let size = Size::ALL.into_iter().find(|size| Some(size.name()) == self.net.as_deref());
        let Place { team, on_machine, on_cores } = Place::find();
        Ok(Request {
            folder,
            recipe,
            size,
            from,
            seed: Seed(self.seed),
            backend: self.device.open_nth(on_machine)?,
            threads: self.threads.shared_by(on_cores),
            team,
            deadline: Deadline::default(),
            moves: None,
            closes: true,
            pilots: BTreeMap::new(),
        })
    }
}

/// The first Ctrl-C interrupts the deadline, and the second does not wait.
pub fn stop_at_ctrl_c(deadline: &Deadline) -> Result<()> {
    let deadline = deadline.clone();
    Ok(ctrlc::set_handler(move || {
        if deadline.is_interrupted() {
            process::exit(INTERRUPTED);
        }
        deadline.interrupt();
    })?)
}
