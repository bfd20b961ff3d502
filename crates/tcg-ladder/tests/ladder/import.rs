use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use flate2::Compression;
use flate2::read::GzEncoder;
use serde_json::json;
use tcg_ladder::{Counts, Date, Ending, Error, Rating};
use tempfile::tempdir;

use crate::support::{episode, game, import, read, replays, skipped, write, zip};

const TEAMS: [&str; 2] = ["left", "right"];
const MANIFEST: &str =
    "episode_id,create_time,avg_score,min_score\n7,2026-06-19T17:46:16.4,1100,1050";

fn text(id: u64) -> String {
    episode(id, TEAMS, &[&game("lopunny-lucario")]).to_string()
}

fn refusal(paths: &[&Path], set: &Path) -> Error {
    tcg_ladder::import(paths, set, &|_, _| ()).err().unwrap()
}

#[test]
fn every_packing_gives_the_same_games() {
    let folder = tempdir().unwrap();
    let game = game("lopunny-lucario");
    let json = episode(7, TEAMS, &[&game, &game]);
    let plain = json.to_string().into_bytes();
    let mut gzip = Vec::new();
    GzEncoder::new(&plain[..], Compression::fast()).read_to_end(&mut gzip).unwrap();
    let read = |name: &str, bytes: &[u8]| {
        let ladder = read(&write(folder.path().join(name), bytes));
        assert_eq!((skipped(&ladder), ladder.matches.len()), (vec![], 1), "{name}");
        ladder.matches[0].clone()
    };

    let expected = read("7.json", &plain);
    let mut answers = 0;
    tcg_cabt::follow(&game, |_, _| answers += 2).unwrap();
    let counts = expected.counts();
    assert_eq!((counts.games, counts.decisions + counts.forced), (2, answers));
    assert_eq!(expected.teams, Some(TEAMS.map(String::from)));
    for (name, bytes) in [
        ("indented.json", format!("\u{feff}{json:#}").replace('\n', "\r\n").into_bytes()),
        // Only the quick reader accepts this, so it shows that nothing has led to the slow one.
        ("skimmed.json", json.to_string().replace("\"note\":", "not JSON").into_bytes()),
        ("7.json.zst", zstd::bulk::compress(&plain, 1).unwrap()),
        ("7.json.gz", gzip.clone()),
        ("unpacked-by-a-browser.json.gz", plain.clone()),
        ("day.zip", zip(&[("day/7.json", &plain), ("__MACOSX/day/._7.json", b"\0")])),
        ("gzips.ZIP", zip(&[("7.json.gz", &gzip), ("notes.txt", b"")])),
    ] {
        assert_eq!(read(name, &bytes).games, expected.games, "{name}");
    }
}

#[test]
fn what_cannot_be_used_is_counted_by_reason() {
    let folder = tempdir().unwrap();
    let good = game("lopunny-lucario");
    let (mut unknown_card, mut wrong) = (good.clone(), good.clone());
    unknown_card.decks[0][0] = 99_999;
    wrong.frames[40].current.turn += 1;
    let zipped = zip(&[("9.json", text(9).as_bytes())]);
    let mut corrupt = zipped.clone();
    let directory = zipped.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    corrupt[directory + 16] ^= 1;
    for (name, bytes) in [
        ("1.json", text(1).into_bytes()),
        ("1-copy.json", text(1).into()),
        ("2.json", episode(2, TEAMS, &[&unknown_card]).to_string().into()),
        ("3.json", episode(3, TEAMS, &[&wrong, &good]).to_string().into()),
        ("4.json", text(4).replace("visualize", "other").into()),
        ("5.json", text(5)[..9999].into()),
        ("cut.zip", zipped[..9999].into()),
        ("corrupt.zip", corrupt),
        ("manifest.csv", "date,episodes".into()),
    ] {
        write(folder.path().join(name), bytes);
    }
    File::create(folder.path().join("vast.json")).unwrap().set_len(1 << 40).unwrap();

    let set = tempdir().unwrap();
    let imported = import(&[folder.path()], set.path());
    assert_eq!((imported.added.episodes, imported.added.games), (2, 2));
    let expected = [
        ("duplicate", 1),
        ("foreign", 1),
        ("no_frames", 1),
        ("rules_differ", 1),
        ("too_large", 1),
        ("truncated", 2),
        ("unimplemented_card", 1),
        ("unreadable", 1),
    ];
    assert_eq!(skipped(&imported.set), expected);
    // The result of a game counts for the meta even if its moves cannot be used.
    assert_eq!(read(set.path()).matches.len(), 3);
    let again = import(&[folder.path()], set.path());
    assert_eq!((again.added, again.rebuilt), (Counts::default(), 0));
}

