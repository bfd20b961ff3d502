//! One deck, the built-in Dragapult list, written in many ways and with many faults.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tcg_core::{CardId, Deck};
use tcg_decks::{
    LoadError, Printing, builtin, label, load, load_folder, parse, search, to_csv, to_live,
};

fn dragapult() -> Deck {
    load("dragapult").unwrap()
}

fn live() -> String {
    to_live(&dragapult())
}

/// One line for each distinct card, made from the card and its count.
fn lines(line: impl Fn(CardId, usize) -> String) -> String {
    let deck = dragapult();
    deck.cards()
        .chunk_by(|a, b| a == b)
        .map(|copies| line(copies[0], copies.len()) + "\n")
        .collect()
}

fn ids(separator: &str) -> String {
    dragapult().cards().map(|card| card.number().to_string()).join(separator)
}

fn with(line: &str, replacement: &str) -> String {
    assert!(live().contains(line), "{line}");
    live().replace(line, replacement)
}

fn faults(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn the_built_in_decks_are_playable_and_stored_as_they_print() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("decks");
    let mut decks = builtin().unwrap();
    decks.sort_by(|a, b| a.0.cmp(&b.0));
    assert_eq!(decks, load_folder(&folder).unwrap());
    for (name, deck) in decks {
        let stored = fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        assert!(stored.lines().eq(to_live(&deck).lines()), "{name}");
    }
}

#[test]
fn every_way_of_writing_a_deck_gives_that_deck() {
    for text in [
        ids("\n"),
        ids("\r"),
        format!("sep=,\n{}", ids(".0\n")),
        format!("Card ID\r\n{}\r\n", ids("\r\n")),
        format!("[{}]", ids(", ")),
        format!("DECK = [  # 60 cards\n{},\n]", ids(",\n")),
        lines(|card, count| format!("{} ", card.number()).repeat(count)),
        "Count;Name;Card ID\n".to_owned()
            + &lines(|card, count| format!("{count};x;{}", card.number())),
        lines(|card, count| format!("{count}x {}", card.printed().name)),
        lines(|card, count| format!("* {count} x {}", card.printed().name)),
        lines(|card, count| format!("{}\n", card.printed().name).repeat(count)),
        live().to_lowercase(),
        live().replace('\'', "’").replace('é', "e"),
        format!("```text\n{}```", live().replace(' ', "\u{a0}\t")),
        with("4 Dreepy TWM 128", "3 Dreepy (TWM 128/167)\n1 Dreepy TWM 0128 PH"),
        with("Basic {P} Energy SVE 5", "Psychic Energy Energy 5"),
        with("Basic {P} Energy SVE 5", "[P] Energy 5"),
        with("Basic {D} Energy SVE 7", "dark energy"),
        with("Dreepy TWM 128", "Dreepy (TWM) #128"),
        with("Boss's Orders PAL", "Boss's Orders (Ghetsis) PAL"),
        with("4 Dreepy TWM 128", "Dreepy 4"),
        format!("My deck, 2 January 2027\n\n{}", live().replace("Trainer", "Тренер")),
        live().replace("Trainer:", "Dresseur :").replace("Total Cards", "Total de cartas"),
        format!("Dragapult, second try\n{}", ids("\n")),
        format!("{{\"deck\": [{}]}}", ids(",")),
        format!("deck = (\n{})", lines(|card, count| format!("[{}] * {count} +", card.number()))),
        lines(|card, count| format!("{},{count}", card.number())),
        lines(|card, count| format!("{count}\t{}", card.number())),
        "id count\n".to_owned() + &lines(|card, count| format!("{}  {count}", card.number())),
        lines(|card, count| format!("{} x{count}", label(card))),
        lines(|card, count| format!("- {} ({count})", card.printed().name)),
        lines(|card, count| format!("{}: {count}", card.printed().name)),
        lines(|card, count| format!("{count},\"{}\"", card.printed().name)),
        lines(|card, count| format!("{count} {},", card.printed().name)).replace('\n', " "),
        "Set,No.,Remark,Card,Qty\n".to_owned()
            + &lines(|card, count| {
                let printing = Printing::of(card).unwrap().to_string().replace(' ', ",");
                format!("{printing},\"good, I think\",{},{count}", card.printed().name)
            })
            + ",,,,60",
        "| Name | Copies |\n|---|---|\n".to_owned()
            + &lines(|card, count| format!("| {} | {count} |", card.printed().name)),
        (0..)
            .zip(ids("\n").lines())
            .fold(",id".into(), |rows, (at, id)| format!("{rows}\n{at},{id}")),
        to_csv(&dragapult()),
    ] {
        assert_eq!(parse(&text).map(|parsed| parsed.deck), Ok(dragapult()), "{text}");
    }
}

