//! The card pool: generated numbers and names, and each distinct text as rules, by family.

mod abilities;
mod attacks;
mod energy;
#[rustfmt::skip]
mod generated;
mod trainers;

pub(crate) use generated::{ATTACKS, CARDS};

use crate::effect::Text;

/// The texts of Abilities, Trainers and Special Energy.
pub(crate) fn card_texts() -> impl Iterator<Item = &'static Text> {
    abilities::FAMILIES.iter().chain(trainers::FAMILIES).copied().flatten().chain(energy::TEXTS)
}

pub(crate) fn attack_texts() -> impl Iterator<Item = &'static Text> {
    attacks::FAMILIES.iter().copied().flatten()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_rule_is_bound_to_a_text_of_its_name() {
        for text in card_texts() {
            let printed = |card: &crate::Printed| {
                card.text == text.hash && [card.name, card.ability].contains(&text.name)
            };
            assert!(CARDS.iter().any(printed), "the text of {} has changed", text.name);
        }
        for text in attack_texts() {
            let printed = |attack: &crate::PrintedAttack| {
                attack.text == text.hash && attack.name == text.name
            };
            assert!(ATTACKS.iter().any(printed), "the text of {} has changed", text.name);
        }
    }

    #[test]
    fn no_text_is_written_twice() {
        let mut seen = HashSet::new();
        for text in
            card_texts().map(|text| (true, text)).chain(attack_texts().map(|text| (false, text)))
        {
            assert!(seen.insert((text.0, text.1.hash)), "{} is written twice", text.1.name);
        }
    }
}
