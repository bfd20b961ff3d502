use std::{fmt, ops::Add};

use serde::{Deserialize, Serialize};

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

/// What a [`Score`] shows at 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first player is the stronger.
    Better,
    /// The second player is the stronger.
    Worse,
    /// The interval includes an even match.
    NotDecided,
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

    /// Wilson's 95% interval around [`Score::rate`].
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let (games, rate) = (f64::from(self.games()), self.rate());
        let centre = games * rate + Z * Z / 2.0;
        let reach = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let bound = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
        (bound(centre - reach), bound(centre + reach))
    }

    /// Whether the interval lies to one side of a half.
    pub fn verdict(self) -> Verdict {
        match self.interval() {
            (low, _) if low > 0.5 => Verdict::Better,
            (_, high) if high < 0.5 => Verdict::Worse,
            _ => Verdict::NotDecided,
        }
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

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { wins, losses, draws, errors } = self;
        let [rate, low, high] =
            [self.rate(), self.interval().0, self.interval().1].map(|share| 100.0 * share);
        write!(out, "{rate:.1}% (95%: {low:.1}-{high:.1}), {wins} won, {losses} lost")?;
        for (count, what) in [(draws, "drawn"), (errors, "unfinished")] {
            if *count > 0 {
                write!(out, ", {count} {what}")?;
            }
        }
        out.write_str(match self.verdict() {
            Verdict::Better => ": better",
            Verdict::Worse => ": worse",
            Verdict::NotDecided => ": not decided",
        })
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
