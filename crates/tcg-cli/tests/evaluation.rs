//! `arena`'s findings, `tournament`, and `deck rank`, `swap` and `tune`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tcg_game::{Encode, Seed};
use tcg_net::{Net, Size, Stored};
use tcg_review::{Outcome, SavedGame};
use tempfile::{TempDir, tempdir};

/// Four Dreepy for Energy that the deck cannot use.
const RUIN: &str = "--remove 4_Dreepy --add 4_Water_Energy";

/// Runs a line in a folder. `_` stands for a space within an argument.
fn attempt(folder: &TempDir, line: &str) -> std::process::Output {
    let args = line.split(' ').map(|word| word.replace('_', " "));
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tcg"));
    command.args(args).current_dir(folder).output().unwrap()
}

fn text(folder: &TempDir, line: &str) -> String {
    let output = attempt(folder, line);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run(folder: &TempDir, line: &str) -> Value {
    serde_json::from_str(&text(folder, &format!("{line} --json"))).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn games(scored: &Value) -> f64 {
    ["wins", "losses", "draws", "errors"].iter().map(|key| number(&scored[key])).sum()
}

fn write_field(folder: &TempDir) {
    let deck = |(name, share)| format!("[[deck]]\nfrom = '{name}'\nshare = {share}\n");
    let decks = [("kangaskhan", 20), ("lucario", 50), ("alakazam", 30)].map(deck).concat();
    fs::write(folder.path().join("field.toml"), format!("format = 1\n{decks}")).unwrap();
}

#[test]
fn every_game_is_counted_once_by_who_went_first_and_by_cause_and_chosen_ones_are_saved() {
    let folder = tempdir().unwrap();
    let arena = "arena random random --deck dragapult --opponent-deck lucario --games 200";
    let report = run(&folder, &format!("{arena} --save out --save-only missed-win,no-pokemon"));
    let [first, second] = ["going_first", "going_second"].map(|key| &report[key]);
    assert!(games(first) + games(second) == 200.0 && games(first) > 0.0 && games(second) > 0.0);
    assert_eq!(number(&first["wins"]) + number(&second["wins"]), number(&report["wins"]));
    for (causes, total) in [("losses_by_cause", "losses"), ("wins_by_cause", "wins")] {
        let counts = report[causes].as_object().unwrap().values();
        assert_eq!(counts.map(number).sum::<f64>(), number(&report[total]));
    }

    let files = fs::read_dir(folder.path().join("out")).unwrap();
    let saved = Vec::from_iter(files.map(|it| SavedGame::read(&it.unwrap().path()).unwrap()));
    let missed = saved.iter().filter(|game| game.missed_win.is_some()).count();
    let causes = &report["losses_by_cause"];
    assert!(missed > 0 && causes["missed_win"] == missed, "{causes}");
    assert_eq!(causes["no_pokemon"], saved.len() - missed);
    for game in saved {
        let Outcome::WonBy(winner, _) = game.outcome else { panic!() };
        assert!(game.decks[1 - winner].contains(&119), "Dreepy's deck lost");
        assert_eq!(game.positions().count(), game.steps.len() + 1);
    }
    assert_eq!(run(&folder, &format!("{arena} --save out --save-most 3"))["saved"]["games"], 3);
}

#[test]
fn a_sequential_match_stops_when_it_knows_and_says_when_it_does_not() {
    let folder = tempdir().unwrap();
    let clear = run(&folder, "arena random scripted --deck lucario --sequential --games 100000");
    assert!(clear["verdict"] == "worse" && games(&clear) == 50.0, "{clear}");
    let even = text(&folder, "arena random random --deck lucario --sequential --margin 10");
    assert!(even.lines().next().unwrap().ends_with(": not decided"), "{even}");
}

#[test]
fn a_best_of_three_counts_series_and_their_games() {
    let report =
        run(&tempdir().unwrap(), "arena random random --game splendor --best-of 3 --games 40");
    assert!(games(&report) == 40.0 && (81.0..120.0).contains(&games(&report["single_games"])));
}

#[test]
fn a_tournament_rates_its_entries_and_plays_no_game_twice() {
    let folder = tempdir().unwrap();
    let first = run(&folder, "tournament random scripted --deck lucario --games 20");
    assert_eq!(
        [&first["played"], &first["entries"][0]["name"]],
        [&json!(20), &json!("scripted@lucario")]
    );
    let line = "tournament scripted@dragapult scripted random random --deck lucario --games 40";
    let more = run(&folder, line);
    assert_eq!([&more["played"], &more["reused"]], [6 * 40 - 20, 20]);
    let (best, worst) = (&more["entries"][0], &more["entries"][3]);
    for ratings in ["bradley_terry", "trueskill"] {
        assert!(number(&best[ratings]["low"]) > number(&worst[ratings]["high"]), "{more}");
    }
    assert_eq!(more["matchups"][0][3]["wins"], more["matchups"][3][0]["losses"]);
    let again = run(&folder, line);
    assert!(again["played"] == 0 && again["entries"] == more["entries"]);
    let kept = fs::read(folder.path().join("runs/results.tournament.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&kept).unwrap(), again);
}

#[test]
fn a_policy_is_known_by_its_contents() {
    let folder = tempdir().unwrap();
    let net = Net::new(Size::Tiny.settings(), splendor::Encoder::new().schema()).unwrap();
    let write = |name: &str, seed| {
        let policy = Stored::new(net.clone(), net.random_weights(Seed(seed)));
        policy.save(&folder.path().join(name)).unwrap();
    };
    let reused = |name| {
        run(&folder, &format!("tournament {name} random --game splendor --games 2"))["reused"]
            .clone()
    };
    write("a.safetensors", 1);
    write("b.safetensors", 1);
    assert_eq!([reused("a.safetensors"), reused("b.safetensors")], [0, 2]);
    write("a.safetensors", 2);
    assert_eq!([reused("a.safetensors"), reused("b.safetensors+search=2")], [0, 0]);
}

#[test]
fn an_agents_forfeits_are_listed_apart_and_its_games_have_causes() {
    if tcg_kaggle::Referee::new().is_err() {
        return;
    }
    let folder = tempdir().unwrap();
    let write = |name: &str, answer: &str| {
        let ids = tcg_decks::load("dragapult").unwrap().cards().map(|card| card.number());
        fs::create_dir_all(folder.path().join(name)).unwrap();
        let code = format!("def agent(obs):\n    return {answer} if obs.select else {ids:?}\n");
        fs::write(folder.path().join(name).join("main.py"), code).unwrap();
    };
    write("bot", "1 / 0");
    let broken = run(&folder, "arena scripted bot --deck lucario --games 2");
    assert_eq!([&broken["errors"], &broken["forfeits"][0]["games"], &broken["wins"]], [2, 2, 0]);
    let line = "tournament scripted@lucario bot --games 2";
    let unrated = &run(&folder, line)["entries"][1];
    assert!(unrated["forfeited"] == 2 && unrated["bradley_terry"].is_null(), "{unrated}");

    write("bot", "list(range(obs.select.maxCount))");
    assert_eq!([0, 1].map(|_| run(&folder, line)["played"].clone()), [2, 0]);
    let report = run(&folder, "arena scripted bot --deck lucario --games 4 --no-prover");
    assert_eq!(games(&report["going_first"]) + games(&report["going_second"]), 4.0);
    let causes = &report["wins_by_cause"];
    assert!(
        number(&causes["prizes"]) + number(&causes["no_pokemon"]) > 0.0 && causes["other"] == 0
    );
}

#[test]
fn a_rank_names_each_opposing_agent_and_the_share_that_was_tested() {
    let folder = tempdir().unwrap();
    write_field(&folder);
    let replays = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../replays");
    std::os::unix::fs::symlink(replays, folder.path().join("replays")).unwrap();
    let line = "deck rank random@dragapult dragapult --field field.toml --top 2 --games 40 \
                --player scripted --pilot random@alakazam --replays replays";
    let report = run(&folder, line);
    let best = &report["decks"][0];
    assert!(best["player"] == "scripted" && number(&best["equilibrium"]) > 0.99, "{report}");
    let rows = best["matchups"].as_array().unwrap();
    let opponents = Value::from_iter(rows.iter().map(|row| row["opponent"].clone()));
    assert_eq!(opponents, json!(["scripted", "random", null]));
    let [lucario, alakazam] = [0, 1].map(|at| number(&rows[at]["result"]["score"]));
    let score = (50.0 * lucario + 30.0 * alakazam) / 80.0;
    assert!((number(&best["score"]) - score).abs() < 1e-9);
    assert!(rows.iter().any(|row| number(&row["replays"]["games"]) > 0.0), "{best}");
    let printed = text(&folder, line);
    assert!(printed.contains(&format!("{:.1}% over 80% of the field", 100.0 * score)), "{printed}");
    assert!(printed.contains("untested") && printed.contains("0 played now, and 160"), "{printed}");
}

#[test]
fn a_swap_finds_a_planted_bad_change_and_no_change_in_the_same_list() {
    let folder = tempdir().unwrap();
    let bad = run(&folder, &format!("deck swap dragapult {RUIN} --sequential"));
    assert!(bad["verdict"] == "worse" && number(&bad["high"]) < 0.0, "{bad}");
    let same = run(&folder, "deck swap dragapult dragapult --games 100");
    assert!(same["verdict"] == "not_decided" && same["gain"] == 0.0, "{same}");
    assert_eq!(same["before"], same["after"]);
}

#[test]
fn tuning_repairs_a_deck_of_one_pokemon_and_writes_it_only_once_confirmed() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("thin.txt"), "1 Dreepy TWM 128\n59 Psychic Energy").unwrap();
    let tune = |card| {
        format!("deck tune thin.txt --player random --try {card} --games 3000 --out new.csv")
    };
    assert_eq!(run(&folder, &tune("Metal_Energy"))["confirmed"], false);
    assert!(!folder.path().join("new.csv").exists());
    let report = run(&folder, &tune("119"));
    assert_eq!(report["confirmed"], true, "{report}");
    assert_eq!(run(&folder, "deck check new.csv")["ids"], report["ids"]);
    assert!(!attempt(&folder, &tune("119")).status.success());
}

#[test]
fn wrong_requests_are_named() {
    let folder = tempdir().unwrap();
    write_field(&folder);
    for (line, message) in [
        ("arena random random --deck lucario --best-of 2", "odd number"),
        ("arena random random --game splendor --save out", "--save is for Pokémon"),
        ("tournament random scripted", "random needs a deck"),
        ("tournament random@lucario", "two entries"),
        ("tournament random@lucario random --game splendor", "not for --game splendor"),
        ("tournament random scripted --deck lucario --results field.toml", "not a file of results"),
        ("deck rank --pilot random@pikachu", "no deck `pikachu`"),
        ("deck rank --opponent none", "no deck of the field has a player"),
        ("deck swap dragapult --remove Dreepy_x2 --add Water_Energy", "2 cards are removed and 1"),
        ("deck swap lucario --remove Water_Energy --add 119", "too few copies"),
        ("deck swap dragapult --remove Drakloak --add Dreepy", "not legal"),
        ("deck swap dragapult --remove Drakloak --add Eevee", "`Eevee` could be"),
        ("deck tune lucario --keep 119", "no Dreepy"),
    ] {
        let output = attempt(&folder, line);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && stderr.contains(message), "{line}: {stderr}");
    }
}
