use crate::{Estimate, Sample, Score};

/// The results of games that came in pairs. Pairs are independent; the two games of one need not be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paired {
    score: Score,
    pairs: Sample,
}

impl Paired {
    /// Adds the score of one pair. If only one of its games has a result, that stands for it.
    pub fn add(&mut self, pair: Score) {
        self.score = self.score + pair;
        if pair.games() > 0 {
            self.pairs.add(pair.rate());
        }
    }

    /// All the games.
    pub fn score(self) -> Score {
        self.score
    }

    /// The interval for a match whose length was fixed beforehand: Wilson's, widened if the games of
    /// a pair clearly tend to end alike.
    pub fn estimate(self) -> Estimate {
        Estimate::wilson(self.score.rate(), self.effective_games())
    }

    /// An interval that may be watched, and the match stopped on what it shows.
    pub fn sequential_estimate(self) -> Estimate {
        let Estimate { low, high, .. } = self.pairs.sequential_estimate();
        Estimate::within(self.score.rate(), low, high)
    }

    /// How many independent games these are worth; never more than were played.
    pub(crate) fn effective_games(self) -> f64 {
        let (games, pairs) = (f64::from(self.score.games()), f64::from(self.pairs.count()));
        let rate = self.score.rate();
        let inflation = (self.pairs.variance() / pairs) / (rate * (1.0 - rate) / games);
        // Between independent games it is about 1, with a standard error of 1 / √pairs.
        if inflation > 1.0 + 2.0 / pairs.sqrt() { games / inflation } else { games }
    }
}

impl FromIterator<Score> for Paired {
    fn from_iter<I: IntoIterator<Item = Score>>(pairs: I) -> Paired {
        let mut paired = Paired::default();
        pairs.into_iter().for_each(|pair| paired.add(pair));
        paired
    }
}
