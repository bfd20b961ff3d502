//! All that a seat has seen and answered since some position.

use std::sync::Arc;

use tcg_core::{Action, State};
use tcg_game::Seat;

use super::explain::{Explanation, explain};
use super::ledger::Table;
use super::setup::first_pokemon;
use crate::protocol::{Frame, Log};

#[derive(Clone)]
pub(super) struct Story {
    start: State,
    /// `start` is the position of the first sighting, and not the start of the game.
    from_menu: bool,
    logs: Vec<Log>,
    sightings: Vec<Sighting>,
}

/// One of the seat's prompts.
#[derive(Clone)]
pub(super) struct Sighting {
    pub frame: Arc<Frame>,
    /// How many of the story's logs came before it.
    pub logs: usize,
    pub picks: Vec<Action>,
}

impl Story {
    pub fn of_game(start: State) -> Story {
        Story { start, from_menu: false, logs: Vec::new(), sightings: Vec::new() }
    }

    /// `start` is the position of `frame`, one of the seat's main menus.
    pub fn from_menu(start: State, frame: &Arc<Frame>) -> Story {
        let mut story = Story { from_menu: true, ..Story::of_game(start) };
        story.push(frame, &[]);
        story
    }

    pub fn push(&mut self, frame: &Arc<Frame>, logs: &[Log]) {
        self.logs.extend_from_slice(logs);
        let (frame, logs) = (Arc::clone(frame), self.logs.len());
        self.sightings.push(Sighting { frame, logs, picks: Vec::new() });
    }

    /// Notes the seat's picks for its latest prompt.
    pub fn answer(&mut self, picks: &[Action]) {
        self.sightings.last_mut().into_iter().for_each(|latest| latest.picks = picks.to_vec());
    }

    pub fn latest(&self) -> Option<&Frame> {
        self.sightings.last().map(|latest| &*latest.frame)
    }

    pub fn first_turn(&self) -> u32 {
        self.sightings.first().map_or(0, |first| first.frame.current.turn)
    }

    pub fn logs(&self) -> &[Log] {
        &self.logs
    }

    pub fn explain(&self, viewer: Seat) -> Explanation {
        let Some((first, latest)) = self.sightings.first().zip(self.latest()) else {
            return Explanation::Partial(self.start);
        };
        let table = if self.from_menu {
            Table::at_menu(&first.frame.current)
        } else {
            Table::at_start(first_pokemon(viewer.other(), &self.logs, &latest.current))
        };
        explain(&self.start, viewer, &table.read(&self.logs), &self.sightings)
    }
}
