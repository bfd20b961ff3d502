//! `tcg replays import`, as a script sees it.

mod support;

use serde_json::json;
use support::tcg;

const REPLAYS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays");

#[test]
fn only_what_is_new_is_counted_and_an_empty_result_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let (succeeded, first, _) = tcg(&["replays", "import", REPLAYS, "--out", &path("set")]);
    assert!(succeeded && first["decisions"].as_u64() > Some(1000), "{first}");
    assert_eq!((&first["games"], &first["skipped"]), (&first["episodes"], &json!({})));

    let (succeeded, second, _) = tcg(&["replays", "import", "--out", &path("set")]);
    assert!(succeeded && ["episodes", "games", "decisions"].iter().all(|&key| second[key] == 0));
    assert_eq!(second["skipped"], json!({ "already_imported": first["episodes"] }));
    assert_eq!(second["set"], first["set"]);

    std::fs::write(path("page.json"), "<html>").unwrap();
    let (succeeded, none, _) = tcg(&["replays", "import", &path("page.json"), "--out", &path("b")]);
    assert_eq!((succeeded, &none["skipped"]), (false, &json!({ "not_json": 1 })));
}
