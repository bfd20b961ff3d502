//! The processes that train one run together. A process on its own is a team of one rank.
//!
//! Every method that hears from the others is *collective*: all ranks must call it, in the same
//! order. So whatever a clock, a signal or a file decides goes through the team before it is obeyed.

use std::{fmt::Debug, ops::Range, path::Path, sync::Arc, time::Duration};

use bincode::{config, serde as binary};
use serde::{Serialize, de::DeserializeOwned};
use tcg_game::Schema;
use tcg_model::{Backend, ModelError, Stored};
use tcg_rollout::{Deadline, Stopwatch};
use tch::Tensor;

use crate::TrainError;

/// How ranks reach each other. One thread calls it at a time.
///
/// A rank that fails leaves the others waiting, so whatever started them must then end them all.
pub trait Link: Debug + Send + Sync {
    /// This process's number, from 0.
    fn rank(&self) -> usize;

    /// The number of ranks.
    fn size(&self) -> usize;

    /// Replaces each value by its sum over the ranks, which is the same bits on all of them.
    fn sum(&self, values: &mut [f32]);

    /// Every rank's bytes, in order.
    fn gather(&self, own: &[u8]) -> Vec<Vec<u8>>;
}

/// The ranks of a run, as one of them sees them. The default is a single process.
#[derive(Clone, Debug, Default)]
pub struct Team {
    link: Option<Arc<dyn Link>>,
    exchanging: Stopwatch,
}

/// What can be sent to another rank.
pub trait Message: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Message for T {}

impl Team {
    /// The team of all whom `link` reaches.
    pub fn new(link: Arc<dyn Link>) -> Team {
        Team { link: Some(link), ..Team::default() }
    }

    /// This process's number, from 0.
    pub fn rank(&self) -> usize {
        self.link.as_ref().map_or(0, |link| link.rank())
    }

    /// The number of ranks.
    pub fn size(&self) -> usize {
        self.link.as_ref().map_or(1, |link| link.size())
    }

    /// Whether this is rank 0, which alone touches the run's folder and plays its matches.
    pub fn leads(&self) -> bool {
        self.rank() == 0
    }

    /// Every rank's value, in order.
    pub fn gather<T: Message>(&self, own: T) -> Vec<T> {
        let Some(link) = &self.link else { return vec![own] };
        let bytes =
            binary::encode_to_vec(own, config::standard()).expect("messages are plain data");
        let decode = |bytes: Vec<u8>| {
            let decoded = binary::decode_from_slice(&bytes, config::standard());
            decoded.expect("all ranks are at the same step of the same program").0
        };
        self.exchanging.time(|| link.gather(&bytes)).into_iter().map(decode).collect()
    }

    /// Rank 0's value.
    pub(crate) fn follow<T: Message>(&self, own: T) -> T {
        self.gather(own).swap_remove(0)
    }

    /// Rank 0 alone does `work`, and all get its result.
    pub(crate) fn lead<T: Message + Default, E>(
        &self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        Ok(self.follow(if self.leads() { work()? } else { T::default() }))
    }

    pub(crate) fn total(&self, own: usize) -> usize {
        self.gather(own).into_iter().sum()
    }

    pub(crate) fn totals<const N: usize>(&self, own: [f64; N]) -> [f64; N] {
        let all = self.gather(own.to_vec());
        std::array::from_fn(|at| all.iter().map(|values| values[at]).sum())
    }

    /// The sum of every rank's gradient, which goes by way of the host's memory.
    pub(crate) fn sum(&self, gradient: Tensor, backend: Backend) -> Tensor {
        let Some(link) = &self.link else { return gradient };
        let mut values = vec![0_f32; gradient.numel()];
        gradient.copy_data(&mut values, gradient.numel());
        self.exchanging.time(|| link.sum(&mut values));
        backend.upload(&values)
    }

    /// How many of its `own` things this rank keeps, for all to keep `most` or fewer between them.
    pub(crate) fn keep(&self, own: usize, most: usize) -> usize {
        let counts = self.gather(own as u128);
        let (before, all): (u128, u128) = (counts[..self.rank()].iter().sum(), counts.iter().sum());
        let kept = |count: u128| (count * all.min(most as u128) / all.max(1)) as usize;
        kept(before + own as u128) - kept(before)
    }

    /// This rank's part of `count` things. This needs no word from the others.
    pub(crate) fn part_of(&self, count: usize) -> Range<usize> {
        part(count, self.rank(), self.size())
    }

