//! The `train` command: stopping, resuming and refusing.
#![cfg(all(feature = "train", unix))]

#[cfg(feature = "mpi")]
mod cluster;
mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use support::{command, tcg};
use tcg_learn::Recipe;
use tempfile::TempDir;

const QUICK: &str = "
    cloning = { games = 4, passes = 1 }
    cpu = { games_per_actor = 16, iteration_moves = 256, minibatch = 128 }
    measure = { time_share = 0, games = 2, final_games = 2 }";

/// A folder for a run of a quick recipe.
struct Place {
    _folder: TempDir,
    recipe: String,
    out: String,
}

impl Place {
    fn new() -> Place {
        let folder = tempfile::tempdir().unwrap();
        let [recipe, out] =
            ["quick.toml", "run"].map(|it| folder.path().join(it).display().to_string());
        fs::write(&recipe, QUICK).unwrap();
        Place { _folder: folder, recipe, out }
    }

    fn args<'a>(&'a self, deck: &'a str, more: &[&'a str]) -> Vec<&'a str> {
        [&["train", "--deck", deck, "--recipe", &self.recipe, "--out", &self.out], more].concat()
    }

    /// Starts a long run, and returns once it has made an update.
    fn start(&self) -> Child {
        let mut command = command(&self.args("dragapult", &["--device", "cpu", "--minutes", "5"]));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("entropy")), "it ended before an update");
        child
    }

    fn train_to(&self, moves: u64) -> Value {
        let moves = moves.to_string();
        let (succeeded, report, stderr) =
            tcg(&self.args("dragapult", &["--device", "cpu", "--moves", &moves]));
        assert!(succeeded, "{stderr}");
        report
    }

    /// The log's entry for the start of each call.
    fn calls(&self) -> Vec<Value> {
        let log = fs::read_to_string(Path::new(&self.out).join("log.jsonl")).unwrap();
        let entries = log.lines().map(|line| line.parse::<Value>().unwrap());
        entries.filter(|entry| entry["event"] == "started").collect()
    }
}

#[test]
fn a_run_leaves_players_and_no_other_command_resumes_it() {
    let place = Place::new();
    let report = place.train_to(600);
    assert!(report["moves"] == 600 && report["device"] == "cpu");
    assert!(report["moves_per_s"].as_f64() > Some(0.0) && report["cloning"].is_null());
    let [policy, start] = ["policy", "start"].map(|key| report[key].as_str().unwrap());
    let play = |player, threads| {
        let options = ["--deck", "dragapult", "--games", "52", "--threads", threads];
        let report = tcg(&[&["arena", player, start], &options[..]].concat()).1;
        ["wins", "losses", "draws"].map(|key| report[key].as_u64().unwrap())
    };
    assert_eq!(play(policy, "1"), play(&place.out, "8"));
    assert_eq!(play("default", "1"), play(start, "2"));

    let (succeeded, _, stderr) = tcg(&place.args("lucario", &["--device", "cpu"]));
    assert!(!succeeded && stderr.contains("--deck was dragapult and is now lucario"), "{stderr}");
    assert!(place.train_to(600)["moves"] == 600 && place.calls().len() == 1);
}

#[test]
fn a_run_from_scratch_clones_first_and_default_has_one_size() {
    let run =
        |more: &[&str]| tcg(&Place::new().args("lucario", &[&["--moves", "0"], more].concat()));
    for untrained in [["--from", "scratch"], ["--net", "small"]] {
        assert!(run(&untrained).1["cloning"]["accuracy"].is_f64());
    }
    assert!(
        run(&["--from", "default", "--net", "small"]).2.contains("but the --from policy is tiny")
    );
}

#[test]
fn a_trained_start_is_refined_and_a_clone_gets_the_default_recipe() {
    for (start, recipe) in [
        (&[][..], "refine"),
        (&["--net", "tiny"], "refine"),
        (&["--from", "default"], "refine"),
        (&["--from", "scratch"], "default"),
        (&["--net", "small"], "default"),
    ] {
        let out = Place::new();
        let run = ["train", "--deck", "lucario", "--minutes", "0.01", "--out", &out.out];
        let (_, _, stderr) = tcg(&[&run, start].concat());
        let used = Recipe::load(&Path::new(&out.out).join("recipe.toml")).expect(&stderr);
        assert_eq!(used, Recipe::load(recipe.as_ref()).unwrap(), "{start:?}");
    }
}

