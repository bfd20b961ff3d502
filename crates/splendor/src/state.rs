use tcg_game::{BySeat, Outcome, Seat};

use crate::gems::set_bits;
use crate::{Card, Gems, Holdings, Level, Noble};

/// Every token of a two-player game.
pub(crate) const SUPPLY: Gems = Gems([4, 4, 4, 4, 4, 5]);
/// The cards in a row of the market.
pub(crate) const ROW: usize = 4;
pub(crate) const MARKET: usize = ROW * Level::ALL.len();
pub(crate) const NOBLES_DEALT: usize = 3;
pub(crate) const RESERVE_LIMIT: usize = 3;

/// A game of Splendor. Seat zero moves first, and there is nothing to set up.
///
/// A deck is a set, not an order: each draw is a chance request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splendor {
    pub(crate) decks: [u64; 3],
    /// Row by row. A place stays empty once its deck has run out.
    pub(crate) market: [Option<Card>; MARKET],
    /// A bit for each noble on the table.
    pub(crate) nobles: u16,
    pub(crate) holdings: BySeat<Holdings>,
    pub(crate) reserves: BySeat<[Option<Reserved>; RESERVE_LIMIT]>,
    pub(crate) mover: Seat,
    pub(crate) phase: Phase,
    /// Rounds finished.
    pub(crate) rounds: u16,
    /// Rounds finished since the one in which a card was last bought.
    pub(crate) idle_rounds: u8,
    pub(crate) bought_this_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reserved {
    pub card: Card,
    /// Drawn from a deck, so that the rival knows only its level.
    pub blind: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    DealMarket { place: u8 },
    DealNobles,
    Main,
    Refill { place: u8 },
    DrawBlind(Level),
    ReturnTokens,
    ChooseNoble,
    Over(Outcome),
}

pub(crate) fn level_at(place: u8) -> Level {
    Level::ALL[usize::from(place) / ROW]
}

impl Splendor {
    #[inline]
    pub(crate) fn bank(&self) -> Gems {
        SUPPLY - (self.holdings[Seat::Zero].tokens + self.holdings[Seat::One].tokens)
    }

    #[inline]
    pub(crate) fn nobles(&self) -> impl Iterator<Item = Noble> + Clone + use<> {
        set_bits(self.nobles.into()).map(Noble)
    }

    /// The nobles on the table that these bonuses would attract.
    #[inline]
    pub(crate) fn suitors(&self, bonuses: Gems) -> impl Iterator<Item = Noble> + use<> {
        self.nobles().filter(move |noble| bonuses.covers(noble.demand()))
    }

    /// The cards that `seat` may buy, given the tokens: the market's, then its own reserve.
    #[inline]
    pub(crate) fn offered(&self, seat: Seat) -> impl Iterator<Item = Card> + Clone {
        let reserved = self.reserves[seat].iter().flatten().map(|reserved| reserved.card);
        self.market.iter().flatten().copied().chain(reserved)
    }

    /// A level's deck together with the cards that `seat`'s rival drew from it blind.
    pub(crate) fn unseen(&self, seat: Seat, level: Level) -> u64 {
        let theirs = self.reserves[seat.other()].iter().flatten();
        theirs
            .filter(|reserved| reserved.blind && reserved.card.level() == level)
            .fold(self.decks[level as usize], |unseen, reserved| unseen | reserved.card.bit())
    }

    #[inline]
    pub(crate) fn draw(&mut self, level: Level, bit: u8) -> Card {
        self.decks[level as usize] &= !(1 << bit);
        level.card(bit)
    }
}
