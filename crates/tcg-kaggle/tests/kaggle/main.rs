//! Agents written here, on the official simulator. Each test is skipped until that is fetched.

mod games;
mod rehearsals;

use std::fs;
use std::path::Path;

/// The start of a `main.py` whose function `legal` plays by the rules.
fn preamble() -> String {
    let ids = tcg_decks::load("dragapult").unwrap().cards().map(|card| card.number());
    format!(
        "import os, sys, time\n\
         def legal(obs):\n    \
             return list(range(obs.select.maxCount)) if obs.select else {ids:?}\n"
    )
}

fn write_agent(folder: &Path, code: &str) {
    fs::write(folder.join("main.py"), preamble() + code + "\n").unwrap();
    fs::write(folder.join("deck.csv"), "").unwrap();
}
