//! The `--device` option.

use std::path::Path;

use anyhow::Result;
use tcg_players::{Brain, Named, Playable};

/// The error for whatever needs libtorch, in a program built without it.
#[cfg(not(feature = "train"))]
pub const NO_TORCH: &str = "this `tcg` was built without libtorch; install it with its default \
    features, or run it through `cargo xtask`";

/// Where a network runs.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Device {
    /// CUDA if it works, or else the CPU
    Auto,
    Cpu,
    Cuda,
}

#[cfg(feature = "train")]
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

    /// Readies a player to run here, in fp32.
    pub fn load<G: Playable>(self, player: &Path) -> Result<Brain<G>> {
        let named = Named::new(player)?;
        let needs_none = matches!(named, Named::Rules(_));
        let backend = if needs_none { tcg_model::Backend::CPU } else { self.open()? };
        Ok(named.load_on(|stored| std::sync::Arc::new(stored.policy(backend)))?)
    }
}

#[cfg(not(feature = "train"))]
impl Device {
    pub fn load<G: Playable>(self, player: &Path) -> Result<Brain<G>> {
        match (Named::new(player)?, self) {
            (Named::Default | Named::Weights(_), Device::Cuda) => {
                anyhow::bail!("cannot play {} on CUDA: {NO_TORCH}", player.display())
            }
            (named, _) => Ok(named.load()?),
        }
    }
}
