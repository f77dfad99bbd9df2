//! Running the solver once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Builder, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempPath;

use crate::cleanup::Cleanup;
use crate::output::name_of;
use crate::problem::Stop;

/// Room for a batch of the long paths that a depth-first solver finds.
pub const MOST_OUTPUT_BYTES: usize = 16 << 20;
const KEPT_ERROR_BYTES: usize = 4096;
const BOARD: &str = "{board}";
const FILE: &str = "{file}";

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub time: Duration,
}

/// Somebody's solver.
pub struct Program<'a> {
    command: &'a [OsString],
    takes_board: bool,
    takes_file: bool,
    cleanup: Cleanup,
}

impl<'a> Program<'a> {
    /// With `has_placeholders`, an argument may ask for the input, or for a file that holds it.
    pub fn new(command: &'a [OsString], has_placeholders: bool) -> io::Result<Self> {
        let words = || command.iter().filter_map(|word| word.to_str());
        let has = |placeholder| has_placeholders && words().any(|word| word.contains(placeholder));
        let cleanup = Cleanup::install()?;
        Ok(Self { command, takes_board: has(BOARD), takes_file: has(FILE), cleanup })
    }

    pub fn run(&self, input: String, limit: Duration) -> Result<Run, Stop> {
        // A signal waits for the solver's end, and for its file to be removed.
        self.cleanup.holding_signals(|| {
            let file = self.takes_file.then(|| file_of(&input)).transpose();
            let file =
                file.map_err(|e| Stop::Error(format!("cannot write the board's file: {e}")))?;
            let is_on_stdin = !self.takes_board && !self.takes_file;
            let path = file.as_ref().map(|path| path.to_string_lossy()).unwrap_or_default();
            let board = input.strip_suffix('\n').unwrap_or(&input);
            let mut words = self.command.iter().map(|word| match word.to_str() {
                Some(word) if !is_on_stdin => {
                    word.replace(FILE, &path).replace(BOARD, board).into()
                }
                _ => word.clone(),
            });
            let mut solver = Command::new(words.next().unwrap_or_default());
            solver.args(words);
            run(&mut solver, if is_on_stdin { input } else { String::new() }, limit, &self.cleanup)
                .map_err(|e| Stop::Error(format!("cannot run {}: {e}", name_of(&self.command[0]))))
        })
    }
}

fn file_of(input: &str) -> io::Result<TempPath> {
    let mut file = tempfile::Builder::new().prefix("puzzlebase-").suffix(".txt").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(file.into_temp_path())
}

fn run(solver: &mut Command, input: String, limit: Duration, cleanup: &Cleanup) -> io::Result<Run> {
    solver.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = cleanup.spawn(solver)?;
    let mut start = Instant::now();

    let flooded = Arc::new(AtomicBool::new(false));
    let (output, errors) = connect(&mut child, input, Arc::clone(&flooded)).map_err(|error| {
        cleanup.end(&mut child);
        io::Error::other(format!("a thread could not be started: {error}"))
    })?;

    let ending = loop {
        start += cleanup.suspend_if_asked(&child);
        match child.try_wait() {
            Ok(None) if flooded.load(Relaxed) => break Ok(Ending::Flooded),
            Ok(None) if start.elapsed() > limit || cleanup.is_interrupted() => {
                break Ok(Ending::TimedOut);
            }
            Ok(None) => pause(start),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Err(error) => break Err(error),
        }
    };
    let time = start.elapsed();
    cleanup.end(&mut child);
    let (output, errors) = (output.finish(), errors.finish());
    Ok(Run {
        ending: if flooded.load(Relaxed) { Ending::Flooded } else { ending? },
        output,
        errors,
        time,
    })
}

/// Starts the threads that feed the solver, and that capture its output and its errors.
fn connect(
    child: &mut Child,
    input: String,
    flooded: Arc<AtomicBool>,
) -> io::Result<(Capture, Capture)> {
    // A solver need not read all of its input.
    let stdin = child.stdin.take();
    Builder::new().spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))?;
    let output = Capture::start(child.stdout.take(), move |bytes| {
        flooded.store(bytes.len() > MOST_OUTPUT_BYTES, Relaxed);
        bytes.truncate(MOST_OUTPUT_BYTES + 1);
    })?;
    let errors = Capture::start(child.stderr.take(), |bytes| {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERROR_BYTES));
    })?;
    Ok((output, errors))
}

/// Polls quickly at first, since most solvers end at once.
fn pause(since: Instant) {
    thread::sleep(
        (since.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
    );
}

/// Drains a pipe on a thread, so that the solver never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> io::Result<Self> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = Builder::new().spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 1 << 14]) else {
                return;
            };
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..count]);
                trim(&mut bytes);
            }
        })?;
        Ok(Self { bytes, reader })
    }

    /// Waits only briefly: a process that escaped the clean-up could hold the pipe open for ever.
    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_secs(2) {
            pause(start);
        }
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
