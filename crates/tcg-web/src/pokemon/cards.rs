//! The whole pool, which the page fetches once, so that boards need hold only numbers.

use serde_json::{Value, json};
use tcg_cabt::Texts;
use tcg_core::{AttackId, CardId, EnergyType, Tags};

const TAGS: [(Tags, &str); 7] = [
    (Tags::BASIC, "Basic"),
    (Tags::STAGE_1, "Stage 1"),
    (Tags::STAGE_2, "Stage 2"),
    (Tags::TERA, "Tera"),
    (Tags::ACE_SPEC, "ACE SPEC"),
    (Tags::ANCIENT, "Ancient"),
    (Tags::FUTURE, "Future"),
];

pub(super) fn type_name(energy: EnergyType) -> String {
    format!("{energy:?}")
}

/// The sentences are there only if the simulator is installed.
pub(crate) fn pool() -> Value {
    let texts = Texts::load().ok();
    let card = |card: CardId| {
        let printed = card.printed();
        let tags = TAGS.iter().filter(|(tag, _)| printed.tags.has(*tag));
        json!({
            "name": super::name(card),
            "kind": format!("{:?}", printed.kind),
            "type": type_name(printed.energy_type),
            "tags": Vec::from_iter(tags.map(|(_, name)| name)),
            "hp": printed.hp,
            "prizes": printed.prizes(),
            "retreat": printed.retreat,
            "weakness": printed.weakness.map(type_name),
            "resistance": printed.resistance.map(type_name),
            "evolves_from": CardId::new(printed.evolves_from.into()).map(super::name),
            "ability": printed.ability,
            "text": texts.as_ref().map_or("", |texts| texts.card(card)),
            "attacks": Vec::from_iter(printed.attacks.iter().map(|attack| attack.number())),
        })
    };
    let attack = |attack: AttackId| {
        let printed = attack.printed();
        json!({
            "name": printed.name,
            "damage": printed.damage,
            "cost": Vec::from_iter(printed.cost.iter().copied().map(type_name)),
            "text": texts.as_ref().map_or("", |texts| texts.attack(attack)),
        })
    };
    json!({
        "cards": Value::from_iter(CardId::all().map(|id| (id.number().to_string(), card(id)))),
        "attacks": Value::from_iter(AttackId::all().map(|it| (it.number().to_string(), attack(it)))),
    })
}
