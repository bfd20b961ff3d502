//! Best first among the viewer's choices; every branch of a coin or of the rival's choice.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use tcg_core::{Action, Outlook, Prospect, Purpose};

use super::distance;
use super::novelty::Novelty;

/// What a choice from the main menu adds to a line's cost, in the units of [`distance`].
const MENU_COST: u32 = 2;
/// Which cards pay a price seldom matters, so all but the first way wait this much longer.
const OTHER_PRICE_COST: u32 = 3;
/// A coin or a choice of the rival's before the attack leaves a turn to prove in each branch.
const EARLY_FORK_COST: u32 = 6;
/// One fork may use this fraction of the budget that is left.
const FORK_SHARE: u32 = 4;
/// Forks inside one another, which bounds the stack.
const DEEPEST_FORK: u32 = 24;

/// How to win from some position.
#[derive(Clone, Debug, Default)]
pub(super) struct Proof {
    /// The viewer's moves in all branches. If the first choice is the viewer's, its move is last.
    pub moves: Vec<Action>,
    /// The most choices from the main menu in one branch.
    pub menus: u16,
}

pub(super) struct Search<'a> {
    budget: u32,
    /// The moves of an earlier proof: the only ones for the main menu, and the first elsewhere.
    known: Option<&'a [Action]>,
    forks: u32,
    scratch: Vec<Action>,
}

/// A move that has been tried, and whose position waits to be looked into.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// The cost and the distance.
    rank: Reverse<u32>,
    /// Of equal steps, the newest line goes on first.
    from: usize,
    order: Reverse<usize>,
    action: Action,
    cost: u32,
    menus: u16,
}

impl<'a> Search<'a> {
    pub fn new(budget: u32) -> Self {
        Search { budget, known: None, forks: 0, scratch: Vec::new() }
    }

    pub fn within(moves: &'a [Action], budget: u32) -> Self {
        Search { known: Some(moves), ..Search::new(budget) }
    }

    /// A win with at most `menus` choices from the main menu.
    pub fn prove(&mut self, outlook: &Outlook, menus: u16) -> Option<Proof> {
        match outlook.prospect() {
            Prospect::Won => Some(Proof::default()),
            Prospect::Unproven => None,
            Prospect::Choice => self.any(outlook, menus),
            Prospect::Coins(most) => self.all(outlook, menus, 0..=most, Outlook::flip),
            Prospect::Rival => {
                let mut options = Vec::new();
                outlook.actions(&mut options);
                self.all(outlook, menus, options, Outlook::play)
            }
        }
    }

    fn all<T>(
        &mut self,
        outlook: &Outlook,
        menus: u16,
        branches: impl IntoIterator<Item = T>,
        take: fn(&mut Outlook, T, &mut Vec<Action>),
    ) -> Option<Proof> {
        if self.forks == DEEPEST_FORK {
            return None;
        }
        self.forks += 1;
        let proof = branches.into_iter().try_fold(Proof::default(), |mut whole, branch| {
            self.budget = self.budget.checked_sub(1)?;
            let mut next = *outlook;
            take(&mut next, branch, &mut self.scratch);
            let part = self.prove(&next, menus)?;
            whole.menus = whole.menus.max(part.menus);
            whole.moves.extend(part.moves);
            Some(whole)
        });
        self.forks -= 1;
        proof
    }

    fn any(&mut self, start: &Outlook, most_menus: u16) -> Option<Proof> {
        // Only positions that were looked into are kept, each with the step that led to it.
        let mut opened: Vec<(Outlook, Option<Step>)> = vec![(*start, None)];
        let (mut waiting, mut seen) = (BinaryHeap::new(), HashSet::from([start.key()]));
        let (mut options, mut novelty) = (Vec::new(), Novelty::default());
        let (last, mut proof) = 'search: loop {
            let (from, (outlook, came)) = (opened.len() - 1, opened.last()?);
            let purpose = outlook.view().prompt()?.purpose;
            let menus = came.map_or(0, |step| step.menus) + u16::from(purpose == Purpose::Main);
            outlook.actions(&mut options);
            for (order, &action) in options.iter().enumerate() {
                let Some(price) =
                    self.price(purpose, order, action).filter(|_| menus <= most_menus)
                else {
                    continue;
                };
                self.budget = self.budget.checked_sub(1)?;
                let mut next = *outlook;
                next.play(action, &mut self.scratch);
                let cost = came.map_or(0, |step| step.cost) + price;
                let inherited = came.map_or(0, |step| step.rank.0) + price;
                let rank = match next.prospect() {
                    Prospect::Unproven => continue,
                    Prospect::Won => 0,
                    _ if !seen.insert(next.key()) => continue,
                    Prospect::Choice => match distance::of(next.view()) {
                        Some(far) if !next.view().turn().over => {
                            cost + far + novelty.delay(&next, far, &mut self.scratch)
                        }
                        Some(far) => cost + far,
                        None => inherited,
                    },
                    _ if next.view().turn().over => inherited,
                    _ => inherited + EARLY_FORK_COST,
                };
                let step =
                    Step { rank: Reverse(rank), from, order: Reverse(order), action, cost, menus };
                if next.prospect() == Prospect::Won {
                    break 'search (step, Proof::default());
                }
                waiting.push(step);
            }
            loop {
                let step = waiting.pop()?;
                let mut next = opened[step.from].0;
                next.play(step.action, &mut self.scratch);
                if next.prospect() == Prospect::Choice {
                    break opened.push((next, Some(step)));
                }
                let kept = self.budget - self.budget.div_ceil(FORK_SHARE);
                self.budget -= kept;
                let proof = self.prove(&next, most_menus - step.menus);
                self.budget += kept;
                if let Some(proof) = proof {
                    break 'search (step, proof);
                }
            }
        };
        proof.menus += last.menus;
        let line = std::iter::successors(Some(last), |step| opened[step.from].1);
        proof.moves.extend(line.map(|step| step.action));
        Some(proof)
    }

    /// What a move adds to the cost of its line, if it is to be tried at all.
    fn price(&self, purpose: Purpose, order: usize, action: Action) -> Option<u32> {
        match (self.known.map(|known| known.contains(&action)), purpose) {
            (Some(true), _) => Some(0),
            (Some(false), Purpose::Main) => None,
            (Some(false), _) => Some(u32::from(!matches!(action, Action::Done | Action::No))),
            (None, Purpose::Main) => Some(MENU_COST),
            (None, Purpose::Discard | Purpose::ToDeck | Purpose::ToDeckTop | Purpose::Order) => {
                Some(OTHER_PRICE_COST * u32::from(order > 0))
            }
            (None, _) => Some(0),
        }
    }
}
