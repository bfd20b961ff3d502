//! The policy network on a CPU, with its gradient, in Rust alone.
//!
//! A position's matrices are too small for a tensor library, which spends more on each call, and on
//! padding, than on the arithmetic. Here rows lie end to end, weights are laid out once for the
//! processor's registers, and a position's scores do not depend on the rest of its batch.
//!
//! ```
//! use tcg_cpu::Format;
//! use tcg_game::{Batch, Encode, Evaluate, Game, Seat, Seed, Table, toy};
//! use tcg_net::{Net, Size, Stored};
//!
//! let encoder = toy::Encoder::default();
//! let net = Net::new(Size::Tiny.settings(), encoder.schema())?;
//! let network = Stored::new(net.clone(), net.random_weights(Seed(1))).policy(Format::FP32);
//!
//! let table = Table::<toy::Tricks>::new(&8, Seed(2));
//! let mut batch = Batch::new(encoder.schema());
//! encoder.encode(table.game().view(Seat::Zero), table.actions(), &mut batch);
//! assert_eq!(network.evaluate(&batch)?.logits.len(), table.actions().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attention;
mod buffer;
mod format;
mod int16;
mod lanes;
mod linear;
mod network;
mod ops;
mod product;
mod tape;

pub use format::Format;
pub use network::{Network, Scores};
