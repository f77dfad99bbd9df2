//! One long run of a process, which is timed as it answers. It serves what is too slow to repeat.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use puzzlebase::Position;

use crate::Result;

pub struct Conversation {
    /// For each batch. The first includes the process's start.
    pub seconds: Vec<f64>,
    pub answers: Vec<String>,
    /// Linux's high-water mark, in bytes.
    pub peak_memory: Option<f64>,
}

impl Conversation {
    /// Writes each batch of boards, a line for each, and waits for as many lines.
    pub fn hold(program: &Path, args: &[&str], batches: &[&[Position]]) -> Result<Self> {
        let (mut start, mut command) = (Instant::now(), Command::new(program));
        let mut child = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or("no pipe")?;
        let mut lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        let (mut seconds, mut answers) = (Vec::new(), Vec::new());
        for batch in batches {
            let text = String::from_iter(batch.iter().map(|board| format!("{board}\n")));
            input.write_all(text.as_bytes())?;
            for _ in *batch {
                answers.push(lines.next().ok_or("a board was left unanswered")??);
            }
            seconds.push(std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64());
        }
        let peak_memory = high_water_mark(child.id());
        drop(input);
        child.wait()?;
        Ok(Self { seconds, answers, peak_memory })
    }

    /// The same boards, put to one of slidy's solvers. It is an error if any answer differs, and
    /// `None` if slidy is not built in.
    pub fn with_slidy(&self, job: &str, batches: &[&[Position]]) -> Result<Option<Self>> {
        if !cfg!(feature = "slidy") {
            return Ok(None);
        }
        let theirs = Self::hold(&std::env::current_exe()?, &["slidy", job], batches)?;
        if theirs.answers != self.answers {
            return Err(format!("puzzlebase and slidy disagree: {job}").into());
        }
        Ok(Some(theirs))
    }

    pub fn report_memory(&self, name: &str) {
        if let Some(bytes) = self.peak_memory {
            crate::row(&[&format!("peak memory, {name}"), &megabytes(bytes)]);
        }
    }
}

pub fn megabytes(bytes: f64) -> String {
    format!("{:.*} MB", usize::from(bytes < 1e7), bytes / 1e6)
}

/// In bytes.
pub fn high_water_mark(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(peak.trim().parse::<f64>().ok()? * 1024.0)
}
