use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde_json::{Value, json};
use tcg_cabt::{Episode, Recording};
use tcg_ladder::{Imported, Ladder};

pub fn replays() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../replays")
}

/// A game that was played to its end.
pub fn game(name: &str) -> Recording {
    Episode::read(&replays().join(format!("{name}.json.zst"))).unwrap().games.remove(0)
}

/// Games of one pair of decks, in Kaggle's layout.
pub fn episode(id: u64, teams: [&str; 2], games: &[&Recording]) -> Value {
    let step = |asked: Option<usize>, actions: &[Value; 2]| {
        let status = |seat| if asked == Some(seat) { "ACTIVE" } else { "INACTIVE" };
        let observation = json!({ "logs": [{ "note": "\\\"]} {" }] });
        json!([0, 1].map(|seat| {
            json!({ "status": status(seat), "action": actions[seat], "observation": observation })
        }))
    };
    let mut steps = vec![step(None, &[json!([]), json!([])])];
    let mut returned = games[0].decks.each_ref().map(|deck| json!(deck));
    for (seat, _, answer) in games.iter().flat_map(|game| game.decisions()) {
        steps.push(step(Some(seat), &returned));
        returned = [0, 1].map(|each| json!(if each == seat { answer } else { &[] }));
    }
    steps.push(step(None, &returned));
    steps[0][0]["visualize"] =
        games.iter().flat_map(|game| &game.frames).map(|it| json!(it)).collect();
    json!({
        "name": "cabt", "configuration": { "version": 2 }, "statuses": ["DONE", "DONE"],
        "info": { "EpisodeId": id, "TeamNames": teams }, "steps": steps,
    })
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: PathBuf, contents: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, contents) in members {
        let entry = archive.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = entry.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(contents).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

pub fn read(path: &Path) -> Ladder {
    tcg_ladder::read(&[path], &|_, _| ()).unwrap()
}

pub fn import(paths: &[&Path], set: &Path) -> Imported {
    tcg_ladder::import(paths, set, &|_, _| ()).unwrap()
}

pub fn skipped(ladder: &Ladder) -> Vec<(&'static str, usize)> {
    ladder.skipped.clone().into_iter().collect()
}
