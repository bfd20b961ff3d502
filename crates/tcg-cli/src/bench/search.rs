//! `tcg bench search`.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use rand::Rng;
use serde::Serialize;
use splendor::Splendor;
use tcg_core::State;
use tcg_game::{BySeat, Player, RandomPlayer, Seed, Stop, Table};
use tcg_search::{Budget, Judge, Leaf, Network, Reply, Search, SearchError, Uniform, finish};

use crate::games::{GameName, Playable};
use crate::output::Output;
use crate::players::{Device, Loaded, Named, USUAL_SIMULATIONS};

/// The games that the positions are from.
const GAMES: u64 = 50;
/// The share of those games' moves that are random, so that they have every kind of move.
const RANDOM_SHARE: f64 = 0.1;
/// The trees that share a batch: about as many as wait for one player in a batch of `arena`.
const TREES: usize = 25;
/// A step through the positions that mixes the phases of a game.
pub const STRIDE: usize = 7919;

#[derive(clap::Args)]
pub struct Args {
    /// Also time this run folder or policy file
    player: Option<PathBuf>,
    /// The game; Pokémon is played with the first two built-in decks
    #[arg(long, value_enum, default_value_t = GameName::Splendor)]
    game: GameName,
    /// The simulations of each search
    #[arg(long, default_value_t = USUAL_SIMULATIONS,
          value_parser = clap::value_parser!(u32).range(1..=Budget::MOST_SIMULATIONS.into()))]
    simulations: u32,
    /// How long to take over each figure
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

#[derive(Serialize)]
struct Report {
    /// One tree, whose leaves are scored at no cost and never encoded.
    free: Rate,
    network: Option<Rate>,
    network_many_trees: Option<Rate>,
}

#[derive(Clone, Copy, Serialize)]
struct Rate {
    simulations_per_s: f64,
    /// Fewer than the simulations where some reach the end of the game.
    leaves_per_s: f64,
}

/// Counts the leaves that another judge scores.
struct Counting<J> {
    judge: J,
    leaves: u64,
}

impl<G: Playable, J: Judge<G>> Judge<G> for Counting<J> {
    fn ask(&mut self, leaf: Leaf<'_, G>) {
        self.leaves += 1;
        self.judge.ask(leaf);
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        self.judge.answer(reply)
    }
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    output.report(&match args.game {
        GameName::Pokemon => {
            let decks = tcg_decks::builtin()?;
            measure::<State>(&args, &BySeat::from_fn(|seat| decks[seat.index()].1))?
        }
        GameName::Splendor => measure::<Splendor>(&args, &())?,
    })
}

fn measure<G: Playable>(args: &Args, setup: &G::Setup) -> Result<Report> {
    let encoder = G::encoder();
    let load = |player| Named::<G>::new(player)?.load(encoder.schema(), Device::Cpu);
    let network = match args.player.as_deref().map(load).transpose()? {
        Some(Loaded::Network(network)) => Some(network),
        Some(Loaded::Rules(_)) => bail!("that player has no network to time"),
        None => None,
    };
    let positions = positions::<G>(setup);
    let with_network = |trees| {
        let judge = network.as_deref().map(|network| Network::new(&*encoder, network));
        judge.map(|judge| time(args, &positions, trees, judge)).transpose()
    };
    Ok(Report {
        free: time(args, &positions, 1, Uniform::default())?,
        network: with_network(1)?,
        network_many_trees: with_network(TREES)?,
    })
}

/// Every decision of some games of `scripted`.
pub fn positions<G: Playable>(setup: &G::Setup) -> Vec<G> {
    let (mut positions, mut rng) = (Vec::new(), Seed(GAMES).rng());
    for game in 0..GAMES {
        let mut table = Table::<G>::new(setup, Seed(game));
        while let Stop::Decide(seat) = table.stop() {
            positions.push(*table.game());
            let strays = rng.random_bool(RANDOM_SHARE);
            let player: &dyn Player<G> = if strays { &RandomPlayer } else { G::SCRIPTED };
            table.play(player.choose(table.game().view(seat), table.actions(), &mut rng));
        }
    }
    positions
}

/// Searches `trees` positions at a time, each from an empty tree.
fn time<G: Playable>(
    args: &Args,
    positions: &[G],
    trees: usize,
    judge: impl Judge<G>,
) -> Result<Rate> {
    let (encoder, mut judge) = (G::encoder(), Counting { judge, leaves: 0 });
    let search = |tree| Search::new(encoder.clone(), G::search(), Seed(tree));
    let mut searches = Vec::from_iter((0..trees as u64).map(search));
    let mut positions = (0..).map(|at| &positions[at * STRIDE % positions.len()]);
    let (start, mut simulations) = (Instant::now(), 0);
    while let Some(left) = Duration::from_secs(args.seconds).checked_sub(start.elapsed()) {
        for (search, position) in searches.iter_mut().zip(&mut positions) {
            search.forget();
            // Reading the clock would slow a free simulation, so only a long search is cut off.
            let time = (args.simulations > 10 * USUAL_SIMULATIONS).then_some(left);
            search.start(position, Budget { simulations: args.simulations, time })?;
        }
        finish(&mut searches, &mut judge)?;
        simulations += searches.iter().map(|it| u64::from(it.simulations())).sum::<u64>();
    }
    let rate = |count: u64| count as f64 / start.elapsed().as_secs_f64();
    Ok(Rate { simulations_per_s: rate(simulations), leaves_per_s: rate(judge.leaves) })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (label, rate) in [
            ("free evaluator".into(), Some(self.free)),
            ("network, one tree".into(), self.network),
            (format!("network, {TREES} trees"), self.network_many_trees),
        ] {
            if let Some(Rate { simulations_per_s: simulations, leaves_per_s: leaves }) = rate {
                writeln!(f, "{label:18} {simulations:>9.0} simulations/s {leaves:>9.0} leaves/s")?;
            }
        }
        Ok(())
    }
}
