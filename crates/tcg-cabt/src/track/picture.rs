//! A digest of the table, so that a position of our engine can be placed among a seat's logs.

use std::num::Wrapping;

use tcg_core::{CardId, Condition, Spot, State, Zone};
use tcg_game::{BySeat, Game, Seat, Seed};

/// The piles whose cards a seat may be unable to name.
pub(super) const HIDDEN: [Zone; 4] = [Zone::Deck, Zone::Hand, Zone::Prizes, Zone::Looking];

/// What both the logs and our engine can tell. Pictures subtract, so a constant error cancels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Picture {
    /// A sum with one random term for each public fact.
    public: Wrapping<u64>,
    /// The sizes of the [`HIDDEN`] piles.
    pub sizes: BySeat<[i16; HIDDEN.len()]>,
}

#[derive(Clone, Copy)]
pub(super) enum Fact {
    Turn,
    CoinsFlipped,
    CardsDrawn,
    /// A Trainer counts as discarded as soon as it is played, since no log says when it is.
    Discarded(Seat, CardId),
    Stadium(CardId),
    Pokemon(Spot, CardId),
    /// An Energy, a Tool or a lower Stage.
    Holds(Spot, CardId),
    Damage(Spot),
    Suffers(Seat, Condition),
}

impl Fact {
    fn term(self) -> u64 {
        let (kind, spot, number) = match self {
            Fact::Turn => (0, Spot::active(Seat::Zero), 0),
            Fact::CoinsFlipped => (1, Spot::active(Seat::Zero), 0),
            Fact::CardsDrawn => (1, Spot::active(Seat::Zero), 1),
            Fact::Discarded(seat, card) => (2, Spot::active(seat), card.number()),
            Fact::Stadium(card) => (3, Spot::active(Seat::Zero), card.number()),
            Fact::Pokemon(spot, card) => (4, spot, card.number()),
            Fact::Holds(spot, card) => (5, spot, card.number()),
            Fact::Damage(spot) => (6, spot, 0),
            Fact::Suffers(seat, condition) => (7, Spot::active(seat), condition as u16),
        };
        let [low, high] = number.to_le_bytes();
        Seed(0).child(u64::from_le_bytes([low, high, kind, spot.seat as u8, spot.place, 0, 0, 0])).0
    }
}

impl Picture {
    pub fn of(state: &State, coins_flipped: usize, cards_drawn: usize) -> Picture {
        let (oracle, view, mut picture) = (state.oracle(), state.view(Seat::Zero), Self::default());
        picture.count(Fact::Turn, view.turn().number.into());
        picture.count(Fact::CoinsFlipped, coins_flipped as i64);
        picture.count(Fact::CardsDrawn, cards_drawn as i64);
        view.stadium().into_iter().for_each(|(_, card)| picture.add(Fact::Stadium(card)));
        for seat in Seat::BOTH {
            picture.sizes[seat] = HIDDEN.map(|zone| view.count(seat, zone).into());
            for card in oracle.cards(seat, Zone::Discard).chain(oracle.cards(seat, Zone::Resolving))
            {
                picture.add(Fact::Discarded(seat, card));
            }
            for pokemon in oracle.lineup(seat) {
                let spot = pokemon.spot();
                picture.add(Fact::Pokemon(spot, pokemon.card()));
                picture.count(Fact::Damage(spot), pokemon.damage().into());
                for zone in [Zone::Beneath, Zone::Energy, Zone::Tool] {
                    pokemon.cards(zone).for_each(|card| picture.add(Fact::Holds(spot, card)));
                }
                let conditions = Condition::ALL.into_iter().filter(|&it| pokemon.is(it));
                conditions.for_each(|condition| picture.add(Fact::Suffers(seat, condition)));
            }
        }
        picture
    }

    pub fn add(&mut self, fact: Fact) {
        self.count(fact, 1);
    }

    pub fn count(&mut self, fact: Fact, times: i64) {
        self.public += fact.term().wrapping_mul(times as u64);
    }

    /// What this picture has beyond `other`.
    pub fn minus(&self, other: &Picture) -> Picture {
        let sizes = |seat| std::array::from_fn(|at| self.sizes[seat][at] - other.sizes[seat][at]);
        Picture { public: self.public - other.public, sizes: BySeat::from_fn(sizes) }
    }

    /// Whether this gap between the logs and our engine can follow an `earlier` one. Logs do not
    /// say which hidden pile an attached or evolving card left, so theirs may only gain on ours.
    pub fn may_follow(&self, earlier: &Picture) -> bool {
        let sizes = self.sizes.0.as_flattened().iter().zip(earlier.sizes.0.as_flattened());
        self.public == earlier.public && sizes.into_iter().all(|(now, before)| now >= before)
    }
}
