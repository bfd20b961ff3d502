use std::process::Command;

use tcg_kaggle::{Agent, KaggleError, Rehearsal, rehearse};

use crate::write_agent;

fn rehearsal(code: &str) -> Result<Rehearsal, String> {
    let folder = tempfile::tempdir().unwrap();
    write_agent(folder.path(), code);
    let mut tar = Command::new("tar");
    tar.args(["czf", "a.tar.gz", "./main.py", "deck.csv"]).current_dir(&folder);
    assert!(tar.status().unwrap().success());
    rehearse(&folder.path().join("a.tar.gz")).map_err(|error| error.to_string())
}

fn is_fetched() -> bool {
    tcg_cache::loader_imports().unwrap().exists()
}

#[test]
fn a_sound_agent_passes_with_an_empty_environment_in_another_folder() {
    if is_fetched() {
        let code = "assert 'PATH' not in os.environ and not os.path.exists('deck.csv')";
        let passed = rehearsal(code).unwrap();
        assert!(passed.games >= 2 && passed.calls > 10 && passed.memory_bytes > 1 << 20);
    }
}

#[test]
fn what_kaggle_would_refuse_is_refused() {
    let (agent, helper) = ("def agent(obs): return legal(obs)\n", "def helper(x): return [0]\n");
    for (code, reason) in [
        (format!("HERE = __file__\n{agent}"), "__file__"),
        (format!("{agent}{helper}"), "last callable"),
        (format!("{agent}{helper}{agent}"), "last callable"),
        ("def agent(obs): return [99] if obs.step else legal(obs)".into(), "illegal answer"),
    ] {
        if is_fetched() {
            let error = rehearsal(&code).unwrap_err();
            assert!(error.contains(reason), "{error}");
        }
    }
}

#[test]
fn an_agent_may_not_write_in_its_folder() {
    if is_fetched() {
        let error = rehearsal("open(sys.path[-1] + '/notes.txt', 'w').close()").unwrap_err();
        assert!(error.contains("notes.txt"), "{error}");
    }
}

#[test]
fn a_file_that_is_no_agent_or_too_large_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(Agent::open(folder.path()), Err(KaggleError::NoMain(_))));
    let path = folder.path().join("a.tar.gz");
    let file = std::fs::File::create(&path).unwrap();
    file.set_len(100).unwrap();
    assert!(rehearse(&path).unwrap_err().to_string().starts_with("cannot unpack"));
    file.set_len(198 << 20).unwrap();
    assert!(matches!(rehearse(&path), Err(KaggleError::TooLarge(_))));
}
