//! `check`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use clap::ValueHint;
use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Grade, Position, Verdict, extract_answer};
use regex_lite::Regex;
use serde::{Serialize, Serializer};

use crate::input::{self, Input, only_case};
use crate::moves::MovesOptions;
use crate::options::{INPUT, NotationOption, OUTPUT, must_suit};
use crate::output::{Out, Status, complain, mention};
use crate::pattern;
use crate::problem::{Problem, Stop};
use crate::reading::{Record, Value};
use crate::review::Review;
use crate::session::{Answer, ReadingOptions, Reply, Style, Verb, answer_all, answer_one};
use crate::summary::Summary;
use crate::wording::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase check 123/405/786 rd
  puzzlebase check 123/405/786 \"['Right', 'Down']\" --steps
  puzzlebase check 251/740/863 unsolvable
  puzzlebase check answers.csv --keep-going --summary --by student
  puzzlebase check replies.jsonl --extract --quick --keep-going")]
pub struct Args {
    /// A board, or a file that holds one. By itself, a file of records; with none, standard input
    #[arg(value_name = "BOARD_OR_FILE")]
    board: Option<OsString>,
    #[command(flatten)]
    moves: MovesOptions,
    /// Take the moves from a reply's last mark, such as <answer> tags, \boxed{} or "final answer"
    #[arg(long)]
    extract: bool,
    /// Take the moves from the first group of this pattern's last match
    #[arg(long, value_name = "REGEX", value_parser = pattern::parse, conflicts_with = "extract")]
    pattern: Option<Regex>,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    reading: ReadingOptions,
    /// The records' moves: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other, help_heading = INPUT)]
    moves_column: Option<String>,
    /// Print CSV: each record's own columns, then the grade's
    #[arg(long, conflicts_with = "json", help_heading = OUTPUT)]
    csv: bool,
    /// Review each move: the distance after it, whether it was wasted, and the best moves there
    #[arg(long, conflicts_with = "summary", help_heading = OUTPUT)]
    steps: bool,
    /// Print a table of counts, and not each verdict
    #[arg(long, help_heading = OUTPUT)]
    summary: bool,
    /// Give the summary a row for each value of COLUMN
    #[arg(long, value_name = "COLUMN", requires = "summary", value_hint = ValueHint::Other)]
    #[arg(help_heading = OUTPUT)]
    by: Option<String>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Check::new(args);
    let style =
        if args.summary { Style::Nothing } else { args.reading.style(args.csv, columns(args)) };
    let session = args.reading.session(&mut verb, style)?;
    let (setup, encoding) = (&session.setup().clone(), args.reading.goal.encoding);
    // `b.csv` is no list of moves.
    let are_files = args.moves.file.is_none()
        && args.moves.words.iter().all(|word| word.contains('.') && Path::new(word).is_file());
    let status = match &args.board {
        Some(board)
            if !are_files || matches!(input::resolve_one(board, setup), Input::Board(_)) =>
        {
            let moves = Record::of_moves(&args.moves.text(board, encoding)?);
            let start = only_case(input::resolve_one(board, setup), setup, encoding);
            if are_files {
                return Err(Stop::Error("to read the moves from a file, use --moves".into()));
            }
            answer_one(session, start.map_err(|e| args.moves.explain(board, e)), &moves, out)?
        }
        first => {
            let others = args.moves.words.iter().map(Into::into);
            let files: Vec<OsString> = first.iter().cloned().chain(others).collect();
            let value =
                if args.extract || args.pattern.is_some() { Value::Reply } else { Value::Moves };
            let reading = args.reading.reading(setup, Some((value, args.moves_column.clone())));
            answer_all(session, &files, &reading, out)?
        }
    };
    if args.summary {
        verb.summary.write(out, args.by.as_deref(), args.reading.json, args.csv);
        // A failure shows again at the last flush.
        let _ = out.flush();
        for (flag, &count) in &verb.other_flags {
            complain(format_args!("{} would pass with {flag}", counted(count, "failed answer")));
        }
    }
    Ok(status)
}

fn columns(args: &Args) -> Vec<&'static str> {
    let mut columns = vec!["distance"];
    columns.extend(args.reading.solvers.is_quick().then_some("at_least"));
    columns.extend(["verdict", "length", "remaining", "first_mistake", "solved_in"]);
    columns.extend(args.steps.then_some("mistakes"));
    columns
}

const NO_DISTANCES: &str =
    "one number is read as a tile: to grade distances, use distance --expect";

/// `8`, or `\boxed{8}`.
fn is_one_number(answer: &str) -> bool {
    answer.len() < 40
        && answer.contains(|c: char| c.is_ascii_digit())
        && extract_answer(answer).is_ok_and(|text| text.len() <= 3 && text.parse::<u32>().is_ok())
}

struct Check<'a> {
    args: &'a Args,
    marking: Marking,
    summary: Summary,
    /// For a summary: each flag under which failed answers would pass, and how many would.
    other_flags: BTreeMap<String, u64>,
    has_seen_number: bool,
}

