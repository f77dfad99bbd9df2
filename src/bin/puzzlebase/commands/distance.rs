//! `distance`.

use clap::ValueHint;
use puzzlebase::slide::{self, Notation};
use puzzlebase::{Answers, Bounds, Metric, Position, ring};
use serde::Serialize;

use crate::output::{Out, Status, mention};
use crate::problem::{Problem, Stop};
use crate::reading::{Record, Value, number};
use crate::session::{Answer, BoardOptions, Known, Reply, RunReply, Verb};
use crate::show::ColorDistances;
use crate::wording::quote;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase distance 867254301
  puzzlebase distance --goal spiral boards.txt
  puzzlebase distance --expect optimal labelled.csv
  puzzlebase distance --search '1 3 0 4/13 2 10 8/7 5 12 15/6 9 14 11'
  puzzlebase distance --quick 5x5-boards.txt")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    /// For a ring board, add each colour's distance
    #[arg(long)]
    colors: bool,
    /// List the records whose COLUMN has another distance, and then exit 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other)]
    expect: Option<String>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let is_quick = args.boards.reading.solvers.is_quick();
    let mut columns = Known::columns(is_quick);
    columns.extend(args.colors.then_some("colors"));
    let mut verb = Distance { args, is_quick, distances: Vec::new(), ring_distances: Vec::new() };
    let session = args.boards.session(&mut verb, columns)?;
    args.boards.run(session, args.expect.clone().map(|column| (Value::Expected, Some(column))), out)
}

struct Distance<'a> {
    args: &'a Args,
    is_quick: bool,
    /// For a run of boards.
    distances: Vec<Option<u32>>,
    ring_distances: Vec<u32>,
}

#[derive(Serialize)]
struct Found {
    #[serde(flatten)]
    known: Known,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<ColorDistances>,
}

impl Answer for Found {
    #[inline]
    fn write_line(&self, out: &mut Out) {
        match self.known.distance().zip(self.colors) {
            Some((distance, colors)) => out.line(format_args!("{distance} {colors}")),
            None => self.known.write_line(out),
        }
    }
}

impl Verb for Distance<'_> {
    type Settings = ();
    type Answer = Option<Bounds>;

    fn settings(&self) -> &() {
        &()
    }

    #[inline]
    fn ask(
        (): &(),
        answers: &Answers,
        board: &Position,
        _: &Record,
    ) -> Result<Self::Answer, Problem> {
        Ok(answers.bounds(board)?)
    }

    #[inline]
    fn tell(
        &mut self,
        bounds: Option<Bounds>,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        let wants_colors = self.args.colors || self.args.boards.reading.json;
        let colors = match reply.board.as_ring() {
            Some(board) if wants_colors => Some(ColorDistances::of(board)),
            _ => None,
        };
        let sent = reply.send(&Found { known: Known::new(bounds, self.is_quick), colors });
        if let Some(column) = &self.args.expect {
            compare_with_label(column, bounds, reply)?;
        }
        Ok(sent)
    }

    fn answer_run(
        &mut self,
        table: &slide::Table,
        boards: &[slide::Board],
        mut reply: RunReply,
    ) -> bool {
        let all_fit = table.distances(boards, &mut self.distances).is_ok();
        if all_fit {
            for (&board, &distance) in boards.iter().zip(&self.distances) {
                reply.send(
                    board,
                    &Found { known: Known::exact(distance, self.is_quick), colors: None },
                );
            }
        }
        all_fit
    }

    fn answer_ring_run(&mut self, boards: &[ring::Board], out: &mut Out) -> bool {
        if !self.args.colors {
            ring::Table::new().distances(boards, &mut self.ring_distances);
            self.ring_distances.iter().for_each(|&distance| out.distance_line(distance));
        }
        !self.args.colors
    }
}

/// A label between the bounds is no fault, but it is not confirmed either, so it does not pass.
fn compare_with_label(column: &str, bounds: Option<Bounds>, reply: &mut Reply) -> Result<(), Stop> {
    let label = reply.record.value();
    let may_be_right = may_be_right(label.trim(), bounds, reply);
    if may_be_right && bounds.is_none_or(|bounds| bounds.distance().is_some()) {
        return Ok(());
    }
    let truth = bounds.map_or("unsolvable".into(), |bounds| format!("at distance {bounds}"));
    let (board, column, label) = (mention(reply.board), quote(column), quote(&label));
    if may_be_right {
        reply.fail(Status::Error);
        return reply
            .note(format_args!("{board} is {truth}, which cannot confirm {label} (use --search)"));
    }
    reply.fail(Status::FaultFound);
    reply.note(format_args!("{board} is {truth}, but {column} says {label}"))
}

/// An unsolvable board's label is empty, or any text that `check` takes for that claim.
fn may_be_right(label: &str, bounds: Option<Bounds>, reply: &Reply) -> bool {
    match bounds {
        Some(bounds) => {
            // If each move takes the blank one step, and it has one home, then every solution is
            // even or every one is odd.
            let keeps_parity =
                reply.answers.metric() == Metric::Single && reply.answers.goal_board().is_some();
            let step = if keeps_parity { 2 } else { 1 };
            let mut possible = (bounds.at_least()..=bounds.at_most()).rev().step_by(step);
            number(label).is_some_and(|label| possible.any(|d| f64::from(d) == label))
        }
        None if label.is_empty() || number(label) == Some(-1.0) => true,
        None => {
            reply.answers.grade_text(reply.board, label, Notation::Blank).is_ok_and(|g| g.passed())
        }
    }
}
