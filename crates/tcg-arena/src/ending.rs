use serde::{Deserialize, Serialize};
use tcg_stats::Score;

/// How a game or a series ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By the rules.
    #[serde(rename = "W")]
    Won,
    /// By the rules.
    #[serde(rename = "L")]
    Lost,
    /// By the rules.
    #[serde(rename = "D")]
    Drawn,
    /// It was cut off as endless.
    #[serde(rename = "S")]
    Stalled,
    /// The first player crashed, ran out of time or gave an illegal answer.
    #[serde(rename = "F")]
    Forfeited,
    /// The opponent did.
    #[serde(rename = "O")]
    OpponentForfeited,
}

/// Counts of the endings that give no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Unfinished {
    /// [`Ending::Stalled`].
    pub stalls: u32,
    /// [`Ending::Forfeited`].
    pub forfeited: u32,
    /// [`Ending::OpponentForfeited`].
    pub opponent_forfeited: u32,
}

impl Ending {
    /// This ending alone. A stall or a forfeit counts for neither player.
    pub fn score(self) -> Score {
        let none = Score::default();
        match self {
            Ending::Won => Score { wins: 1, ..none },
            Ending::Lost => Score { losses: 1, ..none },
            Ending::Drawn => Score { draws: 1, ..none },
            _ => Score { errors: 1, ..none },
        }
    }

    /// Whichever of a win, a loss and a draw `score` amounts to, or a stall if it has no games.
    pub fn of(score: Score) -> Ending {
        match score.wins.cmp(&score.losses) {
            _ if score.games() == 0 => Ending::Stalled,
            std::cmp::Ordering::Greater => Ending::Won,
            std::cmp::Ordering::Less => Ending::Lost,
            std::cmp::Ordering::Equal => Ending::Drawn,
        }
    }

    /// The same ending for the opponent.
    pub fn reversed(self) -> Ending {
        match self {
            Ending::Won => Ending::Lost,
            Ending::Lost => Ending::Won,
            Ending::Forfeited => Ending::OpponentForfeited,
            Ending::OpponentForfeited => Ending::Forfeited,
            Ending::Drawn | Ending::Stalled => self,
        }
    }
}

impl Unfinished {
    /// Counts an ending, if it is one of these.
    pub fn add(&mut self, ending: Ending) {
        self.stalls += u32::from(ending == Ending::Stalled);
        self.forfeited += u32::from(ending == Ending::Forfeited);
        self.opponent_forfeited += u32::from(ending == Ending::OpponentForfeited);
    }
}

/// The score of each pair, from endings that begin with a pair's first.
pub(crate) fn pair_scores(endings: &[Ending]) -> impl Iterator<Item = Score> {
    endings.chunks(2).map(|pair| pair.iter().map(|ending| ending.score()).sum())
}
