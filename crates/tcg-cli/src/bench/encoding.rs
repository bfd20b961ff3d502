//! `tcg bench encoding`.

use std::hint::black_box;

use anyhow::Result;
use splendor::Splendor;
use tcg_core::State;
use tcg_game::{Batch, Game};
use tcg_players::Playable;

use super::samples::Sample;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

pub const EACH_OPTION: &str = "playing each option";

pub fn pokemon(bench: &Bench, sample: &Sample<State>) -> Rows {
    rows(bench, sample, play_each_option(sample))
}

pub fn splendor(bench: &Bench, sample: &Sample<Splendor>) -> Rows {
    let play = |game: Splendor, action| black_box(&mut { game }).apply(action);
    rows(bench, sample, sample.visiting(|at| at.actions.iter().for_each(|&it| play(at.game, it))))
}

fn rows<G: Playable>(
    bench: &Bench,
    sample: &Sample<G>,
    mut play: impl FnMut() -> Result<Lap>,
) -> Rows {
    let [encoded, played] = in_turns(bench.time, [&mut encode(sample), &mut play])?;
    let row = Row::new("encoding", sample.name, "positions", encoded.per_s());
    Ok(vec![row.ceiling(EACH_OPTION, played.per_s())])
}

pub fn play_each_option(sample: &Sample<State>) -> impl FnMut() -> Result<Lap> {
    let mut listed = Vec::new();
    sample.visiting(move |at| {
        for &action in &at.actions {
            black_box(at.view().imagine().play(action, &mut listed));
        }
    })
}

pub fn encode<G: Playable>(sample: &Sample<G>) -> impl FnMut() -> Result<Lap> {
    let encoder = G::encoder();
    let mut batch = Batch::new(encoder.schema());
    sample.visiting(move |position| {
        batch.clear();
        position.encode(&*encoder, black_box(&mut batch));
    })
}
