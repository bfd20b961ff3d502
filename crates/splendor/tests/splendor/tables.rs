use std::fs;
use std::path::Path;

use splendor::{Card, Gem, Gems, Level, Noble};

#[test]
fn each_colour_has_the_same_share_of_each_deck() {
    for (level, count, points) in [(Level::One, 8, 1), (Level::Two, 6, 11), (Level::Three, 4, 16)] {
        for colour in Gem::COLOURS {
            let cards = || Card::all().filter(|it| it.level() == level && it.bonus() == colour);
            assert_eq!((cards().count(), cards().map(Card::points).sum::<u8>()), (count, points));
        }
    }
}

#[test]
fn the_tables_match_the_reference_files() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/splendor");
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    let compare = |file: &str, mut ours: Vec<String>| {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        let mut theirs: Vec<_> = text.lines().skip(1).collect();
        theirs.sort_unstable();
        ours.sort_unstable();
        assert_eq!(ours, theirs);
    };
    let cells = |gems: Gems| Gem::COLOURS.map(|colour| gems[colour].to_string()).join(",");
    let card = |it: Card| {
        format!("{},{:?},{},{}", it.level() as u8 + 1, it.bonus(), it.points(), cells(it.cost()))
    };
    compare("cards.csv", Card::all().map(|it| card(it).to_lowercase()).collect());
    let noble = |it: Noble| format!("{},{}", Noble::POINTS, cells(it.demand()));
    compare("nobles.csv", Noble::all().map(noble).collect());
}
