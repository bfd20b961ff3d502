//! The policy network on libtorch, for training and for GPUs.
//!
//! A [`Policy`] puts a snapshot of a [`Net`]'s weights on a [`Backend`], to score positions or to
//! take a gradient. The definition and its files are `tcg-net`'s, and are re-exported here.
//!
//! ```text
//! let policy = Stored::load(path, encoder.schema())?.policy(Backend::cuda(0)?);
//! let scores = policy.evaluate(&batch)?;
//! ```

mod backend;
mod error;
mod inputs;
mod ops;
mod policy;
mod runtime;

pub use backend::{Backend, Precision};
pub use error::CudaError;
pub use policy::{Output, Policy};
pub use runtime::prepare_thread;
pub use tcg_net::{ModelError, Net, Parameter, Scorer, Settings, Size, Stored, policy_file};
