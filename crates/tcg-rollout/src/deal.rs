use tcg_game::{Seat, Seed};

/// One game's place in a match. The two games of a pair have the same luck, and opposite seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    seat: Seat,
    pair: Seed,
    luck: Seed,
}

impl Deal {
    /// The game with this number, from 0, in the match with this seed.
    pub fn nth(seed: Seed, game: u32) -> Deal {
        let pair = seed.child((game / 2).into());
        Deal { seat: Seat::BOTH[game as usize % 2], pair, luck: pair }
    }

    /// The next game of a series, which has the same setup, new luck, and the seats swapped.
    pub fn rematch(self) -> Deal {
        Deal { seat: self.seat.other(), luck: self.luck.child(7), ..self }
    }

    /// The seat of a side, which is 0 for the first player and 1 for the opponent.
    pub fn seat(self, side: usize) -> Seat {
        if side == 0 { self.seat } else { self.seat.other() }
    }

    /// The side in a seat.
    pub fn side(self, seat: Seat) -> usize {
        (seat != self.seat).into()
    }

    /// For drawing the setup.
    pub fn setup_seed(self) -> Seed {
        self.pair.child(2)
    }

    /// For answering chance.
    pub fn chance_seed(self) -> Seed {
        self.luck
    }

    /// For the players' own random choices, which the games of a pair do not share.
    pub fn choice_seed(self) -> Seed {
        self.luck.child(self.seat.index() as u64)
    }

    pub(crate) fn search_seed(self, side: usize) -> Seed {
        self.luck.child(3 + self.seat(side).index() as u64)
    }
}
