//! `tcg bench start-up`.

use std::path::PathBuf;

use tcg_core::State;
use tcg_net::Size;

use super::scratch::tcg;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

pub fn rows(bench: &Bench) -> Rows {
    let Bench { scratch, samples, .. } = bench;
    let game = scratch.official_games(&samples.pokemon[0], 1)?;
    let (policy, recipe) = (scratch.policy::<State>(Size::Tiny)?, scratch.brief_recipe("bench")?);
    let saved = game.join("0.json.zst");
    let none = PathBuf::new();
    // The first `{}` is the input, and any second is a new file with this ending.
    let mut commands = vec![
        ("cards", "cards dreepy", &none, ""),
        ("deck check", "deck check dragapult", &none, ""),
        ("arena, scripted", "arena scripted random --deck dragapult --games 2", &none, ""),
        ("arena, tiny", "arena {} random --deck dragapult --games 2", &policy, ""),
        ("arena, default", "arena default random --deck dragapult --games 2", &none, ""),
        ("tournament", "tournament {} random --deck dragapult --games 2 --results {}", &policy, ""),
        ("deck odds", "deck odds dragapult", &none, ""),
        ("deck rank", "deck rank lucario --top 1 --player {} --games 2 --results {}", &policy, ""),
        ("deck swap", "deck swap dragapult lucario --games 2", &none, ""),
        ("export", "export {} --out {}", &policy, ".onnx"),
        ("parity", "parity --games 1", &none, ""),
        ("replays verify", "replays verify {}", &game, ""),
        ("replays import", "replays import {} --out {}", &game, ""),
        ("replays meta", "replays meta {} --out {}", &game, ""),
        ("replays show", "replays show {}", &saved, ""),
    ];
    if cfg!(feature = "train") {
        commands.push((
            "train",
            "train --deck dragapult --moves 0 --recipe {} --out {}",
            &recipe,
            "",
        ));
    }
    let time = bench.time / 4;
    let [version] = in_turns(time, [&mut || Lap::of(|| tcg("--version", &[]).and(Ok(1)))])?;
    let mut rows = Vec::new();
    for (name, line, input, ending) in commands {
        let mut start = || Lap::of(|| tcg(line, &[input, &scratch.path(ending)]).and(Ok(1)));
        let [starts] = in_turns(time, [&mut start])?;
        let row = Row::new("start-up", name, "calls", starts.per_s());
        rows.push(row.ceiling("--version", version.per_s()));
    }
    Ok(rows)
}
