use std::array;

use tcg_core::{CardId, DECK_SIZE, Deck, DeckError};

/// A deck whose cards each stand in for one card of an original list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    deck: Deck,
    /// For each place of the deck, the place in the original.
    slots: [u8; DECK_SIZE],
}

/// Why cards cannot be swapped.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum SwapError {
    #[error("the deck has too few copies of {0} to remove")]
    Missing(CardId),
    #[error("{removed} cards are removed and {added} added; the two must be equal")]
    Uneven { removed: usize, added: usize },
    #[error("the changed deck is not legal: {}", .0.to_string().replace('\n', "; "))]
    Illegal(#[from] DeckError),
}

impl From<Deck> for Variant {
    fn from(deck: Deck) -> Variant {
        Variant { deck, slots: array::from_fn(|place| place as u8) }
    }
}

impl Variant {
    /// Its list.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Puts each card of `added` in the place of one copy of a card of `removed`.
    pub fn swap(&self, removed: &[CardId], added: &[CardId]) -> Result<Variant, SwapError> {
        if removed.len() != added.len() {
            return Err(SwapError::Uneven { removed: removed.len(), added: added.len() });
        }
        let mut cards = Vec::from_iter(self.deck.cards().iter().copied().zip(self.slots));
        let mut incoming = Vec::new();
        for (&out, &new) in removed.iter().zip(added) {
            let last = cards.iter().rposition(|&(card, _)| card == out);
            incoming.push((new, cards.remove(last.ok_or(SwapError::Missing(out))?).1));
        }
        cards.extend(incoming);
        // A search takes a card's first copy, so the new ones go last.
        cards.sort_by_key(|&(card, _)| card);
        let deck = Deck::new(&Vec::from_iter(cards.iter().map(|&(card, _)| card)))?;
        Ok(Variant { deck, slots: array::from_fn(|place| cards[place].1) })
    }

    /// The variant of this one that has another list.
    pub fn changed_to(&self, deck: &Deck) -> Result<Variant, SwapError> {
        self.swap(&surplus(&self.deck, deck), &surplus(deck, &self.deck))
    }

    pub(crate) fn slots(&self) -> [u8; DECK_SIZE] {
        self.slots
    }
}

/// The copies that `deck` has and `other` lacks.
fn surplus(deck: &Deck, other: &Deck) -> Vec<CardId> {
    let held = |card| other.cards().iter().filter(|&&it| it == card).count();
    let names = deck.cards().chunk_by(|a, b| a == b);
    names.flat_map(|copies| copies.iter().skip(held(copies[0])).copied()).collect()
}
