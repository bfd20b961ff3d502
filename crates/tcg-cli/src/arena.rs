//! `tcg arena`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tcg_features::Encoder;
use tcg_game::{BySeat, Encode, Seed};
use tcg_rollout::{Deadline, Match, Score};

use crate::deck;
use crate::output::Output;
use crate::players::{Device, Named};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    /// Whom the score is for: random, scripted, a run folder or a policy file
    player: PathBuf,
    /// The same choices
    opponent: PathBuf,
    /// A built-in name or a deck list file
    #[arg(long)]
    deck: PathBuf,
    /// The opponent's deck [default: the same]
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
    let own = deck::load(&args.deck)?.deck;
    let other =
        args.opponent_deck.as_deref().map(deck::load).transpose()?.map_or(own, |it| it.deck);
    let encoder = Encoder::new();
    let load = |player| Named::new(player)?.load(encoder.schema(), args.device);
    let (player, opponent) = (load(&args.player)?, load(&args.opponent)?);
    let contest = Match {
        players: [player.contestant(), opponent.contestant()],
        encoder: &encoder,
        setups: BySeat([&BySeat([own, other]), &BySeat([other, own])]),
        games: args.games,
        seed: Seed(args.seed),
    };

    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(args.games.into()).with_style(style);
    let advance = |batch: Score| bar.inc((batch.games() + batch.errors).into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.count()).build()?;
    let score = pool.install(|| contest.play(&Deadline::default(), advance));
    bar.finish_and_clear();

    let [player, opponent] = [&args.player, &args.opponent].map(|it| it.display().to_string());
    output.report(&Report { player, opponent, scored: score?.into() })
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
