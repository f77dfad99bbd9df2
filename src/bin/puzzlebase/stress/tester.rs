//! Finding the easiest input on which a solver fails.

use std::time::Duration;

use super::process::{Ending, MOST_OUTPUT_BYTES, Program, Run};
use crate::judges::{Format, TestCase, batches};
use crate::problem::Stop;
use crate::progress;

/// If no case fails by itself, the smallest failing input has two.
const FEWEST_TOGETHER: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer,
    Crash,
    Timeout,
    EndlessOutput,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::EndlessOutput => "endless output",
        }
    }
}

pub struct Fault {
    pub kind: Kind,
    pub detail: String,
    pub cases: Vec<TestCase>,
    pub run: Run,
}

/// The time that a passing run took, or the fault.
type Outcome = Result<Duration, Box<Fault>>;

pub struct Tester<'a> {
    pub program: Program<'a>,
    pub format: &'a dyn Format,
    /// For one case.
    pub timeout: Duration,
    pub optimal: bool,
}

impl Tester<'_> {
    pub fn first_fault(&self, cases: &[TestCase]) -> Result<Option<Box<Fault>>, Stop> {
        let mut done = 0;
        for batch in batches(self.format, cases) {
            progress::bar(done, cases.len(), "cases");
            if let Err(fault) = self.narrow(batch)? {
                return Ok(Some(fault));
            }
            done += batch.len();
        }
        Ok(None)
    }

    /// Tests a batch, and cuts a failing one down to its easiest failing part.
    pub fn narrow(&self, batch: &[TestCase]) -> Result<Outcome, Stop> {
        let fault = match self.test(batch, self.timeout)? {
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
        let limit = self.timeout + 2 * time;
        let outcome = match fault.kind {
            Kind::Timeout => self.test(batch, limit)?,
            Kind::EndlessOutput if self.format.accepts_any_path() => Ok(time),
            _ => Err(fault),
        };
        let Err(mut fault) = outcome else {
            return Ok(outcome);
        };
        // Something carries over from one case to the next: keep only the cases that it takes.
        // First from the end, and then from the start.
        for first in [0, 1] {
            while fault.cases.len() > FEWEST_TOGETHER
                && fault.kind != Kind::Timeout
                && let Err(shorter) =
                    self.test(&fault.cases[first..][..fault.cases.len() - 1], limit)?
            {
                fault = shorter;
            }
        }
        Ok(Err(fault))
    }

    fn test(&self, cases: &[TestCase], limit: Duration) -> Result<Outcome, Stop> {
        let run = self.program.run(self.format.input(cases), limit)?;
        let (kind, detail) = match run.ending {
            Ending::TimedOut => {
                let seconds = limit.as_millis() as f64 / 1000.0;
                (Kind::Timeout, format!("it hangs, or needs more than {seconds} s"))
            }
            Ending::Flooded => {
                let mebibytes = MOST_OUTPUT_BYTES >> 20;
                (Kind::EndlessOutput, format!("it wrote more than {mebibytes} MiB"))
            }
            Ending::Exited(status) if !status.success() => (Kind::Crash, status.to_string()),
            Ending::Exited(_) => match self.format.objection(cases, &run.output, self.optimal)? {
                Some(objection) => (Kind::WrongAnswer, objection),
                None => return Ok(Ok(run.time)),
            },
        };
        Ok(Err(Box::new(Fault { kind, detail, cases: cases.to_vec(), run })))
    }
}
