//! `distance`.

use clap::ValueHint;
use puzzlebase::any::{Board, Oracle};
use puzzlebase::ring;
use puzzlebase::slide::{self, Notation};
use serde::Serialize;

use crate::output::{Out, Problem, Status, Stop};
use crate::records::{Record, Value};
use crate::session::{Answer, BoardOptions, Reply, RunReply, Verb, unless_unsolvable};
use crate::show::ColorDistances;
use crate::wording::quote;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase distance 867254301
  puzzlebase distance --goal spiral boards.txt
  puzzlebase distance --expect optimal labelled.csv
  puzzlebase distance --search '1 3 0 4/13 2 10 8/7 5 12 15/6 9 14 11'")]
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
    let columns: &[_] = if args.colors { &["distance", "colors"] } else { &["distance"] };
    let mut verb = Distance { args, distances: Vec::new(), ring_distances: Vec::new() };
    args.boards.run(&mut verb, columns, args.expect.clone().map(Value::Expected), out)
}

struct Distance<'a> {
    args: &'a Args,
    /// For a run of boards.
    distances: Vec<Option<u32>>,
    ring_distances: Vec<u32>,
}

#[derive(Serialize)]
struct Found {
    distance: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<ColorDistances>,
}

impl Answer for Found {
    #[inline(always)]
    fn write_line(&self, out: &mut Out) {
        match (self.distance, &self.colors) {
            (Some(distance), Some(colors)) => out.line(format_args!("{distance} {colors}")),
            (Some(distance), None) => out.distance_line(distance),
            (None, _) => out.bytes(b"unsolvable\n"),
        }
    }
}

impl Verb for Distance<'_> {
    type Settings = ();
    type Answer = Option<u32>;

    fn settings(&self) {}

    #[inline]
    fn ask((): (), oracle: &Oracle, board: Board, _: &Record) -> Result<Option<u32>, Problem> {
        Ok(unless_unsolvable(oracle.distance(board))?)
    }

    #[inline]
    fn tell(
        &mut self,
        distance: Option<u32>,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        let wants_colors = self.args.colors || self.args.boards.reading.json;
        let colors = match reply.board {
            Board::Ring(board) if wants_colors => Some(ColorDistances::of(board)),
            _ => None,
        };
        let sent = reply.send(&Found { distance, colors });
        if let Some(column) = &self.args.expect {
            let label = reply.record.value();
            if !agrees(label.trim(), distance, reply) {
                let truth = distance.map_or("unsolvable".into(), |d| format!("at distance {d}"));
                let (board, label) = (reply.board, quote(&label));
                reply.find_fault();
                reply
                    .note(format_args!("{board} is {truth}, but {} says {label}", quote(column)))?;
            }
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
                reply.send(board, &Found { distance, colors: None });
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

/// An unsolvable board's label is empty, or any text that `check` takes for that claim.
fn agrees(label: &str, distance: Option<u32>, reply: &Reply) -> bool {
    match distance {
        Some(distance) => label.parse() == Ok(f64::from(distance)),
        None if label.parse() == Ok(-1.0) => true,
        None if ["", "null", "none", "nan"].contains(&label.to_ascii_lowercase().as_str()) => true,
        None => {
            reply.oracle.grade_text(reply.board, label, Notation::Blank).is_ok_and(|g| g.passed())
        }
    }
}
