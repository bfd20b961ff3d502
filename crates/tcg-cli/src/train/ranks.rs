//! This process's place in a job that `mpirun` or `srun` started.

#[cfg(feature = "mpi")]
mod link;

use std::sync::OnceLock;
use std::{env, fs, process};

use anyhow::{Result, ensure};
use tcg_learn::Team;

static TEAM: OnceLock<Team> = OnceLock::new();

/// What this rank has of its machine.
pub struct Place {
    pub team: Team,
    /// Its number among the ranks on its machine.
    pub on_machine: usize,
    /// The ranks that run on the same cores, itself included.
    pub on_cores: usize,
}

/// Does a command's `work` as one rank of the job, which may have no other.
///
/// A rank that fails ends without taking leave of MPI, so that the launcher ends the whole job.
pub fn in_job(work: impl FnOnce(&Team) -> Result<()>) -> Result<()> {
    #[cfg(feature = "mpi")]
    let job = link::Job::join()?.inspect(|job| _ = TEAM.set(job.team()));
    let (team, launched) = (TEAM.get_or_init(Team::default), env::var("OMPI_COMM_WORLD_SIZE"));
    ensure!(
        team.size() > 1 || !launched.is_ok_and(|ranks| ranks != "1"),
        "this `tcg` cannot reach the other ranks: build it with the feature `mpi`, against the MPI \
         that starts it"
    );
    if let Err(error) = work(team) {
        if team.leads() {
            return Err(error);
        }
        // Standard output is rank 0's.
        eprintln!("error on rank {}: {error:#}", team.rank());
        process::exit(1);
    }
    #[cfg(feature = "mpi")]
    job.into_iter().for_each(link::Job::leave);
    Ok(())
}

impl Place {
    /// Every rank must ask.
    pub fn find() -> Place {
        let team = TEAM.get_or_init(Team::default).clone();
        let read = |path| fs::read_to_string(path).unwrap_or_default();
        let status = read("/proc/self/status");
        let cores = status.lines().find(|line| line.starts_with("Cpus_allowed:")).map(String::from);
        let all = team.gather((read("/proc/sys/kernel/hostname"), cores));
        let own = &all[team.rank()];
        Place {
            on_machine: all[..team.rank()].iter().filter(|other| other.0 == own.0).count(),
            on_cores: all.iter().filter(|other| *other == own).count(),
            team,
        }
    }
}
