//! The statistics of one decision, and PUCT's choice among its options.

use std::ops::Range;

use rand::Rng;
use rand_distr::Gamma;
use tcg_game::Seat;

use crate::Settings;

/// The sum of the noise's Dirichlet parameters, so that it favours a few of any number of options.
const NOISE_CONCENTRATION: f32 = 10.0;

/// A position as its mover knows it.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub key: u64,
    /// The node from which this one was first reached.
    pub parent: u32,
    pub first_edge: u32,
    pub options: u32,
    pub seat: Seat,
    /// The judge's score and the finished simulations. It is zero until the score comes.
    pub samples: u32,
    /// Their mean, for the mover.
    pub value: f32,
    /// The simulations that have passed through, finished or not.
    visits: u32,
    /// The sum of the priors of the options that have been tried.
    tried: f32,
    /// The options whose last simulation was lost by force.
    lost: u32,
    pub win: Option<Win>,
}

/// An option whose latest simulations were all won by force. That may be their luck, so it is no
/// proof: the option is chosen again and again, until a simulation says otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub option: u32,
    pub streak: u32,
}

/// One option of a [`Node`].
#[derive(Clone, Copy)]
pub(crate) struct Edge<A> {
    pub action: A,
    pub prior: f32,
    pub visits: f32,
    /// The sum of the visits' values. An unfinished one counts as a loss, to steer the next away.
    pub total: f32,
    is_lost: bool,
}

impl<A> Edge<A> {
    pub fn new(action: A) -> Self {
        Edge { action, prior: 0.0, visits: 0.0, total: 0.0, is_lost: false }
    }
}

impl Node {
    pub fn new(key: u64, seat: Seat, parent: u32, edges: Range<usize>) -> Self {
        Node {
            key,
            parent,
            first_edge: edges.start as u32,
            options: edges.len() as u32,
            seat,
            samples: 0,
            value: 0.0,
            visits: 0,
            tried: 0.0,
            lost: 0,
            win: None,
        }
    }

    #[inline]
    pub fn edges(&self) -> Range<usize> {
        self.first_edge as usize..(self.first_edge + self.options) as usize
    }

    pub fn score<A>(&mut self, edges: &mut [Edge<A>], logits: &[f32], value: f32) {
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let mut sum = 0.0;
        for (edge, logit) in edges.iter_mut().zip(logits) {
            edge.prior = (logit - top).exp();
            sum += edge.prior;
        }
        edges.iter_mut().for_each(|edge| edge.prior /= sum);
        (self.samples, self.value) = (1, value);
    }

    pub fn add_noise<A>(&mut self, edges: &mut [Edge<A>], share: f32, rng: &mut impl Rng) {
        let Ok(gamma) = Gamma::new(NOISE_CONCENTRATION / edges.len() as f32, 1.0) else { return };
        let noise = Vec::<f32>::from_iter(edges.iter().map(|_| rng.sample(gamma)));
        let sum = noise.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        for (edge, noise) in edges.iter_mut().zip(noise) {
            edge.prior += share * (noise / sum - edge.prior);
        }
        self.tried = edges.iter().filter(|edge| edge.visits > 0.0).map(|edge| edge.prior).sum();
    }

    /// Chooses an option for a simulation, and returns it with its visits before this one.
    pub fn enter<A>(&mut self, edges: &mut [Edge<A>], settings: &Settings) -> (usize, u32) {
        self.visits = self.visits.saturating_add(1);
        let option = self.win.map_or_else(|| self.puct(edges, settings), |win| win.option as usize);
        let edge = &mut edges[option];
        let visits = edge.visits as u32;
        if visits == 0 {
            self.tried += edge.prior;
        }
        edge.visits += 1.0;
        edge.total -= 1.0;
        (option, visits)
    }

    fn puct<A>(&self, edges: &[Edge<A>], settings: &Settings) -> usize {
        let untried = (self.value - settings.caution * self.tried.sqrt()).max(-1.0);
        let reach = settings.exploration * (self.visits as f32).sqrt();
        let (mut best, mut top) = (0, f32::MIN);
        for (option, edge) in edges.iter().enumerate() {
            let worth = if edge.visits > 0.0 {
                edge.total / edge.visits + reach * edge.prior / (1.0 + edge.visits)
            } else {
                untried + reach * edge.prior
            };
            if worth > top {
                (best, top) = (option, worth);
            }
        }
        best
    }

    /// Records a simulation's `value` for the mover. `is_forced` says that it won or lost, and that
    /// the loser had nothing better after `option`. Returns whether that also holds here.
    pub fn leave<A>(
        &mut self,
        edges: &mut [Edge<A>],
        option: usize,
        value: f32,
        is_forced: bool,
    ) -> bool {
        let edge = &mut edges[option];
        edge.total += 1.0 + value;
        self.samples = self.samples.saturating_add(1);
        self.value += (value - self.value) / self.samples as f32;

        let (is_won, is_lost) = (is_forced && value > 0.0, is_forced && value < 0.0);
        self.lost = self.lost + u32::from(is_lost) - u32::from(edge.is_lost);
        edge.is_lost = is_lost;
        let option = option as u32;
        self.win = match self.win {
            Some(other) if other.option != option => Some(other),
            win => is_won.then(|| Win { option, streak: win.map_or(1, |it| it.streak + 1) }),
        };
        is_won || (is_lost && self.lost == self.options)
    }
}
