//! Adam over one flat vector, with moments that can be saved. It can leave the matrices to Muon.

mod muon;

use std::ops::Range;

use rayon::prelude::*;
use tcg_model::{Backend, Net, Parameter, Stored, prepare_thread};
use tch::{TchError, Tensor};

const MEAN_DECAY: f64 = 0.9;
const SQUARE_DECAY: f64 = 0.995;
const EPSILON: f64 = 1e-8;
/// A longer gradient is shortened to this.
const MAX_NORM: f64 = 1.0;
/// Added to every gradient. The moments of weights that no batch touches would otherwise decay
/// into denormal numbers, which some processors handle a hundred times slower.
const FLOOR: f64 = 1e-15;
/// The moments' names in a checkpoint.
const MOMENTS: [&str; 2] = ["adam.mean", "adam.square"];

/// The weights that a CPU thread updates at once, so that its dozen passes stay in the cache.
const PIECE: usize = 32_768;

/// The fp32 master weights and their moments.
pub(crate) struct Adam {
    pub weights: Tensor,
    pub steps: u64,
    moments: [Tensor; 2],
    backend: Backend,
    /// The matrices that take Muon's step in place of Adam's.
    by_muon: Vec<Parameter>,
}

impl Adam {
    /// Goes on from stored weights, and from their moments if they have any.
    pub fn new(stored: &Stored, steps: u64, backend: Backend) -> Self {
        let weights = backend.upload(&stored.weights);
        let moment = |name| match stored.extras.get(name) {
            Some(values) => backend.upload(values),
            None => weights.zeros_like(),
        };
        Adam { moments: MOMENTS.map(moment), weights, steps, backend, by_muon: Vec::new() }
    }

    /// From now on the network's large matrices are trained by Muon.
    pub fn use_muon(&mut self, net: &Net) {
        self.by_muon = net.parameters().iter().filter(|it| muon::suits(it)).cloned().collect();
    }

    /// Adds the moments to a checkpoint.
    pub fn store(&self, checkpoint: &mut Stored) -> Result<(), TchError> {
        for (name, moment) in MOMENTS.into_iter().zip(&self.moments) {
            checkpoint.extras.insert(name.into(), moment.try_into()?);
        }
        Ok(())
    }

    /// Takes one step along `gradient`, which is summed over `samples` samples. Returns the norm
    /// of the mean gradient. Nothing here waits for a GPU.
    pub fn step(&mut self, gradient: Tensor, samples: usize, learning_rate: f64) -> Tensor {
        self.steps += 1;
        let norm = gradient.dot(&gradient).sqrt() / samples as f64;
        let shortening = ((&norm / MAX_NORM).clamp_min(1.0) * samples as f64).reciprocal();
        let [mean, square] = &self.moments;
        let pieces = self.pieces().into_iter().map(|(range, sides)| {
            let part = |all: &Tensor| all.narrow(0, range.start as i64, range.len() as i64);
            ([&self.weights, &gradient, mean, square].map(part), shortening.shallow_clone(), sides)
        });
        let (steps, backend) = (self.steps, self.backend);
        let update =
            |([mut weights, mut gradient, mut mean, mut square], shortening, sides): Piece| {
                prepare_thread();
                gradient *= shortening;
                gradient += FLOOR;
                let _ = mean.lerp_(&gradient, 1.0 - MEAN_DECAY);
                if let Some(sides) = sides {
                    let [mut weights, mean] = [weights, mean].map(|it| it.view(sides));
                    return muon::step(&mut weights, &mean, learning_rate, backend);
                }
                let _ = square.lerp_(&gradient.square_(), 1.0 - SQUARE_DECAY);
                let warmth = |decay: f64| 1.0 - decay.powf(steps as f64);
                let root = warmth(SQUARE_DECAY).sqrt();
                let mut divisor = square.sqrt_out(&gradient);
                divisor += EPSILON * root;
                divisor *= -warmth(MEAN_DECAY) / (learning_rate * root);
                let _ = weights.addcdiv_(&mean, &divisor);
            };
        Vec::from_iter(pieces).into_par_iter().with_max_len(1).for_each(update);
        norm
    }

    /// Covers the weights: each of Muon's matrices with its sides, and pieces of what lies between.
    fn pieces(&self) -> Vec<(Range<usize>, Option<[i64; 2]>)> {
        let len = self.weights.numel();
        let most = if self.backend.is_cuda() { len } else { PIECE };
        let cut = |gap: Range<usize>| {
            gap.clone().step_by(most).map(move |at| (at..gap.end.min(at + most), None))
        };
        let (mut pieces, mut done) = (Vec::new(), 0);
        for matrix in &self.by_muon {
            pieces.extend(cut(done..matrix.range.start));
            pieces.push((matrix.range.clone(), Some(matrix.sides().map(|side| side as i64))));
            done = matrix.range.end;
        }
        pieces.extend(cut(done..len));
        pieces
    }
}

/// Part of the weights, the gradient and the moments; the gradient's factor; and Muon's sides.
type Piece = ([Tensor; 4], Tensor, Option<[i64; 2]>);

#[cfg(test)]
mod tests {
    use tch::nn::{self, OptimizerConfig};

    use super::*;

    #[test]
    fn it_agrees_with_libtorchs_adam() {
        let start = Tensor::from_slice(&[0.5_f32, -2.0, 0.1]);
        let moments = [start.zeros_like(), start.zeros_like()];
        let mut ours = Adam {
            weights: start.copy(),
            steps: 0,
            moments,
            backend: Backend::CPU,
            by_muon: Vec::new(),
        };
        let store = nn::VarStore::new(tch::Device::Cpu);
        let theirs = store.root().var_copy("x", &start);
        let mut reference = nn::adam(MEAN_DECAY, SQUARE_DECAY, 0.0).build(&store, 0.1).unwrap();
        for _ in 0..30 {
            let _ = ours.step(&ours.weights * 8.0, 4, 0.1);
            reference.backward_step_clip_norm(&theirs.square().sum(None), MAX_NORM);
        }
        assert!(ours.weights.allclose(&theirs, 0.0, 1e-4, false), "{} {theirs}", ours.weights);
    }
}
