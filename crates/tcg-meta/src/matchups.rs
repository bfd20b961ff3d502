//! Who beats whom.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;
use tcg_stats::Score;

/// More than anyone reads, and few enough to write down.
const MOST_CYCLES: usize = 100;

/// The results of some games for one side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Results {
    /// The games played. One between two lists of an archetype counts for it twice.
    pub games: u32,
    /// Those won.
    pub wins: u32,
    /// Those drawn.
    pub draws: u32,
    /// The share of the points, with half a point for a draw.
    pub win_rate: f64,
    /// The bottom of Wilson's 95% interval.
    pub low: f64,
    /// Its top.
    pub high: f64,
}

impl From<Score> for Results {
    fn from(score: Score) -> Results {
        let (Score { wins, draws, .. }, (low, high)) = (score, score.interval());
        Results { games: score.games(), wins, draws, win_rate: score.rate(), low, high }
    }
}

/// How one archetype fared against another. Both are indexes into [`Meta::archetypes`].
///
/// [`Meta::archetypes`]: crate::Meta::archetypes
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Matchup {
    /// Whom the results are for.
    pub archetype: usize,
    /// Its opponent.
    pub opponent: usize,
    /// The results.
    #[serde(flatten)]
    pub results: Results,
}

impl Matchup {
    /// Whether the whole interval lies to one side of an even match.
    pub fn is_clear(&self) -> bool {
        self.results.low > 0.5 || self.results.high < 0.5
    }
}

/// Archetypes of which each clearly beats the next, and the last the first.
pub type Cycle = Vec<usize>;

/// The shortest cycle through each clear win that lies on one: shortest first, then commonest.
pub(crate) fn cycles(archetypes: usize, matchups: &[Matchup]) -> Vec<Cycle> {
    let mut beats = vec![Vec::new(); archetypes];
    for matchup in matchups.iter().filter(|it| it.results.low > 0.5) {
        beats[matchup.archetype].push(matchup.opponent);
    }
    let mut found = BTreeSet::new();
    for start in 0..archetypes {
        let mut reached_from = vec![None; archetypes];
        let mut queue = VecDeque::from([start]);
        while let Some(winner) = queue.pop_front() {
            for &loser in &beats[winner] {
                if loser == start {
                    let back = std::iter::successors(Some(winner), |&it| reached_from[it]);
                    let mut cycle: Cycle = back.collect();
                    cycle.reverse();
                    let commonest = (0..cycle.len()).min_by_key(|&at| cycle[at]).unwrap_or(0);
                    cycle.rotate_left(commonest);
                    found.insert((cycle.len(), cycle.iter().copied().max(), cycle));
                } else if reached_from[loser].is_none() {
                    reached_from[loser] = Some(winner);
                    queue.push_back(loser);
                }
            }
        }
    }
    found.into_iter().take(MOST_CYCLES).map(|(.., cycle)| cycle).collect()
}
