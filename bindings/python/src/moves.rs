//! From moves as Python values to text for the library's reader.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};
use tables::Shape;

use crate::convert::{Argument, MOST_TEXT_BYTES};

/// One more than the reader takes, so that it refuses a list that has no end.
const MOST_MOVES: usize = 1_000_001;

/// Text as it is, a list item by item, and None as the claim that `solve` makes with it.
pub fn moves_text(moves: &Argument, shape: Shape) -> PyResult<String> {
    if moves.is_none() {
        return Ok("unsolvable".into());
    } else if moves.is_instance_of::<PyString>() {
        return Ok(moves.to_string());
    }
    let items =
        moves.try_iter().map_err(|_| PyValueError::new_err("moves must be text or a list"))?;
    // Bytes are tiles, and `b"ud"` would be 117 and 100.
    let is_letter = |byte: usize| byte >= shape.cells().max(b' '.into());
    let (mut text, are_bytes) = (String::new(), is_bytes(moves));
    for item in items.take(MOST_MOVES) {
        let item = item?;
        if is_bytes(&item) || are_bytes && item.extract().is_ok_and(is_letter) {
            let cause = "moves in bytes must be the numbers of tiles: decode text first";
            return Err(PyValueError::new_err(cause));
        }
        text.extend([&item.str()?.to_string_lossy(), " "]);
        if text.len() > MOST_TEXT_BYTES {
            return Err(PyValueError::new_err("this is too large for a list of moves"));
        }
    }
    Ok(text)
}

fn is_bytes(value: &Argument) -> bool {
    value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>()
}
