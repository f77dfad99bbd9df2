//! The `puzzlebase` command. Not part of the library's interface.

mod answer;
mod args;
mod check;
mod grammar;
mod input;
mod judge;
mod listing;
mod output;
mod progress;
mod session;
mod show;
mod stress;
mod verify;

use std::process::ExitCode;

use output::{Out, Stop, complain};

/// How a run ended. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    FaultFound = 1,
    Error = 2,
    ProgramDamaged = 3,
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        complain(format_args!("internal error: {panic}"));
        std::process::exit(Status::ProgramDamaged as i32);
    }));
    let mut out = Out::default();
    let result = run(&mut out);
    // Answers that came before an error are kept.
    let status = match out.flush().and(result) {
        Ok(status) => status,
        Err(Stop::ClosedPipe) => Status::Success,
        Err(Stop::Error(message)) => {
            complain(message);
            Status::Error
        }
    };
    ExitCode::from(status as u8)
}

fn run(out: &mut Out) -> Result<Status, Stop> {
    let args = match args::parse() {
        Ok(args) => args,
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            return Ok(Status::Error);
        }
        Err(help) => return help.print().map(|()| Status::Success).map_err(Stop::from),
    };
    let command = match args.command.as_str() {
        "distance" => answer::distance,
        "solve" => answer::solve,
        "hint" => answer::hint,
        "count" => answer::count,
        "check" => check::run,
        "generate" => listing::generate,
        "stats" => listing::stats,
        "export" => listing::export,
        "judge" => judge::run,
        "stress" => stress::run,
        "verify" => verify::run,
        "completions" => completions,
        other => return Err(Stop::Error(format!("there is no command {other}"))),
    };
    command(&args, out)
}

fn completions(args: &args::Args, out: &mut Out) -> Result<Status, Stop> {
    let mut script = Vec::new();
    if let Some(shell) = args.shell {
        clap_complete::generate(shell, &mut grammar::command(), "puzzlebase", &mut script);
    }
    out.bytes(&script);
    Ok(Status::Success)
}
