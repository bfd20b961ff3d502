//! A player that knows no card by name: it plays each option out and scores what follows.
//!
//! Scores are in points, with a Prize card worth 100.

mod board;
mod hand;
mod plan;
mod profile;
mod stage;

use tcg_core::{Action, Afterstate, Pause, Purpose, State, View};
use tcg_game::{GameRng, Player};

use plan::Plan;
use stage::{Stage, is_supporter};

/// Smaller gains are rounding, and chasing them could loop.
const WORTH_DOING: f32 = 0.3;
/// A gain this large wins the game, or is about to.
const DECISIVE: f32 = 500.0;
/// The choice of a card from a few on top of the deck.
const LOOK: f32 = 14.0;
/// Both results are followed for this many flips in a line; later flips are tails.
const FLIPS_FOLLOWED: u8 = 2;

/// The deck-agnostic teacher and yardstick. It uses no randomness.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scripted;

impl Player<State> for Scripted {
    fn choose(&self, view: View<'_>, actions: &[Action], _rng: &mut GameRng) -> usize {
        let mut thinker = Thinker { plan: Plan::of(view), scratch: Vec::new() };
        match view.prompt().map(|prompt| prompt.purpose) {
            Some(Purpose::Main) => thinker.choose_from_menu(view, actions),
            Some(Purpose::GoFirst | Purpose::Order) | None => 0,
            Some(_) => thinker.choose_pick(&view.imagine(), actions, true),
        }
    }

    fn ties(&self, view: View<'_>, actions: &[Action], chosen: usize, right: &mut Vec<u16>) {
        let alike =
            (0..).zip(actions).filter(|&(_, &action)| view.equivalent(action, actions[chosen]));
        right.extend(alike.map(|(index, _)| index));
    }
}

struct Thinker {
    plan: Plan,
    scratch: Vec<Action>,
}

/// The first of the best.
fn best(scores: impl IntoIterator<Item = (usize, f32)>) -> Option<(usize, f32)> {
    scores.into_iter().reduce(|best, next| if next.1 > best.1 + 1e-3 { next } else { best })
}

impl Thinker {
    /// Does all that gains, stage by stage, and then ends the turn as well as it can.
    fn choose_from_menu(&mut self, view: View, actions: &[Action]) -> usize {
        let start = view.imagine();
        let now = board::score(start.view(), &self.plan);
        let (mut moves, mut supporters, mut endings) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &action) in actions.iter().enumerate() {
            if matches!(action, Action::Attack(_) | Action::EndTurn) {
                endings.push(index);
                continue;
            }
            let (score, after) = self.play_out(&start, action);
            match Stage::of(action, view, after.view()) {
                Stage::End => endings.push(index),
                _ if score - now <= WORTH_DOING => {}
                _ if score - now > DECISIVE => moves.push((Stage::Decide, (index, score))),
                stage if is_supporter(action) => supporters.push((stage, (index, score))),
                stage => moves.push((stage, (index, score))),
            }
        }
        // Only one Supporter can be played, so the others must not go ahead of the best.
        moves.extend(
            supporters
                .into_iter()
                .reduce(|best, next| if next.1.1 > best.1.1 { next } else { best }),
        );
        let first = moves.iter().map(|&(stage, _)| stage).min();
        let ending = || {
            best(endings.into_iter().map(|index| (index, self.play_out(&start, actions[index]).0)))
        };
        let due =
            moves.into_iter().filter(|&(stage, _)| Some(stage) == first).map(|(_, scored)| scored);
        best(due).or_else(ending).map_or(0, |(index, _)| index)
    }

    /// `thorough` plays each option to the end of its effect; otherwise one step decides.
    fn choose_pick(&mut self, at: &Afterstate, actions: &[Action], thorough: bool) -> usize {
        let by_card = matches!(actions[0], Action::Card(_));
        let mut score = |action| match action {
            Action::Card(card) => hand::pick_score(at.view(), &self.plan, card),
            _ if by_card => 0.0,
            _ if thorough => self.play_out(at, action).0,
            // Skipping an effect would look better than its first step, which may only ask.
            Action::Yes => f32::MAX,
            _ => {
                let mut after = *at;
                after.play(action, &mut self.scratch);
                if after.view().prompt().is_some_and(|prompt| prompt.taken >= prompt.least.max(1)) {
                    after.play(Action::Done, &mut self.scratch);
                }
                board::score(after.view(), &self.plan)
            }
        };
        best(actions.iter().map(|&action| score(action)).enumerate()).map_or(0, |(index, _)| index)
    }

    fn play_out(&mut self, start: &Afterstate, action: Action) -> (f32, Afterstate) {
        let mut after = *start;
        let pause = after.play(action, &mut self.scratch);
        (self.finish(&mut after, pause, 0), after)
    }

    /// Plays on to the end of the running effect, and scores the result.
    fn finish(&mut self, at: &mut Afterstate, mut pause: Pause, flips: u8) -> f32 {
        let mut options = Vec::new();
        loop {
            pause = match pause {
                Pause::Choice
                    if at.view().prompt().is_some_and(|prompt| prompt.purpose != Purpose::Main) =>
                {
                    at.actions(&mut options);
                    let pick = options[self.choose_pick(at, &options, false)];
                    at.play(pick, &mut self.scratch)
                }
                Pause::Coin if flips < FLIPS_FOLLOWED => {
                    let mut lucky = *at;
                    let (heads, tails) =
                        (lucky.flip(true, &mut self.scratch), at.flip(false, &mut self.scratch));
                    return (self.finish(&mut lucky, heads, flips + 1)
                        + self.finish(at, tails, flips + 1))
                        / 2.0;
                }
                Pause::Coin => at.flip(false, &mut self.scratch),
                Pause::Reveal => match at.search(&self.plan.unseen, &mut self.scratch) {
                    Pause::Reveal => {
                        return board::score(at.view(), &self.plan)
                            + hand::look_score(at.view(), LOOK);
                    }
                    next => next,
                },
                Pause::Choice | Pause::Rival | Pause::Over => {
                    return board::score(at.view(), &self.plan);
                }
            };
        }
    }
}
