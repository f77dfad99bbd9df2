//! Long calls: they run without the GIL, answer Ctrl-C, and ask for their memory first.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyList;
use tables::Error;
use tables::slide::Limits;

use crate::errors::OrRaise;

/// Taking the GIL from a busy thread costs 5 ms, so this keeps the loss under a tenth.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
const ITEMS_AT_ONCE: usize = 1 << 16;

thread_local!(static LAST_CHECK: Cell<Instant> = Cell::new(Instant::now()));

/// Runs Python's signal handlers now and then. It may be called often, and without the GIL.
pub fn check_signals() -> PyResult<()> {
    if LAST_CHECK.get().elapsed() < BETWEEN_CHECKS {
        return Ok(());
    }
    LAST_CHECK.set(Instant::now());
    Python::attach(|py| py.check_signals())
}

pub fn duration(seconds: f64) -> PyResult<Duration> {
    match seconds {
        0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(PyValueError::new_err("timeout must be a number of seconds, 0 or more")),
    }
}

pub fn search_limits(timeout: Option<Duration>) -> Limits {
    let limits = Limits::new().watch(|_| match check_signals() {
        Ok(()) => ControlFlow::Continue(()),
        Err(interrupt) => {
            Python::attach(|py| interrupt.restore(py));
            ControlFlow::Break(())
        }
    });
    match timeout {
        Some(timeout) => limits.timeout(timeout),
        None => limits,
    }
}

/// An empty vector with room for `count` items, where `with_capacity` would abort.
pub fn room_for<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| {
        let gigabytes = count as f64 * size_of::<T>() as f64 / 1e9;
        PyMemoryError::new_err(format!("this needs about {gigabytes:.1} GB of memory"))
    })?;
    Ok(items)
}

/// Makes the items in batches without the GIL, and lists them.
pub fn gather<'py, T: Send, P: IntoPyObject<'py>>(
    py: Python<'py>,
    mut items: impl Iterator<Item = Result<T, Error>> + Send,
    to_python: impl Fn(T) -> PyResult<P>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    loop {
        let batch = items.by_ref().take(ITEMS_AT_ONCE);
        let checked = batch.map(|item| item.or_raise().and_then(|i| check_signals().map(|()| i)));
        let batch: Vec<T> = py.detach(|| checked.collect::<PyResult<_>>())?;
        if batch.is_empty() {
            return Ok(list);
        }
        batch.into_iter().try_for_each(|item| list.append(to_python(item)?))?;
    }
}
