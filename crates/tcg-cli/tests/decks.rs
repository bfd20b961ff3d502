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
