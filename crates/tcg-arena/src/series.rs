use std::ops::Range;

use tcg_game::Seed;
use tcg_rollout::Deal;
use tcg_stats::Score;

use crate::Ending;

/// A best of one, or of more, by Kaggle's rules: seats alternate, draws count towards its length, it
/// ends once the lead cannot be caught, and a game without a result leaves it without one.
pub struct Series<Detail> {
    /// Its number in the match, from 0.
    pub number: u32,
    /// Its games in order, as the host gave them.
    pub games: Vec<(Ending, Detail)>,
}

impl<Detail> Series<Detail> {
    /// How the whole series ended.
    pub fn ending(&self) -> Ending {
        match self.games.last() {
            Some(&(last, _)) if last.score().errors > 0 => last,
            _ => Ending::of(self.score()),
        }
    }

    fn score(&self) -> Score {
        self.games.iter().map(|(ending, _)| ending.score()).sum()
    }

    fn is_open(&self, best_of: u32) -> bool {
        let score = self.score();
        let left = best_of.saturating_sub(score.games());
        score.errors == 0 && left > 0 && score.wins.abs_diff(score.losses) <= left
    }
}

/// Plays these series side by side, so that each round of games is one batch.
pub(crate) fn play<Detail, E>(
    seed: Seed,
    numbers: Range<u32>,
    best_of: u32,
    host: impl Fn(&[Deal]) -> Result<Vec<(Ending, Detail)>, E>,
) -> Result<Vec<Series<Detail>>, E> {
    let begin = |number| (Series { number, games: Vec::new() }, Deal::nth(seed, number));
    let mut all: Vec<_> = numbers.map(begin).collect();
    for _ in 0..best_of {
        let open = Vec::from_iter(all.iter_mut().filter(|(series, _)| series.is_open(best_of)));
        if open.is_empty() {
            break;
        }
        let games = host(&Vec::from_iter(open.iter().map(|(_, deal)| *deal)))?;
        for ((series, deal), game) in open.into_iter().zip(games) {
            series.games.push(game);
            *deal = deal.rematch();
        }
    }
    Ok(all.into_iter().map(|(series, _)| series).collect())
}

pub(crate) fn endings<Detail>(batch: &[Series<Detail>]) -> Vec<Ending> {
    batch.iter().map(Series::ending).collect()
}

/// Splits `numbers` at each multiple of `size`, which is made even so that no pair is split.
pub(crate) fn batches(numbers: Range<u32>, size: u32) -> impl Iterator<Item = Range<u32>> {
    let (size, Range { start, end }) = (size.max(2) / 2 * 2, numbers);
    let batch = move |at: u32| (at * size).max(start)..(at * size).saturating_add(size).min(end);
    (start / size..end.div_ceil(size)).map(batch).filter(|batch| !batch.is_empty())
}
