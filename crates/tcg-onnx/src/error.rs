use std::path::PathBuf;

use tcg_net::ModelError;

/// Why a policy could not be exported, read or run.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum OnnxError {
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    NoCache(#[from] tcg_cache::NoCache),
    #[error("ONNX Runtime is not at {0}; `cargo xtask setup onnxruntime` fetches it")]
    Absent(PathBuf),
    #[error("cannot load ONNX Runtime from {path}: {reason}")]
    Load { path: PathBuf, reason: String },
    #[error("ONNX Runtime refuses the policy: {0}")]
    Refused(String),
    #[error("the weights take {0} bytes, and an ONNX file holds at most 2 GiB")]
    TooLarge(usize),
}
