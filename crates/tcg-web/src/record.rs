//! A game as every position that it went through.

use serde::Serialize;
use serde_json::Value;
use tcg_game::{Game, Outcome, Seat, Status};
use tcg_rollout::Step;

use crate::shown::{Eye, Line, LineKind, Offer, Shown, Taken};

#[derive(Clone)]
pub(crate) struct Record<G: Game> {
    pub steps: Vec<Taken<G>>,
    pub end: G,
}

/// A position for the page, with what led to it.
#[derive(Serialize)]
pub(crate) struct Scene {
    pub board: Value,
    pub lines: Vec<Line>,
}

/// A decision for the page.
#[derive(Serialize)]
pub(crate) struct Asked {
    pub seat: usize,
    pub question: String,
    pub options: Vec<Offer>,
}

pub(crate) fn options<G: Game>(game: &G) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    actions
}

impl Asked {
    pub fn of<G: Shown>(game: &G, seat: Seat) -> Asked {
        let view = game.view(seat);
        let options = options(game).into_iter().map(|action| G::offer(view, action)).collect();
        Asked { seat: seat.index(), question: G::question(view), options }
    }
}

impl<G: Shown> Record<G> {
    pub fn new(start: G) -> Self {
        Record { steps: Vec::new(), end: start }
    }

    /// `step` must be legal.
    pub fn push(&mut self, step: Step<G::Action>) {
        self.steps.push(Taken { from: self.end, step });
        match step {
            Step::Choice(action) => self.end.apply(action),
            Step::Chance(outcome) => self.end.resolve(outcome),
        }
    }

    /// The position after this many steps.
    pub fn after(&self, steps: usize) -> &G {
        self.steps.get(steps).map_or(&self.end, |taken| &taken.from)
    }

    pub fn rewind(&mut self, steps: usize) {
        self.end = *self.after(steps);
        self.steps.truncate(steps);
    }

    /// The log from one count of steps to another.
    pub fn lines(&self, from: usize, to: usize, eye: Eye) -> Vec<Line> {
        let mut lines = G::tell(&self.steps[from..to], self.after(to), eye);
        if let (Status::Over(outcome), true) = (self.after(to).status(), from < to) {
            lines.push(match outcome {
                Outcome::Win(seat) => Line::new(seat, LineKind::Result, self.end.victory()),
                Outcome::Draw => Line { seat: None, kind: LineKind::Result, text: "A draw".into() },
            });
        }
        lines
    }

    pub fn scene(&self, from: usize, to: usize, eye: Eye) -> Scene {
        Scene { board: self.after(to).board(eye), lines: self.lines(from, to, eye) }
    }
}
