//! The cards' printed sentences, which only the installed simulator has.

use std::collections::HashMap;

use serde::Deserialize;
use tcg_core::{AttackId, CardId};
use tcg_simulator::Library;

use crate::SimulatorError;

/// The text of every card and attack.
pub struct Texts {
    cards: HashMap<u16, String>,
    attacks: HashMap<u16, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Card {
    card_id: u16,
    skills: Vec<Skill>,
}

#[derive(Deserialize)]
struct Skill {
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Attack {
    attack_id: u16,
    text: String,
}

/// On one line, with the apostrophes that card names have here.
fn tidy(text: &str) -> String {
    text.replace('’', "'").replace('\u{200b}', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Texts {
    /// Reads them from the simulator.
    pub fn load() -> Result<Texts, SimulatorError> {
        let library = Library::get()?;
        let cards: Vec<Card> = serde_json::from_str(library.cards())?;
        let attacks: Vec<Attack> = serde_json::from_str(library.attacks())?;
        let joined = |card: &Card| {
            tidy(&card.skills.iter().map(|skill| &*skill.text).collect::<Vec<_>>().join(" "))
        };
        Ok(Texts {
            cards: cards.iter().map(|card| (card.card_id, joined(card))).collect(),
            attacks: attacks.iter().map(|attack| (attack.attack_id, tidy(&attack.text))).collect(),
        })
    }

    /// A card's Ability, Trainer or Special Energy text, or "".
    pub fn card(&self, card: CardId) -> &str {
        self.cards.get(&card.number()).map_or("", String::as_str)
    }

    /// An attack's text, or "".
    pub fn attack(&self, attack: AttackId) -> &str {
        self.attacks.get(&attack.number()).map_or("", String::as_str)
    }
}
