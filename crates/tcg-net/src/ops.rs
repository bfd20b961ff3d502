use crate::{Linear, Slot};

/// What [`Ops::norm`] adds to the variance.
pub const NORM_EPSILON: f32 = 1e-5;

/// The rows of a batch that a matrix has one row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSet {
    /// The tokens of every position.
    Tokens,
    /// The options of every position.
    Options,
}

/// How each position's tokens are grouped for pooling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// One group for each kind of token.
    ByKind,
    /// One group of them all.
    Together,
}

/// All that the network does to matrices, for one set of weights and one batch.
///
/// An implementation may add padding rows, which [`Ops::live_options`] and
/// [`Ops::live_positions`] take off again.
pub trait Ops {
    /// A matrix of floats, or a promise of one.
    type Matrix;

    /// `x` times the transpose of the layer's weight, plus its bias.
    fn linear(&self, x: &Self::Matrix, layer: Linear) -> Self::Matrix;

    /// [`Ops::linear`] and then [`Ops::relu`], which an implementation may fuse.
    fn linear_relu(&self, x: &Self::Matrix, layer: Linear) -> Self::Matrix {
        self.relu(self.linear(x, layer))
    }

    /// `base` plus [`Ops::linear`], which an implementation may fuse.
    fn linear_onto(&self, x: &Self::Matrix, layer: Linear, base: Self::Matrix) -> Self::Matrix {
        self.add(base, &self.linear(x, layer))
    }

    /// The sum of two matrices of one shape.
    fn add(&self, x: Self::Matrix, y: &Self::Matrix) -> Self::Matrix;

    /// Each entry, or 0 where it is negative.
    fn relu(&self, x: Self::Matrix) -> Self::Matrix;

    /// The hyperbolic tangent of each entry.
    fn tanh(&self, x: Self::Matrix) -> Self::Matrix;

    /// Layer normalisation without gain or bias, which the next linear layer would only absorb.
    fn norm(&self, x: &Self::Matrix) -> Self::Matrix;

    /// Two matrices side by side.
    fn join(&self, left: Self::Matrix, right: Self::Matrix) -> Self::Matrix;

    /// The same entries, in rows of `width`.
    fn reshape(&self, x: Self::Matrix, width: usize) -> Self::Matrix;

    /// A vector for each item that the batch holds: its row of `ids`, plus its scaled features
    /// projected by `features`.
    fn items(&self, ids: Slot, features: Slot) -> Self::Matrix;

    /// The weighted sum of the [`Ops::items`] in each row's bag.
    fn bags(&self, rows: RowSet, items: &Self::Matrix) -> Self::Matrix;

    /// Each row's scaled numbers and one-hot kind, projected by `weight`.
    fn numbers(&self, rows: RowSet, weight: Slot) -> Self::Matrix;

    /// Scaled dot-product attention from `rows` to the tokens of their own position.
    fn attend(&self, rows: RowSet, query_key_value: [Self::Matrix; 3]) -> Self::Matrix;

    /// Two rows of `tokens` for each option: its source and its target, or zeros for none.
    fn pointed_at(&self, tokens: &Self::Matrix) -> Self::Matrix;

    /// The mean of each group of tokens, or zeros where it is empty.
    fn mean(&self, tokens: &Self::Matrix, grouping: Grouping) -> Self::Matrix;

    /// The largest entries of each group of tokens, or zeros where it is empty.
    fn max(&self, tokens: &Self::Matrix, grouping: Grouping) -> Self::Matrix;

    /// For each option, its position's row.
    fn for_each_option(&self, positions: &Self::Matrix) -> Self::Matrix;

    /// One row for each real option, in fp32.
    fn live_options(&self, options: Self::Matrix) -> Self::Matrix {
        options
    }

    /// One row for each real position, in fp32.
    fn live_positions(&self, positions: Self::Matrix) -> Self::Matrix {
        positions
    }

    /// A single column as a vector.
    fn flatten(&self, column: Self::Matrix) -> Self::Matrix;
}
