//! `tcg bench`: each feature beside its baseline or its ceiling, from the same run.

mod actors;
mod arena;
mod decision;
mod encoding;
mod engine;
mod import;
mod network;
mod prover;
mod samples;
mod scratch;
mod search;
mod start_up;
mod table;
mod timing;
#[cfg(feature = "train")]
mod training;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use splendor::Splendor;
use tcg_core::State;
use tcg_cpu::Format;
use tcg_game::Evaluate;
use tcg_net::Size;
use tcg_players::{Brain, Named, Playable, USUAL_SIMULATIONS};
use tcg_search::Budget;

use crate::games::GameName;
use crate::output::Output;
use samples::{Sample, Samples};
use scratch::{Scratch, untrained};
use table::{Row, Table};

#[derive(clap::Args)]
pub struct Args {
    /// What to time [default: all but training]
    #[arg(value_enum)]
    subject: Option<Subject>,
    /// For search, decision and arena: default, a run folder, a policy file or an ONNX file
    /// [default: an untrained network]
    player: Option<PathBuf>,
    /// For encoding, actors, network and search: only this game [default: both; with a player,
    /// Pokémon]
    #[arg(long, value_enum)]
    game: Option<GameName>,
    /// A field file or a folder of deck lists, to take the place of the built-in decks
    #[arg(long, value_name = "FIELD")]
    decks: Option<PathBuf>,
    /// For import: Kaggle episodes to time besides fresh official games
    #[arg(long, value_name = "PATH")]
    episodes: Option<PathBuf>,
    /// For search: the simulations of each decision
    #[arg(long, default_value_t = USUAL_SIMULATIONS,
          value_parser = clap::value_parser!(u32).range(1..=Budget::MOST_SIMULATIONS.into()))]
    simulations: u32,
    /// How long to take over each figure; a training run takes twenty to forty times as long
    /// [default: 1.5, or 0.4 with no subject]
    #[arg(long, value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Subject {
    /// Uniformly random games on one core, beside the official simulator
    Engine,
    /// Positions to a network's input, with every option's afterstate
    Encoding,
    /// Self-play on one core, with a network that costs nothing
    Actors,
    /// Each size of network on ONNX Runtime on one core, beside libtorch
    Network,
    /// A policy's decision with no prover or search, from an observation's JSON to option indexes
    Decision,
    /// The search for a forced win, at every decision
    Prover,
    /// Simulations on one core, with a free evaluator and with a network
    Search,
    /// `tcg arena` on all cores, beside the same match on the official simulator
    Arena,
    /// `tcg replays import` on one core, beside parsing the same JSON
    Import,
    /// Each command at the least work that it can do
    StartUp,
    /// `tcg train`: cloning, self-play and a league, briefly
    Learning,
    /// `tcg train --recipe bench --opponents self` with small and large, on a GPU if there is one
    Training,
}

/// What the subjects share.
struct Bench {
    args: Args,
    /// For each figure.
    time: Duration,
    samples: Samples,
    scratch: Scratch,
}

type Rows = Result<Vec<Row>>;

pub fn run(args: Args, output: &Output) -> Result<()> {
    use Subject::{Arena, Decision, Learning, Search, Training};
    ensure!(
        args.player.is_none() || matches!(args.subject, Some(Search | Decision | Arena)),
        "only search, decision and arena take a player"
    );
    let is_usual = |it: &Subject| *it != Training && (*it != Learning || cfg!(feature = "train"));
    let (subjects, usual_time) = match args.subject {
        Some(subject) => (vec![subject], 1500),
        None => (Subject::value_variants().iter().copied().filter(is_usual).collect(), 400),
    };
    let bench = Bench {
        time: args.seconds.unwrap_or(Duration::from_millis(usual_time)),
        samples: Samples::new(args.decks.as_deref())?,
        scratch: Scratch::new()?,
        args,
    };
    let mut table = Table::default();
    for subject in subjects {
        eprintln!("Timing {}", subject.to_possible_value().unwrap_or_default().get_name());
        let rows = bench.time_subject(subject, &mut table.engine)?;
        table.rows.extend(rows);
    }
    output.report(&table)
}

impl Bench {
    fn time_subject(&self, subject: Subject, engine: &mut Option<engine::Rates>) -> Rows {
        match subject {
            Subject::Engine => engine::rows(self, engine),
            Subject::Encoding => self.on_each_sample(encoding::pokemon, encoding::splendor),
            Subject::Actors => self.on_each_sample(actors::rows, actors::rows),
            Subject::Network => self.on_each_game(network::rows, network::rows),
            Subject::Decision => decision::rows(self),
            Subject::Prover => prover::rows(self),
            Subject::Search => self.on_each_sample(search::rows, search::rows),
            Subject::Arena => arena::rows(self),
            Subject::Import => import::rows(self),
            Subject::StartUp => start_up::rows(self),
            #[cfg(feature = "train")]
            Subject::Learning => training::briefly(self),
            #[cfg(feature = "train")]
            Subject::Training => training::as_quoted(self),
            #[cfg(not(feature = "train"))]
            Subject::Learning | Subject::Training => anyhow::bail!(crate::device::NO_TORCH),
        }
    }

    fn on_each_sample(&self, pokemon: Timer<State>, splendor: Timer<Splendor>) -> Rows {
        self.on(&self.samples.pokemon, pokemon, splendor)
    }

    /// On the first sample of each game.
    fn on_each_game(&self, pokemon: Timer<State>, splendor: Timer<Splendor>) -> Rows {
        self.on(&self.samples.pokemon[..1], pokemon, splendor)
    }

    fn on(
        &self,
        decks: &[Sample<State>],
        pokemon: Timer<State>,
        splendor: Timer<Splendor>,
    ) -> Rows {
        let game = self.args.game.or(self.args.player.as_ref().map(|_| GameName::Pokemon));
        let mut rows = Vec::new();
        if !matches!(game, Some(GameName::Splendor)) {
            for sample in decks {
                rows.extend(pokemon(self, sample)?);
            }
        }
        if !matches!(game, Some(GameName::Pokemon)) {
            rows.extend(splendor(self, &self.samples.splendor)?);
        }
        Ok(rows)
    }

    /// The name and the file of the player that was given, or else of an untrained network.
    fn player<G: Playable>(&self, size: Size) -> Result<(String, Arc<dyn Evaluate>)> {
        let Some(player) = &self.args.player else {
            return Ok((size.name().into(), Arc::new(untrained::<G>(size)?.policy(Format::FP32))));
        };
        match Named::<G>::new(player)?.load()? {
            Brain::Network(network) => Ok((player.display().to_string(), network)),
            Brain::Rules(_) => bail!("`{}` has no network to time", player.display()),
        }
    }
}

type Timer<G> = fn(&Bench, &Sample<G>) -> Rows;

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=3600.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0.001 to 3600")
}
