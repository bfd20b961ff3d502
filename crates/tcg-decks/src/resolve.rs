//! Decides which card an entry means, and never guesses between two.

use tcg_core::CardId;

use crate::grammar::{Item, Mention, excerpt, items};
use crate::names::{named, nearest};
use crate::{Fault, Note, Printing};

/// The cards that some words stand for: all those of a name, or the one of an id or a printing.
pub fn find(words: &str) -> Result<Vec<CardId>, Fault> {
    match items(words).pop() {
        Some((_, Item::Cards(entry))) => candidates(&entry.mention),
        Some((_, Item::Fault(fault))) => Err(fault),
        _ => candidates(&Mention::Name { name: words.into(), printing: None }),
    }
}

/// As [`find`], once for each copy that some lines of a list stand for, such as `2 Ultra Ball`.
pub fn find_copies(lines: &str) -> Result<Vec<Vec<CardId>>, Fault> {
    let copies = |(_, item)| match item {
        Item::Cards(entry) => Ok(vec![candidates(&entry.mention)?; entry.count.unwrap_or(1)]),
        Item::Aside(words) => Ok(vec![find(&words)?]),
        Item::Fault(fault) => Err(fault),
    };
    let copies = items(lines).into_iter().map(copies).collect::<Result<Vec<_>, _>>()?.concat();
    if copies.is_empty() { Err(Fault::NoCards) } else { Ok(copies) }
}

fn candidates(mention: &Mention) -> Result<Vec<CardId>, Fault> {
    match resolve(mention) {
        Err(Fault::Ambiguous { cards, .. }) => Ok(cards),
        resolved => resolved.map(|(card, _)| vec![card]),
    }
}

pub fn resolve(mention: &Mention) -> Result<(CardId, Option<Note>), Fault> {
    match mention {
        Mention::Id { id, name } => {
            let card = id.parse().ok().and_then(CardId::new);
            let card = card.ok_or_else(|| Fault::UnknownId(excerpt(id)))?;
            // A name that is no card's, such as one in another language, is only a remark.
            match name.as_deref().map(|name| (name, named(name))) {
                Some((name, cards @ [_, ..])) if !cards.contains(&card) => Err(Fault::Conflict {
                    name: excerpt(name),
                    printing: Printing::by_id(card),
                    card,
                }),
                _ => Ok((card, None)),
            }
        }
        Mention::Name { name, printing } => by_name(name, printing.as_ref()),
    }
}

/// The name leads. A printing only chooses among the cards of that name, or contradicts it.
fn by_name(name: &str, printing: Option<&Printing>) -> Result<(CardId, Option<Note>), Fault> {
    let candidates = named(name);
    let printed = printing.map(Printing::cards).unwrap_or_default();
    if let Some(&card) = printed.iter().find(|card| candidates.contains(card)) {
        return Ok((card, None));
    }
    let name = excerpt(name);
    match (candidates, printing.cloned(), printed.first()) {
        ([], ..) => Err(match nearest(&name) {
            nearest if nearest.is_empty() => Fault::OutsidePool(name),
            nearest => Fault::Misspelt { name, nearest },
        }),
        (_, Some(printing), Some(&card)) => Err(Fault::Conflict { name, printing, card }),
        (&[card], printing, _) => {
            Ok((card, printing.map(|written| Note::Reprint { written, card })))
        }
        _ => Err(Fault::Ambiguous { name, cards: candidates.to_vec() }),
    }
}
