//! A game between the person at the page and a player. All that leaves it is seen through the
//! person's own view.

use serde_json::{Value, json};
use tcg_game::{Outcome, Player, RandomPlayer, Seat, Seed, Status};
use tcg_rollout::Step;

use crate::error::{Error, Result};
use crate::mind::{Hosted, Mind};
use crate::record::{Asked, Record, Scene, options};
use crate::review::{Review, Reviewed};
use crate::shown::Eye;

/// An opponent that is still in one turn after this many steps is in a loop, and moves at random.
const STALLING: usize = 500;

/// A [`Sitting`] of any game.
pub(crate) trait Played: Send {
    /// The present position, with the whole log.
    fn show(&self) -> Value;

    /// Plays an option of the position that had this `version`, and lets the opponent answer.
    fn play(&mut self, version: u64, option: usize) -> Result<Value>;

    fn undo(&mut self) -> Result<Value>;

    fn hint(&self) -> Result<Value>;

    fn review(&self) -> Box<dyn Reviewed>;
}

/// Who plays.
pub(crate) struct Party<G: Hosted> {
    pub person: Seat,
    pub opponent: Mind<G>,
    pub opponent_name: String,
    pub adviser: Mind<G>,
    pub seed: Seed,
}

pub(crate) struct Sitting<G: Hosted> {
    party: Party<G>,
    record: Record<G>,
    /// The count of steps before each of the person's choices.
    choices: Vec<usize>,
    /// Grows with each change, so that a click on an outdated page plays nothing.
    version: u64,
}

impl<G: Hosted> Sitting<G> {
    pub fn new(record: Record<G>, party: Party<G>) -> Result<Self> {
        let mut sitting = Sitting { party, record, choices: Vec::new(), version: 0 };
        sitting.advance()?;
        Ok(sitting)
    }

    fn eye(&self) -> Eye {
        Eye::Of(self.party.person)
    }

    /// Luck goes by the step, so taking a move back and playing it again changes nothing.
    fn seed(&self) -> Seed {
        self.party.seed.child(self.record.steps.len() as u64)
    }

    /// Plays on until the person is asked. A forced end of turn waits, so that they see the board.
    fn advance(&mut self) -> Result<()> {
        let start = self.record.steps.len();
        loop {
            let (game, seed) = (&self.record.end, self.seed());
            let step = match game.status() {
                Status::Over(_) => return Ok(()),
                Status::Chance(request) => Step::Chance(request.sample(&mut seed.rng())),
                Status::Act(seat) => {
                    let actions = options(game);
                    let is_forced = actions.len() == 1;
                    if seat == self.party.person && (!is_forced || game.is_public(actions[0])) {
                        return Ok(());
                    }
                    let option = if is_forced || self.record.steps.len() - start > STALLING {
                        Player::<G>::choose(
                            &RandomPlayer,
                            game.view(seat),
                            &actions,
                            &mut seed.rng(),
                        )
                    } else {
                        self.party.opponent.choose(game, seat, seed)?
                    };
                    Step::Choice(actions[option])
                }
            };
            self.record.push(step);
        }
    }

    /// The steps since `from`, cut only at the choices that the person saw being made. Cutting at
    /// every decision would tell what the opponent had been able to do.
    fn cuts(&self, from: usize) -> Vec<usize> {
        let steps = self.record.steps.iter().enumerate().skip(from + 1);
        let seen = steps.filter(|(at, taken)| match taken.step {
            Step::Choice(action) => taken.from.is_public(action) || self.choices.contains(at),
            Step::Chance(_) => false,
        });
        let seen = seen.map(|(at, _)| at);
        [from].into_iter().chain(seen).chain([self.record.steps.len()]).collect()
    }

    fn names(&self) -> [&str; 2] {
        Seat::BOTH.map(|it| if it == self.party.person { "You" } else { &self.party.opponent_name })
    }

    fn update(&self, scenes: Vec<Scene>) -> Value {
        let (game, person) = (&self.record.end, self.party.person);
        let (asked, result) = match game.status() {
            Status::Over(Outcome::Draw) => (None, Some("draw")),
            Status::Over(Outcome::Win(seat)) if seat == person => (None, Some("win")),
            Status::Over(_) => (None, Some("loss")),
            _ => (Some(Asked::of(game, person)), None),
        };
        json!({
            "game": G::NAME,
            "seat": person.index(),
            "names": self.names(),
            "version": self.version,
            "can_undo": !self.choices.is_empty(),
            "scenes": scenes,
            "asked": asked,
            "result": result,
        })
    }
}

impl<G: Hosted> Played for Sitting<G> {
    fn show(&self) -> Value {
        let cuts = self.cuts(0);
        let lines = cuts.array_windows().flat_map(|&[a, b]| self.record.lines(a, b, self.eye()));
        self.update(vec![Scene {
            board: self.record.end.board(self.eye()),
            lines: lines.collect(),
        }])
    }

    fn play(&mut self, version: u64, option: usize) -> Result<Value> {
        if version != self.version {
            return Err(Error::refused("the game has moved on since this page showed it"));
        }
        let action = options(&self.record.end).get(option).copied();
        let action =
            action.ok_or_else(|| Error::refused(format!("there is no option {option}")))?;
        let from = self.record.steps.len();
        self.record.push(Step::Choice(action));
        // Left at the opponent's decision, the game would show its options.
        self.advance().inspect_err(|_| self.record.rewind(from))?;
        self.choices.push(from);
        self.version += 1;
        let cuts = self.cuts(from);
        let scenes = cuts.array_windows().map(|&[a, b]| self.record.scene(a, b, self.eye()));
        Ok(self.update(scenes.collect()))
    }

    fn undo(&mut self) -> Result<Value> {
        let steps = self.choices.pop().ok_or_else(|| Error::refused("there is nothing to undo"))?;
        self.record.rewind(steps);
        self.version += 1;
        Ok(self.show())
    }

    fn hint(&self) -> Result<Value> {
        let Party { person, adviser, .. } = &self.party;
        if self.record.end.status() != Status::Act(*person) {
            return Err(Error::refused("the game is over"));
        }
        // Not the game's own seed, or the adviser would draw the cards that are to come.
        Ok(json!(adviser.opinion(&self.record.end, *person, Seed(0))?))
    }

    fn review(&self) -> Box<dyn Reviewed> {
        let names = self.names().map(String::from);
        Box::new(Review::new(self.record.clone(), names, self.eye(), None))
    }
}
