//! `PLAYER` arguments.

use std::path::Path;

use anyhow::{Context, Result, bail};
use tcg_game::{Evaluate, Player, RandomPlayer, Schema};
use tcg_rollout::{Contestant, Thinking};
use tcg_search::Budget;

use crate::games::Playable;

/// The simulations of a plain `+search`.
pub const USUAL_SIMULATIONS: u32 = 200;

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
pub enum Named<'a, G: Playable> {
    Rules(&'static dyn Player<G>),
    /// A run folder or a policy file.
    Weights(&'a Path),
}

/// A player that is ready to play.
pub enum Loaded<G: Playable> {
    Rules(&'static dyn Player<G>),
    Network(Box<dyn Evaluate>),
}

/// Splits `PLAYER+search` or `PLAYER+search=N`. A file or folder keeps its whole name.
pub fn split_search<G: Playable>(player: &Path) -> Result<(&Path, Option<Thinking>)> {
    const MOST: u32 = Budget::MOST_SIMULATIONS;
    let split =
        player.to_str().filter(|_| !player.exists()).and_then(|it| it.rsplit_once("+search"));
    let Some((name, rest)) = split else { return Ok((player, None)) };
    let simulations = match rest.strip_prefix('=') {
        Some(number) => {
            number.parse().ok().filter(|it| (1..=MOST).contains(it)).with_context(|| {
                format!("`+search={number}` needs a number of simulations from 1 to {MOST}")
            })?
        }
        None if rest.is_empty() => USUAL_SIMULATIONS,
        None => return Ok((player, None)),
    };
    Ok((Path::new(name), Some(Thinking { settings: G::search(), simulations })))
}

impl<'a, G: Playable> Named<'a, G> {
    pub fn new(player: &'a Path) -> Result<Self> {
        Ok(match player.to_str() {
            Some("random") => Named::Rules(&RandomPlayer),
            Some("scripted") => Named::Rules(G::SCRIPTED),
            _ if player.exists() => Named::Weights(player),
            _ => bail!(
                "there is no player `{}`: give random, scripted, a run folder or a policy file",
                player.display()
            ),
        })
    }

    pub fn load(self, schema: &Schema, device: Device) -> Result<Loaded<G>> {
        match self {
            Named::Rules(player) => Ok(Loaded::Rules(player)),
            Named::Weights(path) => load_network(path, schema, device).map(Loaded::Network),
        }
    }
}

impl<G: Playable> Loaded<G> {
    pub fn contestant(&self) -> Contestant<'_, G> {
        match self {
            Loaded::Rules(player) => Contestant::Rules(*player),
            Loaded::Network(network) => Contestant::Network(&**network),
        }
    }
}

#[cfg(feature = "torch")]
impl Device {
    pub fn open(self) -> Result<tcg_model::Backend> {
        self.open_nth(0)
    }

    /// With several GPUs, each `index` has the next.
    pub fn open_nth(self, index: usize) -> Result<tcg_model::Backend> {
        use tcg_model::{Backend, CudaError};
        Ok(match self {
            Device::Cpu => Backend::CPU,
            Device::Cuda => Backend::cuda(index)?,
            Device::Auto => Backend::cuda(index).unwrap_or_else(|error| {
                if !matches!(error, CudaError::NoDriver(_)) {
                    eprintln!("warning: {error}; using the CPU");
                }
                Backend::CPU
            }),
        })
    }
}

fn load_network(path: &Path, schema: &Schema, device: Device) -> Result<Box<dyn Evaluate>> {
    match on_gpu(path, schema, device)? {
        Some(network) => Ok(network),
        None => Ok(Box::new(tcg_onnx::Runner::open(path, schema)?)),
    }
}

/// A player computes in fp32: a precision chosen by timing could differ between two matches.
#[cfg(feature = "torch")]
fn on_gpu(path: &Path, schema: &Schema, device: Device) -> Result<Option<Box<dyn Evaluate>>> {
    let backend = device.open()?;
    if !backend.is_cuda() {
        return Ok(None);
    }
    let stored = tcg_model::Stored::load(&tcg_net::policy_file(path), schema)?;
    Ok(Some(Box::new(stored.policy(backend))))
}

#[cfg(not(feature = "torch"))]
fn on_gpu(path: &Path, _: &Schema, device: Device) -> Result<Option<Box<dyn Evaluate>>> {
    match device {
        Device::Cuda => bail!("cannot play {} on CUDA: {NO_TORCH}", path.display()),
        Device::Auto | Device::Cpu => Ok(None),
    }
}
