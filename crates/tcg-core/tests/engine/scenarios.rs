//! Positions that other engines got wrong.

use tcg_core::{Action, CardId, IllegalAction, MENU_LIMIT, Pause, SideLayout, Spot, Tags, Zone};
use tcg_game::{Game, Outcome, Status};

use crate::support::*;

#[test]
fn knock_outs_wait_for_the_end_of_phantom_dive() {
    let mut state = position(
        side(&[DRAGAPULT], &[]),
        side(&[&["Dreepy"], &["Budew"], &["Budew"], &["Munkidori"]], &[]),
    );
    play(&mut state, &[attack("Phantom Dive")]);
    for (left, target) in (1..=6).rev().zip([0, 0, 0, 1, 1, 1]) {
        assert_eq!(state.view(ME).prompt().unwrap().repeats + 1, left);
        assert_eq!(options(&state), [0, 1, 2].map(their_bench), "a Pokémon at 0 HP stays a target");
        play(&mut state, &[their_bench(target)]);
    }
    assert_eq!(state.view(ME).prizes_owed(ME), 3);
    play(&mut state, &[Action::Prizes; 3]);
    assert_eq!(count(&state, ME, Zone::Prizes), 3);
    assert_eq!((state.status(), options(&state)), (Status::Act(THEM), vec![their_bench(0)]));
    assert_eq!(state.view(ME).pokemon(Spot::bench(THEM, 0)).unwrap().card(), card("Munkidori"));
}

#[test]
fn lucky_helmet_draws_though_its_holder_is_knocked_out() {
    let mut state =
        position(side(&[DRAGAPULT], &[]), side(&[&["Dreepy", "Lucky Helmet"], &["Budew"]], &[]));
    play(&mut state, &[attack("Jet Headbutt")]);
    assert_eq!((count(&state, THEM, Zone::Hand), count(&state, THEM, Zone::Discard)), (2, 2));
}

#[test]
fn phantom_dive_into_an_empty_bench_still_does_its_damage() {
    let mut state = position(side(&[DRAGAPULT], &[]), side(&[DRAGAPULT], &[]));
    play(&mut state, &[attack("Phantom Dive")]);
    assert_eq!(hp(&state, Spot::active(THEM)), 120);
    assert_eq!(state.status(), Status::Act(THEM));
}

#[test]
fn a_replaced_stadium_goes_to_its_owner() {
    let theirs = SideLayout { stadium: Some(card("Jamming Tower")), ..side(&[&["Dreepy"]], &[]) };
    let mut state = position(side(&[&["Dreepy"]], &["Risky Ruins"]), theirs);
    play(&mut state, &[Action::Play(card("Risky Ruins"))]);
    assert_eq!(Vec::from_iter(state.view(ME).cards(THEM, Zone::Discard)), [card("Jamming Tower")]);
    assert_eq!(count(&state, ME, Zone::Discard), 0);
}

#[test]
fn switch_leaves_the_retreat_unused() {
    let mut state =
        position(side(&[&["Dreepy"], DRAGAPULT], &["Switch"]), side(&[&["Dreepy"]], &[]));
    play(&mut state, &[Action::Play(card("Switch")), Action::Pokemon(Spot::bench(ME, 0))]);
    assert!(!state.view(ME).turn().retreated);
    assert!(options(&state).contains(&Action::Retreat));
}

#[test]
fn every_mega_gives_three_prizes() {
    let megas: Vec<_> =
        CardId::all().map(CardId::printed).filter(|card| card.tags.has(Tags::MEGA)).collect();
    assert_eq!(megas.len(), 38);
    assert!(megas.iter().all(|card| card.prizes() == 3));

    let mut theirs = side(&[&["Mega Kangaskhan ex"], &["Budew"]], &[]);
    theirs.pokemon[0].counters = 29;
    let mut state = position(side(&[DRAGAPULT], &[]), theirs);
    play(&mut state, &[attack("Jet Headbutt"), Action::Prizes]);
    assert_eq!(count(&state, ME, Zone::Prizes), 3);
}

#[test]
fn losing_hp_knocks_out_without_damage() {
    let mut theirs = side(&[&[DRAGAPULT, &["Hero's Cape"]].concat(), &["Budew"]], &[]);
    theirs.pokemon[0].counters = 32;
    let mut state = position(side(&[&["Dreepy"]], &["Jamming Tower"]), theirs);
    assert_eq!(state.view(ME).pokemon(Spot::active(THEM)).unwrap().max_hp(), 420);
    play(&mut state, &[Action::Play(card("Jamming Tower")), Action::Prizes, their_bench(0)]);
    assert_eq!((count(&state, ME, Zone::Prizes), state.status()), (4, Status::Act(ME)));
}

#[test]
fn an_illegal_action_changes_nothing() {
    let before = position(side(&[&["Dreepy"]], &[]), side(&[&["Dreepy"]], &[]));
    let (mut state, action) = (before, attack("Phantom Dive"));
    assert_eq!(state.play(action), Err(IllegalAction(action)));
    assert_eq!(state, before);
}

#[test]
fn an_endless_ability_loop_loses() {
    let grass = "Basic {G} Energy";
    let mut state =
        position(side(&[&["Mega Venusaur ex", grass], &["Budew"]], &[]), side(&[&["Dreepy"]], &[]));
    let spots = [Spot::active(ME), Spot::bench(ME, 0)];
    for round in 0..usize::from(MENU_LIMIT) {
        let (from, to) = (spots[round % 2], spots[(round + 1) % 2]);
        play(
            &mut state,
            &[Action::Ability(spots[0]), Action::Attached(card(grass), from), Action::Pokemon(to)],
        );
    }
    assert_eq!(state.status(), Status::Over(Outcome::Win(THEM)));
}

#[test]
fn an_afterstate_plays_through_forced_choices_and_prizes() {
    let state =
        position(side(&[DRAGAPULT], &[]), side(&[&["Dreepy"], &["Budew"], &["Budew"]], &[]));
    let mut after = state.view(ME).imagine();
    assert_eq!(after.play(attack("Phantom Dive"), &mut Vec::new()), Pause::Choice);
    assert_eq!(after.view().prizes_owed(ME), 1);

    let state = position(side(&[DRAGAPULT], &[]), side(&[&["Dreepy"], &["Budew"]], &[]));
    let mut after = state.view(ME).imagine();
    assert_eq!(after.play(attack("Phantom Dive"), &mut Vec::new()), Pause::Over);
    assert_eq!(Vec::from_iter(after.view().cards(ME, Zone::Hand)), [CardId::UNKNOWN; 2]);
}

#[test]
fn the_damage_preview_is_the_damage_done() {
    let ogerpon: &[&str] =
        &["Teal Mask Ogerpon ex", "Basic {G} Energy", "Basic {G} Energy", "Maximum Belt"];
    let mut state = position(side(&[ogerpon, &["Meganium"]], &[]), side(&[DRAGAPULT], &[]));
    let Action::Attack(shower) = attack("Myriad Leaf Shower") else { unreachable!() };
    assert_eq!(state.view(ME).pokemon(Spot::active(ME)).unwrap().damage_with(shower), 260);
    play(&mut state, &[Action::Attack(shower)]);
    assert_eq!(hp(&state, Spot::active(THEM)), 320 - 260);
}
