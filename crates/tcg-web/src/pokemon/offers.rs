//! A decision and its options, in words and as clicks.

use tcg_core::{Action, CardId, Purpose, Spot, View, Zone};

use super::{name, names};
use crate::shown::{Gesture, Offer};

pub(super) fn question(view: View) -> String {
    let Some(prompt) = view.prompt() else { return String::new() };
    let mut words = match prompt.attack {
        Some(attack) => format!("{}: ", attack.printed().name),
        None if prompt.source != CardId::UNKNOWN => format!("{}: ", name(prompt.source)),
        None => String::new(),
    };
    words += match prompt.purpose {
        Purpose::Main => "Play a card, attack or end the turn",
        Purpose::GoFirst => "Go first?",
        Purpose::Mulligan => "Redraw this hand?",
        Purpose::Use => "Use the effect?",
        Purpose::FirstEffect => "Use the first of the two effects?",
        Purpose::Consent => "Agree?",
        Purpose::Order => "Choose the effect that comes next",
        Purpose::Prizes => "Take Prize cards",
        Purpose::ToHand => "Choose what to take",
        Purpose::Discard => "Choose what to discard",
        Purpose::ToDeck => "Choose what goes back into the deck",
        Purpose::ToDeckTop => "Choose what goes on top of the deck",
        Purpose::ToBench => "Choose Pokémon for the Bench",
        Purpose::ToActive => "Choose the Active Pokémon",
        Purpose::Attach => "Choose what to attach",
        Purpose::AttachTo => "Choose the Pokémon to attach to",
        Purpose::Evolve => "Choose for the evolution",
        Purpose::Devolve => "Choose what to devolve",
        Purpose::Damage => "Choose the target",
        Purpose::Counters => "Place damage counters",
        Purpose::Heal => "Choose what to heal",
        Purpose::LiftCounters => "Choose the damage counters to move",
        Purpose::Mark => "Choose what the effect applies to",
        Purpose::Attack => "Choose an attack",
        Purpose::Draw => "Choose how many cards to draw",
        Purpose::Show => "Choose what to reveal",
        Purpose::Inflict => "Choose a Special Condition",
        Purpose::Reflip => "Flip again?",
    };
    if prompt.most > 1 {
        let up_to = if prompt.least < prompt.most { "up to " } else { "" };
        words += &format!(" ({} of {up_to}{})", prompt.taken + 1, prompt.most);
    } else if prompt.repeats > 0 {
        words += &format!(" ({} more after this)", prompt.repeats);
    }
    match names(view.picked()) {
        picked if picked.is_empty() => words,
        picked => format!("{words}. Chosen: {picked}"),
    }
}

/// As in "the opposing Dreepy (Bench 2)".
fn placed(view: View, spot: Spot) -> String {
    let card = view.pokemon(spot).map_or(CardId::UNKNOWN, |pokemon| pokemon.card());
    let whose = if spot.seat == view.seat() { "" } else { "the opposing " };
    match spot.place {
        0 => format!("{whose}{} (Active)", name(card)),
        place => format!("{whose}{} (Bench {place})", name(card)),
    }
}

pub(super) fn ability(view: View, spot: Spot) -> &'static str {
    let printed = view.pokemon(spot).map(|pokemon| pokemon.card().printed().ability);
    printed.filter(|name| !name.is_empty()).unwrap_or("its effect")
}

pub(super) fn offer(view: View, action: Action) -> Offer {
    let seat = view.seat();
    let in_hand = |card: CardId| format!("hand:{}:{}", seat.index(), card.number());
    let key = |spot: Spot| format!("spot:{}:{}", spot.seat.index(), spot.place);
    let onto =
        |label, card, spot| Offer::new(label, Gesture::Clicks, vec![in_hand(card), key(spot)]);
    let of = |spot, label, role| Offer { path: vec![key(spot)], role, ..Offer::button(label) };
    let laid_out = |card: CardId, label: String| Offer {
        card: Some(card.number()),
        ..Offer::new(
            label.clone(),
            Gesture::Clicks,
            vec![format!("pick:{}:{label}", card.number())],
        )
    };
    match action {
        Action::Play(card) => {
            let verb = if card.printed().hp > 0 { "Bench" } else { "Play" };
            Offer::new(format!("{verb} {}", name(card)), Gesture::Confirm, vec![in_hand(card)])
        }
        Action::Attach(card, spot) => {
            onto(format!("Attach {} to {}", name(card), placed(view, spot)), card, spot)
        }
        Action::Evolve(card, spot) => {
            onto(format!("Evolve {} into {}", placed(view, spot), name(card)), card, spot)
        }
        Action::Ability(spot) => {
            of(spot, format!("{}: {}", placed(view, spot), ability(view, spot)), Some("ability"))
        }
        Action::Discard(spot) => {
            Offer::new(format!("Discard {}", placed(view, spot)), Gesture::Confirm, vec![key(spot)])
        }
        Action::Stadium => {
            let stadium = view.stadium().map_or("the Stadium", |(_, card)| name(card));
            Offer::new(format!("Use {stadium}"), Gesture::Button, vec!["stadium".into()])
        }
        Action::Attack(attack) => {
            let (active, name) = (Spot::active(seat), attack.printed().name);
            let is_chosen_now = view.prompt().is_some_and(|it| it.purpose == Purpose::Main);
            let damage = view.pokemon(active).filter(|_| is_chosen_now);
            let label = match damage.map(|pokemon| pokemon.damage_with(attack)) {
                Some(damage @ 1..) => format!("{name} · {damage}"),
                _ => name.into(),
            };
            of(active, label, Some("attack"))
        }
        Action::Retreat => of(Spot::active(seat), "Retreat".into(), None),
        Action::EndTurn => Offer { role: Some("end"), ..Offer::button("End turn") },
        Action::Card(card) if view.picking_from() == Some((seat, Zone::Hand)) => {
            Offer::new(name(card), Gesture::Clicks, vec![in_hand(card)])
        }
        Action::Card(CardId::UNKNOWN) => Offer::button("A face-down card"),
        Action::Trigger(CardId::UNKNOWN) => Offer::button("Special Conditions"),
        Action::Card(card) | Action::Trigger(card) => laid_out(card, name(card).into()),
        Action::Attached(card, spot) => {
            laid_out(card, format!("{} on {}", name(card), placed(view, spot)))
        }
        Action::Pokemon(spot) => {
            let label = placed(view, spot).replace("the opposing", "The opposing");
            Offer::new(label, Gesture::Clicks, vec![key(spot)])
        }
        Action::Prizes => Offer::button("Take them"),
        Action::Number(number) => Offer::button(number.to_string()),
        Action::Condition(condition) => Offer::button(format!("{condition:?}")),
        Action::Yes => Offer::button("Yes"),
        Action::No => Offer::button("No"),
        Action::Done => Offer { role: Some("end"), ..Offer::button("Done") },
    }
}
