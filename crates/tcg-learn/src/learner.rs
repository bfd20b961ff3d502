//! One gradient step, shared by cloning and self-play.

use std::sync::Arc;

use rayon::prelude::*;
use tcg_game::Batch;
use tcg_model::{Backend, Net, Output, Policy, Stored};
use tch::{Kind, Tensor};

use crate::{TrainError, adam::Adam};

/// The positions that one CPU thread takes at once: enough to hide the cost of each call, and
/// few enough that activations stay in cache.
const SHARD: std::ops::RangeInclusive<usize> = 64..=256;

/// A position, by where it is stored, and what to learn there.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a, T> {
    pub batch: &'a Batch,
    pub position: usize,
    pub target: T,
}

impl<T> Sample<'_, T> {
    /// Copies the positions of `samples`, in order, into one batch.
    pub fn gather(samples: &[Self], net: &Net) -> Batch {
        let mut batch = Batch::new(net.schema());
        samples.iter().for_each(|sample| batch.push_from(sample.batch, sample.position));
        batch
    }
}

/// The weights being trained.
pub(crate) struct Learner {
    pub net: Arc<Net>,
    pub backend: Backend,
    pub adam: Adam,
}

impl Learner {
    pub fn new(stored: &Stored, steps: u64, backend: Backend) -> Self {
        Learner { net: stored.net.clone(), backend, adam: Adam::new(stored, steps, backend) }
    }

    /// A snapshot of the weights, which later steps do not change.
    pub fn policy(&self) -> Policy {
        Policy::new(self.net.clone(), &self.adam.weights, self.backend)
    }

    /// The weights, ready to save.
    pub fn stored(&self) -> Result<Stored, TrainError> {
        Ok(Stored::new(self.net.clone(), (&self.adam.weights).try_into()?))
    }

    /// Descends on the mean of `loss`, which gives one value for each sample, and beside it any
    /// other such vectors to report. Returns the sum over the samples of the loss, of each of
    /// those, and of the gradient's norm; [`means`] reads them.
    pub fn step<T: Sync>(
        &mut self,
        samples: &[Sample<T>],
        learning_rate: f64,
        loss: impl Fn(&Batch, &[Sample<T>], Output) -> (Tensor, Vec<Tensor>) + Sync,
    ) -> Tensor {
        let (policy, net) = (self.policy(), &*self.net);
        let learn = |shard: &[Sample<T>]| {
            let batch = Sample::gather(shard, net);
            policy.gradient(&batch, |output| {
                let (loss, mut reported) = loss(&batch, shard, output);
                reported.insert(0, loss.shallow_clone());
                (
                    loss.sum(None),
                    Tensor::stack(&reported, 0).detach().sum_dim_intlist(1, false, None),
                )
            })
        };
        let shards = samples.par_chunks(self.shard_size(samples.len())).with_max_len(1);
        let (gradients, sums): (Vec<_>, Vec<_>) = shards.map(learn).unzip();
        // Added in order, so that the result does not depend on which thread finished first.
        let gradient = gradients.into_iter().map(|part| part.to_kind(Kind::Float)).sum();
        let norm = self.adam.step(gradient, samples.len(), learning_rate) * samples.len() as f64;
        Tensor::cat(&[sums.into_iter().sum(), norm.view(1)], 0)
    }

    /// Equal shards, the same number for each thread.
    fn shard_size(&self, samples: usize) -> usize {
        if self.backend.is_cuda() {
            return samples;
        }
        let shards = samples.div_ceil(*SHARD.end()).next_multiple_of(rayon::current_num_threads());
        samples.div_ceil(shards).max(*SHARD.start())
    }
}

/// The means of what some [`Learner::step`]s returned. This waits for the device.
pub(crate) fn means<const N: usize>(
    sums: Vec<Tensor>,
    samples: usize,
) -> Result<[f64; N], TrainError> {
    let mut means = [0_f64; N];
    let total = sums.into_iter().sum::<Tensor>().to_kind(Kind::Double);
    (total / samples as f64).f_copy_data(&mut means, N)?;
    means.iter().all(|mean| mean.is_finite()).then_some(means).ok_or(TrainError::NotFinite)
}
