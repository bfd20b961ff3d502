//! What a TrueSkill ladder such as Kaggle's would show for entries whose matchups are known.

use rand::Rng;
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::trueskill::{TrueSkillConfig, TrueSkillRating, trueskill};
use tcg_game::Seed;

use crate::Score;

/// Kaggle starts an entry at 600. The other numbers are TrueSkill's usual shares of that.
const START: TrueSkillRating = TrueSkillRating { rating: 600.0, uncertainty: 200.0 };
const CONFIG: TrueSkillConfig =
    TrueSkillConfig { draw_probability: 0.02, beta: 100.0, dynamics_factor: 2.0 };
const LADDERS: u64 = 200;
/// An entry plays the nearest in rating of this many that are drawn.
const OFFERS: usize = 3;

/// One entry's rating over many simulated ladders. It is the mean skill, which is what Kaggle shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LadderRating {
    /// The median.
    pub rating: f64,
    /// 95% of ladders end above this and below `high`.
    pub low: f64,
    /// See `low`.
    pub high: f64,
    /// The median gap between two identical copies on one ladder.
    pub drift: f64,
    /// The gap that one ladder in twenty exceeds.
    pub wide_drift: f64,
}

/// Simulates ladders that hold two copies of each entry, until a copy has played `games` on average.
/// Each game is drawn from `results` of its two entries; those of an entry with itself are even.
pub fn simulate_ladder(
    entries: usize,
    results: impl Fn(usize, usize) -> Score,
    games: u32,
    seed: Seed,
) -> Vec<LadderRating> {
    let even = Score { wins: 1, losses: 1, ..Score::default() };
    let row =
        |own| (0..entries).map(|it| if it == own { even } else { results(own, it) }).collect();
    let table: Vec<Vec<Score>> = (0..entries).map(row).collect();
    let ladders = Vec::from_iter((0..LADDERS).map(|it| run(&table, games, seed.child(it))));
    let summary = |entry: usize| {
        let copies = || ladders.iter().map(|it| [it[2 * entry].rating, it[2 * entry + 1].rating]);
        let [low, rating, high] = quantiles(copies().flatten(), [0.025, 0.5, 0.975]);
        let [drift, wide_drift] = quantiles(copies().map(|[a, b]| (a - b).abs()), [0.5, 0.95]);
        LadderRating { rating, low, high, drift, wide_drift }
    };
    (0..entries).map(summary).collect()
}

/// One ladder. An entry's copies are neighbours in the list.
fn run(table: &[Vec<Score>], games: u32, seed: Seed) -> Vec<TrueSkillRating> {
    let (copies, mut rng) = (2 * table.len(), seed.rng());
    let mut ratings = vec![START; copies];
    for _ in 0..table.len() * games as usize {
        let own = rng.random_range(0..copies);
        let offers = [(); OFFERS].map(|()| (own + rng.random_range(1..copies)) % copies);
        let gap = |other: usize| (ratings[other].rating - ratings[own].rating).abs();
        let other = offers.into_iter().fold(offers[0], |a, b| if gap(b) < gap(a) { b } else { a });
        if let Some(outcome) = draw(table[own / 2][other / 2], &mut rng) {
            (ratings[own], ratings[other]) =
                trueskill(&ratings[own], &ratings[other], &outcome, &CONFIG);
        }
    }
    ratings
}

fn draw(results: Score, rng: &mut impl Rng) -> Option<Outcomes> {
    (results.games() > 0).then(|| match rng.random_range(0..results.games()) {
        game if game < results.wins => Outcomes::WIN,
        game if game < results.wins + results.losses => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    })
}

fn quantiles<const N: usize>(values: impl Iterator<Item = f64>, shares: [f64; N]) -> [f64; N] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    shares.map(|share| values[(share * values.len() as f64) as usize])
}
