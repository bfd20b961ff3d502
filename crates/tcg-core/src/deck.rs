use crate::{CardId, CardKind, Tags};

/// Cards in a deck.
pub const DECK_SIZE: usize = 60;
pub(crate) const COPY_LIMIT: usize = 4;

/// A legal deck, all of whose cards the engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck([CardId; DECK_SIZE]);

/// One reason why a list is not a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum DeckFault {
    #[error("{0} cards; {DECK_SIZE} are needed")]
    Size(usize),
    #[error("{copies} copies of {card}; at most {COPY_LIMIT} cards may share a name")]
    Copies { card: CardId, copies: usize },
    #[error("ACE SPEC cards {}; at most 1 is allowed", join(.0, " and "))]
    AceSpecs(Vec<CardId>),
    #[error("no Basic Pokémon")]
    NoBasic,
    #[error("{0} is not implemented")]
    Unimplemented(CardId),
}

/// Every reason why a list is not a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", join(.0, "\n"))]
pub struct DeckError(pub Vec<DeckFault>);

fn join(parts: &[impl ToString], separator: &str) -> String {
    parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl Deck {
    /// Checks a list, given in any order.
    pub fn new(cards: &[CardId]) -> Result<Deck, DeckError> {
        let mut cards = cards.to_vec();
        cards.sort_unstable();
        let mut faults = rule_faults(&cards);
        let distinct = cards.chunk_by(|a, b| a == b).map(|copies| copies[0]);
        faults.extend(distinct.filter(|card| !card.is_implemented()).map(DeckFault::Unimplemented));
        match cards.try_into() {
            Ok(cards) if faults.is_empty() => Ok(Deck(cards)),
            _ => Err(DeckError(faults)),
        }
    }

    /// The cards, by ascending number.
    pub fn cards(&self) -> &[CardId; DECK_SIZE] {
        &self.0
    }
}

fn rule_faults(cards: &[CardId]) -> Vec<DeckFault> {
    let mut faults = Vec::new();
    if cards.len() != DECK_SIZE {
        faults.push(DeckFault::Size(cards.len()));
    }
    let mut limited = cards.to_vec();
    limited.retain(|card| card.printed().kind != CardKind::BasicEnergy);
    limited.sort_by_key(|card| card.printed().name_key);
    for named in limited.chunk_by(|a, b| a.printed().name_key == b.printed().name_key) {
        if named.len() > COPY_LIMIT {
            faults.push(DeckFault::Copies { card: named[0], copies: named.len() });
        }
    }
    limited.retain(|card| card.printed().tags.has(Tags::ACE_SPEC));
    if limited.len() > 1 {
        faults.push(DeckFault::AceSpecs(limited));
    }
    if !cards.iter().any(|card| card.printed().is_basic_pokemon()) {
        faults.push(DeckFault::NoBasic);
    }
    faults
}
