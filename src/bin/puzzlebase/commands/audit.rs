//! `audit`.

use std::ffi::OsString;

use clap::ValueHint;
use puzzlebase::{Answers, Estimate, Position, Sample};
use serde::Serialize;

use crate::options::INPUT;
use crate::output::{Out, Status, complain};
use crate::problem::{Problem, Stop};
use crate::reading::{Record, Value, number};
use crate::session::{ReadingOptions, Reply, Style, Verb, answer_all};
use crate::wording::{counted, quote};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase audit estimates.csv
  puzzlebase audit --estimate-column manhattan --json estimates.csv")]
pub struct Args {
    /// Records with a board and an estimate; with none, or -, standard input
    #[arg(value_name = "FILE")]
    files: Vec<OsString>,
    #[command(flatten)]
    reading: ReadingOptions,
    /// The heuristic's values: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other, help_heading = INPUT)]
    estimate_column: Option<String>,
}

#[derive(Serialize)]
struct Findings {
    boards: u64,
    admissible: bool,
    overestimates: u64,
    /// `null` if no two boards are neighbours.
    consistent: Option<bool>,
    mean_ratio: Option<f64>,
    inconsistencies: u64,
    easiest_overestimates: Vec<Example>,
    easiest_inconsistencies: Vec<[Example; 2]>,
    pairs: u64,
    /// Whether the boards are a whole table.
    proof: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<String>,
}

#[derive(Serialize)]
struct Example {
    board: Position,
    distance: u32,
    estimate: f64,
}

fn example(&Estimate { ref board, distance, estimate, .. }: &Estimate<Position>) -> Example {
    Example { board: board.clone(), distance, estimate }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Gather::default();
    let session = args.reading.session(&mut verb, Style::Nothing)?;
    let reading = args
        .reading
        .reading(session.setup(), Some((Value::Estimate, args.estimate_column.clone())));
    let status = answer_all(session, &args.files, &reading, out)?;
    if verb.unsolvable > 0 {
        complain(format_args!(
            "left out {}, which no estimate can exceed",
            counted(verb.unsolvable, "unsolvable board")
        ));
    }
    let audit = verb.sample.finish();
    if audit.boards() == 0 {
        return Err(Stop::Error("there is no solvable board to audit".into()));
    } else if args.reading.json {
        out.record(&Findings {
            boards: audit.boards(),
            admissible: audit.admissible(),
            overestimates: audit.overestimates(),
            consistent: (audit.pairs() > 0).then(|| audit.consistent()),
            mean_ratio: audit.mean_ratio(),
            inconsistencies: audit.inconsistencies(),
            easiest_overestimates: audit.easiest_overestimates().iter().map(example).collect(),
            easiest_inconsistencies: audit
                .easiest_inconsistencies()
                .iter()
                .map(|pair| pair.each_ref().map(example))
                .collect(),
            pairs: audit.pairs(),
            proof: audit.is_proof(),
            metric: verb.metric,
        });
    } else {
        out.line(&audit);
    }
    Ok(status.max(if audit.admissible() { Status::Success } else { Status::FaultFound }))
}

#[derive(Default)]
struct Gather {
    sample: Sample,
    unsolvable: u64,
    /// As output names it.
    metric: Option<String>,
}

impl Verb for Gather {
    type Settings = ();
    /// The distance and the estimate of a solvable board.
    type Answer = Option<(u32, f64)>;

    fn settings(&self) -> &() {
        &()
    }

    fn ask(
        (): &(),
        answers: &Answers,
        board: &Position,
        record: &Record,
    ) -> Result<Self::Answer, Problem> {
        let Some(distance) = answers.distance(board)? else {
            return Ok(None);
        };
        let text = record.value();
        let refusal = || match &*text {
            "" => Problem::new("the estimate is missing, or is not a number"),
            text => Problem::new(format!("the estimate {} is not a number", quote(text))),
        };
        Ok(Some((distance, number(&text).ok_or_else(refusal)?)))
    }

    fn tell(
        &mut self,
        answer: Self::Answer,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        self.metric.clone_from(&reply.terms.metric);
        match answer {
            Some((distance, estimate)) => {
                self.sample.add(reply.answers, reply.board, distance, estimate)
            }
            None => self.unsolvable += 1,
        }
        Ok(Ok(()))
    }
}
