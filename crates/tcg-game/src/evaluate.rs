use crate::Batch;

/// Scores positions in batches. It is all that actors and matches know of a network.
pub trait Evaluate: Send + Sync {
    /// Scores every position of `batch`, which is not empty.
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError>;
}

/// The scores of a [`Batch`], each for the seat to act.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// One for each option row. A softmax over a position's rows is its policy.
    pub logits: Vec<f32>,
    /// Each position's expected return, as training shapes and discounts it.
    pub values: Vec<f32>,
    /// Each position's chances.
    pub chances: Vec<Chances>,
}

/// The index of the first of the largest logits.
pub fn best(logits: &[f32]) -> usize {
    (0..logits.len()).fold(0, |best, index| if logits[index] > logits[best] { index } else { best })
}

/// The probabilities of a loss, a draw and a win.
pub type Chances = [f32; 3];

/// The [`Chances`] of a finished game, from its reward: -1, 0 or 1.
pub fn certain(reward: f32) -> Chances {
    [reward < 0.0, reward == 0.0, reward > 0.0].map(f32::from)
}

/// Why an [`Evaluate`] gave no scores.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the network could not score a position: {0}")]
pub struct EvaluateError(pub String);
