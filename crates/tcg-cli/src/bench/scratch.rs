//! Runs this program as its users do, on files that do not outlast the benchmark.

use std::cell::Cell;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tcg_cabt::{Simulator, parity_game};
use tcg_core::State;
use tcg_game::Seed;
use tcg_net::{Net, Size, Stored};
use tcg_players::Playable;
use tempfile::TempDir;

use super::samples::Sample;

pub struct Scratch {
    folder: TempDir,
    names: Cell<u64>,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        Ok(Scratch { folder, names: Cell::new(0) })
    }

    /// A path that nothing has yet.
    pub fn path(&self, ending: &str) -> PathBuf {
        self.folder.path().join(format!("{}{ending}", self.names.replace(self.names.get() + 1)))
    }

    /// A file of untrained weights, which are as slow as any.
    pub fn policy<G: Playable>(&self, size: Size) -> Result<PathBuf> {
        let path = self.path(".safetensors");
        untrained::<G>(size)?.save(&path)?;
        Ok(path)
    }

    /// A folder of fresh games from the official simulator.
    pub fn official_games(&self, decks: &Sample<State>, games: u64) -> Result<PathBuf> {
        let (folder, simulator, encoder) = (self.path(""), Simulator::load()?, State::encoder());
        fs::create_dir(&folder)?;
        for (game, pair) in (0..games).zip(decks.setups()) {
            let played = parity_game(&simulator, pair.0, &*encoder, Seed(game))?;
            let path = folder.join(format!("{game}.json.zst"));
            played.recording.save_observed(&path, &played.observations)?;
        }
        Ok(folder)
    }

    /// The built-in recipe `base`, with the fewest games in its matches.
    pub fn brief_recipe(&self, base: &str) -> Result<PathBuf> {
        let path = self.path(".toml");
        let settings = "cloning.games = 300\nmeasure = { games = 2, final_games = 2 }";
        fs::write(&path, format!("base = '{base}'\n{settings}"))?;
        Ok(path)
    }
}

pub fn untrained<G: Playable>(size: Size) -> Result<Stored> {
    let net = Net::new(size.settings(), G::encoder().schema())?;
    Ok(Stored::new(net.clone(), net.random_weights(Seed(0))))
}

/// Runs `tcg` with the words of `line`, where each `{}` is the next of `paths`. Returns its output.
pub fn tcg(line: &str, paths: &[&dyn AsRef<OsStr>]) -> Result<String> {
    let mut paths = paths.iter().map(|path| path.as_ref());
    let words =
        line.split(' ').filter_map(|it| if it == "{}" { paths.next() } else { Some(it.as_ref()) });
    let output = Command::new(env::current_exe()?).args(words).stdin(Stdio::null()).output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`tcg {line}` failed:\n{}", errors.trim_end());
    Ok(String::from_utf8(output.stdout)?)
}
