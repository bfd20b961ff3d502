use tcg_core::{CardId, Deck};

/// A card that two decks hold in different numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The card.
    pub card: CardId,
    /// Its copies in each deck.
    pub copies: [usize; 2],
}

/// Where two decks differ: Pokémon, then Trainers, then Energy.
pub fn compare(decks: [&Deck; 2]) -> Vec<Difference> {
    let mut cards = decks.map(|deck| &deck.cards()[..]).concat();
    cards.sort_unstable_by_key(|&card| (card.printed().kind, card));
    cards.dedup();
    let copies = |card| decks.map(|deck| deck.cards().iter().filter(|&&it| it == card).count());
    let all = cards.into_iter().map(|card| Difference { card, copies: copies(card) });
    all.filter(|it| it.copies[0] != it.copies[1]).collect()
}
