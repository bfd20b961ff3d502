//! One gradient step, shared by cloning and self-play.

use std::{ops::Add, sync::Arc};

use rayon::prelude::*;
use tcg_game::Batch;
use tcg_model::{Backend, Net, Output, Policy, Stored};
use tch::{Kind, Tensor};

use crate::{Team, TrainError, adam::Adam, team::part};

/// The most positions that one CPU thread takes at once: enough to hide the cost of the loss's
/// calls into libtorch, and few enough that activations stay in cache.
const SHARD: usize = 128;
/// A thread's part of a minibatch is at least this, since each has a whole gradient to fill.
const LEAST_PART: usize = 64;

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

/// The weights being trained. Every rank of the team holds the same.
pub(crate) struct Learner {
    pub net: Arc<Net>,
    pub backend: Backend,
    pub adam: Adam,
    pub team: Team,
}

impl Learner {
    pub fn new(stored: &Stored, steps: u64, backend: Backend, team: &Team) -> Self {
        let adam = Adam::new(stored, steps, backend);
        Learner { net: stored.net.clone(), backend, adam, team: team.clone() }
    }

    /// A snapshot of the weights, which later steps do not change.
    pub fn policy(&self) -> Policy {
        Policy::new(self.net.clone(), &self.adam.weights, self.backend)
    }

    /// The weights, ready to save.
    pub fn stored(&self) -> Result<Stored, TrainError> {
        Ok(Stored::new(self.net.clone(), (&self.adam.weights).try_into()?))
    }

    /// The number of minibatches, on every rank, for them to have at least `least` samples on
    /// average: a small remainder would get a full step.
    pub fn steps_for(&self, samples: usize, least: usize) -> usize {
        (self.team.total(samples) / self.team.size() / least).max(1)
    }

    /// Descends on the mean of `loss` over every rank's samples. It gives one value for each
    /// sample, and beside it any other such vectors to report. Returns the sum over this rank's
    /// samples, if it has any, of the loss, of each of those, and of the gradient's norm;
    /// [`Learner::means`] reads them.
    pub fn step<T: Sync>(
        &mut self,
        samples: &[Sample<T>],
        learning_rate: f64,
        loss: impl Fn(&Batch, &[Sample<T>], Output) -> (Tensor, Vec<Tensor>) + Sync,
    ) -> Option<Tensor> {
        let total = Some(self.team.total(samples.len())).filter(|&total| total > 0)?;
        let (policy, net) = (self.policy(), &*self.net);
        let shard_size = if self.backend.is_cuda() { usize::MAX } else { SHARD };
        let learn = |part: &[Sample<T>]| {
            let mut gradient = policy.gradient();
            let add = |shard: &[Sample<T>]| {
                let batch = Sample::gather(shard, net);
                gradient.add(&batch, |output| {
                    let (loss, mut reported) = loss(&batch, shard, output);
                    reported.insert(0, loss.shallow_clone());
                    let sums = || Tensor::stack(&reported, 0).sum_dim_intlist(1, false, None);
                    (loss.sum(None), tch::no_grad(sums))
                })
            };
            let sums = minibatches(part, part.len().div_ceil(shard_size)).map(add).reduce(Add::add);
            (gradient.total(), sums)
        };
        let parts = samples.par_chunks(self.part_size(samples.len())).with_max_len(1);
        let (gradients, sums): (Vec<_>, Vec<_>) = parts.map(learn).unzip();
        // Added in order, so that the result does not depend on which thread finished first.
        let gradient = gradients.into_iter().reduce(|mut sum, part| sum.g_add_(&part));
        let gradient = gradient.unwrap_or_else(|| self.adam.weights.zeros_like());
        let norm = self.adam.step(self.team.sum(gradient, self.backend), total, learning_rate);
        let sums = sums.into_iter().flatten().reduce(Add::add)?;
        Some(Tensor::cat(&[sums, norm.view(1) * samples.len() as f64], 0))
    }

    /// The means over all ranks of what some steps returned. This waits for the device.
    pub fn means<const N: usize>(
        &self,
        sums: Vec<Tensor>,
        samples: usize,
    ) -> Result<[f64; N], TrainError> {
        let mut own = [0_f64; N];
        if let Some(total) = sums.into_iter().reduce(Add::add) {
            total.to_kind(Kind::Double).f_copy_data(&mut own, N)?;
        }
        let samples = self.team.total(samples).max(1) as f64;
        let means = self.team.totals(own).map(|total| total / samples);
        means.iter().all(|mean| mean.is_finite()).then_some(means).ok_or(TrainError::NotFinite)
    }

    /// The samples for each thread. A GPU takes them all at once.
    fn part_size(&self, samples: usize) -> usize {
        let threads = if self.backend.is_cuda() { 1 } else { rayon::current_num_threads() };
        samples.div_ceil(threads).max(LEAST_PART)
    }
}

/// Cuts `samples` into nearly equal minibatches.
pub(crate) fn minibatches<T>(samples: &[T], steps: usize) -> impl Iterator<Item = &[T]> {
    (0..steps).map(move |step| &samples[part(samples.len(), step, steps)])
}
