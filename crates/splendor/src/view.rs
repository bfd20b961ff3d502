use tcg_game::{Seat, fingerprint};

use crate::gems::set_bits;
use crate::state::{Phase, Reserved};
use crate::{Action, Card, Gems, Holdings, Level, Noble, Splendor};

/// A game as one seat knows it: everything but the cards that its rival reserved blind.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Splendor,
    seat: Seat,
}

/// What can be seen of a card in the rival's reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glimpse {
    /// It was taken from the market.
    Face(Card),
    /// It was drawn from this deck.
    Back(Level),
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(game: &'a Splendor, seat: Seat) -> Self {
        View { game, seat }
    }

    /// Whether the viewer opens each round, so that the rival has the last turn.
    pub fn moves_first(self) -> bool {
        self.seat == Seat::Zero
    }

    /// The rounds finished.
    pub fn rounds(self) -> u16 {
        self.game.rounds
    }

    /// The rounds in a row that have finished without a purchase.
    pub fn idle_rounds(self) -> u8 {
        self.game.idle_rounds
    }

    /// The tokens that neither player holds.
    #[inline]
    pub fn bank(self) -> Gems {
        self.game.bank()
    }

    /// The viewer's tokens, bonuses and points.
    #[inline]
    pub fn mine(self) -> Holdings {
        self.game.holdings[self.seat]
    }

    /// The rival's tokens, bonuses and points.
    #[inline]
    pub fn theirs(self) -> Holdings {
        self.game.holdings[self.seat.other()]
    }

    /// The face-up cards, cheapest level first.
    pub fn market(self) -> impl Iterator<Item = Card> + Clone + 'a {
        self.game.market.iter().flatten().copied()
    }

    /// The nobles that have yet to visit anyone.
    pub fn nobles(self) -> impl Iterator<Item = Noble> + Clone {
        self.game.nobles()
    }

    /// The viewer's reserved cards.
    pub fn my_reserve(self) -> impl Iterator<Item = Card> + 'a {
        self.my_reserved().map(|reserved| reserved.card)
    }

    /// The rival's reserved cards.
    pub fn their_reserve(self) -> impl Iterator<Item = Glimpse> + 'a {
        self.game.reserves[self.seat.other()].iter().flatten().map(|&Reserved { card, blind }| {
            if blind { Glimpse::Back(card.level()) } else { Glimpse::Face(card) }
        })
    }

    /// The market, then the viewer's reserve: the cards that it could buy, given the tokens.
    pub fn offered(self) -> impl Iterator<Item = Card> + Clone + 'a {
        self.game.offered(self.seat)
    }

    /// The number of cards left in a deck.
    pub fn deck_size(self, level: Level) -> u8 {
        self.game.decks[level as usize].count_ones() as u8
    }

    /// The cards of a level that are in its deck or that the rival reserved blind.
    pub fn unseen(self, level: Level) -> impl Iterator<Item = Card> {
        set_bits(self.game.unseen(self.seat, level)).map(move |bit| level.card(bit))
    }

    /// The viewer's holdings after one of its legal actions. The points include a noble whose
    /// visit the action assures; tokens over the limit have yet to be returned.
    #[inline]
    pub fn after(self, action: Action) -> Holdings {
        let after = self.mine().after(action, self.bank());
        match (action, self.game.suitors(after.bonuses).next()) {
            (Action::Receive(_), _) | (_, None) => after,
            (_, Some(noble)) => after.after(Action::Receive(noble), self.bank()),
        }
    }

    /// Packs all that the viewer knows into a few wide words, which hash much faster than bytes.
    pub(crate) fn fingerprint(self) -> u64 {
        let (game, mut unseen, mut reserves) = (self.game, self.game.decks, 0);
        for seat in Seat::BOTH {
            for place in game.reserves[seat] {
                let code = match place {
                    None => 0,
                    Some(Reserved { card, blind: true }) if seat != self.seat => {
                        unseen[card.level() as usize] |= card.bit();
                        Card::COUNT + 1 + card.level() as usize
                    }
                    Some(Reserved { card, blind }) => (card.index() + 1) | usize::from(blind) << 7,
                };
                reserves = reserves << 8 | code as u64;
            }
        }
        let join = |low: u64, high: u64| u128::from(low) | u128::from(high) << 64;
        let mut market = [0; 16];
        for (byte, place) in market.iter_mut().zip(game.market) {
            *byte = place.map_or(0, |card| card.index() as u8 + 1);
        }
        let holdings = game.holdings.0.map(|Holdings { tokens, bonuses, points }| {
            join(tokens.word() | u64::from(points) << 56, bonuses.word())
        });
        let decision = match game.phase {
            Phase::ReturnTokens => 1,
            Phase::ChooseNoble => 2,
            _ => 0,
        };
        let turn = decision | (self.seat as u8) << 2 | u8::from(game.bought_this_round) << 3;
        let [low_rounds, high_rounds] = game.rounds.to_le_bytes();
        market[12..].copy_from_slice(&[turn, game.idle_rounds, low_rounds, high_rounds]);
        fingerprint((
            join(unseen[0], unseen[1] | unseen[2] << 32),
            u128::from_le_bytes(market),
            holdings[0],
            holdings[1],
            reserves | u64::from(game.nobles) << 48,
        ))
    }

    pub(crate) fn my_reserved(self) -> impl Iterator<Item = Reserved> + 'a {
        self.game.reserves[self.seat].iter().flatten().copied()
    }

    pub(crate) fn phase(self) -> Phase {
        self.game.phase
    }
}
