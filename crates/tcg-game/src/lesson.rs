use crate::{Game, Seat};

/// One decision of a teacher, with two or more options.
pub struct Lesson<'a, G: Game> {
    /// The position before the choice. Only the teacher's view of it may be learned from.
    pub game: &'a G,
    /// The teacher's seat.
    pub seat: Seat,
    /// What [`Game::actions`] gives there.
    pub options: &'a [G::Action],
    /// The index of the teacher's choice.
    pub chosen: usize,
    /// The indexes of that choice and of its equivalents.
    pub right: &'a [u16],
    /// How the game ended for the teacher (1, 0 or -1), if that is to be learned.
    pub reward: Option<f32>,
    /// How much the choice counts. The mean is 1.
    pub weight: f32,
}

/// Episodes to imitate. They are played again whenever they are needed, because a game's moves
/// take a hundredth of the room of its positions.
pub trait Course<G: Game>: Sync {
    /// The number of episodes.
    fn episodes(&self) -> usize;

    /// The number of lessons in an episode.
    fn lessons(&self, episode: usize) -> usize;

    /// Whether an episode is kept for validation. Its positions are much alike and share an
    /// outcome, so it is never divided.
    fn is_held_out(&self, episode: usize) -> bool;

    /// Shows an episode's lessons to `learn`, the same ones in the same order every time.
    fn teach(&self, episode: usize, learn: &mut dyn FnMut(Lesson<G>));
}

/// How many of some episodes to hold out: a tenth of a few, and few enough of many that
/// validation stays quick.
pub fn held_out(episodes: usize) -> usize {
    episodes.div_ceil(10).min((episodes / 40).clamp(60, 300))
}
