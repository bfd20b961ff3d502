//! The `--threads` option.

use std::thread;

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// Cores to use [default: all]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.shared_by(1)
    }

    /// For each of some processes that run on the same cores.
    pub fn shared_by(self, processes: usize) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(|| (cores() / processes).max(1), usize::from)
    }
}
