//! Attack texts, by what they mainly do.

mod board;
mod cards;
mod coins;
mod conditional;
mod counters;
mod damage;
mod disruption;
mod energy;
mod lasting;
mod paid;
mod scaled;
mod targets;

pub(super) static FAMILIES: &[&[crate::effect::Text]] = &[
    board::TEXTS,
    cards::TEXTS,
    coins::TEXTS,
    conditional::TEXTS,
    counters::TEXTS,
    damage::TEXTS,
    disruption::TEXTS,
    energy::TEXTS,
    lasting::TEXTS,
    paid::TEXTS,
    scaled::TEXTS,
    targets::TEXTS,
];
