//! `PLAYER` arguments.

use std::path::Path;

use anyhow::{Result, bail};
use tcg_agent::Scripted;
use tcg_core::State;
use tcg_game::{Evaluate, Player, RandomPlayer, Schema};
use tcg_rollout::Contestant;

/// The error for whatever needs libtorch, in a program built without it.
#[cfg(not(feature = "torch"))]
pub const NO_TORCH: &str = "this `tcg` was built without libtorch; run it through `cargo xtask`";

/// Where a network runs.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Device {
    /// CUDA if it works, or else the CPU
    Auto,
    Cpu,
    Cuda,
}

/// What a `PLAYER` argument names.
pub enum Named<'a> {
    Rules(&'static dyn Player<State>),
    /// A run folder or a policy file.
    Weights(&'a Path),
}

/// A player that is ready to play.
pub enum Loaded {
    Rules(&'static dyn Player<State>),
    Network(Box<dyn Evaluate>),
}

impl<'a> Named<'a> {
    pub fn new(player: &'a Path) -> Result<Self> {
        Ok(match player.to_str() {
            Some("random") => Named::Rules(&RandomPlayer),
            Some("scripted") => Named::Rules(&Scripted),
            _ if player.exists() => Named::Weights(player),
            _ => bail!(
                "there is no player `{}`: give random, scripted, a run folder or a policy file",
                player.display()
            ),
        })
    }

    pub fn load(self, schema: &Schema, device: Device) -> Result<Loaded> {
        match self {
            Named::Rules(player) => Ok(Loaded::Rules(player)),
            Named::Weights(path) => load_network(path, schema, device).map(Loaded::Network),
        }
    }
}

impl Loaded {
    pub fn contestant(&self) -> Contestant<'_, State> {
        match self {
            Loaded::Rules(player) => Contestant::Rules(*player),
            Loaded::Network(network) => Contestant::Network(&**network),
        }
    }
}

#[cfg(feature = "torch")]
impl Device {
    pub fn open(self) -> Result<tcg_model::Backend> {
        use tcg_model::{Backend, ModelError};
        Ok(match self {
            Device::Cpu => Backend::CPU,
            Device::Cuda => Backend::cuda()?,
            Device::Auto => Backend::cuda().unwrap_or_else(|error| {
                if !matches!(error, ModelError::NoDriver(_)) {
                    eprintln!("warning: {error}; using the CPU");
                }
                Backend::CPU
            }),
        })
    }
}

/// A player computes in fp32: a precision chosen by timing could differ between two matches.
#[cfg(feature = "torch")]
fn load_network(path: &Path, schema: &Schema, device: Device) -> Result<Box<dyn Evaluate>> {
    let backend = device.open()?;
    Ok(Box::new(tcg_model::Stored::load(&tcg_learn::policy_file(path), schema)?.policy(backend)))
}

#[cfg(not(feature = "torch"))]
fn load_network(path: &Path, _: &Schema, _: Device) -> Result<Box<dyn Evaluate>> {
    bail!("cannot play {}: {NO_TORCH}", path.display())
}
