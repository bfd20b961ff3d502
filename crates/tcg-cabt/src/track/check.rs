//! Compares what a network would see from observations with what it would see of the true position.

use std::ops::AddAssign;

use serde::Serialize;
use tcg_core::{Action, State};
use tcg_game::{Batch, Encode, Game, Seat, Status};

use super::Tracker;
use crate::protocol::Observation;
use crate::{Recording, follow};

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

/// Tracks both seats through `observations`, the JSON of each prompt of `game`, for as long as the
/// game can be followed.
pub fn agreement(
    game: &Recording,
    observations: &[impl AsRef<str>],
    encoder: &dyn Encode<State>,
) -> Agreement {
    let mut agreement = Agreement::default();
    let [Ok(zero), Ok(one)] = game.decks.each_ref().map(|deck| follow::deck(deck)) else {
        return agreement;
    };
    let mut trackers = [zero, one].map(Tracker::new);
    let mut prompts = observations.iter().zip(game.decisions());
    let mut sides = [(); 2].map(|()| (Vec::new(), Batch::new(encoder.schema())));
    // The tracked position, or `None` if it is lost; and the picks of the answer that remain.
    let (mut tracked, mut on_record, mut picks_left) = (None::<State>, false, 0);
    let compare = |informed: &State, picks: &[Action]| {
        let Status::Act(seat) = informed.status() else { return };
        if picks_left == 0 && !follow::is_open(informed) {
            let prompt = prompts.next();
            on_record = prompt.is_some();
            tracked = prompt.and_then(|(json, (_, _, answer))| {
                let tracker = &mut trackers[seat.index()];
                tracker.observe(Observation::parse(json.as_ref()).ok()?.into_frame()?);
                tracker.answered(answer);
                tracker.state().copied()
            });
        }
        picks_left = picks.len() - 1;
        informed.actions(&mut sides[0].0);
        if on_record && sides[0].0.len() > 1 {
            let [ours, theirs] = &mut sides;
            let same = tracked.is_some_and(|tracked| {
                encode(informed, seat, encoder, ours) == encode(&tracked, seat, encoder, theirs)
            });
            agreement += Agreement { decisions: 1, same_encoding: same.into() };
        }
        tracked = tracked.and_then(|mut state| state.play(picks[0]).is_ok().then_some(state));
    };
    // A game that differs still has its decisions up to there.
    let _ = crate::follow(game, compare);
    agreement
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
