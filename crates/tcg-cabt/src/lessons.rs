//! Turns episodes into decisions to imitate.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use rayon::prelude::*;
use tcg_core::{Action, Purpose, State, View};
use tcg_game::{Game, Lesson, Outcome, Seat, Status};

use crate::episode::{SearchError, Source, find};
use crate::{Ending, FollowError, Recording, follow};

/// The decisions of both seats in some episodes, and an account of what was left out.
#[derive(Default)]
pub struct Lessons {
    /// The decisions of each episode, so that no episode is split between training and validation.
    pub episodes: Vec<Vec<Lesson<State>>>,
    /// The games that they come from.
    pub games: usize,
    /// Files and games that gave no decision, by reason.
    pub skipped: BTreeMap<&'static str, usize>,
    /// Decisions left out of the games used, because they had only one distinct option.
    pub forced: usize,
}

/// Reads every episode under `paths`. Copies of an episode count once.
pub fn lessons(paths: &[impl AsRef<Path>]) -> Result<Lessons, SearchError> {
    let read = |source: &Source| {
        let episode = source.episode().map_err(|skip| skip.reason())?;
        Ok((episode.id, episode.games.iter().map(game_lessons).collect::<Vec<_>>()))
    };
    let read: Vec<Result<_, &'static str>> = find(paths)?.episodes.par_iter().map(read).collect();

    let (mut all, mut seen) = (Lessons::default(), HashSet::new());
    for file in read {
        let games = match file {
            Ok((id, games)) => {
                if seen.insert(id) {
                    games
                } else {
                    vec![Err("duplicate")]
                }
            }
            Err(reason) => vec![Err(reason)],
        };
        let mut episode = Vec::new();
        for game in games {
            match game {
                Ok((lessons, forced)) => {
                    episode.extend(lessons);
                    all.games += 1;
                    all.forced += forced;
                }
                Err(reason) => *all.skipped.entry(reason).or_default() += 1,
            }
        }
        all.episodes.extend((!episode.is_empty()).then_some(episode));
    }
    Ok(all)
}

fn game_lessons(game: &Recording) -> Result<(Vec<Lesson<State>>, usize), &'static str> {
    let outcome = match game.ending() {
        Ending::WonBy(winner) => Some(Outcome::Win(Seat::BOTH[winner])),
        Ending::Draw => Some(Outcome::Draw),
        Ending::ForfeitedBy(_) | Ending::Unfinished => None,
    };
    let (mut lessons, mut forced, mut actions) = (Vec::new(), 0, Vec::new());
    let followed = follow(game, |state, picks| {
        state.actions(&mut actions);
        match state.status() {
            Status::Act(seat) if actions.len() > 1 => {
                let right = right_answers(state.view(seat), &actions, picks);
                lessons.push(Lesson {
                    game: *state,
                    seat,
                    right,
                    reward: outcome.map(|outcome| outcome.reward(seat)),
                });
            }
            _ => forced += 1,
        }
    });
    match followed {
        Ok(_) => Ok((lessons, forced)),
        Err(FollowError::Differs(_)) if game.engine_version != tcg_core::ENGINE_VERSION => {
            Err("older_rules_differ")
        }
        Err(FollowError::Differs(_)) => Err("rules_differ"),
        Err(FollowError::UnknownCard(_) | FollowError::Unsupported(_)) => Err("unimplemented_card"),
    }
}

/// Any pick still to come is right, unless the order is the point; so is its twin.
fn right_answers(view: View, actions: &[Action], picks: &[Action]) -> Vec<u16> {
    let ordered = view
        .prompt()
        .is_some_and(|prompt| matches!(prompt.purpose, Purpose::ToDeckTop | Purpose::Order));
    let picks = if ordered { &picks[..1] } else { picks };
    let right = (0..)
        .zip(actions)
        .filter(|&(_, &action)| picks.iter().any(|&pick| view.equivalent(action, pick)));
    right.map(|(index, _)| index).collect()
}
