//! `tcg bench network`.

use anyhow::Result;
use tcg_game::Evaluate;
use tcg_net::{Size, Stored};
use tcg_onnx::{Model, Runner, Runtime};

use super::samples::Sample;
use super::scratch::untrained;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};
use crate::games::Playable;

/// One decision, and about what waits for one player in a batch of `arena`.
const BATCH_SIZES: [usize; 2] = [1, 16];

pub fn rows<G: Playable>(bench: &Bench, sample: &Sample<G>) -> Rows {
    let mut rows = Vec::new();
    for size in Size::ALL {
        let stored = untrained::<G>(size)?;
        let runner = Runner::new(Runtime::find()?, Model::export(&stored)?)?;
        let libtorch = on_libtorch(&stored);
        for batch in BATCH_SIZES {
            let input = format!("{}, {}, batch {batch}", sample.name, size.name());
            let row = |lap: Lap| Row::new("network", input, "positions", lap.per_s());
            let mut ours = scoring(&runner, sample, batch)?;
            rows.push(match &libtorch {
                Some(libtorch) => {
                    let mut theirs = scoring(&**libtorch, sample, batch)?;
                    let [ours, theirs] = in_turns(bench.time, [&mut ours, &mut theirs])?;
                    row(ours).baseline("libtorch in fp32", theirs.per_s())
                }
                None => row(in_turns(bench.time, [&mut ours])?[0]),
            });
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

#[cfg(feature = "torch")]
fn on_libtorch(stored: &Stored) -> Option<Box<dyn Evaluate>> {
    Some(Box::new(stored.policy(tcg_model::Backend::CPU)))
}

#[cfg(not(feature = "torch"))]
fn on_libtorch(_: &Stored) -> Option<Box<dyn Evaluate>> {
    None
}
