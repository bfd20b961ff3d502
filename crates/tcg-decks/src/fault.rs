use std::fmt;

use tcg_core::{CardId, DeckFault};

use crate::grammar::LINE_LIMIT;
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
    #[error("over {LINE_LIMIT} lines of text, too many for a deck list")]
    TooLong,
    #[error("this is a link, not a list; open it, copy or export the list as text, and save that")]
    Link,
    #[error("cannot read `{0}`; expected a card id, or a line like `4 Dreepy TWM 128`")]
    Unreadable(String),
    #[error("`{0}` is not a card, and was taken for a title or heading")]
    Skipped(String),
    #[error("`{0}` is not a number of copies from 0 to 60")]
    Count(String),
    #[error("this row has no count")]
    NoCount,
    #[error("columns of numbers need a first line that names them, such as `id,count`")]
    UnnamedColumns,
    #[error("expected a row like the header: {0} columns, with a number as the id")]
    Row(usize),
    #[error("a bare number in a list of names; write each count before its name, on one line")]
    NumberAmongNames,
    #[error("no card has id {0}")]
    UnknownId(String),
    #[error("unknown card `{name}`; did you mean {}?", .nearest.join(" or "))]
    Misspelt { name: String, nearest: Vec<&'static str> },
    #[error("`{0}` is not in the card pool{hint}", hint = language_hint(.0))]
    OutsidePool(String),
    #[error("`{name}` is {} different cards; write one of: {}", .cards.len(), describe(.cards))]
    Ambiguous { name: String, cards: Vec<CardId> },
    #[error("the name says {name}, but {printing} is {card}")]
    Conflict { name: String, printing: Printing, card: CardId },
    #[error(transparent)]
    Deck(DeckFault),
}

fn language_hint(name: &str) -> &'static str {
    let is_japanese = name.contains(|letter| ('ぁ'..='龥').contains(&letter));
    if is_japanese { "; cards after id 1267 are known only by their English names" } else { "" }
}

fn describe(cards: &[CardId]) -> String {
    let one = |&card: &CardId| {
        format!("{} (id {}, {} HP)", label(card), card.number(), card.printed().hp)
    };
    cards.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Something that was assumed in reading a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A printing that is not in the table is a reprint of the pool's one card of that name.
    Reprint {
        /// What the list says.
        written: Printing,
        /// What is played.
        card: CardId,
    },
    /// These words, beside a whole deck, are a title or a heading.
    Skipped(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Note::Reprint { written, card } => {
                write!(f, "{written} is not a known printing; using {}", label(*card))
            }
            Note::Skipped(words) => write!(f, "skipped `{words}` as a title or heading"),
        }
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
        f.write_str(&first_faults(&self.0))
    }
}

/// One fault on each line.
pub(crate) fn first_faults(faults: &[impl ToString]) -> String {
    let mut lines: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(ToString::to_string).collect();
    if faults.len() > FAULTS_SHOWN {
        lines.push(format!("and {} more", faults.len() - FAULTS_SHOWN));
    }
    lines.join("\n")
}
