//! One simulation, which can pause for a score.

use std::sync::Arc;

use tcg_game::{Batch, Encode, Game, GameRng, Seat, Seed, Stop, fingerprint, settle};

use crate::{
    Horizon, Leaf, SearchError, Settings,
    finishers::Finishers,
    tree::{ROOT, Tree},
};

/// Under [`Horizon::NextTurn`], an opponent who makes this many decisions in a row is stalling.
const LONGEST_REPLY: u32 = 200;

/// Deals again what a seat cannot see.
pub(crate) type Dealer<G> = Box<dyn FnMut(&mut G, Seat, &mut GameRng) + Send>;

/// What the simulations of a search share.
pub(crate) struct Ground<G: Game> {
    pub settings: Settings,
    pub seed: Seed,
    pub searcher: Seat,
    pub dealer: Dealer<G>,
    pub tree: Tree<G::Action>,
    finishers: Finishers<G>,
    /// The options of the position in hand.
    pub actions: Vec<G::Action>,
    encoder: Arc<dyn Encode<G>>,
    encoding: Batch,
}

impl<G: Game> Ground<G> {
    pub fn new(encoder: Arc<dyn Encode<G>>, settings: Settings, seed: Seed) -> Self {
        Ground {
            settings,
            seed,
            searcher: Seat::Zero,
            dealer: Box::new(|game, seat, rng| game.redeal(seat, rng)),
            tree: Tree::new(),
            finishers: Finishers::new(),
            actions: Vec::new(),
            encoding: Batch::new(encoder.schema()),
            encoder,
        }
    }

    /// Once the root has its score, adds any noise, and looks for a win on the spot: a slower win
    /// would otherwise take every visit if it were found first.
    pub fn prepare_root(&mut self, root: &G) {
        let (node, edges) = self.tree.get(ROOT);
        let (mut game, mut rng) = (*root, self.seed.child(node.key).rng());
        if self.settings.noise > 0.0 {
            node.add_noise(edges, self.settings.noise, &mut rng);
        }
        (self.dealer)(&mut game, self.searcher, &mut rng);
        game.actions(&mut self.actions);
        // The old ones were found in deals that may have been the other seat's.
        self.finishers = Finishers::new();
        node.win =
            self.finishers.find(&game, self.searcher, &self.actions, true, &mut rng).or(node.win);
    }

    /// The key of the position whose options are in `actions`.
    pub fn key(&mut self, game: &G, seat: Seat) -> u64 {
        quick_key(game, seat).unwrap_or_else(|| {
            self.encoding.clear();
            self.encoder.encode(game.view(seat), &self.actions, &mut self.encoding);
            fingerprint((seat, &self.actions, &self.encoding))
        })
    }
}

/// A position's key, if the game can give it without listing the options.
#[inline]
fn quick_key<G: Game>(game: &G, seat: Seat) -> Option<u64> {
    G::fingerprint(game.view(seat)).map(|key| if seat == Seat::Zero { key } else { !key })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Idle,
    /// At the root, which has no score yet.
    Opening,
    /// About to choose at this node, as soon as it has its score.
    At(u32),
    /// After a move, with chance and forced moves still to come.
    Moved,
    /// Waiting for the scores of a leaf, which is stored as `node` if it is stored at all.
    Asking {
        seat: Seat,
        options: usize,
        node: Option<u32>,
    },
}

pub(crate) struct Walk<G: Game> {
    game: G,
    rng: GameRng,
    /// Each node that was passed, with the option that was taken.
    path: Vec<(u32, usize)>,
    /// The decisions that the opponent's policy has made.
    replies: u32,
    stage: Stage,
}

impl<G: Game> Walk<G> {
    pub fn new(game: &G) -> Self {
        Walk { game: *game, rng: Seed(0).rng(), path: Vec::new(), replies: 0, stage: Stage::Idle }
    }

    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    /// Sets out from the true position, whose hidden cards are dealt again before any use.
    pub fn begin(&mut self, root: &G, is_scored: bool) {
        (self.game, self.replies) = (*root, 0);
        self.path.clear();
        self.stage = if is_scored { Stage::At(ROOT) } else { Stage::Opening };
    }

    /// Runs until it ends or must wait. Returns the new leaf that it waits for, if there is one.
    pub fn run<'a>(&'a mut self, ground: &'a mut Ground<G>) -> Option<Leaf<'a, G>> {
        loop {
            match self.stage {
                Stage::Idle | Stage::Asking { .. } => return None,
                Stage::At(id) if ground.tree.get(id).0.samples == 0 => return None,
                Stage::At(id) => self.choose(id, ground),
                Stage::Moved => self.arrive(ground),
                Stage::Opening => self.open(ground),
            }
            if let Stage::Asking { seat, .. } = self.stage {
                return Some(Leaf { game: &self.game, seat, actions: &ground.actions });
            }
        }
    }

