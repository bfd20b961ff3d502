//! The numbers and names printed on cards. Sentences are not kept, only their hashes.

use std::ops::BitOr;

use crate::AttackId;

/// What sort of card this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the game's own")]
pub enum CardKind {
    Pokemon,
    Item,
    Tool,
    Supporter,
    Stadium,
    BasicEnergy,
    SpecialEnergy,
    /// Only [`CardId::UNKNOWN`](crate::CardId::UNKNOWN).
    Unknown,
}

/// The type of a Pokémon or of a unit of Energy, in the official simulator's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the game's own")]
pub enum EnergyType {
    Colorless,
    Grass,
    Fire,
    Water,
    Lightning,
    Psychic,
    Fighting,
    Darkness,
    Metal,
    Dragon,
    /// Counts as every type.
    Rainbow,
    /// Counts as Psychic or Darkness.
    TeamRocket,
}

impl EnergyType {
    /// Every type, in order.
    pub const ALL: [EnergyType; 12] = {
        use EnergyType::*;
        [
            Colorless, Grass, Fire, Water, Lightning, Psychic, Fighting, Darkness, Metal, Dragon,
            Rainbow, TeamRocket,
        ]
    };
}

/// A set of yes-or-no facts about a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tags(pub(crate) u16);

impl Tags {
    /// No fact.
    pub const NONE: Tags = Tags(0);
    /// A Basic Pokémon, or a Fossil, which is one only in play.
    pub const BASIC: Tags = Tags(1);
    /// A Stage 1 Pokémon.
    pub const STAGE_1: Tags = Tags(1 << 1);
    /// A Stage 2 Pokémon.
    pub const STAGE_2: Tags = Tags(1 << 2);
    /// A Pokémon ex, Mega or not.
    pub const EX: Tags = Tags(1 << 3);
    /// A Mega Evolution Pokémon ex.
    pub const MEGA: Tags = Tags(1 << 4);
    /// A Tera Pokémon.
    pub const TERA: Tags = Tags(1 << 5);
    /// An ACE SPEC card.
    pub const ACE_SPEC: Tags = Tags(1 << 6);
    /// An Item that is played as a Pokémon.
    pub const FOSSIL: Tags = Tags(1 << 7);
    /// An Ancient card.
    pub const ANCIENT: Tags = Tags(1 << 8);
    /// A Future card.
    pub const FUTURE: Tags = Tags(1 << 9);
    /// A Pokémon with a printed Ability.
    pub const ABILITY: Tags = Tags(1 << 10);

    /// Both sets together.
    pub const fn with(self, other: Tags) -> Tags {
        Tags(self.0 | other.0)
    }

    /// Whether any of `other` is in this set.
    pub const fn has(self, other: Tags) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Tags {
    type Output = Tags;

    fn bitor(self, other: Tags) -> Tags {
        self.with(other)
    }
}

/// A card's printed facts.
#[derive(Debug)]
pub struct Printed {
    /// With straight apostrophes and plain spaces. Names are not unique.
    pub name: &'static str,
    /// The lowest card number that has this name, for comparing names cheaply.
    pub name_key: u16,
    /// What sort of card it is.
    pub kind: CardKind,
    /// Stage, Rule Box and the like.
    pub tags: Tags,
    /// A Pokémon's type, or what an Energy card plainly provides.
    pub energy_type: EnergyType,
    /// Hit points; 0 unless it can be a Pokémon.
    pub hp: u16,
    /// The Retreat Cost.
    pub retreat: u8,
    /// The type that does it double damage.
    pub weakness: Option<EnergyType>,
    /// The type that does it 30 less damage.
    pub resistance: Option<EnergyType>,
    /// The `name_key` of what it evolves from, or 0.
    pub evolves_from: u16,
    /// The name of its Ability, or "".
    pub ability: &'static str,
    /// The hash of its Ability, Trainer or Special Energy text, or 0 if it has none.
    pub text: u32,
    /// Its attacks, in printed order.
    pub attacks: &'static [AttackId],
}

/// An attack's printed facts.
#[derive(Debug)]
pub struct PrintedAttack {
    /// With straight apostrophes and plain spaces. Names are not unique.
    pub name: &'static str,
    /// The base damage; 0 where the text sets all of it.
    pub damage: u16,
    /// The Energy that it needs.
    pub cost: &'static [EnergyType],
    /// The hash of its text, or 0 if it has none.
    pub text: u32,
}

impl Printed {
    /// Whether this is a Basic Pokémon outside play, which a Fossil is not.
    pub fn is_basic_pokemon(&self) -> bool {
        self.kind == CardKind::Pokemon && self.tags.has(Tags::BASIC)
    }

    /// The Prize cards that its Knock Out gives.
    pub fn prizes(&self) -> u8 {
        1 + u8::from(self.tags.has(Tags::EX)) + u8::from(self.tags.has(Tags::MEGA))
    }
}
