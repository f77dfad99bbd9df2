//! A course's own format, as the user describes it: one case a run.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Error, Shape};
use regex_lite::Regex;

use super::case::{Case, EVERY_DISTANCE, Order};
use super::format::{Format, MISSING, distance_line, mismatch, moves_objection};
use super::own_cases;
use super::spelling::Spelling;
use crate::means::Means;
use crate::options::{NotationOption, PuzzleOptions, distances, verbatim};
use crate::pattern;
use crate::problem::Stop;
use crate::session::SourceOptions;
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
    source: SourceOptions,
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

    pub fn format(&self, means: Means) -> Result<Custom<'_>, Stop> {
        let setup = self.puzzle.setup()?;
        let answers = means.apply(setup.clone()).answers(setup.shape())?;
        if self.boards.is_empty() {
            self.check_spelling(answers.shape())?;
            return Ok(Custom { options: self, answers, own_cases: None });
        }
        let cases = own_cases::read(&self.source, &self.puzzle.goal, &self.boards, setup, means)?;
        cases.iter().try_for_each(|case| self.check_spelling(case.board.shape()))?;
        Ok(Custom { options: self, answers, own_cases: Some(cases) })
    }

    fn check_spelling(&self, shape: Shape) -> Result<(), Stop> {
        match shape == Shape::RING {
            true if self.blank.is_some() => {
                Err(Stop::Error("--blank: the ring puzzle has no blank".into()))
            }
            false if shape.cells() > DIGITS && self.spelling == Some(Spelling::Digits) => {
                Err(Stop::Error(format!("--spelling digits: a {shape} has tiles of two digits")))
            }
            _ => Ok(()),
        }
    }
}

pub struct Custom<'a> {
    options: &'a CustomOptions,
    answers: Answers,
    own_cases: Option<Vec<Case>>,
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

    fn distance_objection(&self, case: &Case, answer: &str) -> Option<String> {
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
    fn cases(&self, order: Order) -> Result<Vec<Case>, Error> {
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

    fn input(&self, cases: &[Case]) -> String {
        let spelling = self.options.spelling.unwrap_or_default();
        let blank = self.options.blank.as_deref().unwrap_or("0");
        cases.iter().map(|case| spelling.write(&case.board, blank)).collect()
    }

    fn output(&self, case: &Case, _: usize) -> Result<String, Error> {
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
        cases: &[Case],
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
