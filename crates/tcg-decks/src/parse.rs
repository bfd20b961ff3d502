use std::iter;

use tcg_core::{CardId, DECK_SIZE, Deck, DeckFault};

use crate::grammar::{self, Entry, Item, Mention};
use crate::resolve::resolve;
use crate::{AtLine, Fault, Note, ParseError};

/// A deck, and what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    /// The deck.
    pub deck: Deck,
    /// The lines that were taken for reprints or titles.
    pub notes: Vec<AtLine<Note>>,
}

/// Reads a list of names, as Pokémon TCG Live exports it, or of ids, as in Kaggle's `deck.csv`.
pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    let items = grammar::items(text);
    if items.iter().all(|(_, item)| matches!(item, Item::Aside(_))) {
        let item = if text.trim().is_empty() { Fault::Empty } else { Fault::NoCards };
        return Err(ParseError(vec![AtLine { line: None, item }]));
    }
    let mut list = List::default();
    for (line, item) in items {
        match item {
            Item::Cards(entry) => list.add(line, entry),
            Item::Aside(words) => list.notes.push(at(line, Note::Skipped(words))),
            Item::Fault(fault) => list.refuse(line, fault, None),
        }
    }
    list.finish()
}

fn at<T>(line: usize, item: T) -> AtLine<T> {
    AtLine { line: Some(line), item }
}

#[derive(Default)]
struct List {
    /// Each copy and its line. An entry that names no card still takes its places, as
    /// [`CardId::UNKNOWN`], so that one misspelling is not also reported as a short deck.
    cards: Vec<(CardId, usize)>,
    size_is_unknown: bool,
    first_id_line: Option<usize>,
    has_names: bool,
    faults: Vec<AtLine<Fault>>,
    notes: Vec<AtLine<Note>>,
}

impl List {
    fn add(&mut self, line: usize, Entry { count, mention }: Entry) {
        let (card, note) = match resolve(&mention) {
            Ok(resolved) => resolved,
            Err(fault) => return self.refuse(line, fault, count),
        };
        match mention {
            Mention::Id { name: Some(_), .. } => {}
            Mention::Id { .. } => self.first_id_line = self.first_id_line.or(Some(line)),
            Mention::Name { .. } => self.has_names = true,
        }
        self.notes.extend(note.map(|note| at(line, note)));
        self.cards.extend(iter::repeat_n((card, line), count.unwrap_or(1)));
    }

    fn refuse(&mut self, line: usize, fault: Fault, count: Option<usize>) {
        self.faults.push(at(line, fault));
        self.size_is_unknown |= count.is_none();
        self.cards.extend(iter::repeat_n((CardId::UNKNOWN, line), count.unwrap_or(0)));
    }

    fn finish(mut self) -> Result<Parsed, ParseError> {
        if self.has_names && self.first_id_line.is_some() {
            self.faults.push(AtLine { line: self.first_id_line, item: Fault::NumberAmongNames });
            self.size_is_unknown = true;
        }
        let cards: Vec<CardId> = self.cards.iter().map(|&(card, _)| card).collect();
        let deck_faults = match Deck::new(&cards) {
            Ok(deck) if self.faults.is_empty() => return Ok(Parsed { deck, notes: self.notes }),
            Ok(_) => Vec::new(),
            Err(error) => error.0,
        };
        if cards.len() < DECK_SIZE && !self.size_is_unknown {
            // What was skipped may be the cards that are missing.
            for AtLine { line, item } in std::mem::take(&mut self.notes) {
                if let Note::Skipped(words) = item {
                    self.faults.push(AtLine { line, item: Fault::Skipped(words) });
                }
            }
        }
        let located: Vec<_> =
            deck_faults.into_iter().filter_map(|fault| self.locate(fault)).collect();
        self.faults.extend(located);
        self.faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
        self.faults.dedup();
        Err(ParseError(self.faults))
    }

    /// Finds a deck fault's line, or drops the fault if it may only follow from a faulty line.
    fn locate(&self, fault: DeckFault) -> Option<AtLine<Fault>> {
        let card = match fault {
            DeckFault::Copies { card, .. } | DeckFault::Unimplemented(card) => Some(card),
            DeckFault::Size(_) if self.size_is_unknown => return None,
            DeckFault::NoBasic if !self.faults.is_empty() => return None,
            _ => None,
        };
        let line = self.cards.iter().find(|(each, _)| Some(*each) == card).map(|&(_, line)| line);
        (card != Some(CardId::UNKNOWN)).then_some(AtLine { line, item: Fault::Deck(fault) })
    }
}
