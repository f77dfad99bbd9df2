//! `stress`: finding the easiest input on which somebody's solver fails.

mod cases;
mod cleanup;
mod process;
mod report;

use std::time::Duration;

use crate::input::name_of;
use crate::judges::Judge;
use crate::options::seconds;
use crate::output::{Out, Status, Stop};
use crate::progress::Progress;
use cases::Case;
use cleanup::Cleanup;
use process::{Ending, Run};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase stress boj1525 -- python3 my_solver.py")]
pub struct Args {
    /// The judge's problem
    #[arg(value_name = "NAME", ignore_case = true)]
    judge: Judge,
    /// How many cases, spread over every distance
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    cases: u64,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The solver and its arguments, run directly and not through a shell
    #[arg(last = true, required = true)]
    command: Vec<std::ffi::OsString>,
    /// Demand a shortest path where the judge accepts any
    #[arg(long)]
    optimal: bool,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

/// Batches double up to this, so that a slow start is paid rarely and a fault is narrowed quickly.
const MOST_BATCH_CASES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    WrongAnswer,
    Crash,
    Timeout,
    EndlessOutput,
}

struct Fault<'a> {
    kind: Kind,
    detail: String,
    cases: &'a [Case],
    run: Run,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let cases = cases::choose(args.judge, args.cases, args.seed)?;
    let cleanup =
        Cleanup::install().map_err(|e| Stop::Error(format!("cannot watch signals: {e}")))?;
    let tester = Tester { args, cleanup };
    let most = if cases::is_batched(args.judge) { MOST_BATCH_CASES } else { 1 };
    let mut progress = Progress::new(cases.len());
    let mut rest = &cases[..];
    while !rest.is_empty() {
        let done = cases.len() - rest.len();
        progress.show(done, "cases");
        let batch;
        (batch, rest) = rest.split_at((done + 1).min(most).min(rest.len()));
        if let Err(fault) = tester.narrow(batch)? {
            report::fault(out, args, &fault)?;
            return Ok(Status::FaultFound);
        }
    }
    report::success(out, args, &cases);
    Ok(Status::Success)
}

struct Tester<'a> {
    args: &'a Args,
    cleanup: Cleanup,
}

/// The time that a passing run took, or the fault.
type Outcome<'a> = Result<Duration, Box<Fault<'a>>>;

impl Tester<'_> {
    /// Tests a batch, and cuts a failing one down to its easiest failing part.
    fn narrow<'c>(&self, batch: &'c [Case]) -> Result<Outcome<'c>, Stop> {
        let fault = match self.test(batch, self.args.timeout)? {
            Err(fault) if batch.len() > 1 => fault,
            outcome => return Ok(outcome),
        };
        let mut time = Duration::ZERO;
        for half in <[_; 2]>::from(batch.split_at(batch.len() / 2)) {
            match self.narrow(half)? {
                Ok(taken) => time += taken,
                failed => return Ok(failed),
            }
        }
        // Both halves pass. The limits are for one case, so a slow or wordy solver is not at fault.
        let limit = self.args.timeout + 2 * time;
        let outcome = match fault.kind {
            Kind::Timeout => self.test(batch, limit)?,
            Kind::EndlessOutput if self.args.judge.accepts_any_path() => Ok(time),
            _ => Err(fault),
        };
        let Err(mut fault) = outcome else {
            return Ok(outcome);
        };
        // Something carries over from one case to the next: keep only the cases that it takes.
        for trim in [|c: &'c [Case]| &c[..c.len() - 1], |c: &'c [Case]| &c[1..]] {
            while fault.cases.len() > 2
                && fault.kind != Kind::Timeout
                && let Err(shorter) = self.test(trim(fault.cases), limit)?
            {
                fault = shorter;
            }
        }
        Ok(Err(fault))
    }

    fn test<'c>(&self, cases: &'c [Case], limit: Duration) -> Result<Outcome<'c>, Stop> {
        let Args { judge, command, optimal, .. } = self.args;
        let run = process::run(command, cases::input(*judge, cases), limit, &self.cleanup);
        let run =
            run.map_err(|e| Stop::Error(format!("cannot run {}: {e}", name_of(&command[0]))))?;
        let (kind, detail) = match run.ending {
            Ending::TimedOut => {
                let seconds = limit.as_millis() as f64 / 1000.0;
                (Kind::Timeout, format!("it hangs, or needs more than {seconds} s"))
            }
            Ending::Flooded => {
                let mebibytes = process::MOST_OUTPUT_BYTES >> 20;
                (Kind::EndlessOutput, format!("it wrote more than {mebibytes} MiB"))
            }
            Ending::Exited(status) if !status.success() => (Kind::Crash, status.to_string()),
            Ending::Exited(_) => match cases::objection(*judge, *optimal, cases, &run.output)? {
                Some(objection) => (Kind::WrongAnswer, objection),
                None => return Ok(Ok(run.time)),
            },
        };
        Ok(Err(Box::new(Fault { kind, detail, cases, run })))
    }
}
