use std::f64::consts::LN_10;

use serde::Serialize;

use crate::regression::{Combination, Contest, Model, combine};
use crate::{Paired, Z_95};

const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;
/// The prior's standard deviation, in log-odds. It only keeps an unbeaten entry's rating finite.
const SPREAD: f64 = 5.0;

/// A Bradley-Terry rating, in Elo points above the mean entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// A lead of 400 is odds of ten to one.
    pub elo: f64,
    /// The bottom of its 95% interval.
    pub low: f64,
    /// Its top.
    pub high: f64,
}

/// Rates `entries` by the results of each against each later one.
pub fn bradley_terry(entries: usize, results: impl Fn(usize, usize) -> Paired) -> Vec<Rating> {
    let pairings = (0..entries).flat_map(|first| (first + 1..entries).map(move |it| [first, it]));
    let contest = |[first, second]: [usize; 2]| {
        let results = results(first, second);
        let games = results.effective_games() as f32;
        let points = games * results.score().rate() as f32;
        Contest { sides: [first as u32, second as u32], games, points }
    };
    let mut model = Model::new(entries, pairings.map(contest).collect());
    (0..entries).for_each(|entry| model.believe([(entry, 1.0)], SPREAD));
    let levels = model.fit();

    let lead = |entry| -> Combination {
        (0..entries).map(|it| (it, f64::from(it == entry) - 1.0 / entries as f64)).collect()
    };
    let leads: Vec<_> = (0..entries).map(lead).collect();
    let rating = |(lead, variance): (&Combination, f64)| {
        let elo = ELO_PER_LOG_ODDS * combine(lead, &levels);
        let reach = ELO_PER_LOG_ODDS * Z_95 * variance.max(0.0).sqrt();
        Rating { elo, low: elo - reach, high: elo + reach }
    };
    leads.iter().zip(model.variances(&levels, &leads)).map(rating).collect()
}
