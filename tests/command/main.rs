//! The command, run as a process.

mod answers;
mod cases;
mod completions;
#[cfg(unix)]
mod custom;
mod draw;
mod goals;
mod grading;
mod guide;
mod inputs;
mod judges;
mod large;
#[cfg(unix)]
mod manual;
mod records;
mod search;
mod streams;
#[cfg(unix)]
mod stress;
mod tables;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_puzzlebase");

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn piped(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// `line` is split at spaces.
fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut piped(&line.split(' ').collect::<Vec<_>>()), input)
}

#[track_caller]
fn output(line: &str, input: &str) -> String {
    let ran = run(line, input);
    assert_eq!(ran.code, 0, "{line}: {ran:?}");
    ran.out
}

/// Returns what was answered before the error.
#[track_caller]
fn refused(line: &str, input: &str, cause: &str) -> String {
    let ran = run(line, input);
    assert!(ran.code == 2 && ran.err.contains(cause), "{line}: {ran:?}");
    ran.out
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}
