use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tcg_cabt::{Ending, Episode};
use tcg_review::SavedGame;
use tcg_web::{LineKind, transcripts};

use crate::support::{REPLAYS, Site, lineup};

#[test]
fn each_log_has_the_simulators_turns_and_winner() {
    for entry in fs::read_dir(REPLAYS).unwrap() {
        let path = entry.unwrap().path();
        let game = Episode::read(&path).unwrap().games.remove(0);
        let transcript = transcripts(&path.as_path().into()).unwrap().remove(0);
        let lines = transcript.lines.iter();
        let turns = lines.clone().filter(|line| line.kind == LineKind::Turn).count();
        assert_eq!(turns, game.frames.last().unwrap().current.turn as usize, "{path:?}");
        let winner = if let Ending::WonBy(seat) = game.ending() { Some(seat) } else { None };
        assert_eq!(transcript.winner, winner, "{path:?}");
    }
}

#[test]
fn an_uploaded_game_is_judged_and_played_on() {
    let site = Site::new(&[]);
    let refusal = site.post("upload", b"{}").unwrap_err();
    assert_eq!(refusal, "The file is neither a cabt episode nor a saved recording");
    let file = fs::read(Path::new(REPLAYS).join("lopunny-lucario.json.zst")).unwrap();
    let id = site.post("upload", &file).unwrap()["id"].clone();
    let review = site.call("frames", json!({ "id": id, "game": 0 })).unwrap();
    let frames = review["frames"].as_array().unwrap();

    let request = json!({ "id": id, "game": 0, "judge": { "player": "scripted" }, "from": 0 });
    let judged = site.call("judge", request).unwrap();
    let length = |list: &Value| list.as_array().unwrap().len();
    assert!(length(&judged["opinions"]) >= 3);
    for (opinion, frame) in judged["opinions"].as_array().unwrap().iter().zip(frames) {
        let shares = opinion["ranking"].as_array().unwrap().iter().map(|it| it["share"].as_f64());
        assert!((shares.flatten().sum::<f64>() - 1.0).abs() < 1e-3);
        assert_eq!(length(&opinion["ranking"]), length(&frame["asked"]["options"]));
    }

    let play_on = |frame: usize| {
        let with = json!({ "id": id, "game": 0, "frame": frame, "lineup": lineup("random") });
        site.call("play_on", with).and_then(|started| site.call("show", started))
    };
    assert_eq!(play_on(frames.len() - 1).unwrap_err(), "nobody is to move there");
    let (frame, update) = (&frames[40], play_on(40).unwrap());
    assert_eq!(update["asked"], frame["asked"]);
    let rival = 1 - update["seat"].as_u64().unwrap() as usize;
    let known = |board: &Value| length(&board["sides"][rival]["hand"]["known"]);
    assert!(known(&update["scenes"][0]["board"]) < known(&frame["board"]));
}

#[test]
fn a_saved_game_outlasts_a_change_to_the_rules() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../tcg-review/tests/format-1.game.zst");
    let (mut game, folder) =
        (SavedGame::read(file.as_ref()).unwrap(), tempfile::tempdir().unwrap());
    let whole = transcripts(&Path::new(file).into()).unwrap().remove(0);
    assert_eq!((&whole.names, &whole.note), (&game.players, &None));

    // As if the rules now dealt another opening hand.
    game.steps[0].luck.pop();
    let changed = folder.path().join("changed.game.zst");
    game.write(&changed).unwrap();
    let rest = transcripts(&changed.as_path().into()).unwrap().remove(0);
    assert!(rest.note.unwrap().contains("left out"));
    assert!(whole.winner.is_some() && rest.winner == whole.winner);
    assert!((whole.lines.len() / 2..whole.lines.len()).contains(&rest.lines.len()));
}
