use std::collections::HashSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use splendor::{Action, Encoder, Splendor};
use tcg_game::conformance::check_random_game;
use tcg_game::{Batch, Encode, Game, RowSchema, Rows, Seat, Seed, Table};

use crate::{cases, play};

static ENCODER: LazyLock<Encoder> = LazyLock::new(Encoder::new);

fn encode(table: &Table<Splendor>, seat: Seat) -> Batch {
    let mut batch = Batch::new(ENCODER.schema());
    ENCODER.encode(table.game().view(seat), table.actions(), &mut batch);
    batch
}

fn number(rows: &Rows, layout: &RowSchema, row: usize, name: &str) -> i8 {
    let column = layout.numbers.iter().position(|it| it.name == name).unwrap();
    rows.numbers[row * rows.width + column]
}

proptest! {
    #![proptest_config(cases(1_000))]

    #[test]
    fn it_passes_the_conformance_check(seed: u64) {
        check_random_game::<Splendor>(&(), &*ENCODER, Seed(seed));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn an_option_points_at_its_card_or_noble(seed: u64, scripted: [bool; 2]) {
        play(seed, scripted, |table, seat| {
            let batch = encode(table, seat);
            for (row, action) in table.actions().iter().enumerate() {
                let expected = match action {
                    Action::Buy { card, .. } | Action::Reserve(card) => format!("{card:?}"),
                    Action::Receive(noble) => format!("{noble:?}"),
                    _ => continue,
                };
                let token = usize::from(batch.pointers[row][0]);
                for (rows, row) in [(&batch.tokens, token), (&batch.options, row)] {
                    let [item] = rows.items[rows.items_of(row..row + 1)] else { panic!("{action:?}") };
                    assert_eq!(ENCODER.schema().items.names[usize::from(item)], expected);
                }
            }
        });
    }

    #[test]
    fn an_option_row_describes_its_afterstate(seed: u64, scripted: [bool; 2]) {
        play(seed, scripted, |table, seat| {
            let (batch, view) = (encode(table, seat), table.game().view(seat));
            for (row, &action) in table.actions().iter().enumerate() {
                let read = |name| number(&batch.options, &ENCODER.schema().options, row, name);
                let (before, after) = (view.mine(), view.after(action));
                assert_eq!(read("point_change") as u8, after.points - before.points);
                assert_eq!(read("token_change Red"), after.tokens.0[3] as i8 - before.tokens.0[3] as i8);
                assert_eq!(read("bank_change Gold"), -read("token_change Gold"));

                let left = view.offered().filter(|&it| !matches!(action, Action::Buy { card, .. } if card == it));
                let affordable = left.clone().filter(|&card| after.distance(card) == 0);
                assert_eq!(read("affordable") as usize, affordable.clone().count());
                assert_eq!(read("best_affordable_points") as u8, affordable.map(|it| it.points()).max().unwrap_or(0));
                assert_eq!(read("nearest_distance") as u8, left.clone().map(|it| after.distance(it)).min().unwrap());
                assert_eq!(read("distance_change"), left.map(|it| after.distance(it) as i8 - before.distance(it) as i8).sum::<i8>());
            }
        });
    }
}

#[test]
fn every_item_has_a_name_of_its_own_and_every_number_is_used() {
    let schema = ENCODER.schema();
    assert_eq!((schema.max_tokens, schema.options.numbers.len()), (25, 47));
    assert_eq!(schema.items.names.iter().collect::<HashSet<_>>().len(), 103);
    let mut batch = Batch::new(schema);
    for seed in 0..300 {
        play(seed, [false; 2], |table, seat| batch.push_from(&encode(table, seat), 0));
    }
    for (rows, layout) in [(&batch.tokens, &schema.tokens), (&batch.options, &schema.options)] {
        for (column, feature) in layout.numbers.iter().enumerate() {
            let mut values = rows.numbers.iter().skip(column).step_by(rows.width);
            assert!(values.any(|&value| value != 0), "{} is always zero", feature.name);
        }
    }
}
