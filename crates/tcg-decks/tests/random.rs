//! Random decks.

use tcg_core::{CardId, CardKind};
use tcg_game::Seed;

#[test]
fn a_deck_can_be_built_around_any_card_with_its_whole_line() {
    let mut rng = Seed(1).rng();
    for card in CardId::all() {
        let deck = tcg_decks::random(&[card], &mut rng);
        assert!(deck.cards().contains(&card), "{card}");
        for held in deck.cards().iter().filter(|held| held.printed().evolves_from != 0) {
            assert!(
                deck.cards().iter().any(|&lower| held.evolves_from(lower)),
                "{held} cannot be played"
            );
        }
        assert!(deck.cards().iter().any(|held| held.printed().kind == CardKind::BasicEnergy));
    }
}

#[test]
fn wanting_only_fossils_still_gives_a_basic_pokemon() {
    let deck = tcg_decks::random(&tcg_decks::search("Antique"), &mut Seed(2).rng());
    assert!(deck.cards().iter().any(|card| card.printed().is_basic_pokemon()));
}
