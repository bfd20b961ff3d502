//! Finds cards by name, whatever the case, accents, spacing and punctuation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tcg_core::{CardId, CardKind};
use unicode_normalization::UnicodeNormalization;

const ENERGY_SYMBOLS: [(&str, &str); 8] = [
    ("{g}", "grass"),
    ("{r}", "fire"),
    ("{w}", "water"),
    ("{l}", "lightning"),
    ("{p}", "psychic"),
    ("{f}", "fighting"),
    ("{d}", "darkness"),
    ("{m}", "metal"),
];

/// The simulator's name and the published one, where they differ by more than typography.
const PUBLISHED: [(&str, &str); 3] = [
    ("Grow Grass Energy", "Growing {G} Energy"),
    ("Telepath Psychic Energy", "Telepathic {P} Energy"),
    ("Rock Fighting Energy", "Rocky {F} Energy"),
];

static BY_KEY: LazyLock<BTreeMap<String, Vec<CardId>>> = LazyLock::new(|| {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for card in CardId::all() {
        let printed = card.printed();
        let mut keys = vec![key(printed.name), key(published(card))];
        if printed.kind == CardKind::BasicEnergy {
            keys.push(key(printed.name.trim_start_matches("Basic")));
        }
        keys.dedup();
        keys.into_iter().for_each(|key| by_key.entry(key).or_default().push(card));
    }
    by_key
});

/// What all spellings of a name have in common.
pub fn key(name: &str) -> String {
    let lower = name.nfkd().collect::<String>().to_lowercase();
    let mut key =
        ENERGY_SYMBOLS.iter().fold(lower, |key, (symbol, word)| key.replace(symbol, word));
    key.retain(|letter| letter.is_alphanumeric() || matches!(letter, '♀' | '♂'));
    key
}

/// The name that Pokémon TCG Live and tournament lists use.
pub fn published(card: CardId) -> &'static str {
    let name = card.printed().name;
    PUBLISHED.iter().find(|(own, _)| *own == name).map_or(name, |(_, published)| published)
}

/// The cards with exactly this name.
pub fn named(name: &str) -> &'static [CardId] {
    BY_KEY.get(&key(name)).map_or(&[], Vec::as_slice)
}

/// The name in the pool that this one may be a slip for.
pub fn nearest(name: &str) -> Option<&'static str> {
    let typed = key(name);
    let slips = typed.chars().count() / 5;
    let distances = BY_KEY.iter().map(|(key, cards)| (strsim::osa_distance(&typed, key), cards[0]));
    distances.min().filter(|&(distance, _)| distance <= slips).map(|(_, card)| published(card))
}

/// The cards whose names contain `query`, by ascending id.
pub fn search(query: &str) -> Vec<CardId> {
    let query = key(query);
    let matches = BY_KEY.iter().filter(|(key, _)| key.contains(&query));
    let mut cards: Vec<CardId> = matches.flat_map(|(_, cards)| cards).copied().collect();
    cards.sort_unstable();
    cards.dedup();
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_never_joins_two_names() {
        for cards in BY_KEY.values() {
            let mut names: Vec<_> = cards.iter().map(|card| card.printed().name).collect();
            names.dedup();
            assert_eq!(names.len(), 1, "{names:?}");
        }
    }
}
