//! Sets of card ids, computed while compiling, so that testing a card is one bit look-up.

use std::fmt;

use crate::cards::{ATTACKS, CARDS};
use crate::{AttackId, CardId, CardKind, EnergyType, Printed, Tags};

const HALF: usize = CARDS.len().div_ceil(64);
const WORDS: usize = 2 * HALF;

/// The cards that have some printed property: a bit for each outside play, then one for each as a
/// Pokémon in play. The two differ for Fossils.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Filter([u64; WORDS]);

macro_rules! cards_where {
    (|$card:ident| $test:expr) => {
        cards_where!(|$card, passes| $test, passes)
    };
    (|$card:ident, $passes:ident| $test:expr, $in_play:expr) => {{
        let (mut words, mut id) = ([0; WORDS], 1);
        while id < CARDS.len() {
            let $card = &CARDS[id];
            let $passes = $test;
            words[id / 64] |= ($passes as u64) << (id % 64);
            words[HALF + id / 64] |= ($in_play as u64) << (id % 64);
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

    /// Whether a Pokémon in play whose top card is `card` has the property.
    pub fn passes_in_play(&self, card: CardId) -> bool {
        self.0[HALF + usize::from(card.0) / 64] >> (card.0 % 64) & 1 != 0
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
    cards_where!(
        |card, _outside| card.kind as u8 == kind as u8,
        matches!(kind, CardKind::Pokemon) && card.hp > 0
    )
}

const fn tagged(tags: Tags) -> Filter {
    cards_where!(|card| card.tags.has(tags))
}

const fn typed(energy: EnergyType) -> Filter {
    cards_where!(
        |card, printed| card.energy_type as u8 == energy as u8,
        printed || has_second_type(card, energy)
    )
}

/// Two Pokémon have an Ability that adds a type in play. A filter cannot see it being locked.
const fn has_second_type(card: &Printed, energy: EnergyType) -> bool {
    card.tags.has(Tags::ABILITY)
        && match energy {
            EnergyType::Psychic => same(card.name, "Carbink"),
            EnergyType::Grass => same(card.name, "Scovillain ex"),
            _ => false,
        }
}

/// Worked out once, since compiling evaluates every call afresh.
const TYPED: [Filter; EnergyType::ALL.len()] = {
    let (mut typed_by, mut at) = ([ANY; EnergyType::ALL.len()], 0);
    while at < typed_by.len() {
        typed_by[at] = typed(EnergyType::ALL[at]);
        at += 1;
    }
    typed_by
};

pub(crate) const fn pokemon(energy: EnergyType) -> Filter {
    POKEMON.and(TYPED[energy as usize])
}

pub(crate) const fn basic_energy(energy: EnergyType) -> Filter {
    BASIC_ENERGY.and(TYPED[energy as usize])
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

pub(crate) const fn with_attack(name: &str) -> Filter {
    cards_where!(|card| find_attack(card, name).is_some())
}

pub(crate) const fn resisting(energy: EnergyType) -> Filter {
    cards_where!(|card| matches!(card.resistance, Some(resisted) if resisted as u8 == energy as u8))
}

pub(crate) const fn evolving_from(name: &str) -> Filter {
    cards_where!(|card| same(CARDS[card.evolves_from as usize].name, name))
}

const fn find_attack(card: &Printed, name: &str) -> Option<AttackId> {
    let mut at = 0;
    while at < card.attacks.len() {
        if same(ATTACKS[card.attacks[at].0 as usize].name, name) {
            return Some(card.attacks[at]);
        }
        at += 1;
    }
    None
}

/// Does not compile if no Pokémon of that name has the attack.
pub(crate) const fn attack_of(pokemon: &str, name: &str) -> AttackId {
    let mut id = 1;
    loop {
        if same(CARDS[id].name, pokemon)
            && let Some(attack) = find_attack(&CARDS[id], name)
        {
            return attack;
        }
        id += 1;
    }
}

pub(crate) const fn name_has(part: &str) -> Filter {
    cards_where!(|card| contains(card.name, part))
}

const fn same(a: &str, b: &str) -> bool {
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
pub(crate) const ERIKAS: Filter = name_has("Erika's ").and(POKEMON);
pub(crate) const ETHANS: Filter = name_has("Ethan's ").and(POKEMON);
pub(crate) const HOPS: Filter = name_has("Hop's ").and(POKEMON);
pub(crate) const LILLIES: Filter = name_has("Lillie's ").and(POKEMON);
pub(crate) const MISTYS: Filter = name_has("Misty's ").and(POKEMON);
pub(crate) const STEVENS: Filter = name_has("Steven's ").and(POKEMON);
pub(crate) const FUTURE: Filter = tagged(Tags::FUTURE);
pub(crate) const HIDE_N_SNEAK: Filter = with_ability("Hide 'n' Sneak");
