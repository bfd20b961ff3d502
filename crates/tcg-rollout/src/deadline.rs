use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// When long work must stop: at a time, or as soon as any clone is interrupted.
/// The default has no time limit.
#[derive(Clone, Debug, Default)]
pub struct Deadline {
    at: Option<Instant>,
    interrupted: Arc<AtomicBool>,
}

impl Deadline {
    /// A clone that also passes after `time` from now.
    pub fn within(&self, time: Duration) -> Self {
        let at = self.at.into_iter().chain(Instant::now().checked_add(time)).min();
        Deadline { at, interrupted: self.interrupted.clone() }
    }

    /// A clone that passes once this share, from 0 to 1, of the time left is used.
    pub fn share(&self, share: f64) -> Self {
        self.within(self.left().map_or(Duration::MAX, |left| left.mul_f64(share)))
    }

    /// The time left, if there is a limit.
    pub fn left(&self) -> Option<Duration> {
        self.at.map(|at| at.saturating_duration_since(Instant::now()))
    }

    /// Whether work must stop now.
    pub fn has_passed(&self) -> bool {
        self.is_interrupted() || self.left() == Some(Duration::ZERO)
    }

    /// Makes this deadline, and all that share its origin, pass at once.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    /// Whether [`Deadline::interrupt`] was called.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}
