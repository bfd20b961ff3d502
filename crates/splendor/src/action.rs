use crate::{Card, Gems, Level, Noble};

/// An option at a decision.
///
/// It names a card and not a place, so equal actions mean the same in every deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Take three different gems, fewer if the bank has fewer colours, or two alike.
    Take(Gems),
    /// Reserve a card of the market, with a gold token if one is left.
    Reserve(Card),
    /// Reserve the top card of a deck unseen by the rival, with a gold token if one is left.
    ReserveBlind(Level),
    /// Buy a card from the market or from one's own reserve.
    Buy {
        /// The card bought.
        card: Card,
        /// The tokens paid, gold included.
        payment: Gems,
    },
    /// Do nothing. Legal only when nothing else is.
    Pass,
    /// At the end of a turn, give back the tokens over the limit.
    Return(Gems),
    /// At the end of a turn, choose between nobles that would all visit.
    Receive(Noble),
}
