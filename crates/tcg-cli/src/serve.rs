//! `tcg serve`.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;
use splendor::Splendor;
use tcg_core::State;
use tcg_game::Seed;
use tcg_players::{Named, Playable, split_search};
use tcg_web::{GameName, Mind, Players, Server};

use crate::output::Output;

/// Served when no path is given, as soon as they exist.
const USUAL_FOLDERS: [&str; 3] = ["runs", "replays", "episodes"];

#[derive(clap::Args)]
pub struct Args {
    /// The folders or files of runs, policies, games and matchup tables that the page may read
    /// [default: runs, replays and episodes]
    paths: Vec<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 7860)]
    port: u16,
    /// Decides every shuffle and coin [default: new ones each time]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Report {
    url: String,
}

pub fn run(Args { mut paths, port, seed }: Args, output: &Output) -> Result<()> {
    for path in &paths {
        ensure!(path.exists(), "there is no {}", path.display());
    }
    if paths.is_empty() {
        paths = USUAL_FOLDERS.map(PathBuf::from).into();
    }
    let seed = Seed(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let server = Server::bind(port, &paths, Box::new(Arguments), seed)?;
    output.report(&Report { url: server.url() })?;
    match server.run()? {}
}

/// Loads players as the command line names them.
struct Arguments;

fn load<G: Playable>(player: &str) -> Result<Mind<G>, String> {
    let load = || -> Result<_> {
        let ((player, thinking), encoder) = (split_search::<G>(player.as_ref())?, G::encoder());
        Ok(Mind { brain: Named::new(player)?.load()?, thinking, encoder })
    };
    load().map_err(|error| format!("{error:#}"))
}

impl Players for Arguments {
    fn built_in(&self, _: GameName) -> Vec<String> {
        ["default", "scripted", "random"].map(String::from).into()
    }

    fn game_of(&self, policy: &Path) -> Option<GameName> {
        let game = tcg_onnx::Model::game(policy).ok()?;
        let is_splendor = game == Splendor::encoder().schema().game;
        Some(if is_splendor { GameName::Splendor } else { GameName::Pokemon })
    }

    fn pokemon(&self, player: &str) -> Result<Mind<State>, String> {
        load(player)
    }

    fn splendor(&self, player: &str) -> Result<Mind<Splendor>, String> {
        load(player)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Open {} in a browser. Ctrl-C stops the server.", self.url)
    }
}
