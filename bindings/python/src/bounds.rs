//! Bounds on the distance, for one board or for many.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;
use tables::Answers;

use crate::arrays;
use crate::batch::Batch;
use crate::choice::{Choice, Rules};
use crate::convert::{Argument, listed};
use crate::exit::Call;

/// Proven bounds (at_least, at_most) on a board's distance, or None if it is unsolvable. For many
/// boards, as `distances` takes them, it gives an array of shape (n, 2), with -1 if unsolvable.
///
/// It is quick at every size, and more `effort` (1 to 9) narrows the bounds. With `search` they
/// meet, unless the `timeout` comes first.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, effort=None, search=false, timeout=None, metric=None, table=None))]
pub fn bounds<'py>(
    board: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    effort: Option<Argument>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Argument<'py>> {
    let _call = Call::begin()?;
    let allowed = |choice: Choice| choice.with_search(search, timeout)?.with_quick(true, effort);
    let rules = Rules { goal, metric, table };
    // Only an array's shape can shape some goals, so their errors must wait.
    let choice = Choice::new(size, rules.clone());
    let is_text = board.is_instance_of::<PyString>();
    let board = if is_text { board } else { listed(board, "board")? };
    if !is_text
        && is_many(&board, choice.as_ref().unwrap_or(&Choice::new(size, Rules::default())?))?
    {
        let (batch, choice) = Batch::new(board, size, rules)?;
        return Ok(arrays::bounds(&batch, &allowed(choice)?)?.into_any());
    }
    let bounds = allowed(choice?)?.ask(&board, Answers::bounds)?;
    bounds.map(|bounds| (bounds.at_least(), bounds.at_most())).into_bound_py_any(board.py())
}

/// Many boards never read as one, since they have many blanks. A list of one board is many.
fn is_many(list: &Argument, choice: &Choice) -> PyResult<bool> {
    let is_board = |value: &Argument| choice.board(value).is_ok();
    // One bad board should get its own error, and so should a bad board among good ones. The rows
    // of one board do not all have a blank.
    let starts_with_boards = || {
        let first: Vec<_> = list.try_iter().into_iter().flatten().take(2).flatten().collect();
        let has_blank = |item: &Argument| item.contains(0).unwrap_or(false);
        first.iter().any(is_board) || first.iter().all(has_blank)
    };
    Ok(list.len().is_ok_and(|length| length < 2 || !is_board(list) && starts_with_boards()))
}
