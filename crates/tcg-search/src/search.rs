//! A search from start to choice.

use std::{collections::VecDeque, sync::Arc, time::Instant};

use tcg_game::{Encode, Game, GameRng, Seat, Seed, Status};

use crate::{
    Budget, Leaf, SearchError, Settings,
    tree::ROOT,
    walk::{Ground, Walk},
};

/// Another simulation may wait for each this many that are finished. Those that wait cannot learn
/// from each other, which matters most while the tree is small.
const FINISHED_PER_WAITING: usize = 8;
/// An option that has won by force this many times in a row is the best, whatever its mean.
const TRUSTED_STREAK: u32 = 16;
/// An option is well visited unless another has over this many times its visits.
const WELL_VISITED: u32 = 16;
/// The most that one simulation's value can deviate, as a standard deviation.
const DOUBT: f32 = 1.0;

/// One player's search, which lasts for a game and is started at each of its decisions.
pub struct Search<G: Game> {
    ground: Ground<G>,
    root: Option<G>,
    walks: Vec<Walk<G>>,
    /// The walks that wait for scores, oldest first.
    asking: VecDeque<usize>,
    simulations: u32,
    most_simulations: u32,
    end: Option<Instant>,
    is_prepared: bool,
}

/// What a search has found out about one option.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The simulations that began with it, those kept from an earlier search included.
    pub visits: u32,
    /// Their mean of P(win) - P(loss), if there were any.
    pub value: Option<f32>,
    /// Its probability under the policy, with any noise.
    pub prior: f32,
}

impl<G: Game> Search<G> {
    /// An idle search. `encoder` tells positions apart where the game has no
    /// [`Game::fingerprint`].
    pub fn new(encoder: Arc<dyn Encode<G>>, settings: Settings, seed: Seed) -> Self {
        Search {
            ground: Ground::new(encoder, settings, seed),
            root: None,
            walks: Vec::new(),
            asking: VecDeque::new(),
            simulations: 0,
            most_simulations: 0,
            end: None,
            is_prepared: false,
        }
    }

    /// Has `dealer` deal what the searcher cannot see, in place of [`Game::redeal`]. It gets a copy
    /// of the root before each simulation, and must leave that seat's view and options as they are.
    pub fn deal_with(&mut self, dealer: impl FnMut(&mut G, Seat, &mut GameRng) + Send + 'static) {
        self.ground.dealer = Box::new(dealer);
    }

    /// Drops the tree, as for a new game or a new belief about the hidden cards.
    pub fn forget(&mut self) {
        self.ground.tree.clear();
        self.walks.clear();
        self.asking.clear();
        self.root = None;
    }

    /// Begins to search `game` for the seat to act. A forced decision is done at once.
    ///
    /// What the last search found below this position is kept if it was for the same seat. The
    /// other seat's was dealt from that seat's knowledge, and would give its cards away.
    pub fn start(&mut self, game: &G, budget: Budget) -> Result<(), SearchError> {
        let Status::Act(seat) = game.status() else {
            self.forget();
            return Err(SearchError::NoDecision);
        };
        self.end = budget.time.and_then(|time| Instant::now().checked_add(time));
        if seat != self.ground.searcher || !self.walks.iter().all(Walk::is_idle) {
            self.forget();
        }
        let ground = &mut self.ground;
        game.actions(&mut ground.actions);
        let key = ground.key(game, seat);
        match ground.tree.find(key) {
            Some(id) => ground.tree.keep(id),
            None => {
                ground.tree.clear();
                ground.tree.add(key, seat, ROOT, &ground.actions);
            }
        }
        (ground.searcher, self.root) = (seat, (ground.actions.len() > 1).then_some(*game));
        self.simulations = 0;
        self.most_simulations = budget.simulations.min(Budget::MOST_SIMULATIONS);
        self.is_prepared = false;
        Ok(())
    }

