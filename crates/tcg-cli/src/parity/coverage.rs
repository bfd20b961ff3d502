//! How many matching games have shown each rule.

use serde::Serialize;
use tcg_core::{CardId, Case, Coverage};

/// A case counts as shown once this many matching games have met it.
pub const ENOUGH_GAMES: u32 = 5;

pub struct Counts(Vec<u32>);

#[derive(Serialize)]
pub struct Report {
    /// Each rule at work, and each side of each of its conditions.
    pub cases: usize,
    pub shown: usize,
    pub gaps: Vec<String>,
}

impl Counts {
    pub fn new() -> Counts {
        Counts(vec![0; Case::all().len()])
    }

    pub fn add(&mut self, game: &Coverage) {
        self.0
            .iter_mut()
            .zip(Case::all())
            .for_each(|(count, case)| *count += u32::from(game.has(case)));
    }

    fn gaps(&self) -> impl Iterator<Item = (&'static Case, u32)> {
        Case::all().iter().zip(self.0.iter().copied()).filter(|&(_, count)| count < ENOUGH_GAMES)
    }

    /// The cards of the cases that are not yet shown.
    pub fn lacking_cards(&self) -> Vec<CardId> {
        self.gaps().flat_map(|(case, _)| &case.cards).copied().collect()
    }

    pub fn report(&self) -> Report {
        let gaps: Vec<String> =
            self.gaps().map(|(case, count)| format!("{case}, in {count} games")).collect();
        Report { cases: self.0.len(), shown: self.0.len() - gaps.len(), gaps }
    }
}