#[test]
fn splendor_learns_by_ppo_and_from_search_and_is_no_pokemon_player() {
    for method in ["", "search.simulations = 4"] {
        let place = Place::new();
        fs::write(&place.recipe, format!("{QUICK}\n{method}")).unwrap();
        for moves in [300, 600] {
            let run =
                ["--recipe", &place.recipe, "--out", &place.out, "--moves", &moves.to_string()];
            let (_, report, stderr) = tcg(&[&["train", "--game", "splendor"], &run[..]].concat());
            assert_eq!(report["moves"], moves, "{stderr}");
        }
        let player = format!("{}+search=4", place.out);
        let play =
            |game: [&str; 2]| tcg(&["arena", &player, "random", "--games", "2", game[0], game[1]]);
        assert_eq!(play(["--game", "splendor"]).1["errors"], 0);
        let (succeeded, _, stderr) = play(["--deck", "lucario"]);
        assert!(!succeeded && stderr.contains("splendor"), "{stderr}");
    }
}

#[test]
fn after_ctrl_c_the_same_command_resumes_with_every_move() {
    let place = Place::new();
    let child = place.start();
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    let stopped = child.wait_with_output().unwrap();
    let moves =
        serde_json::from_slice::<Value>(&stopped.stdout).unwrap()["moves"].as_u64().unwrap();
    assert!(!stopped.status.success() && moves > 0);
    assert_eq!(place.train_to(moves + 100)["moves"], moves + 100);
    assert_eq!(place.calls()[1]["moves"], moves);
}

#[test]
fn a_run_is_locked_until_it_is_killed_and_then_resumes_on_new_seeds() {
    let place = Place::new();
    let mut child = place.start();
    let (succeeded, _, stderr) = tcg(&place.args("dragapult", &["--device", "cpu"]));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!succeeded && stderr.contains("another process is training"), "{stderr}");

    let start = || fs::read(Path::new(&place.out).join("start.safetensors")).unwrap();
    let cloned = start();
    // What a kill in the middle of a save leaves.
    fs::write(Path::new(&place.out).join("checkpoint.safetensors.partial"), "half").unwrap();
    let mut child = place.start();
    child.kill().unwrap();
    child.wait().unwrap();
    let calls = place.calls();
    assert!(calls[1]["resumed"] == true && calls[0]["seed"] != calls[1]["seed"]);
    assert!(start() == cloned, "it cloned again");
}

#[test]
fn a_generalist_is_specialised_to_a_matchup_and_then_exploited() {
    let [general, special, exploiter] = [(); 3].map(|()| Place::new());
    fs::write(&general.recipe, format!("base = 'generalist'\nppo.critic = true\n{QUICK}")).unwrap();
    let (succeeded, _, stderr) = tcg(&general.args("lucario", &[]));
    assert!(!succeeded && stderr.contains("takes no --deck"), "{stderr}");
    let train = |args: &[&str]| {
        let (succeeded, report, stderr) =
            tcg(&[args, &["--device", "cpu", "--moves", "300"]].concat());
        assert!(succeeded && report["moves"] == 300, "{stderr}");
        report
    };
    train(&["train", "--recipe", &general.recipe, "--out", &general.out]);

    let pilot = format!("alakazam={}", general.out);
    let matchup = ["--from", &general.out, "--opponent-deck", "alakazam", "--pilot", &pilot];
    let report = train(&special.args("lucario", &matchup));
    let names = report["opponents"].as_array().unwrap().iter().map(|it| it["name"].as_str());
    assert!(report["cloning"].is_null() && names.flatten().eq(["itself", "anchor", "alakazam"]));
    let (_, _, stderr) = tcg(&special.args("lucario", &["--from", &general.out]));
    assert!(stderr.contains("--field was alakazam and is now the built-in decks"), "{stderr}");

    // It starts as a copy of its target, and in a mirror a copy wins one game of each pair.
    let report = train(&exploiter.args("lucario", &["--against", &special.out]));
    assert_eq!(report["start_against_target"]["score"], 0.5);
    assert!(report["against_target"]["low"].is_f64() && report["opponents"][0]["share"] == 1.0);
}

