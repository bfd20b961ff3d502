//! The cases that `parity` seldom or never reaches. Each scenario checks that it met its case.

use tcg_core::{
    Action, CardId, Case, Condition, Coverage, DECK_SIZE, PokemonLayout, PokemonView, SideLayout,
    Spot, State, Zone,
};
use tcg_game::{Game, Outcome, Status};

use crate::support::*;

const WATER: &str = "Basic {W} Energy";
const GRASS: &str = "Basic {G} Energy";
const DARK: &str = "Basic {D} Energy";
const FIGHTING: &str = "Basic {F} Energy";
const METAL: &str = "Basic {M} Energy";
/// 300 HP, and weak only to Fighting.
const WALL: &[&str] = &["Mega Kangaskhan ex"];
/// Items and Supporters do not affect it.
const CAMOUFLAGED: &[&str] = &["Cetitan ex"];
const FOSSIL: &[&str] = &["Antique Root Fossil"];

/// A side whose Active Pokémon is the one that has this attack.
fn attacker(attack: &str, attached: &[&str], bench: &[&[&str]]) -> SideLayout {
    let has = |card: &CardId| card.printed().attacks.iter().any(|own| own.printed().name == attack);
    let mut cards = cards(attached);
    cards.insert(0, CardId::all().find(has).expect(attack));
    let mut side = side(bench, &[]);
    side.pokemon.insert(0, PokemonLayout { cards, counters: 0 });
    side
}

fn with_prizes(side: SideLayout, count: usize) -> SideLayout {
    SideLayout { prizes: vec![card(PSYCHIC); count], ..side }
}

fn damaged(mut side: SideLayout, place: usize, counters: u8) -> SideLayout {
    side.pokemon[place].counters = counters;
    side
}

/// Plays with every coin heads, and each deck in the order given.
#[track_caller]
fn show(case: &str, mine: SideLayout, theirs: SideLayout, actions: &[Action]) -> State {
    let (mut state, mut coverage) = (position(mine, theirs), Coverage::default());
    for &action in actions {
        let played = coverage.play(&mut state, action);
        played.unwrap_or_else(|error| {
            panic!("{case}: {error}; the options are {:?}", options(&state))
        });
        while let Status::Chance(request) = state.status() {
            let outcome = if request.among == 0b11 { 1 } else { request.among.trailing_zeros() };
            coverage.resolve(&mut state, outcome as u8);
        }
    }
    let met = Case::all().iter().filter(|met| coverage.has(met)).map(ToString::to_string);
    let met = Vec::from_iter(met);
    assert!(met.iter().any(|met| met.ends_with(case)), "{case} is not among {met:?}");
    assert_eq!(state.broken_invariant(), None);
    state
}

fn their_active(state: &State) -> PokemonView<'_> {
    state.view(ME).pokemon(Spot::active(THEM)).unwrap()
}

#[test]
fn rare_conditions_add_their_damage() {
    let wall = || side(&[DRAGAPULT], &[]);
    let discarded = SideLayout { discard: cards(&["Switch", "Ultra Ball", "Judge"]), ..wall() };
    for (name, case, mine, theirs, damage) in [
        (
            "Counter Jewel",
            "condition 1 true",
            (&[FIGHTING; 3][..], &[][..]),
            with_prizes(wall(), 2),
            170,
        ),
        ("Knuckle Justice", "condition 1 true", (&[WATER; 2], &[]), with_prizes(wall(), 1), 280),
        (
            "Conjoined Beams",
            "condition 1 true",
            (&[PSYCHIC; 2], &[&["Beldum"][..], &["Metang"]]),
            wall(),
            280,
        ),
        (
            "Love Impact",
            "condition 1 true",
            (&[DARK], &[&["Team Rocket's Nidoking ex"]]),
            wall(),
            180,
        ),
        ("Master's Punch", "condition 1 true", (&[DARK; 3], &[&["Pancham"]]), wall(), 200),
        ("Ancient Seaweed", "at work", (&[WATER], &[]), discarded, 60),
    ] {
        let mut mine = attacker(name, mine.0, mine.1);
        mine.pokemon.iter_mut().for_each(|pokemon| pokemon.counters = 1);
        let state = show(&format!("{name}: {case}"), mine, theirs, &[attack(name)]);
        assert_eq!(their_active(&state).damage(), damage, "{name}");
    }
}

#[test]
fn coordinated_strike_has_no_partner_in_the_pool() {
    assert!(CardId::all().all(|card| card.printed().name != "Illumise"));
    let mine = attacker("Coordinated Strike", &[FIRE; 2], &[&["Volbeat"]]);
    let case = "Coordinated Strike: condition 1 false";
    let state = show(case, mine, side(&[WALL], &[]), &[attack("Coordinated Strike")]);
    assert_eq!(their_active(&state).damage(), 20);
}