    /// Simulates until all that is under way needs a score, and hands `ask` each new leaf.
    /// If none then [waits](Search::is_waiting), the search is done.
    pub fn gather(&mut self, mut ask: impl FnMut(Leaf<'_, G>)) {
        let Some(root) = &self.root else { return };
        let samples = self.ground.tree.get(ROOT).0.samples;
        let is_scored = samples > 0;
        if is_scored && !std::mem::replace(&mut self.is_prepared, true) {
            self.ground.prepare_root(root);
        }
        let extra = samples as usize / FINISHED_PER_WAITING;
        let width = 1 + extra.min(self.ground.settings.in_flight.saturating_sub(1));
        if self.walks.len() < width {
            self.walks.resize_with(width, || Walk::new(root));
        }
        // A walk sets out once in a pass. One that ends without a score would otherwise spend the
        // budget on finished games, while the better options look lost for waiting.
        loop {
            let mut is_spent = false;
            for (index, walk) in self.walks.iter_mut().enumerate() {
                if walk.is_idle() {
                    is_spent = self.simulations >= self.most_simulations
                        || self.end.is_some_and(|end| Instant::now() >= end);
                    if index >= width || (is_scored && is_spent) {
                        continue;
                    }
                    walk.begin(root, is_scored);
                    self.simulations += u32::from(is_scored);
                }
                if let Some(leaf) = walk.run(&mut self.ground) {
                    ask(leaf);
                    self.asking.push_back(index);
                }
            }
            if is_spent || !self.asking.is_empty() {
                return;
            }
        }
    }

    /// Whether a leaf waits for its scores.
    pub fn is_waiting(&self) -> bool {
        !self.asking.is_empty()
    }

    /// Scores the leaf that has waited longest: a logit for each of its options, and
    /// P(win) - P(loss) for its seat. After an error it still waits.
    pub fn resume(&mut self, logits: &[f32], value: f32) -> Result<(), SearchError> {
        let &index = self.asking.front().ok_or(SearchError::Mismatch)?;
        self.walks[index].resume(logits, value, &mut self.ground)?;
        self.asking.pop_front();
        Ok(())
    }

    /// The index in [`Game::actions`] of the option to play: one that wins by force, or else the
    /// well visited one with the best value less a margin of doubt. Without a simulation it is
    /// the policy's best.
    pub fn best(&self) -> usize {
        let win = self.ground.tree.root().and_then(|(root, _)| root.win);
        if let Some(win) = win.filter(|win| win.streak >= TRUSTED_STREAK) {
            return win.option as usize;
        }
        let most = self.choices().map(|choice| choice.visits).max().unwrap_or(0);
        let rank = |Choice { visits, value, prior }| {
            let trusted = value.filter(|_| visits >= most / WELL_VISITED);
            (trusted.map(|value| value - DOUBT / (visits as f32).sqrt()), prior)
        };
        let ranks = self.choices().map(rank).enumerate();
        ranks.reduce(|best, it| if it.1 > best.1 { it } else { best }).map_or(0, |best| best.0)
    }

    /// The findings for each option, in the order of [`Game::actions`].
    pub fn choices(&self) -> impl ExactSizeIterator<Item = Choice> {
        let edges = self.ground.tree.root().map_or(&[][..], |(_, edges)| edges);
        edges.iter().map(|edge| Choice {
            visits: edge.visits as u32,
            value: (edge.visits > 0.0).then(|| edge.total / edge.visits),
            prior: edge.prior,
        })
    }

    /// The searcher's P(win) - P(loss), as the mean of the root's score and of every simulation.
    pub fn value(&self) -> f32 {
        self.ground.tree.root().map_or(0.0, |(root, _)| root.value)
    }

    /// The simulations since the start.
    pub fn simulations(&self) -> u32 {
        self.simulations
    }

    /// The bytes that the tree takes.
    pub fn memory(&self) -> usize {
        self.ground.tree.memory()
    }
}
