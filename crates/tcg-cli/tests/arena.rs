//! The `arena` command, which between these players needs no libtorch.

mod support;

use support::tcg;

#[test]
fn a_seed_gives_one_result_in_any_process_on_any_number_of_threads() {
    let play = |seed, threads| {
        let decks = ["--deck", "dragapult", "--opponent-deck", "lucario", "--games", "201"];
        let options = ["--seed", seed, "--threads", threads];
        tcg(&[&["arena", "random", "random"], &decks[..], &options].concat()).1
    };
    let report = play("7", "1");
    let counts = ["wins", "losses", "draws", "errors"].map(|key| report[key].as_u64().unwrap());
    assert_eq!(counts.iter().sum::<u64>(), 201);
    assert!(["low", "score", "high"].map(|key| report[key].as_f64().unwrap()).is_sorted());
    assert_eq!(play("7", "8"), report);
    assert!(["8", "9"].into_iter().any(|seed| play(seed, "2") != report));
}

#[test]
fn the_score_is_for_the_first_player() {
    let score = |first, second| {
        tcg(&["arena", first, second, "--deck", "dragapult", "--games", "20"]).1["score"].as_f64()
    };
    assert!(score("scripted", "random") > Some(0.7) && score("random", "scripted") < Some(0.3));
}

#[test]
fn search_beats_the_same_player_without_it() {
    let (_, report, stderr) =
        tcg(&["arena", "scripted+search", "scripted", "--game", "splendor", "--games", "10"]);
    assert!(report["score"].as_f64() > Some(0.5), "{report} {stderr}");
}

#[test]
fn both_seats_search_pokemon_to_the_end() {
    let (_, report, stderr) = tcg(&[
        "arena",
        "random+search=4",
        "scripted+search=2",
        "--deck",
        "lucario",
        "--games",
        "2",
    ]);
    assert!(report["errors"] == 0 && report["losses"] != 0, "{report} {stderr}");
}

#[test]
fn a_wrong_search_or_game_is_named() {
    for (line, message) in [
        ("random+search=0 random --game splendor", "`+search=0` needs a number"),
        ("random random+search=many --game splendor", "`+search=many` needs a number"),
        ("random+searching random --game splendor", "no player `random+searching`"),
        ("scriptd+search random --game splendor", "no player `scriptd`"),
        ("random random", "give --deck"),
        ("random random --game splendor --deck lucario", "--deck is for Pokémon"),
        ("random random --game splendor --opponent-deck lucario", "--opponent-deck is for"),
    ] {
        let (succeeded, _, stderr) =
            tcg(&Vec::from_iter(["arena"].into_iter().chain(line.split(' '))));
        assert!(!succeeded && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn an_unknown_player_is_named() {
    let (succeeded, _, stderr) = tcg(&["arena", "scriptd", "random", "--deck", "dragapult"]);
    assert!(!succeeded && stderr.contains("no player `scriptd`"), "{stderr}");
}

#[test]
fn official_games_are_scored_for_the_first_player_with_forfeits_apart() {
    if tcg_kaggle::Referee::new().is_err() {
        return;
    }
    let play = |first, second| {
        let options = ["--deck", "dragapult", "--games", "12", "--official", "--no-prover"];
        tcg(&[&["arena", first, second], &options[..]].concat()).1
    };
    let report = play("scripted", "random");
    assert!(report["wins"].as_u64() >= Some(8) && report["errors"] == 0, "{report}");

    let agent = tempfile::tempdir().unwrap();
    std::fs::write(agent.path().join("main.py"), "raise SystemExit('broken')").unwrap();
    let agent = agent.path().to_str().unwrap();
    let report = play(agent, "scripted");
    assert!(report["errors"] == 12 && report["losses"] == 0, "{report}");
    let listed =
        serde_json::json!([{ "player": agent, "kind": "crash", "games": 12, "example": "broken" }]);
    assert_eq!(report["forfeits"], listed);
}
