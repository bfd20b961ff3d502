//! The `deck` and `cards` commands, as a script sees them.

mod support;

use support::tcg;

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
fn a_converted_deck_is_the_same_deck_and_replaces_no_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deck.csv");
    let out = path.to_str().unwrap();
    assert!(tcg(&["deck", "convert", "lucario", "--out", out]).0);
    let text = std::fs::read_to_string(out).unwrap();
    assert_eq!(text.lines().filter(|line| line.parse::<u16>().is_ok()).count(), 60);

    let (succeeded, _, stderr) = tcg(&["deck", "convert", "lopunny", "--out", out]);
    assert!(!succeeded && stderr.contains("--force"), "{stderr}");
    assert_eq!(tcg(&["deck", "compare", "lucario", out]).1["shared"], 60);
    assert!(tcg(&["deck", "convert", "lopunny", "--out", out, "--force"]).0);
    assert_eq!(tcg(&["deck", "compare", "lopunny", out]).1["shared"], 60);
}

#[test]
fn compare_lists_each_card_that_differs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let live = tcg(&["deck", "convert", "dragapult"]).1["text"].as_str().unwrap().to_owned();
    std::fs::write(&path, live.replace("4 Dreepy TWM 128", "2 Dreepy\n2 Budew")).unwrap();
    let report = tcg(&["deck", "compare", "dragapult", path.to_str().unwrap()]).1;
    let expected = serde_json::json!({ "shared": 58, "differences": [
        { "id": 119, "card": "Dreepy TWM 128", "first": 4, "second": 2 },
        { "id": 235, "card": "Budew PRE 4", "first": 2, "second": 4 },
    ]});
    assert_eq!(report, expected);
}

#[test]
fn odds_cover_each_chosen_card_and_any_of_them() {
    let report = tcg(&["deck", "odds", "dragapult", "--card", "dreepy", "--card", "1086"]).1;
    let thousandths = |value: &serde_json::Value| (1000.0 * value.as_f64().unwrap()).round();
    assert_eq!(thousandths(&report["mulligan"]), 259.0);
    assert_eq!(thousandths(&report["cards"][0]["first_seven"]), 399.0);
    assert_eq!(report["cards"][2]["copies"], 8);
    let (succeeded, _, stderr) = tcg(&["deck", "odds", "dragapult", "--card", "Dunsparce"]);
    assert!(!succeeded && stderr.contains("the deck has no Dunsparce"), "{stderr}");
}

#[test]
fn cards_counts_the_pool_or_the_matches() {
    let (_, all, _) = tcg(&["cards"]);
    assert_eq!([&all["total"], &all["implemented"]], [1431, 1431]);
    let (_, report, _) = tcg(&["cards", "dragapult", "ex"]);
    assert_eq!([&report["total"], &report["implemented"], &report["cards"][0]["id"]], [1, 1, 121]);
}

#[test]
fn cards_filters_by_type_stage_and_effect_and_shows_a_single_match() {
    let names = |args: &[&str]| {
        tcg(args).1["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(|card| card["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names(&["cards", "--type", "fire", "--stage", "2", "--effect", "draws"]),
        ["Chandelure", "Delphox"]
    );
    assert_eq!(names(&["cards", "judge", "--type", "Supporter"]), ["Judge"]);
    assert_eq!(tcg(&["cards", "121"]).1["cards"][0]["details"][1], "Evolves from Drakloak");

    let (succeeded, _, stderr) = tcg(&["cards", "--effect", "flies"]);
    assert!(!succeeded && stderr.contains("`flies`") && stderr.contains("Heals"), "{stderr}");
}

#[test]
fn the_meta_of_some_games_gives_a_field_that_check_and_arena_read() {
    let replays = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays");
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let (_, meta, stderr) = tcg(&["replays", "meta", replays, "--out", out]);
    let archetypes = meta["archetypes"].as_array().expect(&stderr);
    let total = |of: &dyn Fn(f64, f64) -> f64| -> f64 {
        let number = |it: &serde_json::Value, key: &str| it[key].as_f64().unwrap();
        archetypes.iter().map(|it| of(number(it, "share"), number(it, "win_rate"))).sum()
    };
    assert!((total(&|share, _| share) - 1.0).abs() < 1e-9);
    assert!((total(&|share, win_rate| share * win_rate) - 0.5).abs() < 1e-9);

    let field = format!("{out}/field.toml");
    assert_eq!(tcg(&["deck", "check", &field]).1["decks"][0]["name"], archetypes[0]["name"]);
    let decks = ["--deck", "lucario", "--opponent-deck", &field];
    assert!(tcg(&[&["arena", "random", "random", "--games", "10"], &decks[..]].concat()).0);

    let (succeeded, _, stderr) =
        tcg(&["replays", "meta", replays, "--out", out, "--since", "2026-01-01"]);
    assert!(!succeeded && stderr.contains("filtered"), "{stderr}");
}

#[test]
fn arena_draws_the_opposing_deck_by_its_share() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("field.toml");
    // The first deck cannot attack.
    let score = |shares: [u8; 2]| {
        let decks = format!(
            "format = 1\n[[deck]]\nshare = {}\nlist = '1 Dreepy, 59 Water Energy'\n\
             [[deck]]\nshare = {}\nfrom = 'lucario'",
            shares[0], shares[1]
        );
        std::fs::write(&path, decks).unwrap();
        let decks = ["--deck", "dragapult", "--opponent-deck", path.to_str().unwrap()];
        let report =
            tcg(&[&["arena", "random", "scripted", "--games", "60"], &decks[..]].concat()).1;
        report["score"].as_f64().unwrap()
    };
    assert!(score([9, 1]) > score([1, 9]) + 0.3);
}
