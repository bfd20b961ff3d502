//! Work on many threads whose results are taken in order, so that the threads change no outcome.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

/// Gives `take` each job's result in the jobs' order, until it breaks or something fails. Jobs that
/// are under way by then are finished and dropped.
pub(crate) fn in_order<Job, Done: Send, E: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<Done, E> + Sync,
    mut take: impl FnMut(Done) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs.enumerate());
    let next_job = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        // Without a buffer, a worker learns at once that no more is wanted.
        let (sender, results) = crossbeam_channel::bounded(0);
        for _ in 0..threads.max(1) {
            let (sender, next_job, work) = (sender.clone(), &next_job, &work);
            scope.spawn(move || {
                while let Some((number, job)) = next_job()
                    && sender.send((number, work(job))).is_ok()
                {}
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, done) in results {
            early.insert(number, done?);
            while let Some(done) = early.remove(&due) {
                due += 1;
                if take(done)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}
