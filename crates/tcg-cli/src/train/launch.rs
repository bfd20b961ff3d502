//! From the command line to a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail, ensure};
use tcg_agent::Scripted;
use tcg_cabt::Lessons;
use tcg_core::{Deck, State};
use tcg_features::Encoder;
use tcg_game::{BySeat, Seed};
use tcg_learn::{Episodes, Recipe, Request, Task};
use tcg_model::Size;
use tcg_rollout::Deadline;

use super::Args;
use super::progress::Progress;
use super::report::{Replays, Report};
use crate::deck;
use crate::output::Output;
use crate::players::Named;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub fn run(args: Args, output: &Output) -> Result<()> {
    let time = args.minutes.or(args.moves.is_none().then_some(Request::USUAL_TIME));
    let deadline = time.map_or_else(Deadline::default, |time| Deadline::default().within(time));
    let usual_folder = || Path::new("runs").join(args.deck.file_stem().unwrap_or_default());
    let request = Request {
        folder: args.out.clone().unwrap_or_else(usual_folder),
        recipe: Recipe::load(&args.recipe)?,
        size: Size::ALL.into_iter().find(|size| Some(size.name()) == args.net.as_deref()),
        from: starting_policy(&args.from)?,
        seed: Seed(args.seed),
        backend: args.device.open()?,
        threads: args.threads.count(),
        deadline: deadline.clone(),
        moves: args.moves,
    };
    let progress = Progress::new(&request)?;
    let replays = OnceLock::new();
    let episodes: Episodes<State> = Box::new(|| {
        let Lessons { episodes, games, skipped, forced } = tcg_cabt::lessons(&args.replays)?;
        progress.say(&replays.get_or_init(|| Replays { games, forced, skipped }).to_string());
        Ok(episodes)
    });
    let task = task(&args, (!args.replays.is_empty()).then_some(episodes))?;

    ctrlc::set_handler(move || {
        if deadline.is_interrupted() {
            process::exit(INTERRUPTED);
        }
        deadline.interrupt();
    })?;
    let report = tcg_learn::train(&task, &request, &|event| progress.show(event));
    progress.clear();
    output.report(&Report::new(report?, &request, replays.get().cloned()))?;
    ensure!(!request.deadline.is_interrupted(), "interrupted; the same command resumes the run");
    Ok(())
}

fn starting_policy(from: &Path) -> Result<Option<PathBuf>> {
    if from == "scratch" {
        return Ok(None);
    }
    match Named::new(from)? {
        Named::Weights(path) => Ok(Some(tcg_learn::policy_file(path))),
        Named::Rules(_) => bail!(
            "`{}` has no weights to start from; `--from scratch` clones the scripted player",
            from.display()
        ),
    }
}

fn task<'a>(args: &Args, episodes: Option<Episodes<'a, State>>) -> Result<Task<'a, State>> {
    let (own, field) = (deck::load(&args.deck)?.deck, tcg_decks::builtin()?);
    let both_ways = |&(_, other): &(String, Deck)| [BySeat([own, other]), BySeat([other, own])];
    let identity = BTreeMap::from([
        ("--deck".into(), deck_name(&own, &field)),
        ("--opponents".into(), args.opponents.clone()),
        ("--replays".into(), replay_names(&args.replays)),
    ]);
    Ok(Task {
        encoder: Arc::new(Encoder::new()),
        setups: field.iter().flat_map(both_ways).collect(),
        mirror: BySeat([own; 2]),
        teacher: Arc::new(Scripted),
        episodes,
        identity,
    })
}

/// Names a deck by its cards, whichever file they came from and in whatever order.
fn deck_name(deck: &Deck, field: &[(String, Deck)]) -> String {
    let checksum = |deck: &Deck| {
        let mut numbers = deck.cards().map(|card| u64::from(card.number()));
        numbers.sort_unstable();
        numbers.into_iter().fold(Seed(0), Seed::child).0
    };
    match field.iter().find(|(_, known)| checksum(known) == checksum(deck)) {
        Some((name, _)) => name.clone(),
        None => format!("a list with checksum {:x}", checksum(deck)),
    }
}

fn replay_names(paths: &[PathBuf]) -> String {
    let name = |path: &PathBuf| path.canonicalize().unwrap_or(path.clone()).display().to_string();
    if paths.is_empty() { "none".into() } else { Vec::from_iter(paths.iter().map(name)).join(" ") }
}
