use tcg_game::EvaluateError;
use tcg_search::SearchError;

/// Why games could not be played.
#[derive(Debug, thiserror::Error)]
pub enum RolloutError {
    /// The evaluator failed.
    #[error(transparent)]
    Evaluate(#[from] EvaluateError),
    /// The evaluator gave NaN or infinity.
    #[error("the network's output is not finite")]
    NotFinite,
    /// A search failed.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A list to draw from is empty, or its weights are not usable.
    #[error("weights must be finite and not negative, and one must be above zero")]
    Weights,
    /// Self-play was given no actor or no game.
    #[error("self-play has no games to play")]
    NoGames,
    /// The system refused a thread.
    #[error("cannot start an actor thread")]
    Spawn(#[from] std::io::Error),
    /// An actor's thread panicked.
    #[error("an actor thread crashed")]
    ActorLost,
}
