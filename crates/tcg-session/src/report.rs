use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// What a session has done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Games in which it was asked anything.
    pub games: u64,
    /// Prompts answered.
    pub prompts: u64,
    /// Picks among two or more options that the mind made, with or without search.
    pub decisions: u64,
    /// Picks that the prover made in its place.
    pub proved: u64,
    /// The `decisions` that were searched.
    pub searched: u64,
    /// Each time that it could not answer as intended, by reason.
    pub fallbacks: BTreeMap<String, u64>,
    /// The time spent on all prompts.
    pub seconds: f64,
    /// The time spent on the slowest.
    pub slowest_seconds: f64,
}

impl Report {
    pub(crate) fn fall_back(&mut self, reason: &str) {
        *self.fallbacks.entry(reason.into()).or_default() += 1;
    }
}

impl AddAssign<&Report> for Report {
    fn add_assign(&mut self, other: &Report) {
        self.games += other.games;
        self.prompts += other.prompts;
        self.decisions += other.decisions;
        self.proved += other.proved;
        self.searched += other.searched;
        for (reason, count) in &other.fallbacks {
            *self.fallbacks.entry(reason.clone()).or_default() += count;
        }
        self.seconds += other.seconds;
        self.slowest_seconds = self.slowest_seconds.max(other.slowest_seconds);
    }
}

impl AddAssign for Report {
    fn add_assign(&mut self, other: Report) {
        *self += &other;
    }
}
