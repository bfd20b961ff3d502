//! The pieces that [`crate::Net`] is made of. A layer holds no tensor, only its weights' places.

use crate::{
    Ops, RowSet,
    parameters::{Extent, Layout, Slot},
};

/// A linear layer.
#[derive(Clone, Copy, Debug)]
pub struct Linear {
    /// A matrix of `[outputs, inputs]`.
    pub weight: Slot,
    /// One row, which is added to each row of outputs.
    pub bias: Option<Slot>,
}

impl From<Slot> for Linear {
    fn from(weight: Slot) -> Self {
        Linear { weight, bias: None }
    }
}

impl Linear {
    /// A layer whose outputs start about `gain` times as large as its inputs.
    pub(crate) fn new(
        layout: &mut Layout,
        name: &str,
        from: impl Into<Extent>,
        to: usize,
        gain: f32,
    ) -> Self {
        let from = from.into();
        let spread = gain / (from.len as f32).sqrt();
        layout.add(format!("{name}.weight"), [to.into(), from], spread).into()
    }

    pub(crate) fn biased(
        layout: &mut Layout,
        name: &str,
        from: usize,
        to: usize,
        gain: f32,
    ) -> Self {
        let layer = Linear::new(layout, name, from, to, gain);
        let bias = layout.add(format!("{name}.bias"), [1.into(), to.into()], 0.0);
        Linear { bias: Some(bias), ..layer }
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

    pub fn forward<O: Ops>(&self, ops: &O, x: O::Matrix) -> O::Matrix {
        let hidden = ops.linear_relu(&ops.norm(&x), self.up);
        ops.linear_onto(&hidden, self.down, x)
    }
}

/// Residual attention from rows to the tokens of their own position, then a [`FeedForward`].
#[derive(Debug)]
pub(crate) struct Block {
    query: Linear,
    key: Linear,
    value: Linear,
    out: Linear,
    feed_forward: FeedForward,
}

impl Block {
    pub fn new(layout: &mut Layout, name: &str, width: usize) -> Self {
        let [query, key, value, out] = [("query", 1.0), ("key", 1.0), ("value", 1.0), ("out", 0.3)]
            .map(|(part, gain)| Linear::new(layout, &format!("{name}.{part}"), width, width, gain));
        let feed_forward = FeedForward::new(layout, name, width);
        Block { query, key, value, out, feed_forward }
    }

    /// Options attend to `board`. Where there is none, `x` is the tokens and attends to itself.
    pub fn forward<O: Ops>(&self, ops: &O, x: O::Matrix, board: Option<&O::Matrix>) -> O::Matrix {
        let normed = ops.norm(&x);
        let (rows, board) = board.map_or((RowSet::Tokens, &normed), |it| (RowSet::Options, it));
        let query = ops.linear(&normed, self.query);
        let [key, value] = [self.key, self.value].map(|layer| ops.linear(board, layer));
        let attended = ops.attend(rows, [query, key, value]);
        self.feed_forward.forward(ops, ops.linear_onto(&attended, self.out, x))
    }
}
