//! Ability texts, by when they apply.

mod activated;
mod continuous;
mod triggered;

pub(super) static FAMILIES: &[&[crate::effect::Text]] =
    &[activated::TEXTS, continuous::TEXTS, triggered::TEXTS];
