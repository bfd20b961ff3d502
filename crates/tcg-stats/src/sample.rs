//! Independent values between 0 and 1, such as the scores of pairs of games.

use crate::{Estimate, Z_95};

const STEPS: usize = 8;
/// The shares of its wealth that each gambler stakes. Small stakes find small edges.
const STAKES: [f64; 10] = [0.95, 0.6, 0.36, 0.22, 0.13, 0.08, 0.05, 0.03, 0.018, 0.01];
/// The chance of ever being wrong, on each side.
const RISK: f64 = 0.025;
const BISECTIONS: u32 = 24;

/// Independent values from 0 to 1, counted by eighths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample([u32; STEPS + 1]);

impl Sample {
    /// Adds a value, which is rounded to an eighth.
    pub fn add(&mut self, value: f64) {
        self.0[((value * STEPS as f64).round() as usize).min(STEPS)] += 1;
    }

    /// How many values there are.
    pub fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// Their mean, or a half if there are none.
    pub fn mean(self) -> f64 {
        if self.count() == 0 { 0.5 } else { self.mean_of(|value| value) }
    }

    /// Their mean squared distance from their mean.
    pub fn variance(self) -> f64 {
        let mean = self.mean();
        self.mean_of(|value| (value - mean).powi(2))
    }

    /// The mean's interval, if the number of values was fixed beforehand. As in Agresti and Coull's,
    /// two values are added at each end, so that a small or uniform sample proves little.
    pub fn estimate(self) -> Estimate {
        let mut padded = self;
        padded.0[0] += 2;
        padded.0[STEPS] += 2;
        let reach = Z_95 * (padded.variance() / f64::from(padded.count())).sqrt();
        Estimate::within(self.mean(), padded.mean() - reach, padded.mean() + reach)
    }

    /// An interval that holds at every size of the sample at once, so one may stop on seeing it.
    ///
    /// A mean is ruled out once gamblers who bet against it on every value have multiplied their
    /// joint wealth by 1 / [`RISK`]. By Ville's inequality the true mean is ever ruled out with at
    /// most that chance on each side, whatever the values' distribution.
    pub fn sequential_estimate(self) -> Estimate {
        Estimate::within(self.mean(), self.least_mean(), 1.0 - self.reversed().least_mean())
    }

    fn least_mean(self) -> f64 {
        let (mut ruled_out, mut possible) = (0.0, self.mean());
        for _ in 0..BISECTIONS {
            let middle = (ruled_out + possible) / 2.0;
            *if self.wealth(middle) >= 1.0 / RISK { &mut ruled_out } else { &mut possible } =
                middle;
        }
        ruled_out
    }

    /// What 1 grows to, shared among the [`STAKES`] and bet on values above `mean` at fair odds.
    fn wealth(self, mean: f64) -> f64 {
        let grown = |stake: f64| self.sum_of(|value| (stake * (value / mean - 1.0)).ln_1p()).exp();
        STAKES.into_iter().map(grown).sum::<f64>() / STAKES.len() as f64
    }

    fn reversed(mut self) -> Sample {
        self.0.reverse();
        self
    }

    fn mean_of(self, term: impl Fn(f64) -> f64) -> f64 {
        self.sum_of(term) / f64::from(self.count().max(1))
    }

    fn sum_of(self, term: impl Fn(f64) -> f64) -> f64 {
        let seen = (0_u8..).zip(self.0).filter(|&(_, count)| count > 0);
        seen.map(|(step, count)| f64::from(count) * term(f64::from(step) / STEPS as f64)).sum()
    }
}
