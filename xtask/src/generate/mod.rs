//! Turns the official simulator's tables into the engine's printed facts.

mod tables;
mod text;

use std::collections::HashMap;
use std::fmt::Write as _;
use std::fs;

use anyhow::{Context, Result, ensure};
use tcg_simulator::Library;

use tables::{Attack, Card};
use text::{Hasher, normalise};

const OUTPUT: &str = "crates/tcg-core/src/cards/generated.rs";

const HEADER: &str = "\
// Written by `cargo xtask generate` from the official simulator's tables. Do not edit.

use crate::CardKind::*;
use crate::EnergyType::*;
use crate::{AttackId, Printed, PrintedAttack, Tags};
";

/// Rewrites the generated file.
pub fn write() -> Result<()> {
    fs::write(crate::root().join(OUTPUT), source()?).with_context(|| format!("writing {OUTPUT}"))
}

/// Fails if the committed file is not what [`write`] would produce.
pub fn check() -> Result<()> {
    let committed = fs::read_to_string(crate::root().join(OUTPUT)).context(OUTPUT)?;
    ensure!(
        committed.lines().eq(source()?.lines()),
        "{OUTPUT} is stale; run `cargo xtask generate`"
    );
    Ok(())
}

fn source() -> Result<String> {
    let library = Library::get()?;
    let mut cards = vec![Card::blank()];
    cards.extend(serde_json::from_str::<Vec<Card>>(library.cards()).context("the card table")?);
    let mut attacks = vec![Attack::blank()];
    attacks.extend(
        serde_json::from_str::<Vec<Attack>>(library.attacks()).context("the attack table")?,
    );

    let mut name_keys = HashMap::new();
    for card in &cards {
        name_keys.entry(normalise(&card.name)).or_insert(card.card_id);
    }
    let mut hasher = Hasher::default();
    let mut out = format!("{HEADER}\npub(crate) static CARDS: [Printed; {}] = [\n", cards.len());
    for (id, card) in cards.iter().enumerate() {
        ensure!(card.card_id == id, "the card table has {} in place {id}", card.card_id);
        let line =
            card_line(card, &name_keys, &mut hasher).with_context(|| format!("card {id}"))?;
        writeln!(out, "    /* {id} */ {line},")?;
    }
    writeln!(out, "];\n\npub(crate) static ATTACKS: [PrintedAttack; {}] = [", attacks.len())?;
    for (id, attack) in attacks.iter().enumerate() {
        ensure!(attack.attack_id == id, "the attack table has {} in place {id}", attack.attack_id);
        let line = attack_line(attack, &mut hasher).with_context(|| format!("attack {id}"))?;
        writeln!(out, "    /* {id} */ {line},")?;
    }
    Ok(out + "];\n")
}

fn card_line(
    card: &Card,
    name_keys: &HashMap<String, usize>,
    hasher: &mut Hasher,
) -> Result<String> {
    let name_key = |name: &str| {
        name_keys.get(&normalise(name)).copied().with_context(|| format!("no card is named {name}"))
    };
    let optional_type = |number: Option<usize>| match number {
        Some(number) => tables::energy_type(number).map(|name| format!("Some({name})")),
        None => Ok("None".into()),
    };
    let tags = card.tags().into_iter().map(|tag| format!("Tags::{tag}"));
    let texts: Vec<&str> = card.skills.iter().map(|skill| skill.text.as_str()).collect();
    let attacks: Vec<String> = card.attacks.iter().map(|id| format!("AttackId({id})")).collect();
    Ok(format!(
        "Printed {{ name: {:?}, name_key: {}, kind: {}, tags: {}, energy_type: {}, hp: {}, \
         retreat: {}, weakness: {}, resistance: {}, evolves_from: {}, ability: {:?}, \
         text: {:#010x}, attacks: &[{}] }}",
        normalise(&card.name),
        name_key(&card.name)?,
        card.kind()?,
        tags.reduce(|all, tag| format!("{all}.with({tag})")).unwrap_or("Tags::NONE".into()),
        tables::energy_type(card.energy_type)?,
        card.hp,
        card.retreat_cost,
        optional_type(card.weakness)?,
        optional_type(card.resistance)?,
        card.evolves_from.as_deref().map_or(Ok(0), name_key)?,
        normalise(card.ability().unwrap_or_default()),
        hasher.hash(&texts.join(" "))?,
        attacks.join(", "),
    ))
}

fn attack_line(attack: &Attack, hasher: &mut Hasher) -> Result<String> {
    let cost = attack.energies.iter().copied().map(tables::energy_type);
    Ok(format!(
        "PrintedAttack {{ name: {:?}, damage: {}, cost: &[{}], text: {:#010x} }}",
        normalise(&attack.name),
        attack.damage,
        cost.collect::<Result<Vec<_>>>()?.join(", "),
        hasher.hash(&attack.text)?,
    ))
}
