use std::array;

use tcg_core::{DECK_SIZE, Request, State};
use tcg_game::{BySeat, Chance, Game, GameRng, Seat, Seed};
use tcg_rollout::Dealer;

use crate::Variant;

/// Fair chance that keeps two games of one seed alike after their lists or their moves differ.
///
/// With one stream of numbers, a single extra draw would change every later card of both seats.
/// Here each card has a clock that runs for an exponential time, and the first candidate to ring is
/// drawn and wound again. Such clocks have no memory, so every draw is uniform; yet a card that
/// is due soon in one game is due soon in the other.
pub struct Shuffles {
    cards: BySeat<[Clock; DECK_SIZE]>,
    /// By whose turn it is.
    coins: BySeat<GameRng>,
}

struct Clock {
    left: f64,
    seed: Seed,
}

impl Shuffles {
    /// The luck of one game between these decks.
    pub fn new(seed: Seed, decks: &BySeat<Variant>) -> Shuffles {
        let stream = |seat: Seat, number: usize| seed.child((64 * seat.index() + number) as u64);
        let clocks = |seat| {
            let slots = decks[seat].slots();
            array::from_fn(|place| Clock::wound(stream(seat, slots[place].into()).child(0)))
        };
        let coins = BySeat::from_fn(|seat| stream(seat, DECK_SIZE).child(0).rng());
        Shuffles { cards: BySeat::from_fn(clocks), coins }
    }

    fn draw(&mut self, seat: Seat, among: u64) -> u8 {
        let clocks = &mut self.cards[seat];
        let (mut first, mut elapsed) = (0, f64::INFINITY);
        for place in places(among) {
            if clocks[place].left < elapsed {
                (first, elapsed) = (place, clocks[place].left);
            }
        }
        places(among).for_each(|place| clocks[place].left -= elapsed);
        clocks[first] = Clock::wound(clocks[first].seed.child(0));
        first as u8
    }
}

impl Dealer<State> for Shuffles {
    fn answer(&mut self, game: &State, request: Chance) -> u8 {
        match game.request() {
            Some(Request::Card { seat, .. }) => self.draw(seat, request.among),
            Some(Request::Coin) => {
                request.sample(&mut self.coins[game.view(Seat::Zero).turn().player])
            }
            Some(Request::Reveal) | None => 0,
        }
    }
}

impl Clock {
    fn wound(seed: Seed) -> Clock {
        let uniform = ((seed.0 >> 11) + 1) as f64 / (1_u64 << 53) as f64;
        Clock { left: -uniform.ln(), seed }
    }
}

fn places(mut among: u64) -> impl Iterator<Item = usize> {
    (0..among.count_ones()).map(move |_| {
        let place = among.trailing_zeros() as usize;
        among &= among - 1;
        place
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_order_is_equally_likely_when_drawn_cards_are_shuffled_back() {
        let decks = BySeat([Variant::from(tcg_decks::load("dragapult").unwrap()); 2]);
        let mut counts = HashMap::<_, u32>::new();
        for seed in 0..72_000 {
            let mut shuffles = Shuffles::new(Seed(seed), &decks);
            let mut order = || {
                let first = shuffles.draw(Seat::Zero, 0b111);
                [first, shuffles.draw(Seat::Zero, 0b111 ^ 1 << first)]
            };
            *counts.entry([order(), order()]).or_default() += 1;
        }
        assert!(
            counts.len() == 36 && counts.values().all(|it| it.abs_diff(2_000) < 160),
            "{counts:?}"
        );
    }
}
