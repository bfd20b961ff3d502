//! Search against exhaustive minimax. With hands of eight, all cards are dealt and none is hidden.

use tcg_game::{Seat, Stop, Table, toy::Tricks};
use tcg_search::{Settings, Uniform};

use crate::{new_search, position, run};

/// Whether `seat` wins by force after this option.
fn wins(table: &Table<Tricks>, option: usize, seat: Seat) -> bool {
    let mut table = table.clone();
    match table.play(option) {
        Stop::Over(outcome) => outcome.reward(seat) > 0.0,
        Stop::Decide(mover) => {
            let mut results = (0..table.actions().len()).map(|option| wins(&table, option, seat));
            if mover == seat { results.any(|won| won) } else { results.all(|won| won) }
        }
    }
}

#[test]
fn every_forced_win_of_the_last_nine_cards_is_found() {
    let mut positions = 0;
    for seed in 0..1000 {
        let table = position(8, 7 + seed as usize % 5, seed);
        let Stop::Decide(seat) = table.stop() else { unreachable!() };
        let winning = Vec::from_iter((0..table.actions().len()).map(|it| wins(&table, it, seat)));
        // Folding always loses. A position is a test only if some card does too.
        if winning.contains(&true) && winning[1..].contains(&false) {
            for in_flight in [1, 16] {
                let mut search = new_search(Settings { in_flight, ..Settings::default() });
                run(&mut search, table.game(), 5000, &mut Uniform::default());
                assert!(winning[search.best()], "seed {seed}, {in_flight} in flight");
            }
            positions += 1;
        }
    }
    assert!(positions >= 30, "{positions}");
}
