//! What a judge's file provides, and the usual way to accept a solver's output.

use puzzlebase::slide::{Limits, Move, Notation};
use puzzlebase::{Error, Verdict};

use super::case::{Order, TestCase, sliding_moves};
use super::reading::Dialogue;
use crate::problem::{Problem, Stop};
use crate::wording::{counted, quote};

/// Batches double up to this, so that a slow start is paid rarely and a fault is narrowed quickly.
const MOST_BATCH_CASES: usize = 64;

/// A format whose input the command can also read.
pub trait Judge: Format {
    /// Answers every case of the input.
    fn answer(&self, input: Dialogue, limits: Limits) -> Result<(), Stop>;
}

/// How cases are put to a solver, and what it must print.
pub trait Format {
    /// From easy to hard. Users store seeds, so an order must always give the same cases.
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error>;

    /// Whether one input holds many cases.
    fn is_batched(&self) -> bool {
        false
    }

    fn input(&self, cases: &[TestCase]) -> String;

    /// A right output for an input's case of this number, from 1, with its last line end.
    fn output(&self, case: &TestCase, number: usize) -> Result<String, Error>;

    /// If any path that solves the board may stand for the last line of [`Self::output`], the rule
    /// for such paths.
    fn path_rule(&self) -> Option<PathRule> {
        None
    }

    fn accepts_any_path(&self) -> bool {
        self.path_rule().is_some()
    }

    /// A right output for a whole input.
    fn expected(&self, cases: &[TestCase]) -> Result<String, Error> {
        cases.iter().zip(1..).map(|(case, number)| self.output(case, number)).collect()
    }

    /// Why the output is rejected, if it is. Like the judges, this ignores space at the end of a
    /// line and empty lines at the end. `optimal` demands shortest paths.
    fn objection(
        &self,
        cases: &[TestCase],
        output: &str,
        optimal: bool,
    ) -> Result<Option<String>, Error> {
        let mut lines = output.lines().map(str::trim_end);
        for (case, number) in cases.iter().zip(1..) {
            let expected = self.output(case, number)?;
            let mut expected = expected.lines().peekable();
            while let Some(wanted) = expected.next() {
                let is_path = case.distance.is_some() && expected.peek().is_none();
                let objection = match (lines.next().unwrap_or_default(), self.path_rule()) {
                    (actual, _) if actual == wanted => None,
                    ("", _) => Some(MISSING.into()),
                    (actual, Some(rule)) if is_path => rule.objection(case, actual, optimal),
                    (actual, _) => Some(mismatch(wanted, actual)),
                };
                if objection.is_some() {
                    return Ok(objection);
                }
            }
        }
        let extra = lines.filter(|line| !line.is_empty()).count();
        let objection = format!("{} after the last answer", counted(extra, "extra line"));
        Ok((extra > 0).then_some(objection))
    }
}

/// The cases of each input, in order.
pub fn batches<'a>(format: &dyn Format, mut cases: &'a [TestCase]) -> Vec<&'a [TestCase]> {
    let most = if format.is_batched() { MOST_BATCH_CASES } else { 1 };
    let sizes = std::iter::successors(Some(1), |size| Some(most.min(2 * size)));
    let batches = sizes.map_while(|size| cases.split_off(..size.min(cases.len())));
    batches.take_while(|batch| !batch.is_empty()).collect()
}

/// How a judge wants the blank's moves written.
#[derive(Clone, Copy)]
pub struct PathRule {
    /// For up, down, left and right.
    pub letters: [u8; 4],
    pub most_moves: usize,
    /// The answer for a board that has no path.
    pub unsolvable: &'static str,
}

impl PathRule {
    pub const UDLR: Self =
        Self { letters: *b"udlr", most_moves: usize::MAX, unsolvable: "unsolvable" };

    /// Adds a path to `text`, or the answer for a board that has none, with its line end.
    #[inline]
    pub fn write(&self, moves: Option<&[Move]>, text: &mut Vec<u8>) {
        match moves {
            Some(moves) => text.extend(moves.iter().map(|&step| self.letters[step as usize])),
            None => text.extend(self.unsolvable.bytes()),
        }
        text.push(b'\n');
    }

    /// The answer for a case, with its line end.
    pub fn output(&self, case: &TestCase) -> Result<String, Error> {
        let mut text = Vec::new();
        self.write(case.solution()?.map(sliding_moves).as_deref(), &mut text);
        Ok(String::from_utf8_lossy(&text).into())
    }

    fn objection(&self, case: &TestCase, path: &str, optimal: bool) -> Option<String> {
        if path == self.unsolvable {
            moves_objection(case, "unsolvable", Notation::Blank, optimal)
        } else if !path.bytes().all(|letter| self.letters.contains(&letter)) {
            let [u, d, l, r] = self.letters.map(char::from);
            Some(format!("{} is not a path in the letters {u}, {d}, {l} and {r}", quote(path)))
        } else if path.len() > self.most_moves {
            Some(format!("the path has {} moves, but the most is {}", path.len(), self.most_moves))
        } else {
            moves_objection(case, path, Notation::Blank, optimal)
        }
    }
}

pub const MISSING: &str = "the answer is missing";

pub fn mismatch(expected: &str, actual: &str) -> String {
    format!("expected {}, got {}", quote(expected), quote(actual))
}

/// Why these moves, or this claim that there are none, do not answer the case.
pub fn moves_objection(
    case: &TestCase,
    moves: &str,
    notation: Notation,
    optimal: bool,
) -> Option<String> {
    match case.answers.grade_text(&case.board, moves, notation) {
        Ok(grade) if grade.verdict() == Verdict::Optimal || (grade.passed() && !optimal) => None,
        Ok(grade) => Some(grade.to_string()),
        Err(error) => Some(Problem::from(error).cause),
    }
}

/// A line with the distance, or with -1 if there is none.
pub fn distance_line(distance: Option<u32>) -> String {
    format!("{}\n", distance.map_or(-1, i64::from))
}
