//! A course's own format, as the user describes it: one case a run.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Error, Shape};
use regex_lite::Regex;

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, MISSING, distance_line, mismatch, moves_objection};
use super::own_cases;
use super::spelling::Spelling;
use crate::options::{NO_NUMBERS, NotationOption, PuzzleOptions, distances, verbatim};
use crate::pattern;
use crate::problem::Stop;
use crate::session::FormatOptions;
use crate::solvers::Solvers;
use crate::wording::quote;

/// The default for a size without a table, since few solvers finish its hardest boards.
const SEARCHED_DISTANCES: RangeInclusive<u32> = 0..=30;
const DIGITS: usize = 10;

#[derive(clap::Args)]
#[command(next_help_heading = "For custom")]
pub struct CustomOptions {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Distances such as 20, 0-25 or 8,12,16 [default: all, or 0-30 with a search]
    #[arg(long, value_name = "D", value_parser = distances, value_delimiter = ',')]
    distance: Vec<RangeInclusive<u32>>,
    /// Add boards that cannot reach the goal
    #[arg(long)]
    unsolvable: bool,
    /// Use the boards of FILE, in its order, and no random ones; it may be given more than once
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["distance", "unsolvable", "cases", "seed"])]
    boards: Vec<OsString>,
    /// How the solver wants the board [default: grid]
    #[arg(long)]
    spelling: Option<Spelling>,
    /// How the solver wants the blank [default: 0]
    #[arg(long, value_name = "TEXT", value_parser = verbatim)]
    blank: Option<String>,
    /// What the solver prints [default: distance]
    #[arg(long)]
    answer: Option<Answer>,
    #[command(flatten)]
    notation: NotationOption,
    /// Take the answer from the first group of this pattern's last match, not from the last line
    #[arg(long, value_name = "REGEX", value_parser = pattern::parse)]
    pattern: Option<Regex>,
    #[command(flatten)]
    source: FormatOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Answer {
    #[default]
    Distance,
    Moves,
}

impl CustomOptions {
    /// One of these flags that was given, if any was.
    pub fn given_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--puzzle", self.puzzle.shape().is_some()),
            ("--goal", self.puzzle.goal.goal.is_some()),
            ("--metric", self.puzzle.goal.metric.is_some()),
            ("--table", self.puzzle.goal.table.is_some()),
            ("--distance", !self.distance.is_empty()),
            ("--unsolvable", self.unsolvable),
            ("--boards", !self.boards.is_empty()),
            ("--spelling", self.spelling.is_some()),
            ("--blank", self.blank.is_some()),
            ("--answer", self.answer.is_some()),
            ("--notation", self.notation.notation.is_some()),
            ("--pattern", self.pattern.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn format(&self, solvers: Solvers) -> Result<Custom<'_>, Stop> {
        let setup = self.puzzle.setup()?;
        let answers = solvers.apply(setup.clone()).answers(setup.shape())?;
        if self.boards.is_empty() {
            let cells = setup.goal().cells(answers.shape()).unwrap_or_default();
            self.check_spelling(answers.shape(), setup.goal().has_labels().then_some(cells))?;
            return Ok(Custom { options: self, answers, own_cases: None });
        }
        let cases = own_cases::read(&self.source, &self.puzzle.goal, &self.boards, setup, solvers)?;
        for TestCase { board, .. } in &cases {
            self.check_spelling(board.shape(), (!board.is_numbered()).then(|| board.labels()))?;
        }
        Ok(Custom { options: self, answers, own_cases: Some(cases) })
    }

    /// `labels` are the cells of a puzzle with letters or equal tiles.
    fn check_spelling(&self, shape: Shape, labels: Option<Vec<String>>) -> Result<(), Stop> {
        let has_long_tiles = match &labels {
            Some(labels) => labels.iter().any(|label| label.chars().count() > 1),
            None => shape != Shape::RING && shape.cells() > DIGITS,
        };
        Err(Stop::Error(if shape == Shape::RING && self.blank.is_some() {
            "--blank: the ring puzzle has no blank".into()
        } else if has_long_tiles && self.spelling == Some(Spelling::Digits) {
            format!("--spelling digits: a {shape} has tiles of two digits")
        } else if labels.is_some() && self.notation.get() == Notation::Numbers {
            NO_NUMBERS.into()
        } else {
            return Ok(());
        }))
    }
}

