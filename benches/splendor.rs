//! `cargo bench -p tcg-benches --bench splendor`. Positions come from partly random games.

use std::hint::black_box;

use criterion::Criterion;
use splendor::{Action, Encoder, Scripted, Splendor};
use tcg_game::{Batch, Encode, Game, Player, RandomPlayer, Seat, Seed, Stop, Table, settle};

type Position = (Splendor, Seat, Vec<Action>);

/// A random game, or with `positions` one in which every third choice is random.
fn play(seed: Seed, mut positions: Option<&mut Vec<Position>>) {
    let (mut table, mut rng) = (Table::<Splendor>::new(&(), seed), seed.child(0).rng());
    while let Stop::Decide(seat) = table.stop() {
        let view = table.game().view(seat);
        let mut choice = Player::<Splendor>::choose(&RandomPlayer, view, table.actions(), &mut rng);
        if let Some(positions) = &mut positions {
            positions.push((*table.game(), seat, table.actions().to_vec()));
            if positions.len() % 3 != 0 {
                choice = Scripted.choose(view, table.actions(), &mut rng);
            }
        }
        table.play(choice);
    }
}

fn main() {
    let mut positions = Vec::new();
    (0..500).for_each(|seed| play(Seed(seed), Some(&mut positions)));

    let mut criterion = Criterion::default().configure_from_args();
    let mut seeds = (0..).map(Seed);
    criterion.bench_function("random game", |it| it.iter(|| seeds.next().map(|it| play(it, None))));

    let mut time = |name: &str, work: &mut dyn FnMut(&Position)| {
        let mut positions = positions.iter().cycle();
        criterion.bench_function(name, |it| it.iter(|| positions.next().map(&mut *work)));
    };
    let (mut listed, mut rng, encoder) = (Vec::new(), Seed(0).rng(), Encoder::new());
    let mut batch = Batch::new(encoder.schema());
    time("list options", &mut |(game, ..)| game.actions(black_box(&mut listed)));
    time("apply and draw", &mut |&(mut game, _, ref actions)| {
        game.apply(actions[actions.len() / 2]);
        black_box(settle(black_box(&mut game), |request| request.sample(&mut rng)));
    });
    time("redeal", &mut |&(mut game, seat, _)| black_box(&mut game).redeal(seat, &mut rng));
    time("fingerprint", &mut |(game, seat, _)| {
        black_box(Splendor::fingerprint(game.view(*seat)));
    });
    time("encode", &mut |(game, seat, actions)| {
        batch.clear();
        encoder.encode(game.view(*seat), actions, black_box(&mut batch));
    });
    time("scripted decision", &mut |(game, seat, actions)| {
        black_box(Scripted.choose(game.view(*seat), actions, &mut rng));
    });
    criterion.final_summary();
}
