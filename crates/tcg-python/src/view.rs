//! What one seat knows, as plain records.

use pyo3::prelude::*;
use tcg_core::{Condition, PokemonView, Zone};
use tcg_game::Seat;

use crate::cards::Card;

/// A position as one seat knows it.
#[pyclass(module = "tcg", frozen, get_all)]
pub struct View {
    seat: usize,
    /// 0 during set-up, and then it counts both players' turns.
    turn: u16,
    /// What this seat's decision is for, such as Main or Discard, if it has one.
    purpose: Option<String>,
    stadium: Option<Card>,
    mine: Side,
    theirs: Side,
}

/// One player's cards.
#[pyclass(module = "tcg", frozen, get_all)]
#[derive(Clone)]
pub struct Side {
    active: Option<Pokemon>,
    bench: Vec<Pokemon>,
    /// The cards in the hand that the viewer knows of.
    hand: Vec<Card>,
    discard: Vec<Card>,
    hand_count: u8,
    deck_count: u8,
    prize_count: u8,
}

/// A Pokémon in play.
#[pyclass(module = "tcg", frozen, get_all)]
#[derive(Clone)]
pub struct Pokemon {
    /// None while it is face down.
    card: Option<Card>,
    /// 0 for the Active Spot, and from 1 for the Bench.
    place: u8,
    hp: i16,
    max_hp: i16,
    energy: Vec<Card>,
    tools: Vec<Card>,
    conditions: Vec<String>,
}

impl View {
    pub fn new(view: tcg_core::View) -> Self {
        View {
            seat: view.seat().index(),
            turn: view.turn().number,
            purpose: view.prompt().map(|prompt| format!("{:?}", prompt.purpose)),
            stadium: view.stadium().and_then(|(_, card)| Card::known(card)),
            mine: Side::new(view, view.seat()),
            theirs: Side::new(view, view.seat().other()),
        }
    }
}

impl Side {
    fn new(view: tcg_core::View, seat: Seat) -> Self {
        let (mut active, bench): (Vec<_>, _) =
            view.lineup(seat).map(Pokemon::new).partition(|it| it.place == 0);
        Side {
            active: active.pop(),
            bench,
            hand: Card::all(view.cards(seat, Zone::Hand)),
            discard: Card::all(view.cards(seat, Zone::Discard)),
            hand_count: view.count(seat, Zone::Hand),
            deck_count: view.count(seat, Zone::Deck),
            prize_count: view.count(seat, Zone::Prizes),
        }
    }
}

impl Pokemon {
    fn new(pokemon: PokemonView) -> Self {
        let conditions = Condition::ALL.into_iter().filter(|&it| pokemon.is(it));
        Pokemon {
            card: Card::known(pokemon.card()),
            place: pokemon.spot().place,
            hp: pokemon.hp(),
            max_hp: pokemon.max_hp(),
            energy: Card::all(pokemon.cards(Zone::Energy)),
            tools: Card::all(pokemon.cards(Zone::Tool)),
            conditions: conditions.map(|it| format!("{it:?}")).collect(),
        }
    }
}
