use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use tcg_game::Seed;
use tcg_meta::{Games, Meta, archetypes_of};

use crate::ladder::ids;
use crate::win;

fn meta_of(lists: &[&[u32]]) -> Meta {
    let mut games = Games::default();
    lists.iter().for_each(|list| games.add(win(list, list)));
    Meta::of(&games)
}

#[test]
fn the_built_in_decks_are_named_after_their_main_pokemon() {
    let lists =
        ["dragapult", "alakazam", "lucario", "grimmsnarl", "garchomp", "hydrapple"].map(ids);
    let meta = meta_of(&lists.each_ref().map(|list| &list[..]));
    let names: BTreeSet<_> = meta.archetypes.iter().map(|it| it.name.as_str()).collect();
    let expected = [
        "Dragapult ex",
        "Alakazam",
        "Mega Lucario ex",
        "Marnie's Grimmsnarl ex",
        "Cynthia's Garchomp ex",
        "Hydrapple ex",
    ];
    assert_eq!(names, expected.into());
    let placed = |deck| meta.archetype_of(&tcg_decks::load(deck).unwrap());
    assert_eq!(meta.archetypes[placed("lucario").unwrap()].name, "Mega Lucario ex");
    assert_eq!(placed("lopunny"), None);
}

#[test]
fn a_stage_two_that_the_list_cannot_evolve_into_is_not_its_main_pokemon() {
    let list = "4 Cinderace ID 666\n3 Staryu ID 1030\n3 Mega Starmie ex\n50 Water Energy";
    assert_eq!(archetypes_of(&[tcg_decks::parse(list).unwrap().deck]), ["Mega Starmie ex"]);
}

#[test]
fn variants_are_one_archetype_whose_commonest_list_may_be_unplayable() {
    let usual = ids("dragapult");
    let swap = |out, into| usual.map(|id| if id == out { into } else { id });
    let (other_support, unknown_card) = (swap(112, 305), swap(1213, 99_999));
    let mut reversed = unknown_card;
    reversed.reverse();
    let meta = meta_of(&[&other_support, &usual, &usual, &unknown_card, &reversed, &reversed]);
    let [archetype] = &meta.archetypes[..] else { panic!("{meta}") };
    assert_eq!((archetype.lists, archetype.commonest.games), (3, 6));
    assert_eq!(archetype.commonest.fault.as_deref(), Some("no card has id 99999"));
    assert_eq!(meta.field().unwrap().entrants()[0].deck, tcg_decks::load("dragapult").unwrap());
}

#[test]
fn lists_that_fit_nowhere_are_one_last_group_and_names_never_repeat() {
    let mut rng = Seed(1).rng();
    let mut lists: Vec<Vec<u32>> = (0..1_500)
        .map(|_| {
            tcg_decks::random(&[], &mut rng).cards().iter().map(|it| it.number().into()).collect()
        })
        .collect();
    lists.extend([vec![], vec![1; 60]]);
    let meta = meta_of(&lists.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let names: BTreeSet<_> = meta.archetypes.iter().map(|it| &it.name).collect();
    assert_eq!((names.len(), meta.archetypes[500].name.as_str()), (501, "Other"));
    assert!((meta.archetypes.iter().map(|it| it.share).sum::<f64>() - 1.0).abs() < 1e-9);
}

/// The files are named after the archetypes that their collector saw in them.
#[test]
fn real_lists_are_grouped_much_as_their_collector_grouped_them() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/decks/field");
    let Ok(decks) = tcg_decks::load_folder(&folder) else {
        return eprintln!("skipped: there is no {}", folder.display());
    };
    let names = archetypes_of(&decks.iter().map(|&(_, deck)| deck).collect::<Vec<_>>());
    let mut counts = BTreeMap::<_, usize>::new();
    for (ours, (file, _)) in names.iter().zip(&decks) {
        *counts.entry([ours.as_str(), file.rsplit_once('-').unwrap().0]).or_default() += 1;
    }
    let [pure, whole] = [0, 1].map(|side| {
        let mut greatest = BTreeMap::<_, usize>::new();
        for (names, &count) in &counts {
            let greatest = greatest.entry(names[side]).or_default();
            *greatest = count.max(*greatest);
        }
        greatest.values().sum::<usize>()
    });
    println!("{counts:?}\nof {}, {pure} are not mixed and {whole} are not split off", decks.len());
    assert!(pure >= 145 && whole >= 135);
}
