use std::fs;

use tcg_decks::{Entrant, Field, LoadError, load, to_csv};

fn load_text(text: &str) -> Result<Field, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.csv"), to_csv(&load("alakazam").unwrap())).unwrap();
    fs::write(folder.path().join("field.toml"), text).unwrap();
    Field::load(folder.path().join("field.toml")).map(|it| it.0).map_err(|it| it.to_string())
}

fn entrant(name: &str, share: f64, deck: &str) -> Entrant {
    Entrant { name: name.into(), share, deck: load(deck).unwrap() }
}

#[test]
fn a_field_survives_being_saved_whatever_its_names_and_line_ends() {
    let entrants =
        vec![entrant("N's \"Zoroark\" \\\n", 3.0, "lucario"), entrant("", 1.0, "lopunny")];
    let field = Field::new(entrants).unwrap();
    assert_eq!(load_text(&field.to_toml()), Ok(field.clone()));
    let windows = format!("\u{feff}{}", field.to_toml().replace('\n', "\r\n"));
    assert_eq!(load_text(&windows).unwrap().entrants()[1], field.entrants()[1]);
}

#[test]
fn decks_may_be_named_and_shares_are_relative() {
    let field = load_text(
        "format = 1\n[[deck]]\nfrom = 'lucario'\nshare = 30\n[[deck]]\nfrom = 'garchomp'\nshare = 0\n\
         [[deck]]\nfrom = 'mine.csv'\nshare = 10.0",
    )
    .unwrap();
    let expected = [entrant("lucario", 0.75, "lucario"), entrant("mine.csv", 0.25, "alakazam")];
    assert_eq!(field.entrants(), expected);
}

#[test]
fn every_fault_has_its_line_in_the_file() {
    let text = "format = 1\n[[deck]]\nshare = -1\nlist = '''\n55 Fire Energy\n4 Drepy\n'''\n\
                [[deck]]\nshare = 1\n[[deck]]\nshare = 1\nfrom = 'gone.txt'";
    let message = load_text(text).unwrap_err();
    let faults: Vec<_> = message.lines().skip(1).map(str::trim).collect();
    let starts = [
        "line 3: a share",
        "line 6: unknown card",
        "line 4: 59 cards",
        "line 8: a deck needs",
        "line 12: `",
    ];
    assert_eq!(faults.len(), starts.len(), "{message}");
    assert!(faults.iter().zip(starts).all(|(fault, start)| fault.starts_with(start)), "{message}");
}

#[test]
fn what_is_not_a_field_says_why() {
    for (text, cause) in [
        ("", "missing field `format`"),
        ("format = 1", "no deck has a share"),
        ("format = 2\nnew = true", "it has format 2"),
        ("format = 1\n[[deck]]\nshares = 1", "unknown field `shares`"),
        ("format = 1\n[[deck]]\nshare = nan\nfrom = 'lucario'", "line 3: a share"),
        ("format = 1\n[[deck]]\nshare = 1\nfrom = 'field.toml'", "a single deck is needed"),
    ] {
        assert!(load_text(text).unwrap_err().contains(cause), "{:?}", load_text(text));
    }
    assert!(matches!(load("field.toml"), Err(LoadError::NotOneDeck(_))));
}

#[test]
fn a_deck_or_a_folder_is_a_field_of_equal_shares() {
    assert_eq!(Field::load("lucario").unwrap().0.entrants(), [entrant("lucario", 1.0, "lucario")]);
    let (field, _) = Field::load(concat!(env!("CARGO_MANIFEST_DIR"), "/decks")).unwrap();
    assert_eq!(field.entrants()[0], entrant("alakazam", 0.125, "alakazam"));
}

#[test]
fn the_built_in_shares_add_up() {
    let field = Field::builtin().unwrap();
    assert_eq!(field.entrants()[0], entrant("dragapult", 0.38, "dragapult"));
    assert!((field.entrants().iter().map(|it| it.share).sum::<f64>() - 1.0).abs() < 1e-12);
}
