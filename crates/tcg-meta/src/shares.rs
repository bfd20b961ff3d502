//! Shares within each day, and within each band of ratings.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

const MOST_BANDS: f64 = 8.0;

/// The games of one day or one [`Band`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Slice<T> {
    /// The day or the band.
    pub of: T,
    /// How many games it has.
    pub games: u32,
    /// Each archetype's share of their decks, in the order of [`Meta::archetypes`].
    ///
    /// [`Meta::archetypes`]: crate::Meta::archetypes
    pub shares: Vec<f64>,
}

/// A range of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Band {
    /// The least rating in it.
    pub from: i32,
    /// The least rating above it.
    pub below: i32,
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.below)
    }
}

/// The function that puts ratings like these into a few bands of one round width.
pub(crate) fn banding(ratings: impl Iterator<Item = f32>) -> impl Fn(f32) -> Band {
    let (least, most) = ratings.fold((f32::MAX, f32::MIN), |(a, b), it| (a.min(it), b.max(it)));
    let index = |rating: f32, width: f64| (f64::from(rating) / width).floor();
    let mut widths = (1..40).flat_map(|power| [2.5, 5.0, 10.0].map(|it| it * 10_f64.powi(power)));
    let width = widths.find(|&it| index(most, it) - index(least, it) < MOST_BANDS).unwrap_or(1.0);
    move |rating| {
        let from = index(rating, width) * width;
        Band { from: from as i32, below: (from + width) as i32 }
    }
}

/// Counts each game's two archetypes under its key.
pub(crate) fn slices<T: Ord>(
    archetypes: usize,
    games: impl Iterator<Item = (T, [usize; 2])>,
) -> Vec<Slice<T>> {
    let mut counts = BTreeMap::new();
    for (key, sides) in games {
        let counts = counts.entry(key).or_insert_with(|| vec![0_u32; archetypes]);
        sides.into_iter().for_each(|archetype| counts[archetype] += 1);
    }
    let slice = |(of, counts): (T, Vec<u32>)| {
        let decks: u32 = counts.iter().sum();
        let shares = counts.into_iter().map(|it| f64::from(it) / f64::from(decks)).collect();
        Slice { of, games: decks / 2, shares }
    };
    counts.into_iter().map(slice).collect()
}
