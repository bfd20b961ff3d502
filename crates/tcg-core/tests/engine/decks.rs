use tcg_core::{CardId, Deck, DeckError, DeckFault};

use crate::support::*;

#[test]
fn an_unimplemented_card_is_refused_by_name() {
    let missing = CardId::all().find(|card| !card.is_implemented()).unwrap();
    let mut list = deck(&[(1, "Dreepy")]).cards().to_vec();
    list[0] = missing;
    let error = Deck::new(&list).unwrap_err();
    assert_eq!(error, DeckError(vec![DeckFault::Unimplemented(missing)]));
    assert!(error.to_string().contains(missing.printed().name));
}
