use tcg_game::EvaluateError;

/// Why a search could not start or go on.
#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    /// The game is over, or waits for chance.
    #[error("there is no decision to search")]
    NoDecision,
    /// The evaluator failed.
    #[error(transparent)]
    Evaluate(#[from] EvaluateError),
    /// A score is NaN or infinity.
    #[error("the network's output is not finite")]
    NotFinite,
    /// Scores came for a leaf that was not handed out, or not one for each of its options.
    #[error("the scores do not fit the leaves that wait for them")]
    Mismatch,
}