#[test]
fn a_forfeit_is_nobodys_win() {
    let folder = tempdir().unwrap();
    let mut cut = game("lopunny-lucario");
    cut.frames.truncate(30);
    let mut json = episode(7, TEAMS, &[&cut]);
    json["statuses"] = json!(["DONE", "TIMEOUT"]);
    let played = &read(&write(folder.path().join("7.json"), json.to_string())).matches[0];
    assert_eq!((played.games[0].ending, played.counts().forfeits), (Ending::ForfeitedBy(1), 1));
}

#[test]
fn a_second_import_adds_nothing_and_a_broken_off_one_goes_on() {
    let folder = tempdir().unwrap();
    let (day, set) = (folder.path().join("day"), folder.path().join("set"));
    let first = write(day.join("1.json"), text(1));
    write(day.join("2.json"), text(2));
    let added = import(&[&first], &set).added;
    write(set.join("draft"), "what a kill left");

    let resumed = import(&[&day], &set);
    assert_eq!((resumed.added, skipped(&resumed.set)), (added, vec![("already_imported", 1)]));
    assert_eq!(read(&set).matches, read(&day).matches);
    let files = fs::read_dir(&set).unwrap().count();
    for paths in [&[&*day][..], &[&set], &[]] {
        assert_eq!(import(paths, &set).added, Counts::default());
    }
    assert_eq!(fs::read_dir(&set).unwrap().count(), files);

    let merged = folder.path().join("merged");
    assert_eq!(import(&[&set, &first], &merged).added.episodes, 2);
}

#[test]
fn a_manifest_counts_in_a_zip_beside_the_files_or_when_it_comes_later() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let described =
        |path: &Path| Vec::from_iter(read(path).matches.iter().map(|it| (it.date, it.rating)));
    let expected =
        [(Date::from_ymd_opt(2026, 6, 19), Some(Rating { mean: 1100.0, least: 1050.0 }))];
    let zipped = zip(&[("7.json", text(7).as_bytes()), ("manifest.csv", MANIFEST.as_bytes())]);
    assert_eq!(described(&write(path("day.zip"), zipped)), expected);

    let (file, set) = (write(path("day/7.json"), text(7)), path("set"));
    import(&[&file], &set);
    assert_eq!(described(&set), [(None, None)]);
    let manifest = write(path("day/manifest.csv"), MANIFEST);
    assert_eq!(described(&file), expected);
    assert_eq!(import(&[&manifest], &set).added, Counts::default());
    import(&[&write(path("elsewhere/7.json"), text(7))], &set);
    assert_eq!(described(&set), expected);
}

#[test]
fn other_files_a_second_writer_and_a_damaged_part_are_refused() {
    let folder = tempdir().unwrap();
    let (file, set) = (write(folder.path().join("7.json"), text(7)), folder.path().join("set"));
    assert!(matches!(refusal(&[&file], folder.path()), Error::NotASet(_)));
    assert!(matches!(refusal(&[&folder.path().join("absent")], &set), Error::Search(_)));
    assert!(matches!(refusal(&[], &set), Error::NoSources(_)) && !set.exists());
    let second_writer = |_, _| assert!(matches!(refusal(&[&file], &set), Error::Busy(_)));
    let added = tcg_ladder::import(&[&file], &set, &second_writer).unwrap().added;

    let part = set.join("000001.matches");
    let whole = fs::read(&part).unwrap();
    for (place, fault) in [(whole.len() / 2, "is damaged"), (0, "has format 3")] {
        let mut bytes = whole.clone();
        bytes[place] ^= 2;
        fs::write(&part, bytes).unwrap();
        assert!(refusal(&[], &set).to_string().contains(fault));
    }
    fs::remove_file(part).unwrap();
    assert_eq!(import(&[], &set).added, added);
}

#[test]
fn seven_million_decisions_would_take_well_under_a_gigabyte() {
    let set = tempdir().unwrap();
    let imported = import(&[&replays()], set.path());
    let bytes = fs::read(set.path().join("000001.matches")).unwrap();
    let unpacked = zstd::decode_all(&bytes[4..]).unwrap().len();
    assert!(imported.set.skipped.is_empty() && unpacked < 40 * imported.added.decisions);
}

/// Real episodes may not be redistributed, so this checks them only where they lie beside the checkout.
#[test]
fn real_episodes_all_import() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/episodes");
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    let ladder = read(&folder);
    assert_eq!(ladder.notes, [""; 0]);
    assert!(ladder.matches.iter().any(|played| played.rating.is_some() && played.date.is_some()));
}
