//! `tcg cards`.

use std::fmt;

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde::Serialize;
use tcg_cabt::Texts;
use tcg_core::{CardId, CardKind, EnergyType, Tags};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// An id, or part of a name; case, accents and punctuation do not matter
    query: Vec<String>,
    /// A sort of card, such as `supporter`, or an Energy type, such as `fire`
    #[arg(long = "type")]
    kind: Option<String>,
    /// The Stage of a Pokémon
    #[arg(long)]
    stage: Option<Stage>,
    /// What the card does, such as `draws` or `heals`; an unknown word lists them all
    #[arg(long)]
    effect: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    #[value(alias = "0")]
    Basic,
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

/// The counts are of the cards that match, which with no query is the whole pool.
#[derive(Serialize)]
struct Report {
    total: usize,
    implemented: usize,
    cards: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: u16,
    name: &'static str,
    /// What to write in a deck list.
    label: String,
    kind: String,
    hp: Option<u16>,
    implemented: bool,
    /// The card in full, when it is the only match.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    details: Vec<String>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let query = args.query.join(" ");
    let mut found = match query.parse() {
        Ok(number) => Vec::from_iter(CardId::new(number)),
        Err(_) => tcg_decks::search(&query),
    };
    if let Some(kind) = &args.kind {
        let kinds = |card: CardId| {
            let printed = card.printed();
            let typed = matches!(
                printed.kind,
                CardKind::Pokemon | CardKind::BasicEnergy | CardKind::SpecialEnergy
            );
            [format!("{:?}", printed.kind)]
                .into_iter()
                .chain(typed.then(|| format!("{:?}", printed.energy_type)))
                .collect()
        };
        keep_named(&mut found, "type", kind, kinds)?;
    }
    if let Some(stage) = args.stage {
        let tag = [Tags::BASIC, Tags::STAGE_1, Tags::STAGE_2][stage as usize];
        found.retain(|card| {
            card.printed().kind == CardKind::Pokemon && card.printed().tags.has(tag)
        });
    }
    for effect in &args.effect {
        keep_named(&mut found, "effect", effect, tcg_features::effects)?;
    }

    let mut cards: Vec<Row> = found.iter().copied().map(Row::new).collect();
    if let ([row], [card]) = (&mut cards[..], &found[..]) {
        row.details = details(*card, Texts::load().ok().as_ref());
    }
    let implemented = cards.iter().filter(|card| card.implemented).count();
    output.report(&Report { total: cards.len(), implemented, cards })
}

/// Keeps the cards for which `names` gives `wanted`. A word that no card has is an error.
fn keep_named(
    cards: &mut Vec<CardId>,
    what: &str,
    wanted: &str,
    names: impl Fn(CardId) -> Vec<String>,
) -> Result<()> {
    let plain = |name: &str| name.to_lowercase().replace('é', "e").replace(['-', '_', ' '], "");
    let known: std::collections::BTreeSet<String> = CardId::all().flat_map(&names).collect();
    let Some(wanted) = known.iter().find(|name| plain(name) == plain(wanted)) else {
        bail!("no card has the {what} `{wanted}`; try one of {}", Vec::from_iter(known).join(", "));
    };
    cards.retain(|&card| names(card).contains(wanted));
    Ok(())
}

/// The sentences are there only if the simulator is installed.
fn details(card: CardId, texts: Option<&Texts>) -> Vec<String> {
    let printed = card.printed();
    let mut lines = Vec::new();
    if printed.kind == CardKind::Pokemon {
        let or_none = |energy: Option<EnergyType>| {
            energy.map_or("none".into(), |energy| format!("{energy:?}"))
        };
        let (weakness, resistance) = (or_none(printed.weakness), or_none(printed.resistance));
        lines.push(format!(
            "{:?}; Weakness {weakness}; Resistance {resistance}; Retreat Cost {}; {} Prize",
            printed.energy_type,
            printed.retreat,
            printed.prizes()
        ));
        lines.extend(
            CardId::new(printed.evolves_from.into())
                .map(|lower| format!("Evolves from {}", lower.printed().name)),
        );
    }
    let ability = if printed.ability.is_empty() {
        String::new()
    } else {
        format!("Ability {}. ", printed.ability)
    };
    lines.push(ability + texts.map_or("", |texts| texts.card(card)));
    for &attack in printed.attacks {
        let facts = attack.printed();
        let damage = if facts.damage > 0 { format!(" {}", facts.damage) } else { String::new() };
        lines.push(format!(
            "{} {:?}{damage}. {}",
            facts.name,
            facts.cost,
            texts.map_or("", |texts| texts.attack(attack))
        ));
    }
    lines.push(tcg_features::effects(card).join(", "));
    lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
}

impl Row {
    fn new(card: CardId) -> Row {
        let printed = card.printed();
        Row {
            id: card.number(),
            name: printed.name,
            label: tcg_decks::label(card),
            kind: format!("{:?}", printed.kind),
            hp: Some(printed.hp).filter(|&hp| hp > 0),
            implemented: card.is_implemented(),
            details: Vec::new(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.cards.iter().map(|card| card.label.chars().count()).max().unwrap_or(0);
        for Row { id, label, kind, hp, implemented, details, .. } in &self.cards {
            let hp = hp.map(|hp| format!("{hp} HP")).unwrap_or_default();
            let status = if *implemented { "" } else { "not implemented" };
            let line = format!("{id:>4}  {label:width$}  {kind:13}  {hp:>6}  {status}");
            writeln!(f, "{}", line.trim_end())?;
            details.iter().try_for_each(|detail| writeln!(f, "      {detail}"))?;
        }
        match self.total {
            0 => write!(f, "No card matches."),
            total => write!(f, "{} of {total} implemented", self.implemented),
        }
    }
}
