//! The `puzzlebase` command: a client of the library's public interface.

#![deny(unsafe_code)]

mod cleanup;
mod commands;
mod input;
mod judges;
mod moves;
mod options;
mod output;
mod pattern;
mod picture;
mod problem;
mod progress;
mod reading;
mod retry;
mod review;
mod session;
mod show;
mod solvers;
mod stress;
mod suite;
mod summary;
mod table_file;
mod terms;

// The library keeps these to itself. Seeds and messages must agree with it, so they are one source.
#[allow(dead_code)]
#[path = "../../random.rs"]
mod random;
#[path = "../../wording.rs"]
mod wording;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;
use puzzlebase::text::resembles_board;

use commands::Cli;
use output::{Out, Status, complain};
use problem::Stop;

// Rust loads its unwinder from a shared library, which takes a tenth of one query's whole process.
// This links the same code in.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the block declares nothing")]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        complain(format_args!("internal error: {panic}"));
        std::process::exit(Status::ProgramDamaged as i32);
    }));
    let mut out = Out::default();
    let result = run(&mut out);
    // Answers that came before an error are kept.
    let status = match (out.flush(), result) {
        (Ok(()) | Err(Stop::ClosedPipe), Ok(status)) => status,
        (Ok(()) | Err(Stop::ClosedPipe), Err(Stop::ClosedPipe)) => Status::Success,
        (Err(Stop::Error(message)), _) | (_, Err(Stop::Error(message))) => {
            complain(message);
            Status::Error
        }
    };
    ExitCode::from(status as u8)
}

fn run(out: &mut Out) -> Result<Status, Stop> {
    match Cli::try_parse_from(arguments()) {
        Ok(cli) => cli.run(out),
        Err(usage) if usage.kind() == ErrorKind::InvalidSubcommand && starts_with_board() => {
            Err(Stop::Error(
                "a command comes before the board: try puzzlebase solve BOARD, or see --help"
                    .into(),
            ))
        }
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            Ok(Status::Error)
        }
        Err(help) => help.print().map(|()| Status::Success).map_err(Stop::from),
    }
}

fn starts_with_board() -> bool {
    let first = std::env::args_os().nth(1).and_then(|word| word.into_string().ok());
    first.is_some_and(|word| word.parse::<u16>().is_ok() || resembles_board(&word))
}

/// A board may start with a dash. A space in front hides it from clap, and readers ignore it.
fn arguments() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    for word in words.iter_mut().skip(1).take_while(|word| *word != "--") {
        if starts_with_blank(word) {
            *word = [" ".as_ref(), word.as_os_str()].into_iter().collect();
        }
    }
    words
}

fn starts_with_blank(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if *next != b'-' && !next.is_ascii_alphabetic())
}
