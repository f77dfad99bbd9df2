//! Running the solver once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::cleanup::Cleanup;

/// Room for a batch of the long paths that a depth-first solver finds.
pub const MOST_OUTPUT_BYTES: usize = 16 << 20;
const KEPT_ERROR_BYTES: usize = 4096;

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

pub fn run(
    command: &[OsString],
    input: String,
    limit: Duration,
    cleanup: &Cleanup,
) -> io::Result<Run> {
    let mut solver = Command::new(&command[0]);
    solver.args(&command[1..]);
    solver.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, start) = (cleanup.spawn(&mut solver)?, Instant::now());

    // A solver need not read all of its input.
    let stdin = child.stdin.take();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let flooded = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&flooded);
    let output = Capture::start(child.stdout.take(), move |bytes| {
        flag.store(bytes.len() > MOST_OUTPUT_BYTES, Relaxed);
        bytes.truncate(MOST_OUTPUT_BYTES + 1);
    });
    let errors = Capture::start(child.stderr.take(), |bytes| {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERROR_BYTES));
    });

    let ending = loop {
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
    ) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 1 << 14]) else {
                return;
            };
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..count]);
                trim(&mut bytes);
            }
        });
        Self { bytes, reader }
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
