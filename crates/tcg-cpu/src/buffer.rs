//! Memory for matrices: aligned to cache lines, and used again while it is still in the cache.

use std::{
    cell::RefCell,
    mem,
    ops::{Deref, DerefMut},
};

/// The floats in a cache line.
const LINE: usize = 16;

thread_local! {
    /// Freed memory, by the logarithm of its size.
    static SPARE: RefCell<[Vec<Vec<f32>>; usize::BITS as usize]> =
        const { RefCell::new([const { Vec::new() }; _]) };
}

pub(crate) struct Buffer {
    memory: Vec<f32>,
    start: usize,
    len: usize,
    is_lent: bool,
}

impl Buffer {
    /// Holds whatever its last user left there. It must be dropped on this thread.
    pub fn stale(len: usize) -> Self {
        let size = (len + LINE).next_power_of_two();
        let spare = SPARE.with_borrow_mut(|spare| spare[size.ilog2() as usize].pop());
        Buffer::within(spare.unwrap_or_else(|| vec![0.0; size]), len, true)
    }

    pub fn zeros(len: usize) -> Self {
        let mut buffer = Buffer::stale(len);
        buffer.fill(0.0);
        buffer
    }

    pub fn copy_of(values: &[f32]) -> Self {
        let mut buffer = Buffer::stale(values.len());
        buffer.copy_from_slice(values);
        buffer
    }

    /// One that threads may share.
    pub fn lasting(len: usize) -> Self {
        Buffer::within(vec![0.0; len + LINE], len, false)
    }

    fn within(memory: Vec<f32>, len: usize, is_lent: bool) -> Self {
        let start = (memory.as_ptr().addr() / size_of::<f32>()).wrapping_neg() % LINE;
        Buffer { memory, start, len, is_lent }
    }
}

impl Clone for Buffer {
    fn clone(&self) -> Self {
        Buffer::copy_of(self)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.is_lent {
            let memory = mem::take(&mut self.memory);
            SPARE.with_borrow_mut(|spare| spare[memory.len().ilog2() as usize].push(memory));
        }
    }
}

impl Deref for Buffer {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.memory[self.start..][..self.len]
    }
}

impl DerefMut for Buffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.memory[self.start..][..self.len]
    }
}