#[test]
fn files_are_read_in_the_encodings_that_windows_saves() {
    let japanese = with("Dreepy TWM 128", "ドラメシヤ").replace('é', "e");
    let marked = format!("\u{feff}{}", live());
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("utf8", format!("\u{feff}{}", ids("\r\n")).into_bytes()),
        ("utf16le", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf16be", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("shift-jis", encoding_rs::SHIFT_JIS.encode(&japanese).0.into()),
        ("cp1252", encoding_rs::WINDOWS_1252.encode(&live().replace('\'', "’")).0.into()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        assert_eq!(load(folder.path().join(name)).unwrap(), dragapult(), "{name}");
    }
}

const JAPANESE: [(&str, usize); 4] = [
    ("ドラメシヤ", 4),
    ("ロケット団のポリゴン", 2),
    ("ポケギア3.0", 4),
    ("基本【超】エネルギー", 50),
];

#[test]
fn japanese_lists_are_read_as_they_are_typed() {
    let expected = "4 Dreepy\n2 Team Rocket's Porygon\n4 Pokégear 3.0\n50 Psychic Energy";
    let written = |line: fn(&str, usize) -> String| {
        JAPANESE.map(|(name, count)| line(name, count)).join("\n")
    };
    let glued = written(|name, count| format!("{name}{count}"));
    for text in [
        written(|name, count| format!("{count}\u{3000}{name}")),
        written(|name, count| format!("{count}枚{name}")),
        written(|name, count| format!("・{name}×{count}")),
        written(|name, count| format!("{name}x{count}")),
        written(|name, count| format!("{name}（SV6 079/101） {count}枚")),
        "カード名,枚数\n".to_owned() + &written(|name, count| format!("{name},{count}")),
        format!("ポケモン（６）\n{glued}\n合計 60枚"),
        glued.replace('4', "４").replace("基本【超】", "超"),
        glued.replace("ドラメシヤ", "どらめしや").replace("ポケギア", "ﾎﾟｹｷﾞｱ"),
        glued.replace('\n', "、"),
    ] {
        assert_eq!(parse(&text).map(|it| it.deck), parse(expected).map(|it| it.deck), "{text}");
    }
}

#[test]
fn a_digit_belongs_to_the_name_in_a_list_without_counts() {
    let text = "ロケット団のポリゴン2\n".to_owned()
        + &"ドラメシヤ\n".repeat(4)
        + &"炎エネルギー\n".repeat(55);
    assert!(parse(&text).unwrap().deck.cards().contains(&CardId::new(474).unwrap()));
}

#[test]
fn words_are_skipped_only_beside_a_whole_deck_and_never_in_silence() {
    let parsed = parse(&format!("League night\n{}", live())).unwrap();
    assert_eq!(parsed.notes[0].to_string(), "line 1: skipped `League night` as a title or heading");
    assert_eq!(
        faults(&with("4 Dreepy TWM 128", "3 Dreepy\nIono")),
        "line 4: `Iono` is not a card, and was taken for a title or heading\n59 cards; 60 are needed"
    );
    let bare = lines(|card, count| format!("{}\n", card.printed().name).repeat(count));
    for text in [bare + "Iono", live() + "Iono PAL 185", live() + "1 Iono", live() + "Drepy"] {
        assert!(parse(&text).is_err(), "{text}");
    }
}

#[test]
fn a_reprint_is_resolved_by_name_and_reported() {
    let parsed = parse(&with("Dreepy TWM 128", "Dreepy ASC 158")).unwrap();
    assert_eq!(parsed.deck, dragapult());
    let notes: Vec<String> = parsed.notes.iter().map(ToString::to_string).collect();
    assert_eq!(notes, ["line 3: ASC 158 is not a known printing; using Dreepy TWM 128"]);
}

#[test]
fn names_that_are_easily_mistaken_give_the_right_card() {
    for (line, id) in [
        ("Telepathic Psychic Energy POR 88", 19),
        ("Telepath Psychic Energy POR 87", 19),
        ("Rocky {F} Energy POR 87", 20),
        ("Dunsparce JTG 120", 305),
        ("pokegear 3.0", 1122),
    ] {
        let deck = parse(&with("4 Dreepy TWM 128", &format!("4 {line}"))).unwrap().deck;
        assert!(deck.cards().contains(&CardId::new(id).unwrap()), "{line}");
    }
}

#[test]
fn a_faulty_line_is_named_and_causes_no_other_fault() {
    for (line, fault) in [
        ("4 Drepy", "unknown card `Drepy`; did you mean Dreepy?"),
        ("4 Iono PAL 185", "`Iono` is not in the card pool"),
        ("4 Dreepy TWM 130", "the name says Dreepy, but TWM 130 is Dragapult ex"),
        (
            "4 Dunsparce ASC 999",
            "`Dunsparce` is 2 different cards; write one of: Dunsparce TEF 128 (id 65, 60 HP), Dunsparce JTG 120",
        ),
        ("4 Meowth ex 62", "cannot read `4 Meowth ex 62`"),
        ("4 ドラメシア", "unknown card `ドラメシア`; did you mean ドラメシヤ?"),
        ("4 ナンジャモ", "`ナンジャモ` is not in the card pool; cards after id 1267"),
        ("4 ノコッチ", "`ノコッチ` is 2 different cards"),
        ("4 Tauros (Paldean)", "`Tauros (Paldean)` is not in the card pool"),
        ("Drepy x4", "unknown card `Drepy`"),
        (
            "4 Team Rocket's Nidoran",
            "unknown card `Team Rocket's Nidoran`; did you mean Team Rocket's Nidoran♀ or Team Rocket's Nidoran♂?",
        ),
        ("4 Dreepy 3 Budew", "cannot read"),
        ("4000000000 Dreepy", "`4000000000` is not a number of copies"),
        ("4\nDreepy", "a bare number in a list of names"),
    ] {
        let faults = faults(&with("4 Dreepy TWM 128", line));
        assert!(
            faults.starts_with(&format!("line 3: {fault}")) && !faults.contains('\n'),
            "{faults}"
        );
    }
}

#[test]
fn all_faults_are_reported_at_once() {
    let text = with("4 Dreepy TWM 128\n4 Drakloak", "4 Dreepy\n1 Dreepy ASC 158\n4 Dracloak");
    let expected = [
        "line 3: 5 copies of Dreepy (119); at most 4 cards may share a name",
        "line 5: unknown card `Dracloak`; did you mean Drakloak?",
        "61 cards; 60 are needed",
    ];
    assert_eq!(faults(&text), expected.join("\n"));
}

#[test]
fn what_is_not_a_deck_says_why() {
    // Read as 60 ids, this would be a legal deck, and the wrong one.
    let unnamed_columns = "119,4\n".to_owned() + &"1,2\n".repeat(29);
    for (text, fault) in [
        ("", "the file is empty"),
        ("Pokémon: 0\nTotal Cards: 0", "no cards found"),
        ("https://example.com/decks/12345", "line 1: this is a link"),
        (&unnamed_columns, "line 1: columns of numbers"),
        (&format!("{}\n9999", ids("\n")), "line 61: no card has id 9999\n61 cards"),
        ("id,count\n119,4,1", "line 2: expected a row like the header"),
        ("id,name\n119,Drakloak", "line 2: the name says Drakloak, but ID 119 is Dreepy"),
        ("id,count\n119,", "line 2: this row has no count"),
        ("[2, 2, null, 2, 5, 5]", "line 1: cannot read `[2, 2, null"),
        ("what\nis this", "no cards found"),
        (&"4 Dreepy\n".repeat(1_000), "line 501: over 500 lines"),
        ("60 Fire Energy", "no Basic Pokémon"),
    ] {
        assert!(faults(text).starts_with(fault), "{}", faults(text));
    }
    assert!(faults(&"1 what\n".repeat(100)).ends_with("\nand 71 more"));
}

#[test]
fn a_path_that_gives_no_deck_says_why() {
    let folder = tempfile::tempdir().unwrap();
    assert!(load("dragapul").unwrap_err().to_string().contains("built-in deck (dragapult, "));
    assert!(matches!(load(folder.path()), Err(LoadError::Unreadable(..))));
    assert!(matches!(load_folder(folder.path()), Err(LoadError::EmptyFolder(_))));
    fs::write(folder.path().join("big.csv"), "2\n".repeat(1 << 20)).unwrap();
    assert!(matches!(load_folder(folder.path()), Err(LoadError::TooLarge(..))));
}

#[test]
fn search_ignores_typography() {
    let numbers = |query| search(query).into_iter().map(CardId::number).collect::<Vec<_>>();
    assert_eq!(numbers("POKE pad"), [1152]);
    assert_eq!(numbers("boss’s ord"), [1182]);
    assert_eq!(numbers("").len(), CardId::all().len());
}

/// These lists may not be redistributed, so they are checked only where they lie beside the checkout.
#[test]
fn real_lists_are_read_or_refused_as_their_names_say() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let Ok(files) = fs::read_dir(shared.join("decklists")) else {
        return eprintln!("skipped: there is no {}", shared.display());
    };
    let reference = load(shared.join("decklists/clean.csv")).unwrap();
    for file in files.map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        if name.starts_with("bad_") {
            assert!(matches!(load(&file), Err(LoadError::Faulty(..))), "{name}");
        } else if !name.starts_with("variant_") && !name.ends_with(".md") {
            assert_eq!(load(&file).unwrap(), reference, "{name}");
        }
    }
    let variants = [
        ("telepathic_energy", 19),
        ("rocky_energy", 20),
        ("shared_name_with_set", 305),
        ("v2_only_card", 1413),
    ];
    for (name, id) in variants {
        let deck = load(shared.join(format!("decklists/variant_{name}.txt"))).unwrap();
        let changes = tcg_decks::compare([&reference, &deck]);
        let mut changes: Vec<_> = changes.iter().map(|it| (it.copies, it.card.number())).collect();
        changes.sort_unstable();
        assert_eq!(changes, [([0, 1], id), ([1, 0], 1213)]);
    }
    for (name, cause) in [
        ("misspelt", "line 3: unknown card `Dracloak`; did you mean Drakloak?"),
        ("ambiguous_name", "line 9: `Dunsparce` is 2 different cards"),
        ("outside_pool", "line 22: `Iono` is not in the card pool"),
        ("two_ace_spec", "Unfair Stamp (1080) and Prime Catcher"),
        ("no_basic_only_fossils", "no Basic Pokémon"),
    ] {
        let error = load(shared.join(format!("decklists/bad_{name}.txt"))).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    for (name, deck) in load_folder(shared.join("decks/meta")).unwrap() {
        assert_eq!(load(&name).unwrap(), deck, "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn one_arbitrary_line_never_panics_or_hides_a_card(line in r"[0-9 x,;=\[#*(){}/\PC]{0,20}") {
        if let Ok(parsed) = parse(&format!("{line}\n{}", live())) {
            prop_assert_eq!(parsed.deck, dragapult());
        }
    }
}
