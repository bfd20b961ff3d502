//! `tcg bench network`.

use anyhow::Result;
use tcg_cpu::Format;
use tcg_game::Evaluate;
use tcg_net::Size;
use tcg_onnx::{Model, Runner, Runtime};
use tcg_players::Playable;

use super::samples::Sample;
use super::scratch::untrained;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

/// One decision, and about what waits for one player in a batch of `arena`.
const BATCH_SIZES: [usize; 2] = [1, 16];

pub fn rows<G: Playable>(bench: &Bench, sample: &Sample<G>) -> Rows {
    let mut rows = Vec::new();
    for size in Size::ALL {
        let stored = untrained::<G>(size)?;
        let runner = Runner::new(Runtime::find()?, Model::export(&stored)?)?;
        let network = stored.policy(Format::FP32);
        for batch in BATCH_SIZES {
            let input = format!("{}, {}, batch {batch}", sample.name, size.name());
            let (mut ours, mut theirs) =
                (scoring(&network, sample, batch)?, scoring(&runner, sample, batch)?);
            let [ours, theirs] = in_turns(bench.time, [&mut ours, &mut theirs])?;
            let row = Row::new("network", input, "positions", ours.per_s());
            rows.push(row.baseline("ONNX Runtime", theirs.per_s()));
        }
    }
    Ok(rows)
}

/// Work that scores a batch, once the network has warmed up.
fn scoring<G: Playable>(
    network: &dyn Evaluate,
    sample: &Sample<G>,
    size: usize,
) -> Result<impl FnMut() -> Result<Lap>> {
    let mut next = sample.batches(size);
    network.evaluate(&next())?;
    Ok(move || {
        let batch = next();
        Lap::of(|| Ok(network.evaluate(&batch)?.values.len() as u64))
    })
}
