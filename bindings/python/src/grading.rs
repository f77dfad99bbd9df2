//! Grading moves, and reviewing them one by one.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tables::slide::Notation;
use tables::{Answers, Error, ErrorKind, Grade, Position, Run, Step, extract_answer};

use crate::choice::{Choice, Rules};
use crate::convert::Argument;
use crate::errors::{OrRaise, cause_of};
use crate::exit::Call;
use crate::moves::{moves_text, reply_text};
use crate::patience::{gather, without_gil};

/// Grades moves, given as text or as a list. None claims that the board is unsolvable.
///
/// `extract` cuts the answer out of a reply that reasons first, and then None is no reply, which is
/// "invalid". With `quick`, a large board is graded without a search. `steps` fills the grade's
/// `steps` and `mistakes`. With errors="grade", moves that cannot be read get the verdict "invalid"
/// too; a bad board still raises.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank", search=false, timeout=None, quick=false, extract=false, steps=false, errors="raise", metric=None, table=None))]
pub fn check<'py>(
    board: Argument<'py>,
    moves: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
    quick: bool,
    extract: bool,
    steps: bool,
    errors: &str,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Argument<'py>> {
    let _call = Call::begin()?;
    if !["raise", "grade"].contains(&errors) {
        return Err(PyValueError::new_err("errors must be \"raise\" or \"grade\""));
    }
    let choice = Choice::new(size, Rules { goal, metric, table })?
        .with_search(search, timeout)?
        .with_quick(quick, None)?;
    let (py, board, notation) = (board.py(), choice.board(&board)?, notation.parse().or_raise()?);
    let bad_moves = |error: PyErr| match errors {
        "grade" => invalid_grade(py, &cause_of(py, error)?),
        _ => Err(error),
    };
    let text = if !extract {
        moves_text(&moves, board.shape())
    } else if moves.is_none() {
        return invalid_grade(py, "there is no reply");
    } else {
        reply_text(&moves, board.shape()).and_then(|reply| extract_answer(&reply).or_raise())
    };
    let text = match text {
        Ok(text) => text,
        Err(error) => return bad_moves(error),
    };
    let graded = choice.ask_about(py, &board, |answers, board| {
        match answers.grade_text(board, &text, notation) {
            Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(Err(error)),
            graded => graded.map(Ok),
        }
    })?;
    let grade = match graded.or_raise() {
        Ok(grade) => grade,
        Err(error) => return bad_moves(error),
    };
    let reviewed = steps.then(|| {
        review(py, &choice.setup.answers(board.shape()).or_raise()?, &board, &text, notation)
    });
    to_python(py, &grade, reviewed.transpose()?)
}

/// The steps, and the numbers of those that are mistakes.
type Review<'py> = (Bound<'py, PyTuple>, Vec<usize>);

fn review<'py>(
    py: Python<'py>,
    answers: &Answers,
    board: &Position,
    text: &str,
    notation: Notation,
) -> PyResult<Review<'py>> {
    let replay = answers.replay(board, text, notation).or_raise()?;
    let (class, mut mistakes) = (py.import("puzzlebase")?.getattr("Step")?, Vec::new());
    let note = |step: &Result<Step, Error>| {
        mistakes.extend(step.iter().filter(|step| step.is_mistake()).map(|step| step.number));
    };
    let steps = without_gil(py, || answers.review(&replay).or_raise())?.inspect(note);
    let steps = gather(py, steps, |step| {
        let name = |&run: &Run| step.board.name_run(run, notation).or_raise();
        let best: Vec<_> = step.best_moves.iter().map(name).collect::<PyResult<_>>()?;
        let (played, best) = (step.played.as_ref().map(name).transpose()?, PyTuple::new(py, best)?);
        class.call1((step.number, played, step.distance, step.is_wasted(), best))
    })?;
    Ok((steps.to_tuple(), mistakes))
}

fn to_python<'py>(
    py: Python<'py>,
    grade: &Grade,
    review: Option<Review<'py>>,
) -> PyResult<Argument<'py>> {
    let (steps, mistakes) = review.unzip();
    let fields = (
        grade.verdict().to_string(),
        grade.length(),
        grade.distance(),
        grade.remaining(),
        grade.first_mistake(),
        grade.solved_in().map(|notation| notation.to_string()),
        grade.reaches().map(|goal| goal.to_string()),
        grade.to_string(),
        grade.at_least(),
        steps,
        mistakes,
    );
    py.import("puzzlebase")?.call_method1("Grade", fields)
}

fn invalid_grade<'py>(py: Python<'py>, cause: &str) -> PyResult<Argument<'py>> {
    let none = None::<u32>;
    let fields = ("invalid", 0, none, none, none, none, none, format!("invalid: {cause}"));
    py.import("puzzlebase")?.call_method1("Grade", fields)
}
