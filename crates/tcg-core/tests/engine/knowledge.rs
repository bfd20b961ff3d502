//! What each seat knows, and positions with unknown cards.

use tcg_core::{Action, CardId, Layout, LayoutError, SideLayout, State, Zone};
use tcg_game::{BySeat, Game};

use crate::support::*;

fn known(state: &State, viewer: tcg_game::Seat, zone: Zone) -> Vec<CardId> {
    state.view(viewer).cards(ME, zone).collect()
}

#[test]
fn a_search_shows_the_searcher_its_prizes_and_the_rival_its_find() {
    let mine =
        SideLayout { deck: cards(&["Drakloak"]), ..side(&[&["Dreepy"]], &["Poké Pad", "Judge"]) };
    let mut state = position(mine, side(&[&["Dreepy"]], &[]));
    assert_eq!(
        (known(&state, ME, Zone::Prizes), known(&state, THEM, Zone::Hand)),
        (vec![], vec![])
    );

    play(&mut state, &[Action::Play(card("Poké Pad")), Action::Card(card("Drakloak"))]);
    assert_eq!(known(&state, ME, Zone::Prizes), [card(PSYCHIC); 6]);
    assert_eq!(
        (known(&state, THEM, Zone::Prizes), known(&state, THEM, Zone::Hand)),
        (vec![], cards(&["Drakloak"]))
    );

    play(&mut state, &[Action::Play(card("Judge"))]);
    assert_eq!(
        (known(&state, THEM, Zone::Hand), known(&state, THEM, Zone::Deck)),
        (vec![], vec![])
    );
}

#[test]
fn a_card_put_on_top_is_known_and_drawn_next() {
    let mine =
        SideLayout { stadium: Some(card("Academy at Night")), ..side(&[&["Dreepy"]], &["Judge"]) };
    let mut state = position(mine, side(&[&["Dreepy"]], &[]));
    play(&mut state, &[Action::Stadium, Action::Card(card("Judge"))]);
    assert_eq!(state.view(ME).next_draw(), Some(card("Judge")));
    play(&mut state, &[Action::EndTurn, Action::EndTurn]);
    assert_eq!(known(&state, ME, Zone::Hand), [card("Judge")]);
}

#[test]
fn a_game_goes_on_against_unknown_cards() {
    let unknown = |count| vec![CardId::UNKNOWN; count];
    let theirs = SideLayout {
        hand: unknown(5),
        deck: unknown(48),
        prizes: unknown(6),
        ..side(&[&["Dreepy"]], &[])
    };
    let mut state = position(side(&[&["Dreepy"]], &["Judge"]), theirs);
    play(&mut state, &[Action::Play(card("Judge")), Action::EndTurn]);
    assert_eq!((count(&state, THEM, Zone::Hand), options(&state)), (5, vec![Action::EndTurn]));
}

#[test]
fn a_layout_that_is_no_position_is_refused() {
    let refusal = |side: SideLayout| {
        State::try_from(&Layout { turn: 1, player: ME, sides: BySeat([side.clone(), side]) }).err()
    };
    let full =
        |side: SideLayout| SideLayout { deck: vec![card(PSYCHIC); 60 - size(&side)], ..side };
    assert_eq!(refusal(side(&[&["Dreepy"]], &[])), Some(LayoutError::Size(7)));
    assert_eq!(refusal(full(side(&[], &[]))), Some(LayoutError::Lineup(0)));
    assert_eq!(
        refusal(full(side(&[&["Judge"]], &[]))),
        Some(LayoutError::Misplaced(card("Judge")))
    );
    assert_eq!(refusal(full(side(&[&[]], &[]))), Some(LayoutError::EmptyPokemon));
}
