//! The vocabulary in which card texts are written, as constant data.
//!
//! A text is a few [`Rule`]s. A rule runs [`Op`]s or applies a [`Modifier`]. Both name their
//! objects with [`Cards`] and [`Mons`], and compute with [`Amount`] and [`Cond`].
//! The enums that the machine matches on are `repr(u8)`, since a packed tag is slow to decode.

mod amount;
mod filter;
pub(crate) mod lower;
mod modifier;
mod op;
mod purpose;
mod rule;
mod select;
pub(crate) mod words;

pub use amount::{Amount, Cond};
pub use filter::Filter;
pub use modifier::{Harm, Modifier, Until};
pub(crate) use modifier::{Hook, Listen};
pub use op::{Ignoring, Op, Quota, Sight, Step, To};
pub use purpose::Purpose;
pub(crate) use rule::Text;
pub use rule::{Event, Limit, Rule, When};
pub use select::{Cards, Group, Mons, Test, Who, Zone};
