//! From Python values to the library's, by way of its one reader.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PySequence, PyString};
use tables::any::{Board, Puzzle, Table};
use tables::slide::{Goal, Size};
use tables::{Error, ErrorKind};

pub type Argument<'py> = Bound<'py, PyAny>;

/// More than any board that is worth refusing by its size.
const MOST_ITEMS: usize = 400;

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| PyValueError::new_err(error.to_string()))
    }
}

pub fn unless_unsolvable<T>(answer: Result<T, Error>) -> PyResult<Option<T>> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok(None),
        answer => answer.map(Some).or_raise(),
    }
}

pub fn whole<T: TryFrom<u64>>(value: &Argument, name: &str) -> PyResult<T> {
    let number = value.extract::<u64>().ok().and_then(|number| number.try_into().ok());
    let bits = 8 * size_of::<T>();
    number.ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be a whole number from 0 to 2**{bits} - 1"))
    })
}

pub fn board_and_table(
    board: &Argument,
    goal: Option<Argument>,
    size: Option<&str>,
) -> PyResult<(Board, Table)> {
    let size = size.map(str::parse).transpose().or_raise()?;
    let goal = goal_of(goal, size)?;
    let board = read(board, |text| Board::parse(text, size.or(goal.size())))?;
    Ok((board, Table::new(board.puzzle(), goal).or_raise()?))
}

/// The puzzle defaults to the goal's, and then to 3x3.
pub fn table_of(puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Table> {
    let puzzle = puzzle.map(str::parse).transpose().or_raise()?;
    let goal =
        goal_of(goal, if let Some(Puzzle::Slide(size)) = puzzle { Some(size) } else { None })?;
    Table::new(puzzle.unwrap_or(Puzzle::Slide(goal.size().unwrap_or(Size::EIGHT))), goal).or_raise()
}

pub fn goal_of(goal: Option<Argument>, size: Option<Size>) -> PyResult<Goal> {
    goal.map_or(Ok(Goal::BlankLast), |goal| read(&goal, |text| Goal::parse(text, size)))
}

fn read<T>(value: &Argument, parse: impl FnOnce(&str) -> Result<T, Error>) -> PyResult<T> {
    if let Ok(text) = value.cast::<PyString>() {
        return parse(&text.to_string_lossy()).or_raise();
    }
    let mut list = ListText::default();
    list.add(value, 0)?;
    let parsed = parse(&list.text).or_raise()?;
    // As text, `[12, 30]` is two rows of digits. As numbers, it is not.
    match list.stray_number {
        Some(number) => Err(PyValueError::new_err(format!("{number} is not a tile"))),
        None => Ok(parsed),
    }
}

/// Nested sequences, written as a list.
#[derive(Default)]
struct ListText {
    text: String,
    items: usize,
    stray_number: Option<i64>,
}

impl ListText {
    fn add(&mut self, value: &Argument, depth: usize) -> PyResult<()> {
        self.items += 1;
        if self.items > MOST_ITEMS || depth > 3 {
            return Err(PyValueError::new_err("this is too large or too deep for a board"));
        }
        let is_cell = depth > 0;
        if is_cell && value.is_none() {
            self.text += "None";
        } else if let Ok(text) = value.cast::<PyString>() {
            self.text += &format!("'{}'", text.to_string_lossy());
        } else if let Some(number) = number_of(value).filter(|_| is_cell) {
            self.stray_number =
                self.stray_number.or((!(-1..=9).contains(&number)).then_some(number));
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

fn number_of(value: &Argument) -> Option<i64> {
    if let Ok(float) = value.cast::<PyFloat>() {
        let number = float.value() as i64;
        return (number as f64 == float.value()).then_some(number);
    }
    let is_integer = value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>();
    is_integer.then(|| value.extract().ok()).flatten()
}

/// Text as it is, a list item by item, and None as the claim that `solve` makes with it.
pub fn moves_text(moves: &Argument) -> PyResult<String> {
    if moves.is_none() {
        return Ok("unsolvable".into());
    } else if moves.is_instance_of::<PyString>() {
        return Ok(moves.to_string());
    }
    let items =
        moves.try_iter().map_err(|_| PyValueError::new_err("moves must be text or a list"))?;
    // Enough for the reader to refuse it, even if it has no end.
    let words = items.take(1_000_001).map(|item| Ok(item?.str()?.to_string()));
    Ok(words.collect::<PyResult<Vec<_>>>()?.join(" "))
}
