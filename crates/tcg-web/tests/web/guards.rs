use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::json;

use crate::support::{REPLAYS, Site, lineup};

#[test]
fn only_this_machines_own_page_is_answered() {
    let site = Site::new(&[]);
    let own = &site.host;
    assert!(own.starts_with("127.0.0.1:"));
    for (headers, expected) in [
        (format!("Host: {own}"), 200),
        (format!("Host: {own}\nOrigin: http://{own}"), 200),
        ("Host: localhost:9000\nOrigin: http://localhost:9000".into(), 200),
        ("Accept: */*".into(), 403),
        ("Host: rebound.test".into(), 403),
        ("Host: localhost.rebound.test:80".into(), 403),
        ("Host: localhost:80@rebound.test".into(), 403),
        (format!("Host: {own}\nOrigin: http://other.test"), 403),
        (format!("Host: {own}\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {own}\nOrigin: null"), 403),
    ] {
        for (request, body) in [("GET /", ""), ("POST /api/catalogue", "{}")] {
            let head = format!("{request} HTTP/1.1\n{headers}\nContent-Length: {}", body.len());
            let (status, headers, _) = site.send(&head, body.as_bytes());
            assert_eq!(status, expected, "{head}");
            assert!(headers.contains("content-security-policy: default-src 'self'"));
        }
    }
    // Other sites can make a browser send a GET with no Origin.
    assert_eq!(site.send(&format!("GET /api/catalogue HTTP/1.1\nHost: {own}"), b"").0, 405);
    assert_eq!(site.send(&format!("GET /../Cargo.toml HTTP/1.1\nHost: {own}"), b"").0, 404);
    let huge = format!("POST /api/start HTTP/1.1\nHost: {own}\nContent-Length: 99999999999");
    assert_eq!(site.send(&huge, b"").0, 413);
}

#[test]
fn no_file_outside_the_given_folders_is_read() {
    let top = tempfile::tempdir().unwrap();
    let [given, outside] = ["given", "given-not"].map(|name| top.path().join(name));
    let files = ["game.json.zst", "log.jsonl", "meta.json", "policy.safetensors"];
    for folder in [&given, &outside] {
        fs::create_dir(folder).unwrap();
        fs::copy(Path::new(REPLAYS).join("gear-coating.json.zst"), folder.join(files[0])).unwrap();
        for file in &files[1..] {
            fs::write(folder.join(file), r#"{"format":1,"archetypes":[],"matchups":[]}"#).unwrap();
        }
    }
    let [linked_folder, linked_files] = ["folder", "files"].map(|name| given.join(name));
    symlink(&outside, &linked_folder).unwrap();
    fs::create_dir(&linked_files).unwrap();
    files.iter().for_each(|it| symlink(outside.join(it), linked_files.join(it)).unwrap());

    let site = Site::new(&[&given]);
    let refusals = |folder: &Path| {
        let setup = json!({ "game": "splendor", "first": true });
        let calls = [
            ("review_file", json!({ "path": folder.join(files[0]) })),
            ("run", json!({ "path": folder, "from": 0 })),
            ("table", json!({ "path": folder.join(files[2]) })),
            ("start", json!({ "setup": setup, "lineup": lineup(folder.to_str().unwrap()) })),
        ];
        calls.map(|(call, with)| site.call(call, with).is_err_and(|it| it.contains("was given")))
    };
    assert_eq!(refusals(&given), [false; 4]);
    for folder in [&outside, &given.join("../given-not"), &linked_folder, &linked_files] {
        assert_eq!(refusals(folder), [true; 4], "{folder:?}");
    }
    let catalogue = site.call("catalogue", json!({})).unwrap();
    assert_eq!(catalogue["games"], json!([given.join(files[0])]));
    assert_eq!(catalogue["runs"], json!([given]));
    assert_eq!(catalogue["players"]["pokemon"], json!([given, "scripted", "random"]));
}

#[test]
fn a_growing_log_is_read_by_whole_lines() {
    let run = tempfile::tempdir().unwrap();
    let site = Site::new(&[run.path()]);
    let read = |text: &str, from| {
        fs::write(run.path().join("log.jsonl"), text).unwrap();
        let read = site.call("run", json!({ "path": run.path(), "from": from })).unwrap();
        (read["events"].clone(), read["next"].as_u64().unwrap())
    };
    assert_eq!(read("{\"a\":1}\n{\"a\"", 0), (json!([{ "a": 1 }]), 8));
    assert_eq!(read("{\"a\":1}\n{\"a\":2}\n{\"cut\n", 8), (json!([{ "a": 2 }]), 22));
    assert_eq!(read("{\"b\":1}\n", 22), (json!([{ "b": 1 }]), 8));
}
