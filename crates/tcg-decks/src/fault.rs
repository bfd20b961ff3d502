use std::fmt;

use tcg_core::{CardId, DeckFault};

use crate::{Printing, label};

/// A file with more faults than this is not a deck list, and the rest would only bury the first.
const FAULTS_SHOWN: usize = 30;

/// One reason why a text is not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("the file is empty")]
    Empty,
    #[error("no cards found")]
    NoCards,
    #[error("this is a link, not a list; open it, copy or export the list as text, and save that")]
    Link,
    #[error("cannot read `{0}`; expected a card id, or a line like `4 Dreepy TWM 128`")]
    Unreadable(String),
    #[error("`{0}` is not a number of copies from 0 to 60")]
    Count(String),
    #[error("columns of numbers need a first line that names them, such as `id,count`")]
    UnnamedColumns,
    #[error("expected a row like the header: {0} column(s), with a number as the id")]
    Row(usize),
    #[error("a bare number in a list of names; write each count before its name, on one line")]
    NumberAmongNames,
    #[error("no card has id {0}")]
    UnknownId(String),
    #[error("unknown card `{name}`; did you mean {nearest}?")]
    Misspelt { name: String, nearest: &'static str },
    #[error("`{0}` is not in the card pool, by its English name")]
    OutsidePool(String),
    #[error("`{name}` is {} different cards; write one of: {}", .cards.len(), describe(.cards))]
    Ambiguous { name: String, cards: Vec<CardId> },
    #[error("the name says {name}, but {printing} is {card}")]
    Conflict { name: String, printing: Printing, card: CardId },
    #[error(transparent)]
    Deck(DeckFault),
}

fn describe(cards: &[CardId]) -> String {
    let one = |&card: &CardId| {
        format!("{} (id {}, {} HP)", label(card), card.number(), card.printed().hp)
    };
    cards.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// A printing that is not in the table, taken to be a reprint of the pool's one card of that name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What the list says.
    pub written: Printing,
    /// What is played.
    pub card: CardId,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not a known printing; using {}", self.written, label(self.card))
    }
}

/// A fault or a note, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine<T> {
    /// Counted from 1; `None` for the list as a whole.
    pub line: Option<usize>,
    /// The fault or the note.
    pub item: T,
}

impl<T: fmt::Display> fmt::Display for AtLine<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.item),
            None => self.item.fmt(f),
        }
    }
}

/// Every reason why a text is not a deck, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError(pub Vec<AtLine<Fault>>);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<_> = self.0.iter().take(FAULTS_SHOWN).map(ToString::to_string).collect();
        if self.0.len() > FAULTS_SHOWN {
            lines.push(format!("and {} more", self.0.len() - FAULTS_SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}
