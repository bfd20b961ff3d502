//! What is kept of an episode.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use tcg_cabt::episode::Source;
use tcg_cabt::{Ending, FollowError, Recording, Skip};
use tcg_core::{CardId, Deck};
use tcg_game::{BySeat, Seat};

use crate::Date;
use crate::tape::Tape;

/// One episode: one game, or a best of three.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// The same for every copy of the episode. On the ladder it is Kaggle's episode number.
    pub id: String,
    /// The teams' names by seat, if the episode gives them.
    pub teams: Option<[String; 2]>,
    /// Each seat's card numbers, ascending. They may be outside our pool.
    pub decks: [Vec<u32>; 2],
    /// The simulator's engine version.
    pub engine_version: u32,
    /// The day on which it was played, from a manifest.
    pub date: Option<Date>,
    /// From a manifest.
    pub rating: Option<Rating>,
    /// In the order played, with those that our engine cannot replay.
    pub games: Vec<Played>,
    pub(crate) origin: Origin,
}

/// The ratings of an episode's two agents. A manifest does not say which seat has which.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// Their mean.
    pub mean: f32,
    /// The lower one.
    pub least: f32,
}

/// One game of a [`Match`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// How it ended.
    #[serde(with = "StoredEnding")]
    pub ending: Ending,
    pub(crate) tape: Result<Tape, Unplayable>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending")]
enum StoredEnding {
    WonBy(usize),
    Draw,
    ForfeitedBy(usize),
    Unfinished,
}

/// Why a game has no tape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Unplayable {
    UnimplementedCard,
    RulesDiffer,
    OlderRulesDiffer,
}

impl Unplayable {
    pub fn reason(self) -> &'static str {
        match self {
            Unplayable::UnimplementedCard => "unimplemented_card",
            Unplayable::RulesDiffer => "rules_differ",
            Unplayable::OlderRulesDiffer => "older_rules_differ",
        }
    }
}

/// The file that a match was read from, as it then was.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub file: String,
    pub stamp: Option<u64>,
}

impl Origin {
    pub fn of(source: &Source) -> Origin {
        let file = std::path::absolute(source.path()).unwrap_or_else(|_| source.path().into());
        Origin { file: file.display().to_string(), stamp: source.stamp() }
    }
}

/// The size of some matches, leaving out the games that cannot be replayed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Matches.
    pub episodes: usize,
    /// Their games.
    pub games: usize,
    /// The games that an agent lost by failing, and nobody won by play.
    pub forfeits: usize,
    /// Decisions with two or more distinct options.
    pub decisions: usize,
    /// Decisions with one.
    pub forced: usize,
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Counts>>(parts: I) -> Counts {
        parts.fold(Counts::default(), |sum, part| Counts {
            episodes: sum.episodes + part.episodes,
            games: sum.games + part.games,
            forfeits: sum.forfeits + part.forfeits,
            decisions: sum.decisions + part.decisions,
            forced: sum.forced + part.forced,
        })
    }
}

impl Match {
    /// Reads an episode and follows its games.
    pub(crate) fn read(source: &Source, origin: Origin) -> Result<Match, Skip> {
        let episode = source.episode()?;
        let first = episode.games.first().ok_or(Skip::NoFrames)?;
        let mut decks = first.decks.clone();
        decks.iter_mut().for_each(|deck| deck.sort_unstable());
        let setup = setup(&decks);
        let played = |game: &Recording| Played { ending: game.ending(), tape: tape(game, &setup) };
        Ok(Match {
            id: episode.id,
            teams: episode.teams.try_into().ok(),
            decks,
            engine_version: first.engine_version,
            date: None,
            rating: None,
            games: episode.games.iter().map(played).collect(),
            origin,
        })
    }

    /// Its size.
    pub fn counts(&self) -> Counts {
        let games = self.tapes().map(|(ending, tape)| Counts {
            episodes: 0,
            games: 1,
            forfeits: matches!(ending, Ending::ForfeitedBy(_)).into(),
            decisions: tape.decisions(Seat::Zero) + tape.decisions(Seat::One),
            forced: tape.forced(Seat::Zero) + tape.forced(Seat::One),
        });
        let counts: Counts = games.sum();
        Counts { episodes: counts.games.min(1), ..counts }
    }

    pub(crate) fn tapes(&self) -> impl Iterator<Item = (Ending, &Tape)> {
        self.games.iter().filter_map(|game| Some((game.ending, game.tape.as_ref().ok()?)))
    }

    pub(crate) fn setup(&self) -> Option<BySeat<Deck>> {
        setup(&self.decks)
    }

    /// Whether the rules have changed, since it was read, in a way that shows in its games.
    pub(crate) fn is_stale(&self) -> bool {
        let setup = self.setup();
        self.tapes().any(|(_, tape)| !setup.is_some_and(|decks| tape.replay(&decks, |_| ())))
    }
}

pub(crate) fn setup(decks: &[Vec<u32>; 2]) -> Option<BySeat<Deck>> {
    let deck = |numbers: &[u32]| {
        let cards: Option<Vec<_>> = numbers.iter().map(|&number| CardId::new(number)).collect();
        Deck::new(&cards?).ok()
    };
    Some(BySeat([deck(&decks[0])?, deck(&decks[1])?]))
}

fn tape(game: &Recording, setup: &Option<BySeat<Deck>>) -> Result<Tape, Unplayable> {
    let differs = match game.engine_version {
        tcg_core::ENGINE_VERSION.. => Unplayable::RulesDiffer,
        _ => Unplayable::OlderRulesDiffer,
    };
    match (Tape::record(game), setup) {
        (Ok(tape), Some(decks)) => tape.seal(decks).ok_or(differs),
        (Err(FollowError::Differs(_)), _) => Err(differs),
        _ => Err(Unplayable::UnimplementedCard),
    }
}
