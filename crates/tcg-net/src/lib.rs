//! The policy network's one definition, and its files.
//!
//! A [`Net`] is [`Settings`] applied to a game's schema. Its weights are one flat vector, and a
//! [`Stored`] is both on disk. This crate computes nothing: [`Net::forward`] is written over
//! [`Ops`], which `tcg-cpu` implements in Rust, `tcg-model` with libtorch, and `tcg-onnx` by writing
//! a graph.
//!
//! ```
//! use tcg_game::{Encode, Seed, toy::Encoder};
//! use tcg_net::{Net, Size};
//!
//! let net = Net::new(Size::Tiny.settings(), Encoder::default().schema())?;
//! let weights = net.random_weights(Seed(1));
//! assert_eq!(weights.len(), net.parameters().iter().map(|it| it.range.len()).sum::<usize>());
//! # Ok::<(), tcg_net::ModelError>(())
//! ```

mod error;
mod file;
mod index;
mod layers;
mod net;
mod ops;
mod parameters;
mod settings;
mod stored;

pub use error::ModelError;
pub use file::{parse_header, policy_file, read_file, replace_file, same_game};
pub use index::{UsedItems, equal_runs};
pub use layers::Linear;
pub use net::{Net, Output};
pub use ops::{Grouping, NORM_EPSILON, Ops, RowSet};
pub use parameters::{Parameter, Slot};
pub use settings::{Scorer, Settings, Size};
pub use stored::{Device, Stored};
