//! Turns bad arguments and typed errors into ordinary exceptions.

use std::{error::Error, io, iter, ops::RangeInclusive};

use pyo3::{
    exceptions::{PyRuntimeError, PyValueError},
    prelude::*,
};
use rayon::{ThreadPool, ThreadPoolBuilder};

const MOST_THREADS: i64 = 1024;

/// A `ValueError` that tells every cause, or an `OSError` where a file is one of them.
pub fn refused(error: impl Error + 'static) -> PyErr {
    let causes = || iter::successors(Some(&error as &dyn Error), |&it| it.source());
    let message = Vec::from_iter(causes().map(ToString::to_string)).join(": ");
    match causes().find_map(|cause| cause.downcast_ref::<io::Error>()) {
        Some(cause) => io::Error::new(cause.kind(), message).into(),
        None => PyValueError::new_err(message),
    }
}

/// For what no argument is to blame for.
pub fn failed(error: impl Error) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}

pub fn within(name: &str, value: i64, range: RangeInclusive<i64>) -> PyResult<u32> {
    let (least, most) = (range.start(), range.end());
    let fitting = u32::try_from(value).ok().filter(|_| range.contains(&value));
    fitting.ok_or_else(|| {
        PyValueError::new_err(format!("{name} is {value}, not from {least} to {most}"))
    })
}

/// One thread for each core, unless a number is given. A forked child could not use a global pool.
pub fn pool(threads: Option<i64>) -> PyResult<ThreadPool> {
    let threads = threads.map_or(Ok(0), |count| within("threads", count, 1..=MOST_THREADS))?;
    ThreadPoolBuilder::new().num_threads(threads as usize).build().map_err(failed)
}
