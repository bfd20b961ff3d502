//! Decides which card an entry means, and never guesses between two.

use tcg_core::CardId;

use crate::grammar::Mention;
use crate::names::{named, nearest};
use crate::{Fault, Note, Printing};

pub fn resolve(mention: &Mention) -> Result<(CardId, Option<Note>), Fault> {
    match mention {
        Mention::Id(id) => {
            let card = id.parse().ok().and_then(CardId::new);
            Ok((card.ok_or_else(|| Fault::UnknownId(id.clone()))?, None))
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
    let name = name.to_owned();
    match (candidates, printing.cloned(), printed.first()) {
        ([], ..) => Err(match nearest(&name) {
            Some(nearest) => Fault::Misspelt { name, nearest },
            None => Fault::OutsidePool(name),
        }),
        (_, Some(printing), Some(&card)) => Err(Fault::Conflict { name, printing, card }),
        (&[card], printing, _) => Ok((card, printing.map(|written| Note { written, card }))),
        _ => Err(Fault::Ambiguous { name, cards: candidates.to_vec() }),
    }
}
