//! Ranks reach each other through MPI.

use std::env;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use mpi::collective::SystemOperation;
use mpi::datatype::PartitionMut;
use mpi::environment::Universe;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, CommunicatorCollectives};
use mpi::{Count, Threading};
use tcg_learn::{Link, Team};

/// One of these is set by every launcher of MPI jobs.
const RANK_VARIABLES: [&str; 2] = ["PMIX_RANK", "PMI_RANK"];

/// Dropping MPI's universe waits for every rank, which a rank that fails must not do.
pub struct Job(ManuallyDrop<Universe>);

impl Job {
    /// Without a launcher there is no job, and MPI is not started.
    pub fn join() -> Result<Option<Job>> {
        if RANK_VARIABLES.iter().all(|name| env::var_os(name).is_none()) {
            return Ok(None);
        }
        let (universe, threading) =
            mpi::initialize_with_threading(Threading::Serialized).context("cannot start MPI")?;
        let job = Job(ManuallyDrop::new(universe));
        ensure!(
            threading >= Threading::Serialized,
            "this MPI was built without support for threads"
        );
        Ok(Some(job))
    }

    pub fn team(&self) -> Team {
        let world = self.0.world();
        Team::new(Arc::new(World { rank: world.rank() as usize, size: world.size() as usize }))
    }

    /// Waits for the others.
    pub fn leave(self) {
        self.0.world().barrier();
        drop(ManuallyDrop::into_inner(self.0));
    }
}

#[derive(Debug)]
struct World {
    rank: usize,
    size: usize,
}

impl Link for World {
    fn rank(&self) -> usize {
        self.rank
    }

    fn size(&self) -> usize {
        self.size
    }

    fn sum(&self, values: &mut [f32]) {
        let own = values.to_vec();
        SimpleCommunicator::world().all_reduce_into(&own[..], values, SystemOperation::sum());
    }

    fn gather(&self, own: &[u8]) -> Vec<Vec<u8>> {
        let (world, mut lengths) = (SimpleCommunicator::world(), vec![0_u64; self.size]);
        world.all_gather_into(&(own.len() as u64), &mut lengths[..]);
        let count = |bytes: u64| Count::try_from(bytes).expect("a message is under 2 GiB");
        let starts =
            lengths.iter().scan(0, |end, length| Some(std::mem::replace(end, *end + length)));
        let starts = Vec::from_iter(starts.map(count));
        let mut all = vec![0_u8; count(lengths.iter().sum()) as usize];
        let counts = Vec::from_iter(lengths.into_iter().map(count));
        let mut parts = PartitionMut::new(&mut all[..], &counts[..], &starts[..]);
        world.all_gather_varcount_into(own, &mut parts);
        let part = |(&start, &count)| all[start as usize..][..count as usize].to_vec();
        starts.iter().zip(&counts).map(part).collect()
    }
}
