//! Policies as ONNX files, played by ONNX Runtime. Neither needs libtorch.
//!
//! A [`Model`] is a file's contents: [`tcg_net::Net::forward`] written down as a graph, with the
//! weights and the names of the inputs. A [`Runner`] scores positions with one.
//! `docs/model.md` describes the file.
//!
//! ```
//! use tcg_game::{Batch, Encode, Evaluate, Game, Seat, Seed, Table, toy};
//! use tcg_net::{Net, Size, Stored};
//! use tcg_onnx::{Model, Runner, Runtime};
//!
//! let encoder = toy::Encoder::default();
//! let net = Net::new(Size::Tiny.settings(), encoder.schema())?;
//! let model = Model::export(&Stored::new(net.clone(), net.random_weights(Seed(1))))?;
//!
//! let table = Table::<toy::Tricks>::new(&8, Seed(2));
//! let mut batch = Batch::new(encoder.schema());
//! encoder.encode(table.game().view(Seat::Zero), table.actions(), &mut batch);
//! if let Ok(runtime) = Runtime::find() {
//!     let scores = Runner::new(runtime, model)?.evaluate(&batch)?;
//!     assert_eq!(scores.logits.len(), table.actions().len());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod feed;
mod graph;
mod header;
mod model;
mod ops;
mod proto;
mod runner;
mod runtime;

pub use error::OnnxError;
pub use model::Model;
pub use runner::Runner;
pub use runtime::Runtime;
