//! One recorded game, to step through and to judge.

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};
use tcg_game::{Outcome, Seat, Seed, Status};
use tcg_rollout::Step;

use crate::error::{Error, Result};
use crate::marks::{Judged, marks};
use crate::mind::{Hosted, Mind, Opinion};
use crate::record::{Asked, Record, Scene, options};
use crate::roster::{Lineup, Pick, Roster};
use crate::shown::{Eye, Line};
use crate::sitting::{Played, Sitting};

/// The decisions that each thread judges for one request, so that the graph grows as it goes.
const DECISIONS_AT_ONCE: usize = 3;

/// A game in words.
#[derive(Clone, Debug, Serialize)]
pub struct Transcript {
    /// The players, by seat.
    pub names: [String; 2],
    /// The seat that won by the rules.
    pub winner: Option<usize>,
    /// Why the log stops short of a result, if it does.
    pub note: Option<String>,
    /// The log.
    pub lines: Vec<Line>,
}

/// A [`Review`] of any game.
pub(crate) trait Reviewed: Send {
    fn transcript(&self) -> Transcript;

    fn winner(&self) -> Option<usize>;

    /// A frame for each decision, and one for the end.
    fn frames(&self) -> Value;

    /// Opinions on some decisions from this one on, and the marks once all have one.
    fn judge(&mut self, roster: &Roster, judge: &Pick, from: usize) -> Result<Value>;

    /// A game from this frame on, with the person in the seat that is to act.
    fn play_on(
        &self,
        frame: usize,
        roster: &Roster,
        lineup: &Lineup,
        seed: Seed,
    ) -> Result<Box<dyn Played>>;
}

pub(crate) struct Review<G: Hosted> {
    record: Record<G>,
    names: [String; 2],
    eye: Eye,
    note: Option<String>,
    decisions: Vec<Decision>,
    judging: Option<Judging<G>>,
}

/// A choice among two or more options that the eye may see.
#[derive(Clone, Copy)]
struct Decision {
    /// The count of steps before it.
    at: usize,
    seat: Seat,
    chosen: usize,
}

struct Judging<G: Hosted> {
    pick: Pick,
    mind: Mind<G>,
    opinions: Vec<Opinion>,
}

#[derive(Serialize)]
struct Frame {
    #[serde(flatten)]
    scene: Scene,
    turn: u32,
    asked: Option<Asked>,
    chosen: Option<usize>,
}

impl<G: Hosted> Review<G> {
    pub fn new(record: Record<G>, names: [String; 2], eye: Eye, note: Option<String>) -> Self {
        let decisions = record.steps.iter().enumerate().filter_map(|(at, taken)| {
            let (Status::Act(seat), Step::Choice(action)) = (taken.from.status(), taken.step)
            else {
                return None;
            };
            let options = options(&taken.from);
            let chosen = options.iter().position(|&option| option == action)?;
            (options.len() > 1 && eye.on(seat) == seat).then_some(Decision { at, seat, chosen })
        });
        Review { decisions: decisions.collect(), record, names, eye, note, judging: None }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Status::Over(outcome) = self.record.end.status() { Some(outcome) } else { None }
    }

    /// The steps that lead to each frame.
    fn stretches(&self) -> impl Iterator<Item = (usize, usize)> {
        let stops = self.decisions.iter().map(|decision| decision.at);
        [0].into_iter().chain(stops.clone()).zip(stops.chain([self.record.steps.len()]))
    }
}

impl<G: Hosted> Reviewed for Review<G> {
    fn transcript(&self) -> Transcript {
        let lines = self.record.lines(0, self.record.steps.len(), self.eye);
        let (names, note) = (self.names.clone(), self.note.clone());
        Transcript { names, winner: self.winner(), note, lines }
    }

    fn winner(&self) -> Option<usize> {
        if let Some(Outcome::Win(seat)) = self.outcome() { Some(seat.index()) } else { None }
    }

    fn frames(&self) -> Value {
        let frames = self.stretches().enumerate().map(|(index, (from, to))| {
            let (game, decision) = (self.record.after(to), self.decisions.get(index));
            Frame {
                scene: self.record.scene(from, to, self.eye),
                turn: game.turn(),
                asked: decision.map(|decision| Asked::of(game, decision.seat)),
                chosen: decision.map(|decision| decision.chosen),
            }
        });
        json!({
            "game": G::NAME,
            "names": self.names,
            "seat": self.eye.on(Seat::Zero).index(),
            "note": self.note,
            "points": self.outcome().map(|it| Seat::BOTH.map(|seat| (it.reward(seat) + 1.0) / 2.0)),
            "frames": frames.collect::<Vec<_>>(),
        })
    }

    fn judge(&mut self, roster: &Roster, pick: &Pick, from: usize) -> Result<Value> {
        let outcome = self.outcome();
        let judging = match self.judging.take().filter(|judging| judging.pick == *pick) {
            Some(judging) => judging,
            None => Judging { pick: pick.clone(), mind: roster.load(pick)?, opinions: Vec::new() },
        };
        let Judging { mind, opinions, .. } = self.judging.insert(judging);
        let (record, decisions) = (&self.record, &self.decisions);
        // One seed for all, so that neighbouring positions are judged on much the same luck.
        let share = DECISIONS_AT_ONCE * rayon::current_num_threads();
        let next = decisions.par_iter().skip(opinions.len()).take(share);
        let next = next.map(|it| mind.opinion(record.after(it.at), it.seat, Seed(0)));
        opinions.extend(next.collect::<Result<Vec<_>>>()?);

        let marks = (opinions.len() == decisions.len()).then(|| {
            let judged = decisions.iter().zip(&*opinions).map(|(decision, opinion)| Judged {
                seat: decision.seat,
                turn: record.after(decision.at).turn(),
                chance: opinion.chance,
                has_win: opinion.win.is_some(),
            });
            marks(&judged.collect::<Vec<_>>(), record.end.turn(), outcome, mind.least_drop())
        });
        Ok(json!({ "opinions": opinions.get(from..).unwrap_or_default(), "marks": marks }))
    }

    fn play_on(
        &self,
        frame: usize,
        roster: &Roster,
        lineup: &Lineup,
        seed: Seed,
    ) -> Result<Box<dyn Played>> {
        let decision = self.decisions.get(frame);
        let decision = decision.ok_or_else(|| Error::refused("nobody is to move there"))?;
        let mut record = self.record.clone();
        record.rewind(decision.at);
        Ok(Box::new(Sitting::new(record, roster.party(lineup, decision.seat, seed)?)?))
    }
}
