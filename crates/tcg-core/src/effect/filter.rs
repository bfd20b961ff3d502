//! Sets of card ids, computed while compiling, so that testing a card is one bit look-up.

use std::fmt;

use crate::cards::CARDS;
use crate::{CardId, CardKind, EnergyType, Tags};

const WORDS: usize = CARDS.len().div_ceil(64);

/// The cards that have some printed property.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Filter([u64; WORDS]);

macro_rules! cards_where {
    (|$card:ident| $test:expr) => {{
        let (mut words, mut id) = ([0; WORDS], 1);
        while id < CARDS.len() {
            let $card = &CARDS[id];
            words[id / 64] |= ($test as u64) << (id % 64);
            id += 1;
        }
        Filter(words)
    }};
}

macro_rules! combine {
    ($left:ident, $right:ident, |$a:ident, $b:ident| $word:expr) => {{
        let (mut words, mut at) = ([0; WORDS], 0);
        while at < WORDS {
            let ($a, $b) = ($left.0[at], $right.0[at]);
            words[at] = $word;
            at += 1;
        }
        Filter(words)
    }};
}

impl Filter {
    /// Whether `card` has the property.
    pub fn passes(&self, card: CardId) -> bool {
        self.0[usize::from(card.0) / 64] >> (card.0 % 64) & 1 != 0
    }

    /// Whether even an unknown card passes, which is so only when nothing is asked of it.
    pub const fn is_any(&self) -> bool {
        self.0[0] & 1 != 0
    }

    pub(crate) const fn and(self, other: Filter) -> Filter {
        combine!(self, other, |a, b| a & b)
    }

    pub(crate) const fn or(self, other: Filter) -> Filter {
        combine!(self, other, |a, b| a | b)
    }

    pub(crate) const fn without(self, other: Filter) -> Filter {
        combine!(self, other, |a, b| a & !b)
    }
}

impl fmt::Debug for Filter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} cards", CardId::all().filter(|&card| self.passes(card)).count())
    }
}

const fn kind(kind: CardKind) -> Filter {
    cards_where!(|card| card.kind as u8 == kind as u8)
}

const fn tagged(tags: Tags) -> Filter {
    cards_where!(|card| card.tags.has(tags))
}

const fn typed(energy: EnergyType) -> Filter {
    cards_where!(|card| card.energy_type as u8 == energy as u8)
}

pub(crate) const fn pokemon(energy: EnergyType) -> Filter {
    POKEMON.and(typed(energy))
}

pub(crate) const fn basic_energy(energy: EnergyType) -> Filter {
    BASIC_ENERGY.and(typed(energy))
}

pub(crate) const fn hp_at_most(hp: u16) -> Filter {
    cards_where!(|card| card.hp <= hp)
}

pub(crate) const fn named(name: &str) -> Filter {
    cards_where!(|card| same(card.name, name))
}

pub(crate) const fn with_ability(name: &str) -> Filter {
    cards_where!(|card| same(card.ability, name))
}

pub(crate) const fn name_has(part: &str) -> Filter {
    cards_where!(|card| contains(card.name, part))
}

pub(crate) const fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && contains(a, b)
}

const fn contains(text: &str, part: &str) -> bool {
    let (text, part) = (text.as_bytes(), part.as_bytes());
    let (mut start, mut matched) = (0, 0);
    while matched < part.len() && start + part.len() <= text.len() {
        (start, matched) = if text[start + matched] == part[matched] {
            (start, matched + 1)
        } else {
            (start + 1, 0)
        };
    }
    matched == part.len()
}

pub(crate) const ANY: Filter = Filter([u64::MAX; WORDS]);
pub(crate) const POKEMON: Filter = kind(CardKind::Pokemon);
pub(crate) const ITEM: Filter = kind(CardKind::Item);
pub(crate) const TOOL: Filter = kind(CardKind::Tool);
pub(crate) const SUPPORTER: Filter = kind(CardKind::Supporter);
pub(crate) const STADIUM: Filter = kind(CardKind::Stadium);
pub(crate) const TRAINER: Filter = ITEM.or(TOOL).or(SUPPORTER).or(STADIUM);
pub(crate) const BASIC_ENERGY: Filter = kind(CardKind::BasicEnergy);
pub(crate) const SPECIAL_ENERGY: Filter = kind(CardKind::SpecialEnergy);
pub(crate) const ENERGY: Filter = BASIC_ENERGY.or(SPECIAL_ENERGY);

pub(crate) const BASIC: Filter = POKEMON.and(tagged(Tags::BASIC));
pub(crate) const STAGE_1: Filter = tagged(Tags::STAGE_1);
pub(crate) const STAGE_2: Filter = tagged(Tags::STAGE_2);
pub(crate) const EVOLUTION: Filter = STAGE_1.or(STAGE_2);
pub(crate) const EX: Filter = tagged(Tags::EX);
pub(crate) const MEGA: Filter = tagged(Tags::MEGA);
pub(crate) const TERA: Filter = tagged(Tags::TERA);
pub(crate) const NO_RULE_BOX: Filter = POKEMON.without(EX);
pub(crate) const PRINTED_ABILITY: Filter = tagged(Tags::ABILITY);
pub(crate) const ACE_SPEC: Filter = tagged(Tags::ACE_SPEC);
pub(crate) const ANCIENT: Filter = tagged(Tags::ANCIENT);

const TEAM_ROCKET: Filter = name_has("Team Rocket");
pub(crate) const ROCKET_POKEMON: Filter = TEAM_ROCKET.and(POKEMON);
pub(crate) const ROCKET_SUPPORTER: Filter = TEAM_ROCKET.and(SUPPORTER);
pub(crate) const CYNTHIAS: Filter = name_has("Cynthia's ").and(POKEMON);
pub(crate) const MARNIES: Filter = name_has("Marnie's ").and(POKEMON);
pub(crate) const NS: Filter = name_has("N's ").and(POKEMON);
