//! From those options to lessons, with an account of what was left out.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tcg_ladder::{Ladder, Lessons, Teachers};

use super::{Args, SeatResult};
use crate::deck;
use crate::replays::with_bar;

/// What `--replays` gave.
#[derive(Clone, Serialize)]
pub struct Report {
    /// The games in which a seat teaches.
    games: usize,
    /// The teachers' decisions with one distinct option, which teach nothing.
    forced: usize,
    /// Files and games that cannot be used, by reason.
    skipped: BTreeMap<&'static str, usize>,
    /// Seats of games that do not teach, by the first test that they failed.
    left_out: BTreeMap<&'static str, usize>,
    #[serde(skip)]
    sets: Vec<PathBuf>,
}

impl Args {
    pub fn teachers(&self) -> Result<Teachers> {
        let decks = self.teacher_deck.iter().map(|name| Ok(deck::load(name)?.deck));
        Ok(Teachers {
            min_rating: self.min_rating,
            since: self.since,
            until: self.until,
            engine_version: self.engine_version,
            teams: self.team.clone(),
            decks: decks.collect::<Result<_>>()?,
            shared_cards: self.shared_cards.into(),
            won: self.result.map(|result| result == SeatResult::Won),
            winner_weight: self.winner_weight,
            half_life: self.half_life,
        })
    }

    /// The options as they tell one run from another, but for the decks, which the caller names.
    pub fn identity(&self) -> impl Iterator<Item = (String, String)> {
        fn list(values: impl IntoIterator<Item = impl ToString>) -> String {
            let values = Vec::from_iter(values.into_iter().map(|value| value.to_string()));
            if values.is_empty() { "none".into() } else { values.join(" ") }
        }
        let paths = self.paths.iter().map(|path| path.canonicalize().unwrap_or(path.clone()));
        let result = self.result.map(|it| if it == SeatResult::Won { "won" } else { "lost" });
        let options = [
            ("--replays", list(paths.map(|path| path.display().to_string()))),
            ("--min-rating", list(self.min_rating)),
            ("--since", list(self.since)),
            ("--until", list(self.until)),
            ("--engine-version", list(self.engine_version)),
            ("--team", list(&self.team)),
            ("--shared-cards", self.shared_cards.to_string()),
            ("--result", list(result)),
            ("--winner-weight", self.winner_weight.to_string()),
            ("--half-life", self.half_life.to_string()),
        ];
        options.into_iter().map(|(name, value)| (name.into(), value))
    }

    pub fn read(&self, teachers: &Teachers) -> Result<(Lessons, Report)> {
        let Ladder { matches, skipped, sets, .. } =
            with_bar(|bar| tcg_ladder::read(&self.paths, bar))?;
        let lessons = teachers.choose(matches);
        let (games, forced, left_out) =
            (lessons.games(), lessons.forced(), lessons.left_out.clone());
        Ok((lessons, Report { games, forced, skipped, left_out, sets }))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Chose {} games, leaving out {} forced decisions", self.games, self.forced)?;
        for (reason, count) in &self.skipped {
            write!(f, "\n  skipped {count}: {reason}")?;
        }
        for (reason, count) in &self.left_out {
            write!(f, "\n  left out {count} seats: {reason}")?;
        }
        for set in self.sets.iter().filter(|_| self.left_out.contains_key(Lessons::STALE)) {
            let command = format!("tcg replays import --out {}", set.display());
            write!(f, "\nThe rules have changed since the import; `{command}` rebuilds the set")?;
        }
        Ok(())
    }
}