#[test]
fn special_conditions_enable_attacks() {
    let laser = Action::Play(card("Dangerous Laser"));
    let armed = |name, energy| SideLayout {
        hand: cards(&["Dangerous Laser"]),
        ..attacker(name, energy, &[])
    };
    let (mine, theirs) = (armed("Roasting Heat", &[FIRE]), side(&[WALL], &[]));
    let state =
        show("Roasting Heat: condition 1 true", mine, theirs, &[laser, attack("Roasting Heat")]);
    assert_eq!(their_active(&state).damage(), 50 + 20, "the attack, and the Burn");

    let (mine, theirs) = (armed("Abyss Eye", &[DARK; 3]), side(&[WALL], &[]));
    let state = show("Abyss Eye: at work", mine, theirs, &[laser, attack("Abyss Eye")]);
    assert_eq!(state.view(ME).prizes_owed(ME), 3);
}

#[test]
fn exact_counts_knock_out_or_win() {
    let (mine, theirs) =
        (attacker("Terminal Period", &[DARK; 2], &[]), damaged(side(&[WALL], &[]), 0, 6));
    let state = show("Terminal Period: at work", mine, theirs, &[attack("Terminal Period")]);
    assert_eq!(state.view(ME).prizes_owed(ME), 3);

    let mine = SideLayout { hand: cards(&[GRASS; 6]), ..attacker("Hydra Breath", &[GRASS], &[]) };
    let actions = [&[attack("Hydra Breath")][..], &[Action::Card(card(GRASS)); 6]].concat();
    let state = show("Hydra Breath: condition 1 true", mine, side(&[WALL], &[]), &actions);
    assert_eq!((state.view(ME).prizes_owed(ME), count(&state, ME, Zone::Hand)), (3, 0));

    let mine = with_prizes(attacker("Victory Symbol", &[PSYCHIC; 3], &[]), 1);
    let state = show(
        "Victory Symbol: condition 1 true",
        mine,
        side(&[WALL], &[]),
        &[attack("Victory Symbol")],
    );
    assert_eq!(state.status(), Status::Over(Outcome::Win(ME)));
}

#[test]
fn spiritual_end_quadruples_counters_after_thirteen_discards() {
    let sneak = CardId::all().find(|card| card.printed().ability == "Hide 'n' Sneak").unwrap();
    let mine = |count| SideLayout {
        discard: vec![sneak; count],
        ..attacker("Spiritual End", &[PSYCHIC], &[])
    };
    let theirs = || damaged(damaged(side(&[WALL, WALL], &[]), 0, 2), 1, 5);
    assert!(!options(&position(mine(12), theirs())).contains(&attack("Spiritual End")));
    let actions = [attack("Spiritual End"), Action::Pokemon(Spot::active(THEM)), their_bench(0)];
    let state = show("Spiritual End: at work", mine(13), theirs(), &actions);
    assert_eq!([Spot::active(THEM), Spot::bench(THEM, 0)].map(|spot| hp(&state, spot)), [220, 100]);
}

#[test]
fn a_lock_idles_abilities_that_always_cover_their_own_pokemon() {
    for ability in [
        "Repelling Veil",
        "Cheer On to Glory",
        "Skyliner",
        "Powerful a-Salt",
        "Sunny Day",
        "Multi Adapter",
    ] {
        let holder = CardId::all().find(|card| card.printed().ability == ability).unwrap();
        let mine = SideLayout {
            pokemon: vec![PokemonLayout { cards: vec![holder], counters: 0 }],
            ..side(&[], &[])
        };
        let theirs = side(&[&["Flutter Mane"]], &[]);
        let state = show(&format!("{holder}: condition 1 false"), mine, theirs, &[Action::EndTurn]);
        let locked = state.view(ME).pokemon(Spot::active(ME)).unwrap();
        assert_eq!(
            (locked.has_ability(), locked.retreat_cost()),
            (false, holder.printed().retreat)
        );
    }
}

