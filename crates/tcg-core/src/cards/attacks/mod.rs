//! Attack texts, by what they mainly do.

mod board;
mod cards;
mod damage;
mod lasting;
mod targets;

pub(super) static FAMILIES: &[&[crate::effect::Text]] =
    &[board::TEXTS, cards::TEXTS, damage::TEXTS, lasting::TEXTS, targets::TEXTS];
