//! A position as the page draws it.

use serde_json::{Value, json};
use tcg_core::{CardId, Condition, Energy, EnergyType, PokemonView, State, View, Zone};
use tcg_game::{Game, Seat};

use super::cards::type_name;
use crate::shown::Eye;

pub(super) fn board(state: &State, eye: Eye) -> Value {
    let view = state.view(eye.on(Seat::Zero));
    let side = |seat| {
        let mut side = side(state.view(eye.on(seat)), seat);
        if eye == Eye::Both {
            side["prizes"]["known"] = numbers(state.oracle().cards(seat, Zone::Prizes));
            side["deck"]["known"] = numbers(state.oracle().cards(seat, Zone::Deck));
        }
        side
    };
    let turn = view.turn();
    json!({
        "turn": turn.number,
        "player": turn.player.index(),
        "stadium": view.stadium().map(|(_, card)| card.number()),
        "used": {
            "Energy": turn.energy_attached,
            "Supporter": turn.supporter.is_some(),
            "Retreat": turn.retreated,
        },
        "sides": Seat::BOTH.map(side),
    })
}

/// Sorted, so that their order tells nothing.
fn numbers(cards: impl Iterator<Item = CardId>) -> Value {
    let mut cards = Vec::from_iter(cards);
    cards.sort_by_key(|&card| (card.printed().kind, card));
    cards.into_iter().map(CardId::number).collect()
}

fn side(view: View, seat: Seat) -> Value {
    let pile =
        |zone| json!({ "count": view.count(seat, zone), "known": numbers(view.cards(seat, zone)) });
    let lasting = view.marks().filter(|mark| mark.on.is_none() && mark.player == seat);
    json!({
        "hand": pile(Zone::Hand),
        "deck": pile(Zone::Deck),
        "discard": pile(Zone::Discard),
        "prizes": pile(Zone::Prizes),
        "looking": pile(Zone::Looking),
        "bench_size": view.bench_size(seat),
        "effects": numbers(lasting.map(|mark| mark.source)),
        "pokemon": Value::from_iter(view.lineup(seat).map(|it| pokemon(view, it))),
    })
}

fn units(energy: Energy) -> Vec<String> {
    let colorless_last = EnergyType::ALL.into_iter().rev();
    colorless_last.flat_map(|it| vec![type_name(it); energy.of(it).into()]).collect()
}

fn pokemon(view: View, pokemon: PokemonView) -> Value {
    let conditions = Condition::ALL.into_iter().filter(|&condition| pokemon.is(condition));
    let lasting = view.marks().filter(|mark| mark.on == Some(pokemon.spot()));
    let attacks = pokemon.attacks().map(|(attack, cost)| {
        let is_paid = pokemon.energy().missing_for(cost) == 0;
        json!({ "id": attack.number(), "cost": units(cost), "paid": is_paid })
    });
    json!({
        "place": pokemon.spot().place,
        "card": pokemon.card().number(),
        "hp": pokemon.hp(),
        "max_hp": pokemon.max_hp(),
        "energy": units(pokemon.energy()),
        "energy_cards": numbers(pokemon.cards(Zone::Energy)),
        "tools": numbers(pokemon.cards(Zone::Tool)),
        "beneath": numbers(pokemon.cards(Zone::Beneath)),
        "conditions": Value::from_iter(conditions.map(|condition| format!("{condition:?}"))),
        "effects": numbers(lasting.map(|mark| mark.source)),
        "attacks": Value::from_iter(attacks),
        "retreat": pokemon.retreat_cost(),
        "aimed": pokemon.aimed(),
    })
}
