//! A long run's memory. It has a process to itself, so that no other test's is counted.
#![cfg(target_os = "linux")]

mod support;

use std::{fs, sync::Mutex};

use tcg_learn::{Event, train};

fn resident_pages() -> f64 {
    fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_leagues_memory_after_200_iterations_is_within_a_tenth_of_that_after_20() {
    let (folder, sizes) = (tempfile::tempdir().unwrap(), Mutex::new(Vec::new()));
    // The pool is full after 16 iterations, and takes a new snapshot in each of the rest.
    let recipe =
        "base = 'bench'\nleague = { opponents = 'league', snapshots = 16, snapshot_every = 1 }";
    let request = support::request(folder.path(), recipe, u64::MAX);
    let observe = |event: &Event| {
        if let Event::Update { iteration: iteration @ (20 | 200), .. } = *event {
            sizes.lock().unwrap().push(resident_pages());
            if iteration == 200 {
                request.deadline.interrupt();
            }
        }
    };
    train(&support::task(), &request, &observe).unwrap();
    let sizes = sizes.into_inner().unwrap();
    assert!(sizes[1] < 1.1 * sizes[0], "{sizes:?}");
}
