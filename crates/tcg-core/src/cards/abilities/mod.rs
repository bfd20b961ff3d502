//! Ability texts, by when they apply.

mod activated;
mod continuous;
mod energy;
mod locks;
mod protection;
mod retaliation;
mod triggered;

pub(super) static FAMILIES: &[&[crate::effect::Text]] = &[
    activated::TEXTS,
    continuous::TEXTS,
    energy::TEXTS,
    locks::TEXTS,
    protection::TEXTS,
    retaliation::TEXTS,
    triggered::TEXTS,
];
