//! The `deck` and `cards` commands, as a script sees them.

use std::process::Command;

use serde_json::Value;

/// Whether it succeeded, the one JSON object that it printed, and its standard error.
fn tcg(args: &[&str]) -> (bool, Value, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tcg"));
    // Cargo sets this for tests, but the program must start without it.
    let output = command.env_remove("LD_LIBRARY_PATH").args(args).arg("--json").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), serde_json::from_slice(&output.stdout).expect(&stderr), stderr)
}

#[test]
fn deck_check_gives_sixty_ids() {
    let (succeeded, report, _) = tcg(&["deck", "check", "dragapult"]);
    assert!(succeeded);
    assert_eq!(report["ids"].as_array().unwrap().len(), 60);
}

#[test]
fn a_faulty_deck_fails_and_names_the_file_the_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, "56 Fire Energy\n4 Dracloak\n").unwrap();
    let (succeeded, report, stderr) = tcg(&["deck", "check", path.to_str().unwrap()]);
    assert!(!succeeded);
    assert!(stderr.contains("mine.txt") && stderr.contains("line 2: unknown card `Dracloak`"));
    assert!(stderr.contains(report["error"].as_str().unwrap()));
}

#[test]
fn cards_counts_the_pool_or_the_matches() {
    assert_eq!(tcg(&["cards"]).1["total"], 1431);
    let (_, report, _) = tcg(&["cards", "dragapult", "ex"]);
    assert_eq!([&report["total"], &report["implemented"], &report["cards"][0]["id"]], [1, 1, 121]);
}
