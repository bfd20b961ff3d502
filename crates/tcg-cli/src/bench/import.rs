//! `tcg bench import`.

use std::hint::black_box;
use std::path::Path;

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use serde_json::Value;

use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

const GAMES: u64 = 8;

pub fn rows(bench: &Bench) -> Rows {
    let mut rows = Vec::new();
    for sample in bench.samples.pokemon.iter().filter(|it| it.has_whole_games()) {
        let games = bench.scratch.official_games(sample, GAMES)?;
        rows.push(row(bench, &format!("{}, saved games", sample.name), &games)?);
    }
    if let Some(episodes) = &bench.args.episodes {
        rows.push(row(bench, "Kaggle episodes", episodes)?);
    }
    Ok(rows)
}

fn row(bench: &Bench, input: &str, path: &Path) -> Result<Row> {
    let one_core = ThreadPoolBuilder::new().num_threads(1).build()?;
    let sources = tcg_cabt::episode::find(&[path])?.episodes;
    let bytes: u64 = sources.iter().flat_map(|it| it.with_text(|text| text.len() as u64)).sum();
    let mut import = || {
        let set = bench.scratch.path("");
        Lap::of(|| {
            one_core.install(|| tcg_ladder::import(&[path], &set, &|_, _| ()))?;
            Ok(bytes)
        })
    };
    let mut parse = || {
        let parse = |text: &str| drop(black_box(serde_json::from_str::<Value>(text)));
        Lap::of(|| {
            sources.iter().for_each(|source| drop(source.with_text(parse)));
            Ok(bytes)
        })
    };
    let [imported, parsed] = in_turns(bench.time, [&mut import, &mut parse])?;
    let row = Row::new("import", input, "MB of JSON", imported.per_s() / 1e6);
    Ok(row.baseline("parsing it to serde_json values", parsed.per_s() / 1e6))
}
