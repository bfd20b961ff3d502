//! `train` and `league` as several ranks of Open MPI on this machine.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tcg_game::Encode;
use tcg_net::Stored;

use super::{Place, QUICK};
use crate::support::tcg;

fn mpirun(ranks: usize, args: &[&str]) -> Command {
    let mut command = Command::new("mpirun");
    // Shared memory and the loopback interface, on however few cores.
    command.args(["--allow-run-as-root", "--oversubscribe", "--bind-to", "none"]);
    command.envs(
        [("pml", "ob1"), ("btl", "self,vader"), ("oob_tcp_if_include", "lo")]
            .map(|(name, value)| (format!("OMPI_MCA_{name}"), value)),
    );
    command.env("OMPI_MCA_mpi_yield_when_idle", "1");
    command.args(["-n", &ranks.to_string(), env!("CARGO_BIN_EXE_tcg")]).args(args);
    command.args(["--device", "cpu", "--json"]).stdin(Stdio::null());
    command
}

/// The one JSON object of a job that succeeds.
fn job(ranks: usize, args: &[&str]) -> Value {
    let output = mpirun(ranks, args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn with_recipe(text: &str) -> Place {
    let place = Place::new();
    fs::write(&place.recipe, text).unwrap();
    place
}

fn events(place: &Place, kind: &str) -> Vec<Value> {
    let log = fs::read_to_string(Path::new(&place.out).join("log.jsonl")).unwrap();
    let entries = log.lines().map(|line| line.parse::<Value>().unwrap());
    entries.filter(|entry| entry["event"] == kind).collect()
}

#[test]
fn two_ranks_keep_the_same_weights_from_different_games_and_any_number_resumes() {
    let everything = "ppo = { critic = true, advantage_share = 0.75 }
        league = { opponents = 'league', snapshot_every = 2 }
        policy = { promotion_every = 3, promotion_games = 2 }";
    let place = with_recipe(&format!("{QUICK}\n{everything}"));
    let report = job(2, &place.args("dragapult", &["--moves", "5001"]));
    assert_eq!((&report["moves"], &report["ranks"]), (&5001.into(), &2.into()));
    assert!(report["time"]["learner"]["exchange"].as_f64() > Some(0.0));
    assert_eq!(events(&place, "started").len(), 1, "only rank 0 writes");
    // Each update is on that share of both ranks' 256 moves.
    assert!(events(&place, "update")[0]["moves"].as_u64() >= Some(384));

    let comparisons = events(&place, "ranks");
    assert!(comparisons.len() > 1);
    for ranks in comparisons.iter().map(|event| &event["ranks"]) {
        assert_eq!(ranks[0]["weights"].as_str().unwrap(), ranks[1]["weights"]);
        assert_ne!(ranks[0]["games"], ranks[1]["games"]);
    }
    assert_ne!(comparisons[0]["ranks"][0]["weights"], comparisons[1]["ranks"][0]["weights"]);

    assert_eq!(place.train_to(5300)["moves"], 5300);
    // Two of the three ranks have nothing to learn from.
    assert_eq!(job(3, &place.args("dragapult", &["--moves", "5301"]))["moves"], 5301);
}

#[test]
fn two_ranks_compute_the_update_that_one_computes_from_the_same_lessons() {
    let start = |ranks, time_share| {
        // Each pass is one step, and time has no part in the learning rate.
        let place = with_recipe(&format!(
            "cloning = {{ games = 6, passes = 2, time_share = {time_share} }}
            cpu = {{ precision = 'fp32', cloning_minibatch = 10000 }}
            measure = {{ games = 2, final_games = 2 }}"
        ));
        let options = ["--from", "scratch", "--moves", "0", "--minutes", "100000"];
        job(ranks, &place.args("dragapult", &options));
        let path = Path::new(&place.out).join("start.safetensors");
        Stored::load(&path, tcg_features::Encoder::new().schema()).unwrap().weights
    };
    let (untrained, alone, together) = (start(1, "0.0"), start(1, "0.5"), start(2, "0.5"));
    let distance =
        |other: &[f32]| alone.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
    let (error, update) = (distance(&together), distance(&untrained));
    assert!(error < 0.02 * update, "{error} beside an update of {update}");
}

#[test]
fn a_rank_that_dies_ends_the_job_and_the_run_resumes() {
    let place = Place::new();
    let mut command = mpirun(2, &place.args("dragapult", &["--minutes", "5"]));
    let mut launcher = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(launcher.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("entropy")), "it ended before an update");

    let threads = fs::read_dir(format!("/proc/{}/task", launcher.id())).unwrap();
    let children = threads.map(|it| fs::read_to_string(it.unwrap().path().join("children")));
    let children = String::from_iter(children.map(Result::unwrap));
    let ranks = Vec::from_iter(children.split_whitespace());
    assert_eq!(ranks.len(), 2);
    assert!(Command::new("kill").args(["-KILL", ranks[1]]).status().unwrap().success());
    lines.for_each(drop);
    assert!(!launcher.wait().unwrap().success());
    assert!(events(&place, "finished").is_empty());

    let (is_ok, report, errors) = tcg(&place.args("dragapult", &["--minutes", "0.05"]));
    assert!(is_ok && errors.contains("Resuming"), "{report} {errors}");
}

#[test]
fn a_league_takes_its_turns_on_two_ranks() {
    let place = Place::new();
    let decks = ["league", "dragapult", "lucario", "--moves", "600"];
    let report = job(2, &[&decks[..], &["--recipe", &place.recipe, "--out", &place.out]].concat());
    let moves = Vec::from_iter(report["decks"].as_array().unwrap().iter().map(|it| &it["moves"]));
    assert_eq!(moves, [600, 600]);
}
