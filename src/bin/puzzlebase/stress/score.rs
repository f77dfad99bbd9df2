//! Running every case, for a score.

use std::time::Duration;

use serde::Serialize;

use super::tester::{Fault, Tester};
use crate::judges::{Case, batches};
use crate::output::Stop;
use crate::progress;

pub struct Score {
    pub levels: Vec<LevelScore>,
    pub first_fault: Option<Box<Fault>>,
}

/// The cases at one distance, or the unsolvable ones.
#[derive(Serialize)]
pub struct LevelScore {
    pub distance: Option<u32>,
    pub cases: usize,
    pub passed: usize,
    pub mean_seconds: f64,
    pub most_seconds: f64,
}

struct Mark {
    distance: Option<u32>,
    passed: bool,
    time: Duration,
}

/// Each case has a run to itself, which is timed. Where the judge sends batches, the cases that
/// passed are then sent so too, and those of a batch that fails have failed.
pub fn score(tester: &Tester, cases: &[Case]) -> Result<Score, Stop> {
    let mut first_fault = None;
    let mut marks = Vec::new();
    let mut passed = Vec::new();
    for case in cases {
        progress::bar(marks.len(), cases.len(), "cases");
        let outcome = tester.narrow(std::slice::from_ref(case))?;
        let time = outcome.as_ref().map_or_else(|fault| fault.run.time, |time| *time);
        marks.push(Mark { distance: case.distance, passed: outcome.is_ok(), time });
        match outcome {
            Ok(_) => passed.push(case.clone()),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let mut standing = marks.iter_mut().filter(|mark| mark.passed);
    for batch in batches(tester.format, &passed) {
        let fault = if batch.len() > 1 { tester.narrow(batch)?.err() } else { None };
        standing.by_ref().take(batch.len()).for_each(|mark| mark.passed = fault.is_none());
        first_fault = first_fault.or(fault);
    }
    let levels = marks.chunk_by(|a, b| a.distance == b.distance).map(level_score).collect();
    Ok(Score { levels, first_fault })
}

fn level_score(marks: &[Mark]) -> LevelScore {
    let times = || marks.iter().map(|mark| mark.time);
    let seconds = |time: Duration| time.as_micros() as f64 / 1e6;
    LevelScore {
        distance: marks[0].distance,
        cases: marks.len(),
        passed: marks.iter().filter(|mark| mark.passed).count(),
        mean_seconds: seconds(times().sum::<Duration>() / marks.len() as u32),
        most_seconds: seconds(times().max().unwrap_or_default()),
    }
}