#[test]
fn a_league_that_is_killed_goes_on_from_the_turn_that_it_was_in() {
    let place = Place::new();
    let args = |moves| {
        let options = ["--recipe", &place.recipe, "--out", &place.out, "--moves", moves];
        [&["league", "lucario", "alakazam", "--device", "cpu"], &options[..]].concat()
    };
    let mut child =
        command(&args("10000000")).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("entropy")), "it ended before an update");
    let (_, _, stderr) = tcg(&args("300"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(stderr.contains("another process is training"), "{stderr}");

    let (succeeded, report, stderr) = tcg(&args("300"));
    assert!(succeeded && stderr.starts_with("Round 1 of 1: lucario"), "{stderr}");
    for (at, name) in ["lucario", "alakazam"].into_iter().enumerate() {
        let deck = &report["decks"][at];
        assert!(deck["name"] == name && deck["moves"].as_u64() >= Some(300), "{report}");
        assert!(deck["against_start"]["score"].is_f64(), "{report}");
    }
    assert_eq!(tcg(&args("300")).1, report);
}

#[test]
fn cuda_that_cannot_run_is_an_error_with_a_reason() {
    let place = Place::new();
    let mut command = command(&place.args("dragapult", &["--device", "cuda"]));
    // On a machine with a GPU, this hides it.
    let output = command.env("CUDA_VISIBLE_DEVICES", "").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && stderr.contains("CUDA cannot be used: "), "{stderr}");
    assert!(!Path::new(&place.out).exists());
}

#[test]
fn an_imported_set_teaches_what_its_episodes_do_and_its_teachers_belong_to_the_run() {
    let (episodes, folder) = ("../../replays", tempfile::tempdir().unwrap());
    let set = folder.path().to_str().unwrap();
    assert!(tcg(&["replays", "import", episodes, "--out", set]).0);
    let clone = |place: &Place, replays, more: &[&str]| {
        let args = [&["--device", "cpu", "--moves", "0", "--replays", replays], more].concat();
        tcg(&place.args("dragapult", &args))
    };
    let place = Place::new();
    let (succeeded, _, stderr) = clone(&place, set, &["--min-rating", "1000"]);
    assert!(!succeeded && stderr.contains("seats: unrated"), "{stderr}");

    let (raw, imported) = (clone(&Place::new(), episodes, &[]).1, clone(&place, set, &[]).1);
    assert_eq!(raw["replays"], imported["replays"]);
    let attacks = |report: &Value| report["cloning"]["kinds"]["Attack"]["decisions"].as_u64();
    assert!(attacks(&raw) > Some(0) && attacks(&raw) == attacks(&imported), "{raw}");
    let (succeeded, _, stderr) = clone(&place, set, &["--result", "won"]);
    assert!(!succeeded && stderr.contains("--result was none and is now won"), "{stderr}");
}

#[test]
fn a_run_accounts_for_its_time() {
    let time = &Place::new().train_to(600)["time"];
    let seconds = |lane: &str, part: &str| time[lane][part].as_f64().unwrap();
    for part in ["playing", "inference", "waiting"] {
        assert!(seconds("actors", part) > 0.0, "{time}");
    }
    assert!(seconds("learner", "learning") > 0.0 && seconds("learner", "waiting") > 0.0, "{time}");
    assert_eq!(seconds("learner", "exchange"), 0.0);
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_gives_advice_and_leaves_a_whole_policy() {
    let place = Place::new();
    let recipe = "base = 'bench'\nmeasure.games = 2\ncpu.games_per_actor = 100_000";
    fs::write(&place.recipe, recipe).unwrap();
    let options = ["--device", "cpu", "--threads", "1", "--json"];
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -d 800000 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_tcg")]);
    let output = limited.args(place.args("dragapult", &options)).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && !errors.contains("panicked"), "{errors}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["error"].as_str().unwrap().contains("games_per_actor"), "{errors}");
    assert!(tcg(&["arena", &place.out, "random", "--deck", "dragapult", "--games", "2"]).0);
}