#[derive(Clone)]
struct Marking {
    notation: Notation,
    extract: bool,
    pattern: Option<Regex>,
    steps: bool,
    /// Whether the output is for a person.
    is_plain: bool,
}

struct Marked {
    grade: Grade,
    review: Option<Box<Review>>,
    /// Whether the answer was one number, which may be meant as the distance.
    is_number: bool,
}

/// `null` is for an unsolvable board. What a quick grade cannot tell is absent.
#[derive(Serialize)]
struct Graded<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Option<u32>>,
    #[serde(serialize_with = "as_verdict")]
    verdict: Grade,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_mistake: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved_in: Option<Notation>,
    #[serde(flatten)]
    review: Option<&'a Review>,
}

fn as_verdict<S: Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&grade.verdict())
}

impl Answer for Graded<'_> {
    #[inline]
    fn write_line(&self, out: &mut Out) {
        out.line(&self.verdict);
        self.review.inspect(|review| out.text(&review.table));
    }
}

impl<'a> Check<'a> {
    fn new(args: &'a Args) -> Self {
        let marking = Marking {
            notation: args.notation.get(),
            extract: args.extract,
            pattern: args.pattern.clone(),
            steps: args.steps,
            is_plain: !(args.csv || args.reading.json),
        };
        let summary = Summary::new(args.reading.solvers.is_quick());
        Self { args, marking, summary, other_flags: BTreeMap::new(), has_seen_number: false }
    }

    /// Says what the writer of a failed answer may have meant.
    fn advise(&mut self, grade: &Grade, is_number: bool, reply: &mut Reply) -> Result<(), Stop> {
        if is_number && !std::mem::replace(&mut self.has_seen_number, true) {
            reply.note(NO_DISTANCES)?;
        }
        let notation = grade.solved_in().map(|notation| format!("--notation {notation}"));
        for flag in notation.into_iter().chain(grade.reaches().map(|goal| format!("--goal {goal}")))
        {
            if self.args.summary {
                *self.other_flags.entry(flag).or_default() += 1;
            } else if !self.marking.is_plain {
                // The default output has this in its details.
                reply.note(format_args!("the moves solve {} with {flag}", mention(reply.board)))?;
            }
        }
        Ok(())
    }

    fn count(&mut self, record: &Record, verdict: Option<Verdict>) -> Result<(), Problem> {
        let group = self.args.by.as_ref().map(|column| record.look_up(column)).transpose();
        // A record that is invalid may have no fields, and counts all the same.
        let group = group.or_else(|problem| verdict.map_or(Ok(None), |_| Err(problem)))?;
        self.summary.count(group.map(|group| group.trim().into()), verdict);
        Ok(())
    }
}

impl Verb for Check<'_> {
    type Settings = Marking;
    type Answer = Marked;

    fn settings(&self) -> &Marking {
        &self.marking
    }

    #[inline]
    fn ask(
        marking: &Marking,
        answers: &Answers,
        board: &Position,
        record: &Record,
    ) -> Result<Self::Answer, Problem> {
        let (text, notation) = (record.moves()?, marking.notation);
        must_suit(notation, board)?;
        let moves = match &marking.pattern {
            _ if text.is_empty() && record.is_null_beside_null_distance() => "unsolvable".into(),
            Some(pattern) => pattern::last_answer(pattern, &text)?.into(),
            None if marking.extract && record.is_cut_off() => {
                return Err(Problem::new("the reply was cut off at its length limit"));
            }
            None if marking.extract => extract_answer(&text)?.into(),
            None => Cow::from(&*text),
        };
        let is_number = is_one_number(&moves);
        let grade = answers.grade_text(board, &moves, notation).map_err(|error| {
            let problem = Problem::from(error);
            if is_number { Problem::new(format!("{problem}; {NO_DISTANCES}")) } else { problem }
        })?;
        let review = marking.steps.then(|| {
            Review::new(
                answers,
                &answers.replay(board, &moves, notation)?,
                notation,
                marking.is_plain,
            )
        });
        Ok(Marked { grade, review: review.transpose()?.map(Box::new), is_number })
    }

    #[inline]
    fn tell(
        &mut self,
        Marked { grade, review, is_number }: Marked,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        if !grade.passed() {
            reply.fail(Status::FaultFound);
            self.advise(&grade, is_number, reply)?;
        }
        if self.args.summary {
            return Ok(self.count(reply.record, Some(grade.verdict())));
        }
        let if_known =
            |moves: Option<u32>| (moves.is_some() || grade.at_least().is_none()).then_some(moves);
        Ok(reply.send(&Graded {
            distance: if_known(grade.distance()),
            at_least: self.args.reading.solvers.is_quick().then(|| grade.at_least()),
            verdict: grade.clone(),
            length: grade.length(),
            remaining: if_known(grade.remaining()),
            first_mistake: if_known(grade.distance()).map(|_| grade.first_mistake()),
            solved_in: grade.solved_in(),
            review: review.as_deref(),
        }))
    }

    fn count_invalid(&mut self, record: &Record) {
        if self.args.summary {
            let _ = self.count(record, None);
        }
    }
}
