use std::fs;
use std::path::Path;

use tcg_decks::Field;
use tcg_meta::{Games, Meta};

use crate::series;

fn meta(decks: [&str; 2], teams: &[&str]) -> Meta {
    let mut games = Games::default();
    teams.iter().for_each(|team| series(&mut games, decks, Some([team, "Zed"]), [2, 1]));
    Meta::of(&games)
}

fn lists(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder.join("lists")).unwrap();
    let mut names: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_field_and_the_lists_load_as_decks() {
    let (folder, meta) = (tempfile::tempdir().unwrap(), meta(["dragapult", "garchomp"], &["Ann"]));
    meta.write(folder.path()).unwrap();
    assert_eq!(Field::load(folder.path().join("field.toml")).unwrap().0, meta.field().unwrap());
    for file in ["002-cynthias-garchomp-ex.csv", "002-cynthias-garchomp-ex.txt"] {
        let deck = tcg_decks::load(folder.path().join("lists").join(file));
        assert_eq!(deck.unwrap(), tcg_decks::load("garchomp").unwrap());
    }
}

#[test]
fn a_team_name_stays_text_in_a_spreadsheet() {
    let names = [
        ("+1", "'+1"),
        ("007", "'007"),
        ("=SUM(A1)", "'=SUM(A1)"),
        ("@home", "'@home"),
        ("Ann, \"Bo\"\nCy", "Ann, \"Bo\"\nCy"),
        ("a;=1+1", "a;'=1+1"),
        ("チーム", "チーム"),
    ];
    let folder = tempfile::tempdir().unwrap();
    meta(["dragapult", "lucario"], &names.map(|it| it.0)).write(folder.path()).unwrap();
    let rows = csv::Reader::from_path(folder.path().join("teams.csv")).unwrap().into_records();
    let cells: Vec<_> = rows.skip(1).map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(cells, names.map(|it| it.1));
}

#[test]
fn a_new_report_replaces_the_last_and_keeps_what_a_person_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(meta(["dragapult", "lucario"], &["Ann"]).write(folder).unwrap().is_empty());
    fs::write(folder.join("field.toml"), "edited").unwrap();
    fs::write(folder.join("lists/mine.txt"), "mine").unwrap();

    let kept = meta(["alakazam", "alakazam"], &["Bo"]).write(folder).unwrap();
    assert_eq!(kept, [folder.join("field.1.toml")]);
    assert_eq!(fs::read_to_string(&kept[0]).unwrap(), "edited");
    assert_eq!(lists(folder), ["001-alakazam.csv", "001-alakazam.txt", "mine.txt"]);
    assert_eq!(Field::load(folder.join("field.toml")).unwrap().0.entrants()[0].name, "Alakazam");
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = meta(["lucario"; 2], &["Ann"]).write(file.path()).unwrap_err().to_string();
    assert!(error.starts_with(&format!("cannot write {}", file.path().display())), "{error}");
}
