//! From a Kaggle episode or a saved game to games that can be reviewed.

use tcg_cabt::episode::Source;
use tcg_cabt::{Ending, FollowError, Follower, Recording, Skip, follow_with};
use tcg_core::{Action, CardId, IllegalAction, State};
use tcg_game::Game;
use tcg_review::{Outcome, ReviewError, SavedGame, Walk};
use tcg_rollout::Step;

use crate::error::{Error, Result};
use crate::record::Record;
use crate::review::{Review, Reviewed, Transcript};
use crate::shown::{Eye, Taken};

const CUT_OFF: &str = "The game was cut off before its end.";

/// The log of each game in a Kaggle episode or a saved game, with both hands open.
pub fn transcripts(source: &Source) -> Result<Vec<Transcript>> {
    Ok(read(source)?.iter().map(|review| review.transcript()).collect())
}

pub(crate) fn read(source: &Source) -> Result<Vec<Box<dyn Reviewed>>> {
    let file = source.path().file_name().unwrap_or_default().to_string_lossy();
    let refused = |skip| Error::refused(format!("{file} {skip}"));
    let episode = match source.episode() {
        Err(Skip::Foreign) => match SavedGame::read(source.path()) {
            Ok(game) => return Ok(vec![Box::new(walk(game)?)]),
            Err(newer @ ReviewError::Format(..)) => return Err(Error::refused(newer)),
            Err(_) => return Err(refused(Skip::Foreign)),
        },
        episode => episode.map_err(refused)?,
    };
    let names = [0, 1].map(|seat| {
        let team = episode.teams.get(seat).filter(|team| !team.trim().is_empty());
        team.cloned().unwrap_or_else(|| format!("Seat {seat}"))
    });
    let review = |game| match follow(game, &names) {
        Ok(review) => Ok(Box::new(review) as Box<dyn Reviewed>),
        Err(cause) => Err(Error::refused(format!("{file} cannot be replayed: {cause}"))),
    };
    episode.games.iter().map(review).collect()
}

fn walk(game: SavedGame) -> Result<Review<State>> {
    let Walk { steps, end, is_exact } = game
        .walk()
        .ok_or_else(|| Error::refused("today's rules can repeat no move of this game"))?;
    let note = match (is_exact, game.outcome) {
        (false, _) => Some("The rules have changed since this game, so some moves are left out."),
        (_, Outcome::Stalled) => Some(CUT_OFF),
        _ => None,
    };
    let steps = steps.into_iter().map(|(from, step)| Taken { from, step }).collect();
    Ok(Review::new(Record { steps, end }, game.players, Eye::Both, note.map(String::from)))
}

/// Keeps each position that the follower passes through.
#[derive(Default)]
struct Recorder(Option<Record<State>>);

impl Recorder {
    fn note(&mut self, from: State, step: Step<Action>, end: State) {
        let record = self.0.get_or_insert_with(|| Record::new(from));
        record.steps.push(Taken { from, step });
        record.end = end;
    }
}

impl Follower for Recorder {
    fn play(
        &mut self,
        state: &mut State,
        picks: &[Action],
    ) -> std::result::Result<(), IllegalAction> {
        let from = *state;
        state.play(picks[0]).map(|()| self.note(from, Step::Choice(picks[0]), *state))
    }

    fn resolve(&mut self, state: &mut State, outcome: u8, _: Option<CardId>) {
        let from = *state;
        state.resolve(outcome);
        self.note(from, Step::Chance(outcome), *state);
    }
}

/// A game that our engine departs from is kept up to there, and says so.
fn follow(game: &Recording, names: &[String; 2]) -> std::result::Result<Review<State>, String> {
    let mut recorder = Recorder::default();
    let followed = follow_with(game, &mut recorder);
    let Some(mut record) = recorder.0 else {
        return Err(followed.err().map_or("no move was made".into(), |cause| cause.to_string()));
    };
    let note = match (followed, game.ending()) {
        (Err(FollowError::Differs(difference)), _) => {
            let is_choice = |taken: &Taken<State>| matches!(taken.step, Step::Choice(_));
            record.rewind(record.steps.iter().rposition(is_choice).unwrap_or(0));
            Some(format!(
                "The log stops in turn {}, where our engine differs from this game in {}.",
                difference.turn, difference.what
            ))
        }
        (Err(cause), _) => return Err(cause.to_string()),
        (_, Ending::ForfeitedBy(seat)) => Some(format!("{} forfeited.", names[seat.min(1)])),
        (_, Ending::Unfinished) => Some(CUT_OFF.into()),
        _ => None,
    };
    Ok(Review::new(record, names.clone(), Eye::Both, note))
}
