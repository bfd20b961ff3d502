use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result};

/// A game takes a few megabytes.
const ROOM: usize = 32;

/// Open games by number. The one that has gone longest without use makes room for a new one.
pub(crate) struct Shelf<T>(Mutex<Kept<T>>);

struct Kept<T> {
    added: u64,
    items: VecDeque<(u64, Arc<Mutex<T>>)>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Shelf<T> {
    pub fn new() -> Self {
        Shelf(Mutex::new(Kept { added: 0, items: VecDeque::new() }))
    }

    pub fn add(&self, item: T) -> u64 {
        let kept = &mut *lock(&self.0);
        kept.added += 1;
        kept.items.push_front((kept.added, Arc::new(Mutex::new(item))));
        kept.items.truncate(ROOM);
        kept.added
    }

    /// Only this item is locked meanwhile, so one game's thinking holds up no other.
    pub fn with<R>(&self, id: u64, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        let item = {
            let items = &mut lock(&self.0).items;
            let found =
                items.iter().position(|(own, _)| *own == id).and_then(|at| items.remove(at));
            let found =
                found.ok_or_else(|| Error::NotFound("that game is no longer open".into()))?;
            items.push_front(found.clone());
            found.1
        };
        work(&mut lock(&item))
    }
}
