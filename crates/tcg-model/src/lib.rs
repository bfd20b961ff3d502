//! The policy network for training: on libtorch for a GPU, and on `tcg-cpu` otherwise.
//!
//! A [`Policy`] puts a snapshot of a [`Net`]'s weights on a [`Backend`], to score positions or to
//! take the [`Gradient`] of a loss that is written with libtorch's tensors. The definition and its
//! files are `tcg-net`'s, and are re-exported here.
//!
//! ```
//! use tcg_game::{Batch, Encode, Game, Seat, Seed, Table, toy};
//! use tcg_model::{Backend, Net, Size, Stored};
//!
//! let encoder = toy::Encoder::default();
//! let table = Table::<toy::Tricks>::new(&8, Seed(2));
//! let mut batch = Batch::new(encoder.schema());
//! encoder.encode(table.game().view(Seat::Zero), table.actions(), &mut batch);
//!
//! let net = Net::new(Size::Tiny.settings(), encoder.schema())?;
//! let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
//! let policy = stored.policy(Backend::cuda(0).unwrap_or(Backend::CPU));
//! let mut gradient = policy.gradient();
//! gradient.add(&batch, |output| (output.values.square().sum(None), ()));
//! assert_eq!(gradient.total().numel(), stored.weights.len());
//! # Ok::<(), tcg_model::ModelError>(())
//! ```

mod attention;
mod backend;
mod error;
mod gradient;
mod inputs;
mod ops;
mod policy;
mod runtime;

pub use backend::{Backend, Precision};
pub use error::CudaError;
pub use gradient::Gradient;
pub use policy::{Output, Policy};
pub use runtime::prepare_thread;
pub use tcg_net::{ModelError, Net, Parameter, Scorer, Settings, Size, Stored, policy_file};
