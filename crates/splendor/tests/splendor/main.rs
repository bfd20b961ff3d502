//! Whole games through the public interface. Single rules are tested in `src/scenarios.rs`.

mod encoding;
mod properties;
mod search;
mod tables;

use proptest::test_runner::{Config, RngSeed};
use splendor::{Scripted, Splendor};
use tcg_game::{Game, Outcome, Player, RandomPlayer, Seat, Seed, Stop, Table};

fn cases(count: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(count) }
}

/// Plays a game, showing each decision to `visit`. A seat is scripted or else random.
fn play(seed: u64, scripted: [bool; 2], mut visit: impl FnMut(&Table<Splendor>, Seat)) -> Outcome {
    let (mut table, mut rng) = (Table::new(&(), Seed(seed)), Seed(seed).child(0).rng());
    loop {
        let seat = match table.stop() {
            Stop::Decide(seat) => seat,
            Stop::Over(outcome) => return outcome,
        };
        visit(&table, seat);
        let player: &dyn Player<Splendor> =
            if scripted[seat.index()] { &Scripted } else { &RandomPlayer };
        let view = table.game().view(seat);
        table.play(player.choose(view, table.actions(), &mut rng));
    }
}

#[test]
fn scripted_beats_random_from_either_seat() {
    for seat in Seat::BOTH {
        let scripted = Seat::BOTH.map(|it| it == seat);
        let wins = (0..200).filter(|&seed| play(seed, scripted, |_, _| ()) == Outcome::Win(seat));
        assert!(wins.count() >= 180);
    }
}
