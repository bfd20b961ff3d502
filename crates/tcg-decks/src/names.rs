//! Finds cards by English or Japanese name, whatever the case, accents, width and punctuation.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use tcg_core::{CardId, CardKind};
use unicode_normalization::UnicodeNormalization;

const ENERGY_SYMBOLS: [(char, &str); 8] = [
    ('g', "grass"),
    ('r', "fire"),
    ('w', "water"),
    ('l', "lightning"),
    ('p', "psychic"),
    ('f', "fighting"),
    ('d', "darkness"),
    ('m', "metal"),
];

/// The simulator's name and the published one, where they differ by more than typography.
const PUBLISHED: [(&str, &str); 3] = [
    ("Grow Grass Energy", "Growing {G} Energy"),
    ("Telepath Psychic Energy", "Telepathic {P} Energy"),
    ("Rock Fighting Energy", "Rocky {F} Energy"),
];

/// What players call some Basic Energy.
const SPOKEN: [(&str, &str); 3] = [
    ("Basic {L} Energy", "Basic Electric Energy"),
    ("Basic {D} Energy", "Basic Dark Energy"),
    ("Basic {M} Energy", "Basic Steel Energy"),
];

const SUGGESTIONS: usize = 3;

/// The cards of one name, and that name in the language of its key.
struct Name {
    spelling: &'static str,
    cards: Vec<CardId>,
}

static BY_KEY: LazyLock<BTreeMap<String, Name>> = LazyLock::new(|| {
    let japanese: HashMap<_, _> = japanese_names().collect();
    let mut by_key = BTreeMap::new();
    for card in CardId::all() {
        let printed = card.printed();
        let others = PUBLISHED.iter().chain(&SPOKEN).filter(|(own, _)| *own == printed.name);
        let english = others.map(|&(_, other)| other).chain([printed.name]);
        let spellings = (english.map(|written| (written, published(card))))
            .chain(japanese.get(printed.name).map(|&name| (name, name)));
        for (written, spelling) in spellings {
            let short = (printed.kind == CardKind::BasicEnergy)
                .then(|| written.trim_start_matches("Basic").trim_start_matches("基本"));
            for key in [written].into_iter().chain(short).map(key) {
                by_key.entry(key).or_insert(Name { spelling, cards: Vec::new() }).cards.push(card);
            }
        }
    }
    by_key
});

/// English names with their Japanese ones.
fn japanese_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("japanese.txt").lines().filter(|row| !row.starts_with('#'));
    let entry = |text: &'static str| {
        let (id, name) = text.split_once('=')?;
        Some((CardId::new(id.parse().ok()?)?.printed().name, name))
    };
    rows.flat_map(|row| row.split(',')).map(move |text| entry(text).expect("an entry is id=name"))
}

/// What all spellings of a name have in common.
pub fn key(name: &str) -> String {
    let letters: Vec<char> = name.nfkd().flat_map(char::to_lowercase).collect();
    let mut key = String::with_capacity(name.len());
    for (at, &letter) in letters.iter().enumerate() {
        let bracketed = at > 0
            && matches!(letters[at - 1], '{' | '[' | '(')
            && matches!(letters.get(at + 1), Some('}' | ']' | ')'));
        match (letter, ENERGY_SYMBOLS.iter().find(|&&(symbol, _)| bracketed && symbol == letter)) {
            (_, Some((_, word))) => key.push_str(word),
            // Hiragana as katakana.
            ('ぁ'..='ゖ', _) => key.extend(char::from_u32(u32::from(letter) + 0x60)),
            // Voicing marks tell kana apart, as accents do not tell names apart.
            ('♀' | '♂' | '\u{3099}' | '\u{309a}', _) => key.push(letter),
            _ if letter.is_alphanumeric() => key.push(letter),
            _ => {}
        }
    }
    key
}

/// The name that Pokémon TCG Live and tournament lists use.
pub fn published(card: CardId) -> &'static str {
    let name = card.printed().name;
    PUBLISHED.iter().find(|(own, _)| *own == name).map_or(name, |(_, published)| published)
}

/// The cards with exactly this name. A Trainer may have a subtitle: `Boss's Orders (Ghetsis)`.
pub fn named(name: &str) -> &'static [CardId] {
    let find = |name| BY_KEY.get(&key(name)).map(|name| name.cards.as_slice());
    let without_subtitle = || {
        let (title, subtitle) = name.strip_suffix(')')?.split_once('(')?;
        let is_trainer = |cards: &&[CardId]| cards[0].printed().kind != CardKind::Pokemon;
        find(title).filter(is_trainer).filter(|_| !subtitle.contains(char::is_numeric))
    };
    find(name).or_else(without_subtitle).unwrap_or_default()
}

/// The names in the pool that this one may be a slip for: the nearest, and any as near.
pub fn nearest(name: &str) -> Vec<&'static str> {
    let typed = key(name);
    let length = typed.chars().count();
    // Japanese names are shorter.
    let slips = length / if typed.is_ascii() { 5 } else { 4 };
    let mut near: Vec<_> = (BY_KEY.iter())
        .filter(|(key, _)| key.chars().count().abs_diff(length) <= slips)
        .map(|(key, name)| (strsim::osa_distance(&typed, key), name.spelling))
        .filter(|&(distance, _)| distance <= slips)
        .collect();
    near.sort_unstable();
    near.dedup();
    let nearest = near.iter().take_while(|(distance, _)| *distance == near[0].0);
    nearest.take(SUGGESTIONS).map(|&(_, spelling)| spelling).collect()
}

/// The cards whose names contain `query`, by ascending id.
pub fn search(query: &str) -> Vec<CardId> {
    let query = key(query);
    let matches = BY_KEY.iter().filter(|(key, _)| key.contains(&query));
    let mut cards: Vec<CardId> = matches.flat_map(|(_, name)| &name.cards).copied().collect();
    cards.sort_unstable();
    cards.dedup();
    cards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grammar::{Item, Mention, items};

    #[test]
    fn a_key_never_joins_two_names_or_repeats_a_card() {
        for Name { cards, .. } in BY_KEY.values() {
            let mut names: Vec<_> = cards.iter().map(|card| card.printed().name).collect();
            names.dedup();
            assert!(names.len() == 1 && cards.is_sorted_by(|a, b| a < b), "{cards:?}");
        }
    }

    #[test]
    fn every_japanese_name_is_read_with_its_count_on_either_side() {
        for (english, japanese) in japanese_names() {
            for text in [format!("2 {japanese}"), format!("{japanese}２\nドロンチ４")] {
                let (_, Item::Cards(entry)) = &items(&text)[0] else { panic!("{text}") };
                let Mention::Name { name, printing: None } = &entry.mention else {
                    panic!("{text}")
                };
                assert_eq!((entry.count, named(name)), (Some(2), named(english)), "{text}");
            }
        }
    }
}
