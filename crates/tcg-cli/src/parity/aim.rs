//! Builds random decks around the rules that compared games have shown least.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use tcg_cabt::Texts;
use tcg_core::{CardId, CardKind, Deck, EnergyType, Tags};

/// A word in a text, and what a card must be for it to matter.
const TAG_WORDS: [(&str, Tags); 8] = [
    ("Tera", Tags::TERA),
    ("Ancient", Tags::ANCIENT),
    ("Future", Tags::FUTURE),
    ("Mega Evolution", Tags::MEGA),
    ("{ex}", Tags::EX),
    ("Stage 2", Tags::STAGE_2),
    ("Evolution Pokémon", Tags::STAGE_1),
    ("Ability", Tags::ABILITY),
];
/// A word in a text, and a phrase in the texts that bring it about.
const CAUSE_WORDS: [(&str, &str); 9] = [
    ("Poisoned", "now Poisoned"),
    ("Burned", "now Burned"),
    ("Confused", "now Confused"),
    ("Special Condition", "is now"),
    ("healed", "Heal"),
    ("Special Energy", "it provides"),
    ("Stadium", "each player"),
    ("Tool", "this card is attached to"),
    ("discard pile", "Discard the top"),
];
const SYMBOLS: [&str; 10] = ["{C}", "{G}", "{R}", "{W}", "{L}", "{P}", "{F}", "{D}", "{M}", "{N}"];

pub struct Aim {
    /// Each card with all of its sentences.
    texts: Vec<(CardId, String)>,
}

impl Aim {
    pub fn new(texts: &Texts) -> Aim {
        let sentences = |card: CardId| {
            let attacks = card.printed().attacks.iter().map(|&attack| texts.attack(attack));
            attacks.chain([texts.card(card)]).collect::<Vec<_>>().join(" ")
        };
        Aim { texts: CardId::all().map(|card| (card, sentences(card))).collect() }
    }

    /// A deck with `card` and some of what its text speaks of.
    pub fn deck(&self, card: CardId, rng: &mut impl Rng) -> Deck {
        let text = &self.texts[usize::from(card.number()) - 1].1;
        let mut groups: Vec<Vec<CardId>> = Vec::new();
        let mut group = |test: &dyn Fn(CardId, &str) -> bool| {
            groups.push(
                self.texts
                    .iter()
                    .filter(|(other, text)| test(*other, text))
                    .map(|&(other, _)| other)
                    .collect(),
            );
        };
        for (word, tag) in TAG_WORDS.into_iter().filter(|(word, _)| text.contains(word)) {
            let supporter = text.contains(&format!("{word} Supporter"));
            group(&|other, _| {
                other.printed().tags.has(tag)
                    && (other.printed().kind == CardKind::Supporter) == supporter
            });
        }
        for (_, phrase) in CAUSE_WORDS.into_iter().filter(|(word, _)| text.contains(word)) {
            group(&|_, text| text.contains(phrase));
        }
        for (energy, symbol) in EnergyType::ALL.into_iter().zip(SYMBOLS) {
            if text.contains(&format!("{symbol} Pokémon")) {
                group(&|other, _| {
                    other.printed().kind == CardKind::Pokemon
                        && other.printed().energy_type == energy
                });
            }
            if text.contains(&format!("{symbol} Energy")) {
                group(&|other, _| Some(other) == tcg_decks::basic_energy(energy));
            }
        }
        for owner in text
            .split_whitespace()
            .filter(|word| word.ends_with("'s") && word.starts_with(char::is_uppercase))
        {
            group(&|other, _| {
                other.printed().name.contains(owner) && other.printed().kind == CardKind::Pokemon
            });
        }
        for quoted in text.split(['"', '“', '”']).skip(1).step_by(2) {
            group(&|other, _| other != card && other.printed().name.contains(quoted));
        }
        let mut wanted: Vec<CardId> =
            groups.iter().filter_map(|cards| cards.choose(rng)).copied().collect();
        let named = self.texts.iter().map(|&(other, _)| other).filter(|other| {
            let printed = other.printed();
            text.contains(printed.name.trim_end_matches(" ex"))
                || (!printed.ability.is_empty() && text.contains(printed.ability))
        });
        wanted.extend(named);
        wanted.shuffle(rng);
        wanted.insert(0, card);
        tcg_decks::random(&wanted, rng)
    }
}
