use tcg_game::EvaluateError;

/// Why games could not be played.
#[derive(Debug, thiserror::Error)]
pub enum RolloutError {
    /// The evaluator failed.
    #[error(transparent)]
    Evaluate(#[from] EvaluateError),
    /// The evaluator gave NaN or infinity.
    #[error("the network's output is not finite")]
    NotFinite,
    /// Self-play was given no setup, no actor or no game.
    #[error("self-play has no games to play")]
    NoGames,
    /// The system refused a thread.
    #[error("cannot start an actor thread")]
    Spawn(#[from] std::io::Error),
    /// An actor's thread panicked.
    #[error("an actor thread crashed")]
    ActorLost,
}