#[test]
fn a_shield_stops_a_switch_and_all_that_depends_on_it() {
    let mine = |trainer| side(&[&["Dreepy"], &["Budew"]], &[trainer]);
    let sail: &[&str] = &["Antique Sail Fossil"];
    for (trainer, theirs, picks) in [
        ("Prime Catcher", [WALL, CAMOUFLAGED], &[their_bench(0)][..]),
        ("Lisia's Appeal", [WALL, sail], &[their_bench(0)]),
        ("Repel", [CAMOUFLAGED, WALL], &[]),
    ] {
        let (case, active) = (format!("{}: condition 1 false", card(trainer)), card(theirs[0][0]));
        let actions = [&[Action::Play(card(trainer))], picks].concat();
        let state = show(&case, mine(trainer), side(&theirs, &[]), &actions);
        assert_eq!(
            (their_active(&state).card(), their_active(&state).is(Condition::Confused)),
            (active, false)
        );
        assert!(options(&state).contains(&Action::EndTurn), "{trainer} asks nothing more");
    }

    let misty: &[&str] = &["Mega Kangaskhan ex", "Mist Energy"];
    let (mine, theirs) = (side(&[&["Cryogonal", WATER]], &[]), side(&[WALL, misty], &[]));
    let drag_off = Action::Attack(card("Cryogonal").printed().attacks[0]);
    let state = show("Drag Off: condition 1 false", mine, theirs, &[drag_off, their_bench(0)]);
    assert!(state.view(ME).lineup(THEM).all(|pokemon| pokemon.damage() == 0));

    let (mine, theirs) =
        (side(&[&["Samurott"], &["Budew"]], &[]), side(&[&["Mega Clefable ex"], WALL], &[]));
    let actions = [Action::Ability(Spot::active(ME)), Action::Pokemon(Spot::bench(ME, 0))];
    let state = show("Samurott (576): condition 1 false", mine, theirs, &actions);
    assert_eq!(
        (their_active(&state).card(), state.status()),
        (card("Mega Clefable ex"), Status::Act(ME))
    );
}

#[test]
fn ruffian_takes_nothing_from_a_shielded_pokemon() {
    let (mine, theirs) =
        (side(&[&["Dreepy"]], &["Ruffian"]), side(&[&["Cetitan ex", "Air Balloon"]], &[]));
    let actions = [Action::Play(card("Ruffian")), Action::Pokemon(Spot::active(THEM))];
    let state = show("Ruffian (1209): condition 1 false", mine, theirs, &actions);
    assert_eq!(count(&state, THEM, Zone::Tool), 1);
}

#[test]
fn a_milled_ferrothorn_mills_back() {
    let ferrothorn = CardId::all().find(|card| card.printed().ability == "Startling Drop").unwrap();
    let theirs = SideLayout { deck: vec![ferrothorn], ..side(&[WALL], &[]) };
    let mine = attacker("Mountain Breaker", &[DARK], &[]);
    let state = show("Ferrothorn (1333): at work", mine, theirs, &[attack("Mountain Breaker")]);
    assert_eq!(count(&state, ME, Zone::Discard), 8);
}

#[test]
fn anthea_and_concordia_take_three_more_prizes() {
    let team: [&[&str]; 5] = [
        &["N's Darmanitan"],
        &["N's Zoroark ex"],
        &["N's Vanilluxe"],
        &["N's Klinklang"],
        &["N's Reshiram"],
    ];
    let mut mine = side(
        &[&[&["N's Zekrom", FIRE, FIRE, FIRE][..]], &team[..]].concat(),
        &["Anthea & Concordia"],
    );
    let shred = Action::Attack(card("N's Zekrom").printed().attacks[0]);
    let (anthea, theirs) =
        (Action::Play(card("Anthea & Concordia")), || side(&[&["Budew"], WALL], &[]));
    let state = show("Concordia (1234): at work", mine.clone(), theirs(), &[anthea, shred]);
    assert_eq!(state.view(ME).prizes_owed(ME), 4);
    mine.pokemon.pop();
    assert!(!options(&position(mine, theirs())).contains(&anthea));
}

#[test]
fn ogres_mask_keeps_damage_and_energy() {
    let (teal, wellspring) = (card("Teal Mask Ogerpon ex"), card("Wellspring Mask Ogerpon ex"));
    let mine = damaged(side(&[&["Teal Mask Ogerpon ex", GRASS]], &["Ogre's Mask"]), 0, 3);
    let mine = SideLayout { discard: vec![wellspring], ..mine };
    let actions = [
        Action::Play(card("Ogre's Mask")),
        Action::Card(wellspring),
        Action::Pokemon(Spot::active(ME)),
    ];
    let state = show("Ogre's Mask (1090): at work", mine, side(&[WALL], &[]), &actions);
    let masked = state.view(ME).pokemon(Spot::active(ME)).unwrap();
    assert_eq!((masked.card(), masked.damage(), masked.energy().total()), (wellspring, 30, 1));
    assert!(state.view(ME).cards(ME, Zone::Discard).any(|card| card == teal));
}

#[test]
fn deluxe_bomb_stays_if_the_attacker_has_left() {
    let mine = attacker("Shattering Speed", &[METAL; 3], &[&["Budew"]]);
    let theirs = side(&[&["Mega Kangaskhan ex", "Deluxe Bomb"]], &[]);
    let state =
        show("Deluxe Bomb (1167): condition 1 false", mine, theirs, &[attack("Shattering Speed")]);
    assert_eq!(count(&state, THEM, Zone::Tool), 1);
}