pub struct Custom<'a> {
    options: &'a CustomOptions,
    answers: Answers,
    own_cases: Option<Vec<TestCase>>,
}

fn last_line(output: &str) -> &str {
    output.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or_default()
}

impl Custom<'_> {
    /// The part of a solver's output that is its answer; `None` if the pattern is not found.
    fn answer_in<'a>(&self, output: &'a str) -> Option<&'a str> {
        let Some(pattern) = &self.options.pattern else {
            return Some(last_line(output));
        };
        pattern::last_answer(pattern, output).ok()
    }

    fn distance_objection(&self, case: &TestCase, answer: &str) -> Option<String> {
        let is_right = match case.distance {
            Some(distance) => answer.parse() == Ok(distance),
            None => moves_objection(case, answer, Notation::Blank, true).is_none(),
        };
        let is_worded = answer.contains(char::is_numeric) && answer.parse::<f64>().is_err();
        let advice = if is_worded { " (--pattern picks the answer out of a line)" } else { "" };
        match answer {
            _ if is_right => None,
            "" => Some(MISSING.into()),
            _ => Some(mismatch(distance_line(case.distance).trim_end(), answer) + advice),
        }
    }
}

impl Format for Custom<'_> {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        if let Some(cases) = &self.own_cases {
            return Ok(cases.clone());
        }
        let distances = match &self.options.distance[..] {
            [] if self.answers.is_lookup() => &[EVERY_DISTANCE],
            [] => &[SEARCHED_DISTANCES],
            chosen => chosen,
        };
        order.spread(&self.answers, distances, self.options.unsolvable)
    }

    fn input(&self, cases: &[TestCase]) -> String {
        let spelling = self.options.spelling.unwrap_or_default();
        let blank = self.options.blank.as_deref().unwrap_or("0");
        cases.iter().map(|case| spelling.write(&case.board, blank)).collect()
    }

    fn output(&self, case: &TestCase, _: usize) -> Result<String, Error> {
        if !self.accepts_any_path() {
            return Ok(distance_line(case.distance));
        }
        let moves = match case.solution()? {
            Some(moves) => case.board.write_moves(&moves, self.options.notation.get())?,
            None => "unsolvable".into(),
        };
        Ok(moves + "\n")
    }

    fn accepts_any_path(&self) -> bool {
        self.options.answer == Some(Answer::Moves)
    }

    fn objection(
        &self,
        cases: &[TestCase],
        output: &str,
        optimal: bool,
    ) -> Result<Option<String>, Error> {
        // A pattern for a solution has nothing to match where there is none, or it is empty.
        let is_empty = |distance| distance == 0 && self.accepts_any_path();
        let has_no_moves = cases.iter().all(|case| case.distance.is_none_or(is_empty));
        let claim = || has_no_moves.then(|| last_line(output));
        let Some(answer) = self.answer_in(output).or_else(claim) else {
            let pattern = self.options.pattern.as_ref().map_or("", Regex::as_str);
            return Ok(Some(format!("{MISSING}: nothing matches {}", quote(pattern))));
        };
        Ok(cases.iter().find_map(|case| match self.options.answer.unwrap_or_default() {
            Answer::Distance => self.distance_objection(case, answer),
            Answer::Moves => {
                // A bare `path:` is no answer that was cut off, if the board needs no moves.
                let is_empty = case.distance == Some(0) && answer.ends_with([':', '=']);
                let moves = if is_empty { &format!("{answer} []") } else { answer };
                moves_objection(case, moves, self.options.notation.get(), optimal)
            }
        }))
    }
}
