//! From the library's errors to Python's exceptions. Making one takes no GIL.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::{Error, ErrorKind, Remedy};

pyo3::import_exception!(puzzlebase, SearchTimeout);

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;

    /// Says which board of many the error is about.
    fn or_raise_about(self, index: usize) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception("", &error))
    }

    fn or_raise_about(self, index: usize) -> PyResult<T> {
        self.map_err(|error| exception(&format!("board {index}: "), &error))
    }
}

fn exception(place: &str, error: &Error) -> PyErr {
    if error.kind() == ErrorKind::Stopped {
        return SearchTimeout::new_err((format!("{place}{error}"), error.lower_bound()));
    }
    let advice = match error.remedy() {
        Some(Remedy::Size) => " (size=...)",
        Some(Remedy::Search) => ": pass search=True",
        Some(Remedy::SearchOrQuick) => ": pass search=True, or quick=True",
        _ => "",
    };
    PyValueError::new_err(format!("{place}{error}{advice}"))
}

pub fn bad_board(index: usize, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("board {index}: {cause}"))
}

/// The message of a `ValueError`. Any other exception is passed on.
pub fn cause_of(py: Python, error: PyErr) -> PyResult<String> {
    match error.is_instance_of::<PyValueError>(py) {
        true => Ok(error.value(py).to_string()),
        false => Err(error),
    }
}
