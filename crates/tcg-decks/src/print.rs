use std::cmp::Reverse;

use tcg_core::{CardId, CardKind, DECK_SIZE, Deck};

use crate::Printing;
use crate::names::{named, published};

/// The words that mean exactly this card in a deck list, such as `Dreepy TWM 128`.
pub fn label(card: CardId) -> String {
    let name = published(card);
    match Printing::of(card) {
        Some(printing) => format!("{name} {printing}"),
        None if named(name).len() > 1 => format!("{name} {}", Printing::by_id(card)),
        None => name.into(),
    }
}

/// The deck in the text form of Pokémon TCG Live, whose headings count lines and not cards.
pub fn to_live(deck: &Deck) -> String {
    let mut text = String::new();
    for heading in ["Pokémon", "Trainer", "Energy"] {
        let mut lines: Vec<&[CardId]> = deck.cards().chunk_by(|a, b| a == b).collect();
        lines.retain(|copies| section(copies[0]) == heading);
        // Pokémon stay in id order, which keeps an evolution line together.
        if heading != "Pokémon" {
            lines.sort_by_key(|copies| (copies[0].printed().kind, Reverse(copies.len())));
        }
        text += &format!("{heading}: {}\n", lines.len());
        text.extend(lines.iter().map(|copies| format!("{} {}\n", copies.len(), label(copies[0]))));
        text.push('\n');
    }
    text + &format!("Total Cards: {DECK_SIZE}\n")
}

/// The deck as Kaggle's `deck.csv`: one id on each line.
pub fn to_csv(deck: &Deck) -> String {
    deck.cards().map(|card| format!("{}\n", card.number())).concat()
}

fn section(card: CardId) -> &'static str {
    match card.printed().kind {
        CardKind::Pokemon => "Pokémon",
        CardKind::BasicEnergy | CardKind::SpecialEnergy => "Energy",
        _ => "Trainer",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grammar::{Item, items};
    use crate::resolve::resolve;

    #[test]
    fn every_card_survives_export_and_import() {
        for card in CardId::all() {
            let label = label(card);
            for line in
                [format!("4 {label}"), format!("{label} x4"), format!("[{}]*4", card.number())]
            {
                let [(_, Item::Cards(entry))] = &items(&line)[..] else { panic!("{line}") };
                let read = (entry.count, resolve(&entry.mention));
                assert_eq!(read, (Some(4), Ok((card, None))), "{line}");
            }
        }
    }
}
