//! The pieces that [`crate::Net`] is made of. A layer holds no tensor, only its weights' places.

use tch::Tensor;

use crate::{
    inputs::Grid,
    parameters::{Extent, Layout, Slot},
};

/// A network's weights, one tensor for each parameter.
pub(crate) struct Weights(pub Vec<Tensor>);

impl std::ops::Index<Slot> for Weights {
    type Output = Tensor;

    fn index(&self, slot: Slot) -> &Tensor {
        &self.0[slot.0]
    }
}

/// Layer normalisation without gain or bias, which the next linear layer would only absorb.
/// libtorch fuses it on the CPU, where it is three times as fast as RMS normalisation.
pub(crate) fn norm(x: &Tensor) -> Tensor {
    x.layer_norm::<Tensor>(&x.size()[1..], None, None, 1e-5, false)
}

#[derive(Debug)]
pub(crate) struct Linear {
    weight: Slot,
    bias: Option<Slot>,
}

impl Linear {
    /// A layer whose outputs start about `gain` times as large as its inputs.
    pub fn new(
        layout: &mut Layout,
        name: &str,
        from: impl Into<Extent>,
        to: usize,
        gain: f32,
    ) -> Self {
        let from = from.into();
        let spread = gain / (from.len as f32).sqrt();
        Linear {
            weight: layout.add(format!("{name}.weight"), [to.into(), from], spread),
            bias: None,
        }
    }

    pub fn biased(layout: &mut Layout, name: &str, from: usize, to: usize, gain: f32) -> Self {
        let layer = Linear::new(layout, name, from, to, gain);
        let bias = layout.add(format!("{name}.bias"), [1.into(), to.into()], 0.0);
        Linear { bias: Some(bias), ..layer }
    }

    /// Computes in the precision of `x`.
    pub fn forward(&self, weights: &Weights, x: &Tensor) -> Tensor {
        let cast = |slot| weights[slot].to_kind(x.kind());
        x.linear(&cast(self.weight), self.bias.map(cast))
    }

    /// `forward(x * scales)` without a bias. Scaling the weights spares a pass over the rows.
    pub fn scaled(&self, weights: &Weights, x: &Tensor, scales: &Tensor) -> Tensor {
        x.linear::<Tensor>(&(&weights[self.weight] * scales), None)
    }
}

/// A residual MLP.
#[derive(Debug)]
pub(crate) struct FeedForward {
    up: Linear,
    down: Linear,
}

impl FeedForward {
    pub fn new(layout: &mut Layout, name: &str, width: usize) -> Self {
        FeedForward {
            up: Linear::new(layout, &format!("{name}.up"), width, 4 * width, 1.0),
            down: Linear::new(layout, &format!("{name}.down"), 4 * width, width, 0.3),
        }
    }

    pub fn forward(&self, weights: &Weights, x: &Tensor) -> Tensor {
        self.down.forward(weights, &self.up.forward(weights, &norm(x)).relu_()) + x
    }
}

/// Residual attention from rows to the tokens of their own position, then a [`FeedForward`].
#[derive(Debug)]
pub(crate) struct Block {
    heads: i64,
    query: Linear,
    key: Linear,
    value: Linear,
    out: Linear,
    feed_forward: FeedForward,
}

/// Who attends to whom.
pub(crate) struct Attention<'a> {
    queries: &'a Grid,
    keys: &'a Grid,
    /// Added to the scores, to keep apart the positions that share a line.
    mask: Tensor,
}

impl<'a> Attention<'a> {
    pub fn new(queries: &'a Grid, keys: &'a Grid, kind: tch::Kind) -> Self {
        let apart = queries.owners.unsqueeze(2).ne_tensor(&keys.owners.unsqueeze(1));
        Attention { queries, keys, mask: apart.unsqueeze(1).to_kind(kind) * -1e9 }
    }
}

impl Block {
    pub fn new(layout: &mut Layout, name: &str, width: usize, heads: usize) -> Self {
        let [query, key, value, out] = [("query", 1.0), ("key", 1.0), ("value", 1.0), ("out", 0.3)]
            .map(|(part, gain)| Linear::new(layout, &format!("{name}.{part}"), width, width, gain));
        let feed_forward = FeedForward::new(layout, name, width);
        Block { heads: heads as i64, query, key, value, out, feed_forward }
    }

    /// `x` attends to `board`, or to itself where there is none.
    pub fn forward(
        &self,
        weights: &Weights,
        x: &Tensor,
        board: Option<&Tensor>,
        Attention { queries, keys, mask }: &Attention,
    ) -> Tensor {
        let normed = norm(x);
        let board = board.unwrap_or(&normed);
        let scale = Tensor::from(((x.size()[1] / self.heads) as f32).sqrt().recip());
        let query = queries.spread(&self.query.scaled(weights, &normed, &scale), self.heads);
        let key = keys.spread(&self.key.forward(weights, board), self.heads);
        let value = keys.spread(&self.value.forward(weights, board), self.heads);
        // On lines this short, plain products are two to four times as fast as the fused kernel.
        let shares = (query.matmul(&key.transpose(2, 3)) + mask).softmax(-1, None);
        let attended = self.out.forward(weights, &queries.collect(&shares.matmul(&value)));
        self.feed_forward.forward(weights, &(attended + x))
    }
}
