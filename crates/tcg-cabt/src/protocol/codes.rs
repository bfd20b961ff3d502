use std::fmt;

use serde::de::{Deserializer, Error, Visitor};
use serde::{Deserialize, Serialize};

/// An enum that frames spell by name and observations by number. It is written by name.
macro_rules! code {
    ($(#[$doc:meta])* $name:ident { $($member:ident = $number:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub enum $name {
            $($member,)+
            Unknown,
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let members = &[$((stringify!($member), $number, Self::$member)),+];
                deserializer.deserialize_any(Members(members)).map(|m| m.unwrap_or(Self::Unknown))
            }
        }
    };
}

/// An enum whose `type` field names the variant or gives its place in the order. It is read through
/// one flat struct of all `fields`, since serde's own tags buffer each object and take no numbers.
/// A variant that lacks one of its fields is `Unknown`.
macro_rules! tagged {
    (
        $(#[$doc:meta])* $name:ident
        fields { $($any:ident: $any_type:ty),+ $(,)? }
        variants { $($(#[$note:meta])* $member:ident $({ $($field:ident: $type:ty),+ $(,)? })?),+ $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(tag = "type", rename_all_fields = "camelCase")]
        pub enum $name {
            $($(#[$note])* $member $({ $($field: $type),+ })?,)+
            Unknown,
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(Clone, Copy)]
                enum Kind { $($member),+ }

                #[derive(serde::Deserialize)]
                #[serde(rename_all = "camelCase")]
                struct Flat {
                    #[serde(rename = "type", deserialize_with = "kind")]
                    kind: Option<Kind>,
                    $($any: Option<$any_type>),+
                }

                fn kind<'de, D: serde::Deserializer<'de>>(tag: D) -> Result<Option<Kind>, D::Error> {
                    const KINDS: &[(&str, u64, Kind)] =
                        &[$((stringify!($member), Kind::$member as u64, Kind::$member)),+];
                    tag.deserialize_any(super::codes::Members(KINDS))
                }

                let flat = Flat::deserialize(deserializer)?;
                let known = || Some(match flat.kind? {
                    $(Kind::$member => Self::$member $({ $($field: flat.$field?),+ })?,)+
                });
                Ok(known().unwrap_or(Self::Unknown))
            }
        }
    };
}
pub(super) use tagged;

pub(super) struct Members<'a, T>(pub &'a [(&'a str, u64, T)]);

impl<T: Copy> Visitor<'_> for Members<'_, T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name or a number")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Option<T>, E> {
        Ok(self.0.iter().find(|member| member.0 == name).map(|member| member.2))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Option<T>, E> {
        Ok(self.0.iter().find(|member| member.1 == number).map(|member| member.2))
    }

    fn visit_i64<E: Error>(self, _negative: i64) -> Result<Option<T>, E> {
        Ok(None)
    }
}

code! {
    /// Where a card is. `Holding` and `DeckBottom` occur only in logs.
    Area {
        Deck = 1, Hand = 2, Discard = 3, Active = 4, Bench = 5, Prize = 6, Stadium = 7, Energy = 8,
        Tool = 9, PreEvolution = 10, Player = 11, Looking = 12, Holding = 13, DeckBottom = 14,
    }
}

code! {
    /// The shape of a prompt's options. A finished game's frame has `Unknown`.
    SelectType {
        Main = 0, Card = 1, AttachedCard = 2, CardOrAttachedCard = 3, Energy = 4, Skill = 5,
        Attack = 6, Evolve = 7, Count = 8, YesNo = 9, SpecialCondition = 10,
    }
}

code! {
    /// What a prompt is for. `AttachFrom` picks the receiving Pokémon, and `AttachTo` the card.
    Context {
        Main = 0, SetupActivePokemon = 1, SetupBenchPokemon = 2, Switch = 3, ToActive = 4,
        ToBench = 5, ToField = 6, ToHand = 7, Discard = 8, ToDeck = 9, ToDeckBottom = 10,
        ToPrize = 11, NotMove = 12, DamageCounter = 13, DamageCounterAny = 14, Damage = 15,
        RemoveDamageCounter = 16, Heal = 17, EvolvesFrom = 18, EvolvesTo = 19, Devolve = 20,
        AttachFrom = 21, AttachTo = 22, DetachFrom = 23, Look = 24, EffectTarget = 25,
        DiscardEnergyCard = 26, DiscardToolCard = 27, SwitchEnergyCard = 28,
        DiscardCardOrAttachedCard = 29, DiscardEnergy = 30, ToHandEnergy = 31, ToDeckEnergy = 32,
        SwitchEnergy = 33, SkillOrder = 34, Attack = 35, DisableAttack = 36, Evolve = 37,
        DrawCount = 38, DamageCounterCount = 39, RemoveDamageCounterCount = 40, IsFirst = 41,
        Mulligan = 42, Activate = 43, FirstEffect = 44, MoreDevolve = 45, CoinHead = 46,
        AffectSpecialCondition = 47, RecoverSpecialCondition = 48,
    }
}

code! {
    /// A Special Condition offered as an option.
    SpecialCondition { Poison = 0, Burn = 1, Sleep = 2, Paralyze = 3, Confuse = 4 }
}
