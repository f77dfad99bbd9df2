//! From Python values to the library's, by way of its one reader.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PySequence, PyString};
use tables::Error;

use crate::errors::OrRaise;

pub type Argument<'py> = Bound<'py, PyAny>;

/// More than any board that is worth refusing by its size.
const MOST_ITEMS: usize = 4000;
/// Cells, in rows, in a list of one board.
const MOST_DEPTH: usize = 3;
const LARGEST_DIGIT: i64 = 9;
/// Room for a path of a million small boards.
pub const MOST_TEXT_BYTES: usize = 1 << 27;

pub fn whole<T: TryFrom<u64>>(value: &Argument, name: &str) -> PyResult<T> {
    let number = value.extract::<u64>().ok().and_then(|number| number.try_into().ok());
    let bits = 8 * size_of::<T>();
    number.ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be a whole number from 0 to 2**{bits} - 1"))
    })
}

/// Gives `parse` the text of a board or a goal, which may be a list, a tuple or an array.
pub fn read<T>(value: &Argument, parse: impl FnOnce(&str) -> Result<T, Error>) -> PyResult<T> {
    if let Ok(text) = value.cast::<PyString>() {
        return parse(&text.to_string_lossy()).or_raise();
    }
    let mut list = ListText::default();
    list.add(value, 0)?;
    let parsed = parse(&list.text).or_raise()?;
    // As text, `[12, 30]` is two rows of digits. As numbers, it is not.
    let largest = LARGEST_DIGIT.max(list.items as i64);
    match list.numbers.iter().find(|number| !(-1..=largest).contains(number)) {
        Some(number) => Err(PyValueError::new_err(format!("{number} is not a tile"))),
        None => Ok(parsed),
    }
}

pub fn is_list_or_array(value: &Argument) -> PyResult<bool> {
    Ok(value.cast::<PySequence>().is_ok() || value.hasattr("__array__")?)
}

/// Many boards as something that has a length and an order, whatever iterable held them.
pub fn listed<'py>(boards: Argument<'py>, name: &str) -> PyResult<Argument<'py>> {
    if boards.is_instance_of::<PyString>() {
        return Err(PyValueError::new_err(format!("{name} must be a list of boards, not text")));
    }
    match !is_list_or_array(&boards)? && boards.hasattr("__iter__")? {
        true => boards.py().get_type::<PyList>().call1((boards,)),
        false => Ok(boards),
    }
}

/// Nested sequences, written as a list.
#[derive(Default)]
struct ListText {
    text: String,
    items: usize,
    numbers: Vec<i64>,
}

impl ListText {
    fn add(&mut self, value: &Argument, depth: usize) -> PyResult<()> {
        self.items += 1;
        if self.items > MOST_ITEMS || depth > MOST_DEPTH || self.text.len() > MOST_TEXT_BYTES {
            return Err(too_large());
        }
        let is_cell = depth > 0;
        if is_cell && value.is_none() {
            self.text += "None";
        } else if let Ok(text) = value.cast::<PyString>() {
            self.text += &format!("'{}'", text.to_string_lossy());
        } else if let Some(number) = number_of(value).filter(|_| is_cell) {
            self.numbers.push(number);
            self.text += &number.to_string();
        } else if let Ok(items) = value.cast::<PySequence>()
            && !value.is_instance_of::<PyBytes>()
        {
            if items.is_empty()? {
                return Err(PyValueError::new_err("an empty list is not a board or a row"));
            }
            self.text.push('[');
            for item in items.try_iter()? {
                self.add(&item?, depth + 1)?;
                self.text.push(',');
            }
            self.text.push(']');
        } else if value.hasattr("tolist")? {
            if value.getattr("size").and_then(|size| size.gt(MOST_ITEMS)).unwrap_or(false) {
                return Err(too_large());
            }
            self.add(&value.call_method0("tolist")?, depth)?;
        } else {
            let (shown, wanted) =
                (value.repr()?.to_string(), if is_cell { "cell" } else { "board" });
            let advice = if is_cell { "" } else { ": give text, a list, a tuple or an array" };
            return Err(PyValueError::new_err(format!("{shown:.40} is not a {wanted}{advice}")));
        }
        Ok(())
    }
}

fn too_large() -> PyErr {
    PyValueError::new_err("this is too large or too deep for a board: the largest is 50x50")
}

fn number_of(value: &Argument) -> Option<i64> {
    if let Ok(float) = value.cast::<PyFloat>() {
        let number = float.value() as i64;
        return (number as f64 == float.value()).then_some(number);
    }
    let is_integer = value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>();
    is_integer.then(|| value.extract().ok()).flatten()
}
