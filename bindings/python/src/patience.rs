//! Long calls: they run without the GIL, answer Ctrl-C, and ask for their memory first.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyMemoryError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;
use tables::Error;

use crate::errors::OrRaise;
use crate::exit::unless_exiting;

/// Taking the GIL from a busy thread costs 5 ms, so this keeps the loss under a tenth.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
const ITEMS_AT_ONCE: usize = 1 << 16;

thread_local! {
    static IS_MAIN: Cell<bool> = const { Cell::new(false) };
    static LAST_CHECK: Cell<Instant> = Cell::new(Instant::now());
    /// What a signal's handler raised, until the library has given up its work.
    static INTERRUPT: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Does the work without the GIL. It must not attach to Python, but for [`check_signals`].
pub fn without_gil<T: Send>(py: Python, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    // Asked each time, since a fork makes another thread the main one.
    IS_MAIN.set(is_main_thread(py)?);
    let result = py.detach(work);
    // A stopped search may have fallen back on a quick answer, which is no longer wanted.
    INTERRUPT.take().map_or(result, Err)
}

fn is_main_thread(py: Python) -> PyResult<bool> {
    static MAIN_THREAD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static GET_IDENT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let main = MAIN_THREAD.import(py, "threading", "main_thread")?.call0()?;
    let own = GET_IDENT.import(py, "threading", "get_ident")?.call0()?;
    main.getattr(intern!(py, "ident"))?.eq(own)
}

/// Runs Python's signal handlers now and then, from within [`without_gil`]. Only the main thread
/// has any, and the interpreter cannot exit under it.
pub fn check_signals() -> PyResult<()> {
    unless_exiting()?;
    if let Some(interrupt) = INTERRUPT.take() {
        return Err(interrupt);
    } else if !IS_MAIN.get() || LAST_CHECK.get().elapsed() < BETWEEN_CHECKS {
        return Ok(());
    }
    LAST_CHECK.set(Instant::now());
    Python::attach(|py| py.check_signals())
}

/// [`check_signals`], for a loop that holds the GIL.
pub fn check_signals_now(py: Python) -> PyResult<()> {
    unless_exiting()?;
    py.check_signals()
}

/// [`check_signals`], as a watcher for the library.
pub fn unless_interrupted() -> ControlFlow<()> {
    match check_signals() {
        Ok(()) => ControlFlow::Continue(()),
        Err(interrupt) => {
            INTERRUPT.set(Some(interrupt));
            ControlFlow::Break(())
        }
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

/// The library's lazy items, with a check for signals after each.
pub fn interruptible<T>(
    items: impl Iterator<Item = Result<T, Error>>,
) -> impl Iterator<Item = PyResult<T>> {
    items.map(|item| item.or_raise().and_then(|item| check_signals().map(|()| item)))
}

/// Makes the items in batches without the GIL, and lists them.
pub fn gather<'py, T: Send, P: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl Iterator<Item = Result<T, Error>> + Send,
    to_python: impl Fn(T) -> PyResult<P>,
) -> PyResult<Bound<'py, PyList>> {
    let (list, mut items) = (PyList::empty(py), interruptible(items));
    loop {
        let batch: Vec<T> = without_gil(py, || items.by_ref().take(ITEMS_AT_ONCE).collect())?;
        if batch.is_empty() {
            return Ok(list);
        }
        batch.into_iter().try_for_each(|item| list.append(to_python(item)?))?;
    }
}
