//! The simulator's card and attack tables, and the facts that they leave out.

use anyhow::{Context, Result};
use serde::Deserialize;

// Rules ask about these two marks, but the simulator's table does not report them.
const ANCIENT: &[usize] = &[35, 46, 56, 58, 61, 62, 63, 171, 226, 312, 969, 986, 1085, 1185];
const FUTURE: &[usize] = &[27, 37, 75, 80, 87, 192, 313, 971, 1089, 1188];

/// The engine's `CardKind` variants, by the simulator's number.
const KINDS: &[&str] =
    &["Pokemon", "Item", "Tool", "Supporter", "Stadium", "BasicEnergy", "SpecialEnergy"];

/// The engine's `EnergyType` variants, by the simulator's number.
const ENERGY_TYPES: &[&str] = &[
    "Colorless",
    "Grass",
    "Fire",
    "Water",
    "Lightning",
    "Psychic",
    "Fighting",
    "Darkness",
    "Metal",
    "Dragon",
    "Rainbow",
    "TeamRocket",
];

const NOT_A_POKEMON: u8 = 0;
const FOSSIL: u8 = 2;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub card_id: usize,
    pub name: String,
    pub hp: u16,
    pub retreat_cost: u8,
    pub energy_type: usize,
    pub weakness: Option<usize>,
    pub resistance: Option<usize>,
    pub evolves_from: Option<String>,
    pub skills: Vec<Skill>,
    pub attacks: Vec<u16>,
    card_type: usize,
    pokemon_type: u8,
    basic: bool,
    stage1: bool,
    stage2: bool,
    ex: bool,
    mega_ex: bool,
    tera: bool,
    ace_spec: bool,
}

/// An Ability, or the text of a Trainer or Special Energy card.
#[derive(Deserialize)]
pub struct Skill {
    name: String,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attack {
    pub attack_id: usize,
    pub name: String,
    pub text: String,
    pub damage: u16,
    pub energies: Vec<usize>,
}

impl Card {
    pub fn blank() -> Card {
        Card { name: "Unknown card".into(), ..Card::default() }
    }

    pub fn kind(&self) -> Result<&'static str> {
        match self.card_id {
            0 => Ok("Unknown"),
            _ => variant(KINDS, self.card_type, "card type"),
        }
    }

    /// A Fossil lists its Ability before its text as an Item.
    pub fn ability(&self) -> Option<&str> {
        let skill = self.skills.first().filter(|_| self.pokemon_type != NOT_A_POKEMON)?;
        Some(&skill.name)
    }

    /// The names of the engine's `Tags` constants that hold for this card.
    pub fn tags(&self) -> Vec<&'static str> {
        let tags = [
            ("BASIC", self.basic),
            ("STAGE_1", self.stage1),
            ("STAGE_2", self.stage2),
            // The table says that a Mega ex is not an ex; the rules say that it is.
            ("EX", self.ex || self.mega_ex),
            ("MEGA", self.mega_ex),
            ("TERA", self.tera),
            ("ACE_SPEC", self.ace_spec),
            ("FOSSIL", self.pokemon_type == FOSSIL),
            ("ANCIENT", ANCIENT.contains(&self.card_id)),
            ("FUTURE", FUTURE.contains(&self.card_id)),
            ("ABILITY", self.ability().is_some()),
        ];
        tags.into_iter().filter_map(|(tag, holds)| holds.then_some(tag)).collect()
    }
}

impl Attack {
    pub fn blank() -> Attack {
        Attack { name: "Unknown attack".into(), ..Attack::default() }
    }
}

pub fn energy_type(number: usize) -> Result<&'static str> {
    variant(ENERGY_TYPES, number, "energy type")
}

fn variant(names: &[&'static str], number: usize, what: &str) -> Result<&'static str> {
    names.get(number).copied().with_context(|| format!("unknown {what} {number}"))
}
