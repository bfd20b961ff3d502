//! The pieces that [`crate::Net`] is made of. A layer holds no tensor, only its weights' places.

use crate::{
    Ops, RowSet,
    parameters::{Extent, Layout, Slot},
};

#[derive(Debug)]
pub(crate) struct Linear {
    pub weight: Slot,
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

    pub fn forward<O: Ops>(&self, ops: &O, x: &O::Matrix) -> O::Matrix {
        let bias = self.bias.map(|slot| ops.weight(slot));
        ops.linear(x, &ops.weight(self.weight), bias.as_ref())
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

    pub fn forward<O: Ops>(&self, ops: &O, x: &O::Matrix) -> O::Matrix {
        let hidden = ops.relu(self.up.forward(ops, &ops.norm(x)));
        ops.add(self.down.forward(ops, &hidden), x)
    }
}

/// Residual attention from rows to the tokens of their own position, then a [`FeedForward`].
#[derive(Debug)]
pub(crate) struct Block {
    width: usize,
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    out: Linear,
    feed_forward: FeedForward,
}

impl Block {
    pub fn new(layout: &mut Layout, name: &str, width: usize, heads: usize) -> Self {
        let [query, key, value, out] = [("query", 1.0), ("key", 1.0), ("value", 1.0), ("out", 0.3)]
            .map(|(part, gain)| Linear::new(layout, &format!("{name}.{part}"), width, width, gain));
        let feed_forward = FeedForward::new(layout, name, width);
        Block { width, heads, query, key, value, out, feed_forward }
    }

    /// Options attend to `board`. Where there is none, `x` is the tokens and attends to itself.
    pub fn forward<O: Ops>(&self, ops: &O, x: &O::Matrix, board: Option<&O::Matrix>) -> O::Matrix {
        let normed = ops.norm(x);
        let (rows, board) = board.map_or((RowSet::Tokens, &normed), |it| (RowSet::Options, it));
        // Scaling the weights spares a pass over the rows.
        let scale = ((self.width / self.heads) as f32).sqrt().recip();
        let query = ops.linear(&normed, &ops.scale(ops.weight(self.query.weight), scale), None);
        let [key, value] = [&self.key, &self.value].map(|layer| layer.forward(ops, board));
        let attended = self.out.forward(ops, &ops.attend(rows, [query, key, value]));
        self.feed_forward.forward(ops, &ops.add(attended, x))
    }
}
