//! `cargo bench -p tcg-benches`. Set `TCG_EPISODES` to a folder of episodes to time their positions too.

use std::hint::black_box;
use std::path::Path;

use criterion::Criterion;
use tcg_agent::Scripted;
use tcg_core::{Action, Deck, State};
use tcg_features::Encoder;
use tcg_game::{
    Batch, BySeat, Encode, Game, Player, RandomPlayer, Seat, Seed, Status, Stop, Table,
};

/// The fewest Pokémon in play, on both sides together.
const LARGE_BOARD: usize = 11;

struct Position {
    state: State,
    seat: Seat,
    actions: Vec<Action>,
}

fn play(
    decks: &BySeat<Deck>,
    seed: Seed,
    player: &impl Player<State>,
    mut visit: impl FnMut(&Table<State>, Seat),
) {
    let (mut table, mut rng) = (Table::new(decks, seed), seed.child(0).rng());
    while let Stop::Decide(seat) = table.stop() {
        visit(&table, seat);
        table.play(player.choose(table.game().view(seat), table.actions(), &mut rng));
    }
}

fn positions(pairings: &[BySeat<Deck>]) -> Vec<Position> {
    let mut positions = Vec::new();
    for (seed, pairing) in (0..).zip(pairings) {
        play(pairing, Seed(seed), &Scripted, |table, seat| {
            positions.push(Position {
                state: *table.game(),
                seat,
                actions: table.actions().to_vec(),
            });
        });
    }
    positions
}

/// The decisions with a real choice in recorded games, up to any difference from our rules.
fn recorded_positions(folder: &Path) -> Vec<Position> {
    let found = tcg_cabt::episode::find(&[folder]).expect("TCG_EPISODES holds episodes");
    let episodes = found.episodes.iter().filter_map(|source| source.episode().ok());
    let mut positions = Vec::new();
    for game in episodes.flat_map(|episode| episode.games) {
        _ = tcg_cabt::follow(&game, |state, _| {
            let mut actions = Vec::new();
            state.actions(&mut actions);
            if let (Status::Act(seat), 2..) = (state.status(), actions.len()) {
                positions.push(Position { state: *state, seat, actions });
            }
        });
    }
    positions
}

fn time_positions(criterion: &mut Criterion, name: &str, positions: &[Position]) {
    let mut group = criterion.benchmark_group(name);
    let mut per_position = |name: &str, work: &mut dyn FnMut(&Position)| {
        let mut positions = positions.iter().cycle();
        group.bench_function(name, |bencher| bencher.iter(|| positions.next().map(&mut *work)));
    };
    let (mut actions, mut rng, encoder) = (Vec::new(), Seed(0).rng(), Encoder::new());
    let mut batch = Batch::new(encoder.schema());
    per_position("copy", &mut |at| _ = black_box(at.state));
    per_position("list options", &mut |at| at.state.actions(black_box(&mut actions)));
    per_position("copy and apply", &mut |at| black_box(&mut { at.state }).apply(at.actions[0]));
    per_position("afterstate", &mut |at| {
        _ = black_box(at.state.view(at.seat).imagine().play(at.actions[0], &mut actions))
    });
    per_position("encode", &mut |at| {
        batch.clear();
        encoder.encode(at.state.view(at.seat), &at.actions, black_box(&mut batch));
    });
    per_position("scripted decision", &mut |at| {
        _ = black_box(Scripted.choose(at.state.view(at.seat), &at.actions, &mut rng))
    });
}

fn main() {
    let decks = tcg_decks::builtin().expect("the built-in decks load");
    let pairings: Vec<_> =
        decks.iter().flat_map(|a| decks.iter().map(|b| BySeat([a.1, b.1]))).collect();

    let mut criterion = Criterion::default().configure_from_args();
    let mut games = (0..).zip(pairings.iter().cycle());
    criterion.bench_function("random game", |bencher| {
        bencher.iter(|| {
            games.next().map(|(seed, pairing)| play(pairing, Seed(seed), &RandomPlayer, |_, _| ()))
        });
    });

    time_positions(&mut criterion, "built-in", &positions(&pairings));
    if let Some(folder) = std::env::var_os("TCG_EPISODES") {
        time_positions(&mut criterion, "episodes", &recorded_positions(folder.as_ref()));
    }

    let mut rng = Seed(0).rng();
    let random: Vec<_> =
        (0..200).map(|_| BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng))).collect();
    let mut large = positions(&random);
    large.retain(|at| {
        let view = at.state.view(at.seat);
        view.lineup(Seat::Zero).chain(view.lineup(Seat::One)).count() >= LARGE_BOARD
    });
    time_positions(&mut criterion, "large board", &large);
    criterion.final_summary();
}
