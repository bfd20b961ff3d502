use std::{fmt, iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use crate::{Estimate, Verdict};

/// The results of a match, for its first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games without a result, which count for neither player.
    pub errors: u32,
}

impl Score {
    /// The games that have a result.
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points, with half a point for a draw. It is a half if nothing was played.
    pub fn rate(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(games),
        }
    }

    /// [`Score::rate`] with Wilson's interval, which takes the games to be independent.
    pub fn estimate(self) -> Estimate {
        Estimate::wilson(self.rate(), self.games().into())
    }

    /// The ends of [`Score::estimate`].
    pub fn interval(self) -> (f64, f64) {
        let Estimate { low, high, .. } = self.estimate();
        (low, high)
    }

    /// Whether the interval lies to one side of a half.
    pub fn verdict(self) -> Verdict {
        self.estimate().verdict()
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            errors: self.errors + other.errors,
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { wins, losses, draws, errors } = self;
        write!(out, "{}, {wins} won, {losses} lost", self.estimate())?;
        for (count, what) in [(draws, "drawn"), (errors, "unfinished")] {
            if *count > 0 {
                write!(out, ", {count} {what}")?;
            }
        }
        write!(out, ": {}", self.verdict())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_reads_with_its_interval_and_verdict() {
        let read = |wins, losses, draws, errors| Score { wins, losses, draws, errors }.to_string();
        assert_eq!(read(9, 3, 0, 0), "75.0% (95%: 46.8-91.1), 9 won, 3 lost: not decided");
        assert_eq!(read(110, 90, 0, 0), "55.0% (95%: 48.1-61.7), 110 won, 90 lost: not decided");
        assert_eq!(read(0, 10, 0, 0), "0.0% (95%: 0.0-27.8), 0 won, 10 lost: worse");
        assert_eq!(read(0, 0, 0, 0), "50.0% (95%: 0.0-100.0), 0 won, 0 lost: not decided");
        assert_eq!(
            read(70, 20, 10, 2),
            "75.0% (95%: 65.7-82.5), 70 won, 20 lost, 10 drawn, 2 unfinished: better"
        );
    }
}
