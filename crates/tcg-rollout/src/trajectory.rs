use tcg_game::{Batch, Chances, Schema, Seat, Seed};

/// What one actor played in one round.
#[derive(Clone, Debug, PartialEq)]
pub struct Rollout {
    /// The position of every [`Move`].
    pub positions: Batch,
    /// For each option of those positions, its share of the search's visits. Empty without search.
    pub visits: Vec<f32>,
    /// For each of those positions, the tokens that [`crate::Reveal`] wrote. Empty without one.
    pub secrets: Batch,
    /// The moves of each seat that the learner had, in each game.
    pub trajectories: Vec<Trajectory>,
    /// The games that ended.
    pub finished: Vec<Ending>,
}

/// How one game went for the learner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    /// The [`crate::Opponent::id`].
    pub opponent: u64,
    /// 1, 0 or -1, unless the game was abandoned.
    pub reward: Option<f32>,
}

impl Rollout {
    /// An empty one, for positions of this schema.
    pub fn new(schema: &Schema) -> Self {
        Rollout {
            positions: Batch::new(schema),
            visits: Vec::new(),
            secrets: Batch::new(schema),
            trajectories: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// Appends a copy of one position of `source`, with all that is recorded beside it.
    pub(crate) fn push_from(&mut self, source: &Rollout, position: usize) {
        self.positions.push_from(&source.positions, position);
        let visits = source.visits.get(source.positions.options.of(position));
        self.visits.extend(visits.unwrap_or_default());
        if !source.secrets.is_empty() {
            self.secrets.push_from(&source.secrets, position);
        }
    }

    /// The number of moves whose sequel is known.
    pub fn learnable(&self) -> usize {
        self.positions.len() - self.trajectories.iter().filter(|it| it.reward.is_none()).count()
    }
}

/// Consecutive decisions of one seat in one game. A step runs to that seat's next decision,
/// however often the opponent moves in between, so no value ever changes sides.
#[derive(Clone, Debug, PartialEq)]
pub struct Trajectory {
    /// The seed of the game.
    pub game: Seed,
    /// The seat that moved.
    pub seat: Seat,
    /// Never empty.
    pub moves: Vec<Move>,
    /// How the game ended for this seat (1, 0 or -1). Without a reward the game was cut off:
    /// the last move then only lends its value, and opens the next round's trajectory.
    pub reward: Option<f32>,
}

/// One decision, and what the network or its search thought of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    /// An index into [`Rollout::positions`].
    pub position: usize,
    /// The option that was played.
    pub choice: usize,
    /// Its log-probability when it was drawn.
    pub log_probability: f32,
    /// The expected return before it.
    pub value: f32,
    /// The chances before it.
    pub chances: Chances,
    /// The mover's [`tcg_game::Encode::potential`] before it.
    pub potential: f32,
    /// Whether it gave up the rest of a turn.
    pub is_pass: bool,
}
