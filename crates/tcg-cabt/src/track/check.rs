//! Compares what a network would see from observations with what it would see of the true position.

use std::ops::AddAssign;

use serde::Serialize;
use tcg_core::{Action, CardId, Coverage, IllegalAction, State};
use tcg_game::{Batch, Encode, Game, Seat, Status};

use super::Tracker;
use crate::protocol::Observation;
use crate::{FollowError, Follower, Recording, follow, follow_with};

/// How often tracking gave the encoding of the fully informed position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Agreement {
    /// Decisions with two or more distinct options, whose observation is on record.
    pub decisions: usize,
    /// Those in which the options and their whole encoding were the same.
    pub same_encoding: usize,
}

impl AddAssign for Agreement {
    fn add_assign(&mut self, other: Agreement) {
        self.decisions += other.decisions;
        self.same_encoding += other.same_encoding;
    }
}

/// Follows `game`, and for as long as that goes well tracks both seats through `observations`, the
/// JSON of each prompt.
pub(crate) fn follow_tracked(
    game: &Recording,
    observations: &[impl AsRef<str>],
    encoder: &dyn Encode<State>,
    coverage: &mut Coverage,
) -> (Result<usize, FollowError>, Agreement) {
    let answers = game.decisions().map(|(_, _, answer)| answer);
    let mut check = Check {
        coverage,
        encoder,
        prompts: observations.iter().map(AsRef::as_ref).zip(answers),
        trackers: game.decks.each_ref().map(|deck| follow::deck(deck).ok().map(Tracker::new)),
        is_on_record: false,
        tracked: None,
        picks_left: 0,
        encodings: [(); 2].map(|()| (Vec::new(), Batch::new(encoder.schema()))),
        agreement: Agreement::default(),
    };
    (follow_with(game, &mut check), check.agreement)
}

struct Check<'a, P> {
    coverage: &'a mut Coverage,
    encoder: &'a dyn Encode<State>,
    /// Each prompt's observation and answer.
    prompts: P,
    trackers: [Option<Tracker>; 2],
    /// Whether the open prompt has an observation, and the position tracked from it, if any.
    is_on_record: bool,
    tracked: Option<State>,
    picks_left: usize,
    /// Of the informed position and of the tracked one.
    encodings: [(Vec<Action>, Batch); 2],
    agreement: Agreement,
}

impl<'a, P: Iterator<Item = (&'a str, &'a [usize])>> Check<'_, P> {
    fn observe(&mut self, seat: Seat) -> Option<State> {
        let prompt = self.prompts.next();
        self.is_on_record = prompt.is_some();
        let ((json, answer), tracker) = (prompt?, self.trackers[seat.index()].as_mut()?);
        tracker.observe(Observation::parse(json).ok()?.into_frame()?);
        tracker.answered(answer);
        tracker.state().copied()
    }

    fn compare(&mut self, informed: &State, seat: Seat) {
        let ([ours, theirs], encoder) = (&mut self.encodings, self.encoder);
        informed.actions(&mut ours.0);
        if self.is_on_record && ours.0.len() > 1 {
            let same = self.tracked.as_ref().is_some_and(|tracked| {
                encode(informed, seat, encoder, ours) == encode(tracked, seat, encoder, theirs)
            });
            self.agreement += Agreement { decisions: 1, same_encoding: same.into() };
        }
    }
}

impl<'a, P: Iterator<Item = (&'a str, &'a [usize])>> Follower for Check<'_, P> {
    fn play(&mut self, informed: &mut State, picks: &[Action]) -> Result<(), IllegalAction> {
        if let Status::Act(seat) = informed.status() {
            if self.picks_left == 0 && !follow::is_open(informed) {
                self.tracked = self.observe(seat);
            }
            self.picks_left = picks.len() - 1;
            self.compare(informed, seat);
            self.tracked.take_if(|tracked| tracked.play(picks[0]).is_err());
        }
        self.coverage.play(informed, picks[0])
    }

    fn resolve(&mut self, informed: &mut State, outcome: u8, _: Option<CardId>) {
        self.coverage.resolve(informed, outcome);
    }
}

fn encode<'a>(
    state: &State,
    seat: Seat,
    encoder: &dyn Encode<State>,
    side: &'a mut (Vec<Action>, Batch),
) -> &'a (Vec<Action>, Batch) {
    let (actions, batch) = side;
    state.actions(actions);
    batch.clear();
    encoder.encode(state.view(seat), actions, batch);
    side
}
