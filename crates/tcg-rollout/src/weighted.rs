use std::ops::Deref;

use rand::{Rng, distr::weighted::WeightedIndex};
use tcg_game::Seed;

use crate::RolloutError;

/// A list that games draw from, such as a field of decks. It is never empty.
#[derive(Clone, Debug)]
pub struct Weighted<T> {
    items: Vec<T>,
    weights: WeightedIndex<f64>,
}

impl<T> Weighted<T> {
    /// Draws each item in proportion to its weight.
    pub fn new(items: impl IntoIterator<Item = (T, f64)>) -> Result<Self, RolloutError> {
        let (items, weights): (Vec<T>, Vec<f64>) = items.into_iter().unzip();
        let is_finite = weights.iter().sum::<f64>().is_finite();
        let weights = is_finite.then(|| WeightedIndex::new(weights).ok()).flatten();
        Ok(Weighted { items, weights: weights.ok_or(RolloutError::Weights)? })
    }

    /// Draws each item equally often.
    pub fn even(items: impl IntoIterator<Item = T>) -> Result<Self, RolloutError> {
        Weighted::new(items.into_iter().map(|item| (item, 1.0)))
    }

    /// Always draws `item`.
    pub fn one(item: T) -> Self {
        Weighted::even([item]).expect("one is a valid weight")
    }

    /// The items that pass a test, with the weights that they have here.
    pub(crate) fn only(&self, passes: impl Fn(&T) -> bool) -> Result<Self, RolloutError>
    where
        T: Clone,
    {
        let weighted = self.items.iter().zip(self.weights.weights());
        Weighted::new(
            weighted.filter(|(item, _)| passes(item)).map(|(item, it)| (item.clone(), it)),
        )
    }

    /// The item that `seed` draws.
    pub fn draw(&self, seed: Seed) -> &T {
        &self.items[seed.rng().sample(&self.weights)]
    }
}

impl<T> Deref for Weighted<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_follow_the_weights_and_bad_weights_are_refused() {
        let list = Weighted::new([(0, 1.0), (1, 0.0), (2, 3.0)]).unwrap();
        let mut counts = [0; 3];
        (0..4000).for_each(|seed| counts[*list.draw(Seed(seed))] += 1);
        assert!((900..1100).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        for weights in [&[][..], &[0.0], &[2.0, -1.0], &[f64::NAN], &[f64::MAX, f64::MAX]] {
            assert!(Weighted::new(weights.iter().map(|&weight| ((), weight))).is_err());
        }
    }
}
