//! Batches, limits and mistakes.

use std::time::Duration;

use tcg_game::{Game, toy::Tricks};
use tcg_search::{
    Budget, Judge, Leaf, Reply, Search, SearchError, Settings, Uniform, advance, finish,
};

use crate::{new_search, position, run, visits};

/// Notes the size of each batch.
#[derive(Default)]
struct Counting {
    judge: Uniform,
    asked: usize,
    batches: Vec<usize>,
}

impl Judge<Tricks> for Counting {
    fn ask(&mut self, leaf: Leaf<'_, Tricks>) {
        self.asked += 1;
        self.judge.ask(leaf);
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        self.batches.push(std::mem::take(&mut self.asked));
        Judge::<Tricks>::answer(&mut self.judge, reply)
    }
}

fn started(settings: Settings, budget: Budget, seed: u64) -> Search<Tricks> {
    let mut search = new_search(settings);
    search.start(position(6, 0, seed).game(), budget).unwrap();
    search
}

#[test]
fn many_trees_share_a_batch_and_find_what_they_would_alone() {
    let settings = Settings { in_flight: 1, ..Settings::default() };
    let start = |seed| started(settings, Budget::simulations(60), seed);
    let (mut searches, mut judge) = (Vec::from_iter((0..20).map(start)), Counting::default());
    finish(&mut searches, &mut judge).unwrap();
    assert!(judge.batches[..30] == [20; 30] && judge.batches.len() <= 61, "{:?}", judge.batches);
    for (seed, together) in (0..).zip(searches) {
        let mut alone = start(seed);
        finish(&mut [&mut alone], &mut Uniform::default()).unwrap();
        assert!(alone.choices().eq(together.choices()) && visits(&alone) == 60);
    }
}

#[test]
fn one_tree_fills_a_batch() {
    let settings = Settings { in_flight: 32, ..Settings::default() };
    let (mut search, mut judge) =
        (started(settings, Budget::simulations(2000), 1), Counting::default());
    finish(&mut [&mut search], &mut judge).unwrap();
    // A simulation that ends the game, as each fold does, leaves its place in the batch empty.
    let largest = judge.batches.iter().max().unwrap();
    assert!((20..=32).contains(largest) && visits(&search) == 2000, "{:?}", judge.batches);
}

#[test]
fn without_time_the_policy_decides() {
    let mut search = started(Settings::default(), Budget::time(Duration::ZERO), 1);
    search.gather(|_| ());
    search.resume(&[0.0, 1.0, 0.0, 3.0, 0.0, 2.0, 0.0], 0.5).unwrap();
    assert!(!advance(&mut [&mut search], &mut Uniform::default()).unwrap());
    assert_eq!((search.simulations(), search.best(), search.value()), (0, 3, 0.5));
}

#[test]
fn a_full_tree_goes_on_within_its_memory() {
    let memory_after = |memory| {
        let mut search = new_search(Settings { memory, ..Settings::default() });
        run(&mut search, position(6, 0, 1).game(), 5000, &mut Uniform::default());
        assert!(visits(&search) == 5000 && search.best() != 0);
        search.memory()
    };
    for limit in [1000, 7777, 50_000] {
        assert!((limit / 3..=limit).contains(&memory_after(limit)), "{}", memory_after(limit));
    }
    assert!(memory_after(usize::MAX) > 200_000);
}

#[test]
fn noise_replaces_its_share_of_the_priors() {
    let settings = Settings { noise: 0.25, ..Settings::default() };
    let mut search = started(settings, Budget::simulations(1), 1);
    finish(&mut [&mut search], &mut Uniform::default()).unwrap();
    let priors = Vec::from_iter(search.choices().map(|choice| choice.prior));
    assert!((priors.iter().sum::<f32>() - 1.0).abs() < 1e-5 && priors[0] != priors[1]);
    assert!(priors.iter().all(|&prior| prior >= 0.75 / 7.0), "{priors:?}");
}

#[test]
fn a_search_that_is_cut_off_leaves_nothing_behind() {
    let (mut search, table) = (new_search(Settings::default()), position(6, 0, 1));
    run(&mut search, table.game(), 100, &mut Uniform::default());
    search.start(table.game(), Budget::simulations(100)).unwrap();
    search.gather(|_| ());
    run(&mut search, table.game(), 100, &mut Uniform::default());
    assert_eq!(visits(&search), 100);
}

#[test]
fn mistakes_are_errors() {
    let mut search = started(Settings::default(), Budget::simulations(9), 1);
    assert!(matches!(search.resume(&[0.0; 7], 0.0), Err(SearchError::Mismatch)));
    search.gather(|_| ());
    assert!(matches!(search.resume(&[0.0; 6], 0.0), Err(SearchError::Mismatch)));
    assert!(matches!(search.resume(&[f32::NAN; 7], 0.0), Err(SearchError::NotFinite)));
    assert!(matches!(search.resume(&[0.0; 7], f32::INFINITY), Err(SearchError::NotFinite)));
    search.resume(&[0.0; 7], 0.0).unwrap();

    let refused = search.start(&Tricks::new(&6), Budget::simulations(9));
    assert!(matches!(refused, Err(SearchError::NoDecision)));
}
