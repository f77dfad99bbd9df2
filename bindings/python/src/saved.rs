//! Opens the saved table that a call names, and keeps it open for the next call.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tables::custom::Table;

use crate::convert::Argument;
use crate::errors::OrRaise;

/// Each holds its file's bytes, and the blocks that it has decoded.
const MOST_OPEN: usize = 4;

#[derive(PartialEq)]
enum Source {
    /// With its length and its last change, so that a file which was made anew is read anew.
    File(PathBuf, u64, Option<SystemTime>),
    /// The address of bytes that cannot change. Nothing else gets it while the table holds them.
    Bytes(usize),
}

/// The newest first. It is locked only with the GIL held, and never while Python code runs.
static OPEN: Mutex<Vec<(Source, Table)>> = Mutex::new(Vec::new());

/// `table` is a path, or a file's bytes.
pub fn open(table: &Argument) -> PyResult<Table> {
    if let Ok(bytes) = table.extract::<PyBackedBytes>() {
        let source = Source::Bytes(bytes.as_ptr().addr());
        return kept_or(source, || Table::from_bytes(bytes).or_raise());
    }
    let path: PathBuf = table
        .extract()
        .map_err(|_| PyValueError::new_err("table must be a saved table's path, or its bytes"))?;
    // With a number, OSError picks its subclass, such as FileNotFoundError.
    let named = |error: std::io::Error| {
        PyOSError::new_err((
            error.raw_os_error(),
            error.kind().to_string(),
            path.clone().into_os_string(),
        ))
    };
    let file = fs::metadata(&path).map_err(named)?;
    if !file.is_file() {
        return Err(PyValueError::new_err(format!("{} is not a file", path.display())));
    }
    let source =
        Source::File(path.canonicalize().map_err(named)?, file.len(), file.modified().ok());
    kept_or(source, || Table::from_bytes(fs::read(&path).map_err(named)?).or_raise())
}

fn kept_or(source: Source, read: impl FnOnce() -> PyResult<Table>) -> PyResult<Table> {
    let lock = || OPEN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some((_, table)) = lock().iter().find(|(known, _)| *known == source) {
        return Ok(table.clone());
    }
    let table = read()?;
    let mut open = lock();
    open.truncate(MOST_OPEN - 1);
    open.insert(0, (source, table.clone()));
    Ok(table)
}
