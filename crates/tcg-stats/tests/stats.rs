//! Each method against results whose truth was planted.

use rand::Rng;
use tcg_game::{GameRng, Seed};
use tcg_stats::regression::chance;
use tcg_stats::{
    AgainstField, Estimate, Paired, Sample, Score, Verdict, bradley_terry, equilibrium,
    simulate_ladder,
};

const TRIALS: u64 = 2_000;
/// A true 95% falls outside this about once in 10,000 sets of trials.
const NOMINAL: std::ops::Range<f64> = 0.93..0.97;

/// Two games that are each won at `rate`. With chance `tie`, the second has the first one's luck,
/// or the opposite luck if `tie` is negative.
fn pair(rate: f64, tie: f64, rng: &mut GameRng) -> Score {
    let first: f64 = rng.random();
    let second = match rng.random_bool(tie.abs()) {
        false => rng.random(),
        true if tie > 0.0 => first,
        true => 1.0 - first,
    };
    let wins = u32::from(first < rate) + u32::from(second < rate);
    Score { wins, losses: 2 - wins, ..Score::default() }
}

fn pairs(count: u32, rate: f64, tie: f64, rng: &mut GameRng) -> Paired {
    (0..count).map(|_| pair(rate, tie, rng)).collect()
}

fn share_of_trials(mut happens: impl FnMut(&mut GameRng) -> bool) -> f64 {
    (0..TRIALS).filter(|&trial| happens(&mut Seed(trial).rng())).count() as f64 / TRIALS as f64
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

#[test]
fn intervals_cover_planted_win_rates_however_the_games_of_a_pair_are_tied() {
    for rate in [0.1, 0.5, 0.55, 0.8] {
        for count in [50, 500] {
            let coverage = [-0.5, 0.0, 0.1, 0.5, 1.0].map(|tie| {
                share_of_trials(|rng| covers(pairs(count, rate, tie, rng).estimate(), rate))
            });
            println!("rate {rate}, {count} pairs: {coverage:?}");
            assert!(NOMINAL.contains(&coverage[1]), "{rate} {count}: {coverage:?}");
            assert!(coverage.iter().all(|&it| it > 0.92), "{rate} {count}: {coverage:?}");
        }
    }
    let unwidened = |rng: &mut _| covers(pairs(500, 0.5, 1.0, rng).score().estimate(), 0.5);
    assert!(share_of_trials(unwidened) < 0.87);
}

#[test]
fn a_sequential_interval_covers_the_rate_at_every_look() {
    for (rate, tie) in [(0.5, 0.0), (0.5, 1.0), (0.5, -0.7), (0.9, 0.3)] {
        let always = share_of_trials(|rng| {
            let mut results = Paired::default();
            (1..=12).all(|look| {
                (0..look * look).for_each(|_| results.add(pair(rate, tie, rng)));
                covers(results.sequential_estimate(), rate)
            })
        });
        println!("rate {rate}, tie {tie}: {always}");
        assert!(always >= 0.95, "{rate} {tie}: {always}");
    }
}

#[test]
fn a_sequential_test_finds_a_real_edge_and_stops_on_a_margin() {
    let stop = |rate, margin, seed| {
        let (mut results, mut rng) = (Paired::default(), Seed(seed).rng());
        while !results.sequential_estimate().is_settled(margin) {
            (0..25).for_each(|_| results.add(pair(rate, 0.0, &mut rng)));
        }
        (results.sequential_estimate().verdict(), results.score().games())
    };
    let mut runs = Vec::from_iter((0..100).map(|seed| stop(0.55, 0.0, seed)));
    runs.sort_by_key(|&(_, games)| games);
    println!("55% takes {} games at the median", runs[50].1);
    assert!(runs.iter().all(|it| it.0 == Verdict::Better) && runs[50].1 < 1_500, "{runs:?}");
    assert_eq!(stop(0.4, 0.0, 1).0, Verdict::Worse);
    assert_eq!(stop(0.5, 0.03, 1).0, Verdict::NotDecided);
}

#[test]
fn nothing_is_concluded_from_no_games_or_from_equal_values() {
    let mut same = Sample::default();
    for estimate in [same.estimate(), same.sequential_estimate(), Paired::default().estimate()] {
        assert!(estimate.score == 0.5 && estimate.low < 0.02 && estimate.high > 0.98);
    }
    (0..10_000).for_each(|_| same.add(0.5));
    for estimate in [same.estimate(), same.sequential_estimate()] {
        assert!(estimate.verdict() == Verdict::NotDecided && estimate.is_settled(0.001));
    }
}

#[test]
fn a_samples_interval_covers_its_mean() {
    let coverage = share_of_trials(|rng| {
        let mut sample = Sample::default();
        (0..400).for_each(|_| sample.add(f64::from(rng.random_range(2..=8_u8)) / 8.0));
        covers(sample.estimate(), 0.625)
    });
    assert!(NOMINAL.contains(&coverage), "{coverage}");
}

#[test]
fn crashed_games_count_for_neither_player() {
    let game = |wins, losses, errors| Score { wins, losses, errors, draws: 0 };
    let pairs =
        [vec![game(2, 0, 0); 4], vec![game(1, 1, 0); 10], vec![game(1, 0, 1), game(0, 1, 1)]];
    let results = Paired::from_iter(pairs.concat());
    assert_eq!(results.score(), game(19, 11, 2));
    assert_eq!(results.estimate().to_string(), "63.3% (95%: 45.5-78.1)");
}

#[test]
fn a_field_score_says_how_much_of_the_field_was_tested() {
    let won = |wins| Some(Score { wins, losses: 100 - wins, ..Score::default() }.estimate());
    let field = AgainstField::of(&[(50.0, won(60)), (30.0, won(40)), (20.0, None)]).unwrap();
    assert!(field.to_string().starts_with("52.5% over 80% of the field"), "{field}");
    assert_eq!(AgainstField::of(&[(1.0, None)]), None);

    let coverage = share_of_trials(|rng| {
        let opponents = [(0.5, 0.6), (0.3, 0.2), (0.2, 0.9)]
            .map(|(share, rate)| (share, Some(pairs(50, rate, 0.0, rng).estimate())));
        covers(AgainstField::of(&opponents).unwrap().estimate, 0.54)
    });
    assert!(NOMINAL.contains(&coverage), "{coverage}");
}

#[test]
fn ratings_cover_planted_strengths_and_an_unbeaten_entry_stays_finite() {
    let elo = [-250.0, -50.0, 0.0, 100.0, 200.0];
    let rate = |a: usize, b: usize| chance((elo[a] - elo[b]) / 400.0 * 10_f64.ln());
    for entry in [0, 2] {
        let coverage = share_of_trials(|rng| {
            let table =
                [0, 1, 2, 3, 4].map(|a| [0, 1, 2, 3, 4].map(|b| pairs(50, rate(a, b), 0.0, rng)));
            let rating = bradley_terry(5, |a, b| table[a][b])[entry];
            (rating.low..rating.high).contains(&elo[entry])
        });
        println!("entry {entry}: {coverage}");
        assert!(NOMINAL.contains(&coverage), "{coverage}");
    }
    let sweep = pairs(50, 1.0, 0.0, &mut Seed(0).rng());
    let ratings = bradley_terry(2, |_, _| sweep);
    assert!(ratings[0].low > 0.0 && ratings[0].high < 2_000.0, "{ratings:?}");
}

#[test]
fn a_ladder_orders_entries_and_identical_ones_drift_less_with_more_games() {
    let results = |a, b| {
        let wins = if a < b { 70 } else { 30 };
        Score { wins, losses: 100 - wins, ..Score::default() }
    };
    let [short, long] = [20, 400].map(|games| simulate_ladder(3, results, games, Seed(0)));
    assert!(long.is_sorted_by(|a, b| a.rating > b.rating + 20.0), "{long:?}");
    assert!((long[1].rating - 600.0).abs() < 15.0, "{long:?}");
    assert!(short[1].drift > 2.0 * long[1].drift && long[1].wide_drift > 2.0 * long[1].drift);
}

#[test]
fn the_equilibrium_of_a_lopsided_cycle_leaves_out_a_weak_choice() {
    let scores = [
        vec![0.5, 0.6, 0.3, 0.7],
        vec![0.4, 0.5, 0.8, 0.6],
        vec![0.7, 0.2, 0.5, 0.6],
        vec![0.3, 0.4, 0.4, 0.5],
    ];
    let found = equilibrium(&scores).unwrap();
    let expected = [3.0 / 6.0, 2.0 / 6.0, 1.0 / 6.0, 0.0];
    assert!(found.mix.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-3), "{found:?}");
    assert!((found.score - 0.5).abs() < 1e-4);
    assert_eq!(equilibrium(&[vec![0.7, 0.4]]).map(|it| it.score), Some(0.4));
    assert_eq!(equilibrium(&[vec![]]), None);
}
