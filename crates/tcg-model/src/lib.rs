//! The policy network, its weights and its devices.
//!
//! A [`Net`] is a definition: [`Settings`] applied to a game's schema. Its weights are one flat
//! vector. A [`Policy`] puts a snapshot of them on a [`Backend`], to score positions or to take a
//! gradient, and a [`Stored`] is the same on disk. `docs/model.md` describes all three sizes.

mod backend;
mod error;
mod inputs;
mod layers;
mod net;
mod parameters;
mod policy;
mod runtime;
mod settings;
mod stored;

pub use backend::{Backend, Precision};
pub use error::ModelError;
pub use net::{Net, Output};
pub use parameters::Parameter;
pub use policy::Policy;
pub use runtime::prepare_thread;
pub use settings::{Scorer, Settings, Size};
pub use stored::Stored;
