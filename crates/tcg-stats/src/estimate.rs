use std::fmt;

use serde::Serialize;

use crate::Z_95;

/// A share of the points, from 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// As measured.
    pub score: f64,
    /// The bottom of the interval.
    pub low: f64,
    /// Its top.
    pub high: f64,
}

/// What an [`Estimate`] shows at 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The first player is the stronger.
    Better,
    /// The second player is the stronger.
    Worse,
    /// The interval includes an even match.
    NotDecided,
}

impl Estimate {
    /// A player against itself.
    pub const EVEN: Estimate = Estimate { score: 0.5, low: 0.5, high: 0.5 };

    /// Wilson's interval for this score over so many independent games.
    pub(crate) fn wilson(score: f64, games: f64) -> Estimate {
        const Z: f64 = Z_95;
        let centre = games * score + Z * Z / 2.0;
        let reach = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
        let bound = |count: f64| count / (games + Z * Z);
        Estimate::within(score, bound(centre - reach), bound(centre + reach))
    }

    /// Keeps the interval around the score, and between 0 and 1.
    pub(crate) fn within(score: f64, low: f64, high: f64) -> Estimate {
        let score = score.clamp(0.0, 1.0);
        Estimate { score, low: low.clamp(0.0, score), high: high.clamp(score, 1.0) }
    }

    /// Whether the interval lies to one side of a half.
    pub fn verdict(self) -> Verdict {
        if self.low > 0.5 {
            Verdict::Better
        } else if self.high < 0.5 {
            Verdict::Worse
        } else {
            Verdict::NotDecided
        }
    }

    /// Whether there is a verdict, or else the interval lies within `margin` of a half.
    pub fn is_settled(self, margin: f64) -> bool {
        self.verdict() != Verdict::NotDecided
            || (self.low > 0.5 - margin && self.high < 0.5 + margin)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, low, high] = [self.score, self.low, self.high].map(|share| 100.0 * share);
        write!(out, "{score:.1}% (95%: {low:.1}-{high:.1})")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Verdict::Better => "better",
            Verdict::Worse => "worse",
            Verdict::NotDecided => "not decided",
        })
    }
}
