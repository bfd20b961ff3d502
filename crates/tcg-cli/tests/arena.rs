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
fn an_unknown_player_is_named() {
    let (succeeded, _, stderr) = tcg(&["arena", "scriptd", "random", "--deck", "dragapult"]);
    assert!(!succeeded && stderr.contains("no player `scriptd`"), "{stderr}");
}
