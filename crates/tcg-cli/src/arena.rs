//! `tcg arena`.

mod official;

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use splendor::Splendor;
use tcg_core::{Deck, State};
use tcg_game::{BySeat, Seed};
use tcg_rollout::{Deadline, Match, Score, Weighted};

use crate::deck;
use crate::games::{Chosen, GameArgs, Playable};
use crate::output::Output;
use crate::players::{Device, Named, split_search};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    /// Whom the score is for: random, scripted, a run folder, a policy or ONNX file, or a
    /// Kaggle agent's folder or .tar.gz, whose code will be run.
    /// PLAYER+search adds search, and PLAYER+search=N sets its simulations
    player: PathBuf,
    /// The same choices
    opponent: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// The opponent's deck, or a field file or folder to draw it from [default: the same]
    #[arg(long, value_name = "DECK")]
    opponent_deck: Option<PathBuf>,
    /// Games to play, in pairs that share a seed and swap seats
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides every game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where networks run
    #[arg(long, value_enum, default_value_t = Device::Cpu)]
    device: Device,
    #[command(flatten)]
    official: official::OfficialArgs,
    #[command(flatten)]
    threads: Threads,
}

/// A score with the figures that follow from it.
#[derive(Serialize)]
pub struct Scored {
    #[serde(flatten)]
    pub games: Score,
    score: f64,
    low: f64,
    high: f64,
}

#[derive(Serialize)]
struct Report {
    player: String,
    opponent: String,
    #[serde(flatten)]
    scored: Scored,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    if official::is_wanted(&args)? {
        return official::run(&args, output);
    }
    let score = match args.game.chosen(&[("--opponent-deck", args.opponent_deck.is_some())])? {
        Chosen::Pokemon { deck } => play::<State>(&args, &pairings(&args, deck)?)?,
        Chosen::Splendor => play::<Splendor>(&args, &Weighted::one(BySeat::default()))?,
    };
    let [player, opponent] = [&args.player, &args.opponent].map(|it| it.display().to_string());
    output.report(&Report { player, opponent, scored: score.into() })
}

/// Both seats' decks, for when the first player has each seat.
fn pairings(args: &Args, deck: &Path) -> Result<Weighted<BySeat<BySeat<Deck>>>> {
    let own = deck::load(deck)?.deck;
    let against = |other| BySeat([BySeat([own, other]), BySeat([other, own])]);
    let Some(field) = args.opponent_deck.as_deref().map(deck::load_field).transpose()? else {
        return Ok(Weighted::one(against(own)));
    };
    Ok(Weighted::new(field.entrants().iter().map(|it| (against(it.deck), it.share)))?)
}

fn play<G: Playable>(args: &Args, setups: &Weighted<BySeat<G::Setup>>) -> Result<Score> {
    let encoder = G::encoder();
    let load = |player| -> Result<_> {
        let (player, thinking) = split_search::<G>(player)?;
        Ok((Named::<G>::new(player)?.load(encoder.schema(), args.device)?, thinking))
    };
    let sides = [load(&args.player)?, load(&args.opponent)?];
    let contest = Match {
        players: sides.each_ref().map(|(player, _)| player.contestant()),
        thinking: sides.each_ref().map(|&(_, thinking)| thinking),
        encoder,
        setups,
        games: args.games,
        seed: Seed(args.seed),
    };

    let bar = progress_bar(args.games)?;
    let advance = |batch: Score| bar.inc((batch.games() + batch.errors).into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.count()).build()?;
    let score = pool.install(|| contest.play(&Deadline::default(), advance));
    bar.finish_and_clear();
    Ok(score?)
}

fn progress_bar(games: u32) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games.into()).with_style(style))
}

impl From<Score> for Scored {
    fn from(games: Score) -> Self {
        let (low, high) = games.interval();
        Scored { games, score: games.rate(), low, high }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} against {}: {}", self.player, self.opponent, self.scored.games)
    }
}
