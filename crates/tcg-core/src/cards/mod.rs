#[rustfmt::skip]
mod generated;

pub(crate) use generated::{ATTACKS, CARDS};

impl crate::CardId {
    /// Whether the engine plays all of this card's text.
    pub fn is_implemented(self) -> bool {
        self != Self::UNKNOWN
    }
}
