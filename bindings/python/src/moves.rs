//! From moves as Python values to text for the library's reader.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyList, PyMemoryView, PyString};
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
    let items = moves.try_iter().ok().filter(|_| !is_dict(moves));
    let items = items.ok_or_else(|| PyValueError::new_err("moves must be text or a list"))?;
    // Bytes are tiles, and `b"ud"` would be 117 and 100.
    let is_letter = |byte: usize| byte >= shape.cells().max(b' '.into());
    let (mut text, are_bytes) = (String::new(), is_bytes(moves));
    for (item, number) in items.zip(1..=MOST_MOVES) {
        let item = item?;
        if item.is_none() || is_dict(&item) {
            let kind = if item.is_none() { "None" } else { "a dict" };
            let cause = format!("move {number} is {kind}: each is text or a tile's number");
            return Err(PyValueError::new_err(cause));
        }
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

/// A model's reply is one text. A list is never joined into one, since it may hold the prompt too.
pub fn reply_text(reply: &Argument, shape: Shape) -> PyResult<String> {
    let is_list = !reply.is_instance_of::<PyString>() && !is_bytes(reply) && !is_dict(reply);
    let Some(items) = reply.try_iter().ok().filter(|_| is_list) else {
        return moves_text(reply, shape);
    };
    let items: Vec<Argument> = items.take(MOST_MOVES).collect::<PyResult<_>>()?;
    let is_move = |item: &Argument| item.to_string().chars().all(char::is_alphanumeric);
    match &items[..] {
        [text] if text.is_instance_of::<PyString>() => Ok(text.to_string()),
        _ if items.iter().all(is_move) => {
            moves_text(PyList::new(reply.py(), items)?.as_any(), shape)
        }
        _ => Err(PyValueError::new_err(
            "extract takes one reply as text: pass the last message's content",
        )),
    }
}

fn is_dict(value: &Argument) -> bool {
    value.is_instance_of::<PyDict>()
}

fn is_bytes(value: &Argument) -> bool {
    value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>()
}
