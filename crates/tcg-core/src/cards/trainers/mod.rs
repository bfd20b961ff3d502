//! Trainer texts.

mod board;
mod fossils;
mod hand;
mod recovery;
mod search;
mod stadiums;
mod tools;

pub(super) static FAMILIES: &[&[crate::effect::Text]] = &[
    board::TEXTS,
    fossils::TEXTS,
    hand::TEXTS,
    recovery::TEXTS,
    search::TEXTS,
    stadiums::TEXTS,
    tools::TEXTS,
];
