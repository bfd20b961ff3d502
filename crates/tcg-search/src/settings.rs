use std::time::Duration;

/// How a [`crate::Search`] works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// PUCT's constant: the weight of the priors against values that run from -1 to 1.
    pub exploration: f32,
    /// How much worse than its position an untried option is assumed to be, once options with
    /// all of the prior have been tried.
    pub caution: f32,
    /// The share of the root's priors that is replaced by Dirichlet noise, for training.
    pub noise: f32,
    /// How hidden cards and chance are drawn.
    pub sampling: Sampling,
    /// How far a simulation looks.
    pub horizon: Horizon,
    /// The most simulations that wait for scores at once. A young tree keeps fewer waiting.
    pub in_flight: usize,
    /// The most bytes that the tree takes, unless its root alone needs more. A full tree still
    /// searches, and stores no new position.
    pub memory: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            exploration: 1.5,
            caution: 0.25,
            noise: 0.0,
            sampling: Sampling::Widening,
            horizon: Horizon::Open,
            in_flight: 16,
            memory: 64 << 20,
        }
    }
}

impl Settings {
    /// For a game that hides so much that many deals are worth more than depth.
    pub fn broad() -> Self {
        Settings { sampling: Sampling::Fresh, horizon: Horizon::NextTurn, ..Settings::default() }
    }
}

/// How hidden cards and chance are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    /// Anew in every simulation: many deals, and little depth beyond a card that is drawn.
    Fresh,
    /// An option's `n` visits share about `√(2n)` draws, and so do the other options of its
    /// position. The tree grows beyond chance, and options are compared on the same luck.
    Widening,
}

impl Sampling {
    /// Which of its position's draws an option gets after this many visits.
    #[inline]
    pub(crate) fn draw(self, visits: u32) -> u32 {
        match self {
            Sampling::Fresh => visits,
            // 0; 0, 1; 0, 1, 2; and so on.
            Sampling::Widening => {
                let row = (f64::from(visits).mul_add(8.0, 1.0).sqrt() as u64 - 1) / 2;
                visits - (row * (row + 1) / 2) as u32
            }
        }
    }
}

/// How far a simulation looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// Both seats search, as deep as the budget allows.
    Open,
    /// The opponent takes its policy's best options, and a simulation ends at the searcher's first
    /// decision after that. Only the searcher's own positions are valued, so the two seats'
    /// values need not sum to zero.
    NextTurn,
}

/// When a search stops: at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The most simulations, besides those that are kept from an earlier search.
    pub simulations: u32,
    /// No simulation begins later than this after the start. Those under way are finished.
    pub time: Option<Duration>,
}

impl Budget {
    /// No search runs more simulations than this, since its counts are 32-bit floats.
    pub const MOST_SIMULATIONS: u32 = 10_000_000;

    /// This many simulations, however long they take.
    pub const fn simulations(simulations: u32) -> Self {
        Budget { simulations, time: None }
    }

    /// As many simulations as fit in `time`.
    pub const fn time(time: Duration) -> Self {
        Budget { simulations: Self::MOST_SIMULATIONS, time: Some(time) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_repeats_its_draws_and_adds_one_each_time() {
        let draws = Vec::from_iter((0..10).map(|visits| Sampling::Widening.draw(visits)));
        assert_eq!(draws, [0, 0, 1, 0, 1, 2, 0, 1, 2, 3]);
        assert_eq!(Sampling::Widening.draw(u32::MAX), 37_074);
    }
}
