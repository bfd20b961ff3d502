//! Values derived on demand from printed numbers and the modifiers in force.

mod energy;
mod modifiers;
mod preview;
mod shields;
mod stats;

pub use energy::Energy;
