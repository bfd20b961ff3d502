use std::ops::{ControlFlow, Range};

use tcg_game::Seed;
use tcg_rollout::Deal;
use tcg_stats::{Estimate, Paired, Sample};

use crate::ending::pair_scores;
use crate::series::{self, batches, endings};
use crate::workers::in_order;
use crate::{Ending, Series};

/// Which games a match has, and when it stops. The threads change neither.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The most series to play.
    pub games: u32,
    /// The most games in each.
    pub best_of: u32,
    /// Decides every game.
    pub seed: Seed,
    /// How many batches are played at once.
    pub threads: usize,
    /// Stop once one side is shown to be better, or both to be within this margin of even.
    pub sequential: Option<f64>,
}

/// Two hosts' results on the same deals.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The first host's.
    pub before: Paired,
    /// The second's.
    pub after: Paired,
    /// A half, plus half of what the second gained. So its verdict is on the second.
    pub edge: Estimate,
}

impl Plan {
    /// Plays a match in batches of `batch` series, and shows each series to `watch` in order.
    pub fn measure<Detail: Send, E: Send>(
        &self,
        batch: u32,
        host: impl Fn(&[Deal]) -> Result<Vec<(Ending, Detail)>, E> + Sync,
        mut watch: impl FnMut(Series<Detail>) -> Result<(), E>,
    ) -> Result<Paired, E> {
        let mut results = Paired::default();
        let play = |numbers| series::play(self.seed, numbers, self.best_of, &host);
        in_order(self.threads, batches(0..self.games, batch), play, |played| {
            pair_scores(&endings(&played)).for_each(|pair| results.add(pair));
            played.into_iter().try_for_each(&mut watch)?;
            Ok(flow(self.sequential, || results.sequential_estimate()))
        })?;
        Ok(results)
    }

    /// Plays the whole match under each of `count` hosts, side by side.
    pub fn measure_each<Detail: Send, E: Send>(
        &self,
        batch: u32,
        count: usize,
        hosts: impl Fn(usize, &[Deal]) -> Result<Vec<(Ending, Detail)>, E> + Sync,
    ) -> Result<Vec<Paired>, E> {
        let mut results = vec![Paired::default(); count];
        let jobs = (0..count).flat_map(|it| batches(0..self.games, batch).map(move |at| (it, at)));
        let play = |(host, numbers)| {
            Ok((host, series::play(self.seed, numbers, self.best_of, |it| hosts(host, it))?))
        };
        in_order(self.threads, jobs, play, |(host, played)| {
            pair_scores(&endings(&played)).for_each(|pair| results[host].add(pair));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(results)
    }

    /// The interval that is valid for the results of this plan.
    pub fn estimate(&self, results: Paired) -> Estimate {
        if self.sequential.is_some() { results.sequential_estimate() } else { results.estimate() }
    }

    /// Plays every series under host 0 and under host 1, and shows both to `watch` in order.
    pub fn compare<Detail: Send, E: Send>(
        &self,
        batch: u32,
        hosts: impl Fn(usize, &[Deal]) -> Result<Vec<(Ending, Detail)>, E> + Sync,
        mut watch: impl FnMut([&Series<Detail>; 2]),
    ) -> Result<Comparison, E> {
        let ([mut before, mut after], mut edges) = ([Paired::default(); 2], Sample::default());
        let play = |numbers: Range<u32>| {
            let under =
                |host| series::play(self.seed, numbers.clone(), self.best_of, |it| hosts(host, it));
            Ok([under(0)?, under(1)?])
        };
        in_order(self.threads, batches(0..self.games, batch), play, |[first, second]| {
            for (old, new) in pair_scores(&endings(&first)).zip(pair_scores(&endings(&second))) {
                before.add(old);
                after.add(new);
                if old.games() > 0 && new.games() > 0 {
                    edges.add((1.0 + new.rate() - old.rate()) / 2.0);
                }
            }
            first.iter().zip(&second).for_each(|both| watch(both.into()));
            Ok(flow(self.sequential.map(|margin| margin / 2.0), || edges.sequential_estimate()))
        })?;
        let edge =
            if self.sequential.is_some() { edges.sequential_estimate() } else { edges.estimate() };
        Ok(Comparison { before, after, edge })
    }
}

fn flow(margin: Option<f64>, estimate: impl FnOnce() -> Estimate) -> ControlFlow<()> {
    match margin {
        Some(margin) if estimate().is_settled(margin) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    }
}

impl Comparison {
    /// What the second host's score gained on the first's, and the ends of its 95% interval.
    pub fn gain(&self) -> [f64; 3] {
        [self.edge.score, self.edge.low, self.edge.high].map(|it| 2.0 * it - 1.0)
    }
}
