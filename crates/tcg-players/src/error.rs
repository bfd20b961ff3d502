use std::path::PathBuf;

use tcg_net::ModelError;
use tcg_onnx::OnnxError;
use tcg_search::Budget;

/// Why a name gives no player.
#[derive(Debug, thiserror::Error)]
pub enum PlayerError {
    /// It is neither built in nor a path.
    #[error(
        "there is no player `{0}`: give default, scripted, random, a run folder or a policy file"
    )]
    Unknown(PathBuf),
    /// What follows `+search=` is wrong.
    #[error("`+search={0}` needs a number of simulations from 1 to {most}", most = Budget::MOST_SIMULATIONS)]
    Simulations(String),
    /// A policy file is unusable.
    #[error(transparent)]
    Policy(#[from] ModelError),
    /// An ONNX file is unusable, or its runtime is missing.
    #[error(transparent)]
    Onnx(#[from] OnnxError),
}
