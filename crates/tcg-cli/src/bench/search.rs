//! `tcg bench search`.

use anyhow::Result;
use tcg_game::Seed;
use tcg_net::Size;
use tcg_players::Playable;
use tcg_players::USUAL_SIMULATIONS;
use tcg_rollout::Stopwatch;
use tcg_search::{Budget, Judge, Network, Search, Uniform, finish};

use super::engine::random_games;
use super::samples::Sample;
use super::timing::{Lap, Metered, in_turns};
use super::{Bench, Row, Rows};

/// The trees that share a batch: one, and about as many as wait for one player in `arena`.
const TREES: [u64; 2] = [1, 25];

pub fn rows<G: Playable>(bench: &Bench, sample: &Sample<G>) -> Rows {
    let row = |judge: &str, lap: Lap| {
        Row::new("search", format!("{}, {judge}", sample.name), "simulations", lap.per_s())
    };
    let mut free = searching(bench, sample, 1, Uniform::default());
    let [free, steps] = in_turns(bench.time, [&mut free, &mut random_games(sample)])?;
    let mut rows = vec![row("free evaluator", free).ceiling("one step each", steps.per_s())];

    for trees in TREES {
        let ((name, network), encoder) = (bench.player::<G>(Size::Tiny)?, G::encoder());
        let network = Metered(network, Stopwatch::default());
        let mut search = searching(bench, sample, trees, Network::new(&*encoder, &network));
        let [lap] = in_turns(bench.time, [&mut search])?;
        let in_network = Lap { time: network.1.read(), ..lap };
        let judge = format!("{name}, {trees} at once");
        rows.push(row(&judge, lap).ceiling("the network alone", in_network.per_s()));
    }
    Ok(rows)
}

/// Work that searches `trees` positions at a time, each from an empty tree.
fn searching<G: Playable>(
    bench: &Bench,
    sample: &Sample<G>,
    trees: u64,
    mut judge: impl Judge<G>,
) -> impl FnMut() -> Result<Lap> {
    let (encoder, simulations) = (G::encoder(), bench.args.simulations);
    let search = |tree| Search::new(encoder.clone(), G::search(), Seed(tree));
    let (mut searches, mut positions) =
        (Vec::from_iter((0..trees).map(search)), sample.positions());
    // Reading the clock would slow a free simulation, so only a long search is cut off.
    let time = (simulations > 10 * USUAL_SIMULATIONS).then_some(bench.time);
    move || {
        Lap::of(|| {
            for (search, position) in searches.iter_mut().zip(&mut positions) {
                search.forget();
                search.start(&position.game, Budget { simulations, time })?;
            }
            finish(&mut searches, &mut judge)?;
            Ok(searches.iter().map(|it| u64::from(it.simulations())).sum())
        })
    }
}
