use tcg_core::{CardId, Deck, DeckError, DeckFault};

use crate::support::*;

/// After a new simulator release, this names each card whose text is new or has changed.
#[test]
fn every_card_is_implemented() {
    let missing: Vec<CardId> = CardId::all().filter(|card| !card.is_implemented()).collect();
    assert_eq!(missing, []);
}

#[test]
fn a_card_without_rules_is_refused_by_name() {
    let mut list = deck(&[(1, "Dreepy")]).cards().to_vec();
    list[0] = CardId::UNKNOWN;
    let error = Deck::new(&list).unwrap_err();
    assert_eq!(error, DeckError(vec![DeckFault::Unimplemented(CardId::UNKNOWN)]));
    assert_eq!(error.to_string(), "Unknown card (0) is not implemented");
}
