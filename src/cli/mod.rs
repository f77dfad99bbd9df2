//! The `puzzlebase` command. Not part of the library's interface.

mod answer;
mod args;
mod check;
mod input;
mod judge;
mod listing;
mod output;
mod session;
mod show;
mod stress;
mod verify;

use std::process::ExitCode;

use args::Command;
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
    let command = match args::parse() {
        Ok(command) => command,
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            return Ok(Status::Error);
        }
        Err(help) => return help.print().map(|()| Status::Success).map_err(Stop::from),
    };
    match command {
        Command::Distance { boards, colors } => answer::distance(&boards, colors, out),
        Command::Solve(solve) => answer::solve(&solve, out),
        Command::Hint { boards, notation } => answer::hint(&boards, notation.notation, out),
        Command::Count { boards } => answer::count(&boards, out),
        Command::Check(check) => check::run(&check, out),
        Command::Generate(generate) => listing::generate(&generate, out),
        Command::Stats(which) => listing::stats(&which, out),
        Command::Export(which) => listing::export(&which, out),
        Command::Judge { name } => judge::run(name, out),
        Command::Stress(stress) => stress::run(&stress, out),
        Command::Verify { json } => verify::run(json, out),
        Command::Completions { shell } => {
            out.bytes(&args::completions(shell));
            Ok(Status::Success)
        }
    }
}
