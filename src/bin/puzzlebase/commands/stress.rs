//! `stress`.

use std::ffi::OsString;
use std::time::Duration;

use crate::options::seconds;
use crate::output::{Out, Status};
use crate::problem::Stop;
use crate::stress::{Program, Report, Tester, score, write_csv};
use crate::suite::SuiteOptions;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase stress boj1525 -- python3 my_solver.py
  puzzlebase stress custom --spelling commas --answer moves -- python3 solver.py {board}
  puzzlebase stress custom --keep-going --pattern 'moves = (\\d+)' -- java Solver {file}
  puzzlebase stress custom --boards boards.txt --keep-going --csv -- ./solver")]
pub struct Args {
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Demand a shortest path where the judge accepts any
    #[arg(long)]
    optimal: bool,
    /// Run every case, and report the score and the solver's time by distance
    #[arg(long)]
    keep_going: bool,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// With --keep-going, print a row of CSV for each case
    #[arg(long, requires = "keep_going", conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    suite: SuiteOptions,
    /// The solver and its arguments, run directly and not through a shell. For custom, {board} or
    /// {file} stands for the board or a file that holds it; otherwise it goes to standard input
    #[arg(last = true, required = true, help_heading = None::<&str>)]
    command: Vec<OsString>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    args.suite.with_cases(|format, cases| {
        let program = Program::new(&args.command, args.suite.is_custom())
            .map_err(|error| Stop::Error(format!("cannot watch signals: {error}")))?;
        let (timeout, optimal) = (args.timeout, args.optimal);
        let tester = Tester { program, format, timeout, optimal };
        let report = Report { format, optimal, seed: args.suite.seed, json: args.json };
        let has_fault = if args.keep_going {
            let score = score(&tester, cases)?;
            if args.csv {
                write_csv(out, cases, &score);
            } else {
                report.score(out, &score)?;
            }
            score.first_fault.is_some()
        } else if let Some(fault) = tester.first_fault(cases)? {
            report.fault(out, &fault)?;
            true
        } else {
            report.success(out, cases);
            false
        };
        Ok(if has_fault { Status::FaultFound } else { Status::Success })
    })
}
