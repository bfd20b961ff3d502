use std::fmt;

use serde::Serialize;

use crate::Estimate;

/// The score against a field of opponents, of whom some may be untested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AgainstField {
    /// Against those tested, each counted by its share.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Their share of the whole field.
    pub tested: f64,
}

impl AgainstField {
    /// From each opponent's share and independent result. `None` if no share was tested.
    ///
    /// Each end of the interval combines the same ends of the results' own, as variances add.
    pub fn of(opponents: &[(f64, Option<Estimate>)]) -> Option<AgainstField> {
        let results = || opponents.iter().filter_map(|&(share, result)| Some((share, result?)));
        let tested: f64 = results().map(|(share, _)| share).sum();
        let parts = |part: fn(Estimate) -> f64| {
            results().map(move |(share, result)| share / tested * part(result))
        };
        let reach = |part| parts(part).map(|it| it * it).sum::<f64>().sqrt();
        let score: f64 = parts(|it| it.score).sum();
        let (below, above) = (reach(|it| it.score - it.low), reach(|it| it.high - it.score));
        (tested > 0.0).then(|| AgainstField {
            estimate: Estimate::within(score, score - below, score + above),
            tested: tested / opponents.iter().map(|(share, _)| share).sum::<f64>(),
        })
    }
}

impl fmt::Display for AgainstField {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Estimate { score, low, high } = self.estimate;
        let [score, low, high, tested] = [score, low, high, self.tested].map(|it| 100.0 * it);
        // Rounded down, so that it reads 100% only if nothing is missing.
        let tested = (tested + 1e-9).floor();
        write!(out, "{score:.1}% over {tested}% of the field (95%: {low:.1}-{high:.1})")
    }
}
