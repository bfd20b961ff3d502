//! Replays an official game on our engine, and compares the two after every step.

mod board;
mod chance;
mod difference;
mod follower;
mod options;
mod prizes;

pub use difference::Difference;
use difference::Mismatch;
pub use follower::Follower;
use follower::Visitor;
use tcg_core::{Action, CardId, Deck, DeckError, State, Zone};
use tcg_game::{BySeat, Game, Seat};

use crate::Recording;
use crate::protocol::{Frame, SelectType};

/// Why a game could not be followed to its end.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum FollowError {
    #[error("no card has the id {0}")]
    UnknownCard(u32),
    #[error("{}", .0.to_string().replace('\n', "; "))]
    Unsupported(#[from] DeckError),
    #[error(transparent)]
    Differs(#[from] Box<Difference>),
}

/// Follows a whole game and returns the number of steps compared.
///
/// `visit` sees each of our decisions before it is made, with the picks that remain of the
/// recorded answer. The first of them is played next.
pub fn follow(
    game: &Recording,
    visit: impl FnMut(&State, &[Action]),
) -> Result<usize, FollowError> {
    follow_with(game, &mut Visitor(visit))
}

/// As [`follow`], with `follower` making each move and answering chance.
pub fn follow_with(game: &Recording, follower: &mut impl Follower) -> Result<usize, FollowError> {
    let decks = BySeat([deck(&game.decks[0])?, deck(&game.decks[1])?]);
    let Some(first) = game.frames.first() else { return Ok(0) };
    let mut state = State::with_chooser(&decks, seat(first.current.your_index));
    let at = |step, last: &[Action], mismatch| Difference::new(game, step, last, mismatch);
    compare(&state, first).map_err(|mismatch| at(0, &[], mismatch))?;
    for (step, [asked, next]) in (1..).zip(game.frames.array_windows()) {
        let picks = options::answer(asked, next.selected.as_deref())
            .map_err(|mismatch| at(step, &[], mismatch))?;
        let (picks, face_down) = prizes::split(&state, asked, next, picks);
        play(&mut state, follower, &picks)
            .and_then(|()| chance::answer(&mut state, follower, face_down, &next.logs))
            .and_then(|()| compare(&state, next))
            .map_err(|mismatch| at(step, &picks, mismatch))?;
    }
    Ok(game.frames.len() - 1)
}

pub(crate) fn deck(numbers: &[u32]) -> Result<Deck, FollowError> {
    let cards =
        numbers.iter().map(|&number| CardId::new(number).ok_or(FollowError::UnknownCard(number)));
    Ok(Deck::new(&cards.collect::<Result<Vec<_>, _>>()?)?)
}

fn play(state: &mut State, follower: &mut impl Follower, picks: &[Action]) -> Result<(), Mismatch> {
    let mut step = |state: &mut State, rest: &[Action]| {
        follower.play(state, rest).map_err(|_| Mismatch::new("the answer", rest[0], "not offered"))
    };
    for next in 0..picks.len() {
        step(state, &picks[next..])?;
    }
    if picks.is_empty() || is_open(state) {
        step(state, &[Action::Done])?;
    }
    Ok(())
}

/// Our action for the option at `index`.
pub(crate) fn meaning(frame: &Frame, index: usize) -> Option<Action> {
    options::answer(frame, Some(&[index])).ok()?.pop()
}

/// Whether the pending prompt has had some of its picks.
pub(crate) fn is_open(state: &State) -> bool {
    Seat::BOTH.into_iter().any(|seat| state.view(seat).prompt().is_some_and(|it| it.taken > 0))
}

/// Compares all that an observation shows. During set-up it hides even the viewer's own Pokémon.
pub(crate) fn compare_observed(state: &State, frame: &Frame) -> Result<(), Mismatch> {
    board::compare_hidden_observed(state, &frame.current)?;
    board::compare_turn(state, &frame.current)?;
    if frame.current.turn > 0 {
        board::compare_sides(state, &frame.current, &[Zone::Discard, Zone::Stadium])?;
    }
    options::compare(state, frame)
}

fn compare(state: &State, frame: &Frame) -> Result<(), Mismatch> {
    board::compare_sides(state, &frame.current, &Zone::ALL)?;
    board::compare_turn(state, &frame.current)?;
    if frame.select.kind == SelectType::Main {
        board::compare_derived(state, &frame.current)?;
    }
    options::compare(state, frame)
}

pub(crate) fn seat(index: usize) -> Seat {
    if index == 0 { Seat::Zero } else { Seat::One }
}

/// A number outside the pool can only come from a damaged file, and then shows as a difference.
pub(crate) fn card(number: u32) -> CardId {
    CardId::new(number).unwrap_or(CardId::UNKNOWN)
}
