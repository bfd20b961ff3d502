//! `tcg bench prover`.

use std::hint::black_box;

use tcg_agent::Prover;

use super::encoding::{EACH_OPTION, play_each_option};
use super::timing::in_turns;
use super::{Bench, Row, Rows};

pub fn rows(bench: &Bench) -> Rows {
    let mut rows = Vec::new();
    for sample in &bench.samples.pokemon {
        let mut prove =
            sample.visiting(|at| _ = black_box(Prover::default().winning_move(at.view())));
        let [proved, played] = in_turns(bench.time, [&mut prove, &mut play_each_option(sample)])?;
        let row = Row::new("prover", sample.name, "decisions", proved.per_s());
        rows.push(row.ceiling(EACH_OPTION, played.per_s()));
    }
    Ok(rows)
}
