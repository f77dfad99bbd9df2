//! Gets other threads out of our calls before Python exits.
//!
//! Python before 3.14 ends a daemon thread at exit by unwinding it, wherever it next takes the GIL.
//! That may be in Python code or NumPy, under a call of ours, and it crashes the process: our frames
//! catch what unwinds, to make an exception of a panic. So when Python is about to exit, every call
//! on another thread raises `SystemExit`, which ends a thread quietly, and the exit waits for that.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// A caller's own function may never return, and a forked child counts its parent's calls.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

static CALLS: AtomicUsize = AtomicUsize::new(0);
static IS_EXITING: AtomicBool = AtomicBool::new(false);
thread_local!(static RUNS_THE_EXIT: Cell<bool> = const { Cell::new(false) });

/// Every function holds one while it runs.
pub struct Call(());

impl Call {
    pub fn begin() -> PyResult<Self> {
        CALLS.fetch_add(1, SeqCst);
        let call = Self(());
        unless_exiting().map(|()| call)
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        CALLS.fetch_sub(1, SeqCst);
    }
}

pub fn unless_exiting() -> PyResult<()> {
    if IS_EXITING.load(SeqCst) && !RUNS_THE_EXIT.get() {
        return Err(PySystemExit::new_err(()));
    }
    Ok(())
}

/// For `atexit`.
#[pyfunction]
pub fn end_other_calls(py: Python) {
    RUNS_THE_EXIT.set(true);
    IS_EXITING.store(true, SeqCst);
    let start = Instant::now();
    while CALLS.load(SeqCst) > 0 && start.elapsed() < LONGEST_WAIT {
        py.detach(|| std::thread::sleep(Duration::from_millis(1)));
    }
}
