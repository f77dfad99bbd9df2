//! From Python values to what the library reads.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMemoryView, PySequence, PyString};

pub type Argument<'py> = Bound<'py, PyAny>;

/// More than any board that is worth refusing by its size.
const MOST_ITEMS: usize = 4000;
/// Cells, in rows, in a list of one board.
const MOST_DEPTH: usize = 3;
/// Room for a path of a million small boards.
pub const MOST_TEXT_BYTES: usize = 1 << 27;

pub fn whole<T: TryFrom<u64>>(value: &Argument, name: &str) -> PyResult<T> {
    let number = value.extract::<u64>().ok().and_then(|number| number.try_into().ok());
    let bits = 8 * size_of::<T>();
    number.ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be a whole number from 0 to 2**{bits} - 1"))
    })
}

/// A board or a goal, as a caller gave it.
pub enum Given {
    Text(String),
    /// By rows. A flat list is one row.
    Numbers(Vec<Vec<i64>>),
}

impl Given {
    /// Numbers go as they are, with None as 0. A list that holds text is spelled out for the reader.
    pub fn of(value: &Argument) -> PyResult<Self> {
        if let Ok(text) = value.cast::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into_owned()));
        }
        let mut grid = Grid::default();
        let Item::Rows = grid.add(value, 0)? else {
            return Err(refusal(value, "board: give text, a list, a tuple or an array"));
        };
        let numbers = grid.rows.iter().map(|row| row.iter().map(Cell::number).collect()).collect();
        Ok(match numbers {
            Some(numbers) => Self::Numbers(numbers),
            None => Self::Text(grid.spelled()),
        })
    }
}

enum Cell {
    Number(i64),
    Text(String),
}

impl Cell {
    fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    fn spelled(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("'{text}'"),
        }
    }
}

enum Item {
    Cell(Cell),
    /// A list, whose rows have been added.
    Rows,
    Other,
}

/// The innermost lists of a nested one.
#[derive(Default)]
struct Grid {
    rows: Vec<Vec<Cell>>,
    items: usize,
    text_bytes: usize,
}

impl Grid {
    fn add(&mut self, value: &Argument, depth: usize) -> PyResult<Item> {
        self.items += 1;
        if self.items > MOST_ITEMS || depth > MOST_DEPTH || self.text_bytes > MOST_TEXT_BYTES {
            return Err(too_large());
        }
        if let Some(number) = number_of(value) {
            Ok(Item::Cell(Cell::Number(number)))
        } else if let Ok(text) = value.cast::<PyString>() {
            let text = text.to_string_lossy().into_owned();
            self.text_bytes += text.len();
            Ok(Item::Cell(Cell::Text(text)))
        } else if value.cast::<PySequence>().is_ok() && !value.is_instance_of::<PyBytes>() {
            self.add_list(value, depth).map(|()| Item::Rows)
        } else if value.hasattr("tolist")? {
            if value.getattr("size").and_then(|size| size.gt(MOST_ITEMS)).unwrap_or(false) {
                return Err(too_large());
            }
            // A NumPy integer becomes a plain one, which is no further item.
            self.items -= usize::from(value.hasattr("__index__")?);
            self.add(&value.call_method0("tolist")?, depth)
        } else {
            Ok(Item::Other)
        }
    }

    fn add_list(&mut self, list: &Argument, depth: usize) -> PyResult<()> {
        let (mut row, mut has_rows) = (Vec::new(), false);
        for item in list.try_iter()? {
            let item = item?;
            match self.add(&item, depth + 1)? {
                Item::Cell(cell) => row.push(cell),
                Item::Rows => has_rows = true,
                Item::Other => return Err(refusal(&item, "cell")),
            }
        }
        match (row.is_empty(), has_rows) {
            (true, false) => Err(PyValueError::new_err("an empty list is not a board or a row")),
            (false, true) => Err(PyValueError::new_err("a board holds cells or rows, not both")),
            (true, true) => Ok(()),
            (false, false) => {
                self.rows.push(row);
                Ok(())
            }
        }
    }

    fn spelled(&self) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        list(self.rows.iter().map(|row| list(row.iter().map(Cell::spelled).collect())).collect())
    }
}

fn refusal(value: &Argument, wanted: &str) -> PyErr {
    match value.repr() {
        Ok(shown) => PyValueError::new_err(format!("{:.40} is not a {wanted}", shown.to_string())),
        Err(error) => error,
    }
}

fn too_large() -> PyErr {
    PyValueError::new_err("this is too large or too deep for a board: the largest is 50x50")
}

fn number_of(value: &Argument) -> Option<i64> {
    if value.is_none() {
        return Some(0);
    }
    if let Ok(float) = value.cast::<PyFloat>() {
        let number = float.value() as i64;
        return (number as f64 == float.value()).then_some(number);
    }
    let is_integer = value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>();
    is_integer.then(|| value.extract().ok()).flatten()
}

pub fn is_list_or_array(value: &Argument) -> PyResult<bool> {
    Ok(value.cast::<PySequence>().is_ok() || value.hasattr("__array__")?)
}

/// Many boards as a list or a NumPy array, whatever held them.
pub fn listed<'py>(boards: Argument<'py>, name: &str) -> PyResult<Argument<'py>> {
    let py = boards.py();
    if boards.is_instance_of::<PyString>() {
        Err(PyValueError::new_err(format!("{name} must be a list of boards, not text")))
    } else if boards.is_instance_of::<PyList>() {
        Ok(boards)
    } else if boards.hasattr("__array__")? || boards.is_instance_of::<PyMemoryView>() {
        py.import("numpy")?.call_method1("asarray", (boards,))
    } else if boards.try_iter().is_ok() {
        py.get_type::<PyList>().call1((boards,))
    } else {
        Err(refusal(&boards, "list of boards"))
    }
}
