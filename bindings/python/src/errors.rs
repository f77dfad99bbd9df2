//! From the library's errors to Python's exceptions.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::{Error, ErrorKind, Remedy};

pyo3::import_exception!(puzzlebase, SearchTimeout);

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error))
    }
}

pub fn exception(error: &Error) -> PyErr {
    if error.kind() == ErrorKind::Stopped {
        // A search that Ctrl-C stopped has left its exception pending.
        let timeout = || SearchTimeout::new_err((error.to_string(), error.lower_bound()));
        return Python::attach(PyErr::take).unwrap_or_else(timeout);
    }
    let advice = match error.remedy() {
        Some(Remedy::Size) => " (size=...)",
        Some(Remedy::Search) => ": pass search=True",
        _ => "",
    };
    PyValueError::new_err(format!("{error}{advice}"))
}

/// Says which board of many an exception of ours is about.
pub fn about_board(index: usize, error: PyErr) -> PyErr {
    Python::attach(|py| {
        let message = format!("board {index}: {}", error.value(py));
        match error.value(py).getattr("lower_bound") {
            Ok(lower_bound) => SearchTimeout::new_err((message, lower_bound.unbind())),
            _ if error.is_instance_of::<PyValueError>(py) => PyValueError::new_err(message),
            _ => error,
        }
    })
}

pub fn unless_unsolvable<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok(None),
        answer => answer.map(Some),
    }
}
