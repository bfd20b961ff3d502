use std::fs;
use std::time::Duration;

use tcg_kaggle::{Agent, Ending, Entrant, FaultKind, Played, Referee};
use tcg_session::{Mind, Settings};

use crate::write_agent;

fn referee() -> Option<Referee> {
    let is_fetched = tcg_cache::SIMULATOR.library().unwrap().exists();
    is_fetched.then(|| Referee::new().unwrap().keeping_episodes(true))
}

/// `scripted` in seat 0, and the agent in seat 1.
fn play(referee: &Referee, code: &str) -> Played {
    let folder = tempfile::tempdir().unwrap();
    write_agent(folder.path(), code);
    let ours = Entrant::Ours {
        deck: tcg_decks::load("lucario").unwrap(),
        mind: Mind::Rules(&tcg_agent::Scripted),
        settings: Settings { prover: false, ..Settings::default() },
    };
    referee.play([&ours, &Entrant::Agent(&Agent::open(folder.path()).unwrap())]).unwrap()
}

/// The saved game, as our importer of Kaggle's episodes reads it.
fn read_back(played: Played) -> Result<tcg_cabt::Recording, tcg_cabt::Skip> {
    let folder = tempfile::tempdir().unwrap();
    played.episode.unwrap().save(folder.path(), "game", ["ours", "theirs"]).unwrap();
    let mut episode = tcg_cabt::Episode::read(&folder.path().join("game.json"))?;
    assert_eq!((episode.games.len(), &*episode.teams[1]), (1, "theirs"));
    Ok(episode.games.remove(0))
}

#[test]
fn a_noisy_agent_gets_what_kaggle_gives_and_its_game_reads_back() {
    let Some(referee) = referee() else { return };
    let played = play(
        &referee,
        "assert '__file__' not in globals() and sys.stdin.read() == ''
def agent(obs, config):
    print('[0]'); os.write(1, b'\\xff' * 70000)
    assert 500 < obs.remainingOverageTime <= 600 and config.version == 2
    assert obs.step == 0 or len(obs['search_begin_input']) > 10
    return {'action': legal(obs)} if obs.select else legal(obs)",
    );
    assert!(played.statuses[0].as_ref().unwrap().report.decisions > 0);
    assert!(played.statuses[1].is_none());
    let ending = match played.ending {
        Ending::WonBy(winner) => tcg_cabt::Ending::WonBy(winner),
        Ending::Draw => tcg_cabt::Ending::Draw,
        other => panic!("{other:?}"),
    };
    let game = read_back(played).unwrap();
    assert_eq!(game.ending(), ending);
    assert_eq!(tcg_cabt::follow(&game, |_, _| ()).unwrap(), game.frames.len() - 1);
}

#[test]
fn each_failure_is_that_agents_forfeit() {
    let Some(referee) = referee() else { return };
    let failing = |answer| format!("def agent(obs): return {answer} if obs.step else legal(obs)");
    for (code, kind, detail, began) in [
        (failing("1 / 0"), FaultKind::Crash, "ZeroDivisionError", true),
        (failing("os.abort()"), FaultKind::Crash, "SIGABRT", true),
        (failing("[99]"), FaultKind::Illegal, "no such option", true),
        (failing("{0}"), FaultKind::Illegal, "no list of indexes", true),
        ("import absent".into(), FaultKind::Crash, "No module named 'absent'", false),
        ("def agent(obs): return [1] * 59".into(), FaultKind::Illegal, "not 60 ids", false),
        ("def agent(obs): return [1] * 60".into(), FaultKind::Illegal, "no Basic", false),
    ] {
        let played = play(&referee, &code);
        let Ending::ForfeitedBy(1, fault) = &played.ending else { panic!("{:?}", played.ending) };
        assert!(fault.kind == kind && fault.detail.contains(detail), "{fault:?}");
        let ending = read_back(played).ok().map(|game| game.ending());
        assert_eq!(ending, began.then_some(tcg_cabt::Ending::ForfeitedBy(1)), "{code}");
    }
}

#[test]
fn a_hang_is_a_timeout_and_leaves_no_process() {
    let Some(referee) = referee() else { return };
    let note = tempfile::NamedTempFile::new().unwrap();
    let code = format!(
        "import subprocess
open({:?}, 'w').write(str(subprocess.Popen(['sleep', '100']).pid))
def agent(obs): return time.sleep(100) if obs.step else legal(obs)",
        note.path()
    );
    let ending = play(&referee.with_agents_clock(Duration::from_millis(100)), &code).ending;
    assert!(matches!(ending, Ending::ForfeitedBy(1, fault) if fault.kind == FaultKind::Timeout));
    // A process that has ended has no command line, whether or not it has been waited for.
    let command = format!("/proc/{}/cmdline", fs::read_to_string(note.path()).unwrap());
    assert_eq!(fs::read(command).unwrap_or_default(), b"");
}