/// A copying attack runs its own steps only when another attack has copied it.
#[test]
fn copying_a_copy_picks_again_or_does_nothing() {
    let seek = |name: &str| {
        let model = attacker(name, &[], &[]).pokemon[0].cards[0];
        let mine =
            SideLayout { deck: vec![model], ..attacker("Seek Inspiration", &[PSYCHIC; 2], &[]) };
        (mine, vec![attack("Seek Inspiration"), attack(name)])
    };
    let (mine, mut actions) = seek("Gemstone Mimicry");
    actions.push(attack("Jet Headbutt"));
    let state = show("Gemstone Mimicry: condition 1 true", mine, side(&[DRAGAPULT], &[]), &actions);
    assert_eq!(their_active(&state).damage(), 70);

    let imitate = (attacker("Try to Imitate", &[FIRE; 3], &[]), vec![attack("Try to Imitate")]);
    for (case, (mut mine, actions)) in [
        ("Gemstone Mimicry: condition 1 false", seek("Gemstone Mimicry")),
        ("Foul Play: condition 1 false", seek("Foul Play")),
        ("Skill Thief: condition 1 false", seek("Skill Thief")),
        ("Try to Imitate: condition 2 false", imitate),
    ] {
        // The Fossil makes attacks dearer.
        mine.pokemon[0].cards.push(card(FIRE));
        let state = show(case, mine, side(&[FOSSIL], &[]), &actions);
        assert_eq!(
            (their_active(&state).damage(), state.status()),
            (0, Status::Act(THEM)),
            "{case}"
        );
    }
}

#[test]
fn acrobatics_adds_damage_for_each_heads() {
    let mine = side(&[&["Archen", FIGHTING, FIGHTING]], &[]);
    let acrobatics = Action::Attack(card("Archen").printed().attacks[0]);
    let state = show("Acrobatics: at work", mine, side(&[DRAGAPULT], &[]), &[acrobatics]);
    assert_eq!(their_active(&state).damage(), 90);
}

#[test]
fn tundra_wall_needs_water_energy() {
    let (mine, theirs) = (side(&[DRAGAPULT], &[]), side(&[&["Aurorus"]], &[]));
    let state = show("Aurorus (1033): condition 1 false", mine, theirs, &[attack("Jet Headbutt")]);
    assert_eq!(their_active(&state).damage(), 70);
}

#[test]
fn a_skull_fossil_strikes_back() {
    let (mine, theirs) = (side(&[DRAGAPULT], &[]), side(&[&["Antique Skull Fossil"], WALL], &[]));
    let state = show("Skull Fossil (1417): at work", mine, theirs, &[attack("Jet Headbutt")]);
    assert_eq!(hp(&state, Spot::active(ME)), 320 - 30);
}

#[test]
fn rallying_horn_avenges_a_knock_out() {
    let mine = side(&[&["Ethan's Cyndaquil"], &["Ethan's Pinsir", FIRE, FIRE, FIRE]], &[]);
    let [knock_out, promote] = [attack("Jet Headbutt"), Action::Pokemon(Spot::bench(ME, 0))];
    let actions = [Action::EndTurn, knock_out, Action::Prizes, promote, attack("Rallying Horn")];
    let state = show("Rallying Horn: condition 1 true", mine, side(&[DRAGAPULT], &[]), &actions);
    assert_eq!(their_active(&state).damage(), 170);
}

#[test]
fn a_borrowed_supporter_may_move_nothing() {
    let mine = attacker("Supernatural Shapeshifter", &[FIRE], &[&["Budew", FIRE]]);
    let mine = SideLayout { deck: cards(&["N's Plan"]), ..mine };
    let actions = [attack("Supernatural Shapeshifter"), Action::Done];
    let state = show("N's Plan (1221): condition 1 false", mine, side(&[WALL], &[]), &actions);
    assert_eq!(state.view(ME).pokemon(Spot::active(ME)).unwrap().energy().total(), 1);
    assert_eq!(state.status(), Status::Act(THEM));
}

#[test]
fn wreak_havoc_flips_nothing_at_an_empty_deck() {
    let theirs = side(&[DRAGAPULT], &[]);
    let theirs = SideLayout { discard: vec![card(PSYCHIC); DECK_SIZE - size(&theirs)], ..theirs };
    let mut state = position(attacker("Wreak Havoc", &[FIGHTING; 3], &[]), theirs);
    state.play(attack("Wreak Havoc")).unwrap();
    assert_eq!(state.status(), Status::Over(Outcome::Win(ME)));
}
