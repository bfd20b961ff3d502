//! The indexes into a batch that every implementation of [`crate::Ops`] needs.

use std::ops::Range;

use tcg_game::{Batch, Schema};

use crate::Grouping;

/// The items that a batch holds, so that only their vectors are worked out.
pub struct UsedItems {
    /// Their ids, each once.
    pub ids: Vec<usize>,
    /// By id.
    places: Vec<u16>,
}

impl UsedItems {
    /// Those of the tokens and of the options.
    pub fn of(batch: &Batch, schema: &Schema) -> Self {
        let (mut ids, mut places) = (Vec::new(), vec![u16::MAX; schema.items.names.len()]);
        for id in batch.tokens.items.iter().chain(&batch.options.items).map(|&id| usize::from(id)) {
            if places[id] == u16::MAX {
                places[id] = ids.len() as u16;
                ids.push(id);
            }
        }
        UsedItems { ids, places }
    }

    /// Where one of them is in [`UsedItems::ids`].
    #[inline]
    pub fn place(&self, id: u16) -> usize {
        self.places[usize::from(id)].into()
    }
}

impl Grouping {
    /// The groups of one position.
    pub fn per_position(self, schema: &Schema) -> usize {
        match self {
            Grouping::ByKind => schema.tokens.kinds.len(),
            Grouping::Together => 1,
        }
    }

    /// Each token's group, and the size of each group.
    pub fn assign(self, batch: &Batch, schema: &Schema) -> (Vec<usize>, Vec<f32>) {
        let (tokens, each) = (&batch.tokens, self.per_position(schema));
        let mut groups = Vec::with_capacity(tokens.kinds.len());
        for position in 0..batch.len() {
            let group = |&kind: &u8| position * each + usize::from(kind).min(each - 1);
            groups.extend(tokens.kinds[tokens.of(position)].iter().map(group));
        }
        let mut sizes = vec![0.0; batch.len() * each];
        groups.iter().for_each(|&group| sizes[group] += 1.0);
        (groups, sizes)
    }
}

/// Cuts `0..len` into the fewest runs of at most `most`, all about as long, so that none is small.
pub fn equal_runs(len: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let step = len.div_ceil(len.div_ceil(most).max(1)).max(1);
    (0..len).step_by(step).map(move |first| first..len.min(first + step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_position_too_many_makes_two_halves() {
        assert_eq!(Vec::from_iter(equal_runs(33, 32)), [0..17, 17..33]);
        assert_eq!(equal_runs(0, 32).count(), 0);
    }
}