    /// Whether any rank's deadline has passed. An interruption of one interrupts all.
    pub(crate) fn has_passed(&self, deadline: &Deadline) -> bool {
        self.is_interrupted(deadline) || self.gather(deadline.has_passed()).contains(&true)
    }

    pub(crate) fn is_interrupted(&self, deadline: &Deadline) -> bool {
        let is_interrupted = self.gather(deadline.is_interrupted()).contains(&true);
        if is_interrupted {
            deadline.interrupt();
        }
        is_interrupted
    }

    /// Refuses to go on unless every rank has the same `what`.
    pub(crate) fn agree<T: Message + PartialEq>(
        &self,
        what: &'static str,
        own: T,
    ) -> Result<(), TrainError> {
        let all = self.gather(own);
        let differing = all.iter().position(|value| *value != all[0]);
        differing.map_or(Ok(()), |rank| Err(TrainError::RanksDiffer { rank, what }))
    }

    /// Decodes rank 0's file. A shared file system may still show other machines an older one.
    pub(crate) fn read_file<T>(
        &self,
        path: &Path,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Result<T, ModelError> {
        decode(self.lead(|| tcg_net::read_file(path, Ok))?)
            .map_err(|reason| ModelError::Unusable { path: path.into(), reason })
    }

    pub(crate) fn load(&self, path: &Path, schema: &Schema) -> Result<Stored, ModelError> {
        self.read_file(path, |bytes| Stored::decode(&bytes, schema))
    }

    /// The time spent so far on hearing from the others, and on waiting for them.
    pub(crate) fn time_exchanging(&self) -> Duration {
        self.exchanging.read()
    }
}

/// One of `parts` nearly equal parts of `count` things.
pub(crate) fn part(count: usize, index: usize, parts: usize) -> Range<usize> {
    index * count / parts..(index + 1) * count / parts
}

#[cfg(test)]
pub(crate) mod tests {
    use std::{
        sync::{Barrier, Mutex},
        thread,
    };

    use super::*;

    /// A rank that is a thread.
    #[derive(Debug)]
    struct Thread {
        rank: usize,
        shared: Arc<(Barrier, Mutex<Vec<Vec<u8>>>)>,
    }

    impl Link for Thread {
        fn rank(&self) -> usize {
            self.rank
        }

        fn size(&self) -> usize {
            self.shared.1.lock().unwrap().len()
        }

        fn sum(&self, values: &mut [f32]) {
            let all = self.gather(&Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes())));
            for (at, value) in values.iter_mut().enumerate() {
                *value = all.iter().map(|bytes| f32::from_le_bytes(bytes.as_chunks().0[at])).sum();
            }
        }

        fn gather(&self, own: &[u8]) -> Vec<Vec<u8>> {
            let (barrier, slots) = &*self.shared;
            slots.lock().unwrap()[self.rank] = own.into();
            barrier.wait();
            let all = slots.lock().unwrap().clone();
            barrier.wait();
            all
        }
    }

    /// What `work` gives on each of `size` ranks.
    pub fn on_ranks<T: Send>(size: usize, work: impl Fn(Team) -> T + Sync) -> Vec<T> {
        let shared = Arc::new((Barrier::new(size), Mutex::new(vec![Vec::new(); size])));
        let (team, work) =
            (|rank| Team::new(Arc::new(Thread { rank, shared: shared.clone() })), &work);
        thread::scope(|scope| {
            let ranks = Vec::from_iter((0..size).map(team).map(|it| scope.spawn(move || work(it))));
            ranks.into_iter().map(|rank| rank.join().unwrap()).collect()
        })
    }

    #[test]
    fn a_limit_is_met_exactly_and_no_rank_keeps_more_than_it_has() {
        let counts = [7, 0, 100];
        for most in [0, 1, 50, 106, 107, usize::MAX] {
            let kept = on_ranks(3, |team| team.keep(counts[team.rank()], most));
            assert_eq!(kept.iter().sum::<usize>(), most.min(107));
            assert!(kept.iter().zip(counts).all(|(&kept, own)| kept <= own), "{kept:?}");
        }
    }

    #[test]
    fn one_rank_stops_all_and_a_rank_that_differs_is_named() {
        let heard = on_ranks(3, |team| {
            let (deadline, is_last) = (Deadline::default(), team.rank() == 2);
            let before = team.has_passed(&deadline);
            if is_last {
                deadline.interrupt();
            }
            let after = team.has_passed(&deadline) && deadline.is_interrupted();
            (before, after, team.agree("weights", is_last).unwrap_err().to_string())
        });
        for (before, after, error) in heard {
            assert!(!before && after && error.contains("rank 2") && error.contains("weights"));
        }
    }
}