    /// Takes the scores of the leaf that it waits for.
    pub fn resume(
        &mut self,
        logits: &[f32],
        value: f32,
        ground: &mut Ground<G>,
    ) -> Result<(), SearchError> {
        let Stage::Asking { seat, options, node } = self.stage else {
            return Err(SearchError::Mismatch);
        };
        if logits.len() != options {
            return Err(SearchError::Mismatch);
        }
        if !logits.iter().fold(value.is_finite(), |all, logit| all & logit.is_finite()) {
            return Err(SearchError::NotFinite);
        }
        if let Some(id) = node {
            let (node, edges) = ground.tree.get(id);
            node.score(edges, logits, value);
            // The game's own result is better than any score.
            if node.win.is_some() {
                self.stage = Stage::At(id);
                return Ok(());
            }
        }
        if ground.settings.horizon == Horizon::NextTurn && seat != ground.searcher {
            self.reply(logits, ground);
        } else {
            self.end(seat, value, false, ground);
        }
        Ok(())
    }

    fn open(&mut self, ground: &mut Ground<G>) {
        let seat = ground.searcher;
        (ground.dealer)(&mut self.game, seat, &mut ground.seed.rng());
        self.game.actions(&mut ground.actions);
        self.stage = Stage::Asking { seat, options: ground.actions.len(), node: Some(ROOT) };
    }

    fn choose(&mut self, id: u32, ground: &mut Ground<G>) {
        let (node, edges) = ground.tree.get(id);
        let (option, visits) = node.enter(edges, &ground.settings);
        let draw = ground.settings.sampling.draw(visits);
        self.rng = Seed(ground.seed.0 ^ node.key).child(draw.into()).rng();
        if self.path.is_empty() {
            (ground.dealer)(&mut self.game, ground.searcher, &mut self.rng);
        }
        self.path.push((id, option));
        self.game.apply(edges[option].action);
        self.stage = Stage::Moved;
    }

    /// Plays on to the next real decision, or to the end.
    fn arrive(&mut self, ground: &mut Ground<G>) {
        let seat = match settle(&mut self.game, |chance| chance.sample(&mut self.rng)) {
            Stop::Decide(seat) => seat,
            Stop::Over(outcome) => {
                let value = outcome.reward(Seat::Zero);
                return self.end(Seat::Zero, value, value != 0.0 && self.replies == 0, ground);
            }
        };
        let is_in_tree = match ground.settings.horizon {
            Horizon::Open => true,
            Horizon::NextTurn => seat == ground.searcher && self.replies == 0,
        };
        let quick = quick_key(&self.game, seat).filter(|_| is_in_tree);
        if let Some(id) = quick.and_then(|key| ground.tree.find(key)) {
            return self.reach(id, ground);
        }
        self.game.actions(&mut ground.actions);
        if let [forced] = ground.actions[..] {
            return self.game.apply(forced);
        }
        let (options, mut node) = (ground.actions.len(), None);
        if is_in_tree {
            let key = quick.unwrap_or_else(|| ground.key(&self.game, seat));
            if let Some(id) = ground.tree.find(key) {
                return self.reach(id, ground);
            }
            if ground.tree.has_room(options, ground.settings.memory) {
                node = Some(self.store(key, seat, ground));
            }
        }
        self.stage = Stage::Asking { seat, options, node };
    }

    /// Makes a node of the position in hand.
    fn store(&mut self, key: u64, seat: Seat, ground: &mut Ground<G>) -> u32 {
        let Ground { tree, actions, finishers, .. } = ground;
        let parent = self.path.last().map_or(ROOT, |&(id, _)| id);
        let (before, _) = tree.get(parent);
        let follows_up = before.seat == seat && before.win.is_some();
        let id = tree.add(key, seat, parent, actions);
        tree.get(id).0.win = finishers.find(&self.game, seat, actions, follows_up, &mut self.rng);
        id
    }

    /// Goes on at a stored node, unless it has come full circle. One seat's loop is a stall, which
    /// loses, and a loop of both is a draw.
    fn reach(&mut self, id: u32, ground: &mut Ground<G>) {
        let Some(first) = self.path.iter().position(|&(passed, _)| passed == id) else {
            self.stage = Stage::At(id);
            return;
        };
        let seat = ground.tree.get(id).0.seat;
        let stalls = self.path[first..].iter().all(|&(id, _)| ground.tree.get(id).0.seat == seat);
        self.end(seat, if stalls { -1.0 } else { 0.0 }, false, ground);
    }

    /// Plays the opponent's best option.
    fn reply(&mut self, logits: &[f32], ground: &mut Ground<G>) {
        self.game.actions(&mut ground.actions);
        self.game.apply(ground.actions[tcg_game::best(logits)]);
        (self.stage, self.replies) = (Stage::Moved, self.replies + 1);
        if self.replies > LONGEST_REPLY {
            self.end(ground.searcher, 1.0, false, ground);
        }
    }

    /// Takes `seat`'s value back to the root.
    fn end(&mut self, seat: Seat, value: f32, mut is_forced: bool, ground: &mut Ground<G>) {
        for &(id, option) in self.path.iter().rev() {
            let (node, edges) = ground.tree.get(id);
            let value = if node.seat == seat { value } else { -value };
            is_forced = node.leave(edges, option, value, is_forced);
        }
        self.stage = Stage::Idle;
    }
}
