//! Running every case, for a score.

use std::time::Duration;

use serde::Serialize;

use super::tester::{Fault, Kind, Tester};
use crate::judges::{TestCase, batches};
use crate::problem::Stop;
use crate::progress;

pub struct Score {
    /// One for each case.
    pub marks: Vec<Mark>,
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

#[derive(Clone, Copy)]
pub struct Mark {
    distance: Option<u32>,
    pub fault: Option<Kind>,
    pub time: Duration,
}

/// Each case has a run to itself, which is timed. If the judge sends batches, the cases that
/// passed are then run in batches too, and a batch that fails costs all its cases.
pub fn score(tester: &Tester, cases: &[TestCase]) -> Result<Score, Stop> {
    let mut first_fault = None;
    let mut marks = Vec::new();
    let mut passed = Vec::new();
    for case in cases {
        progress::bar(marks.len(), cases.len(), "cases");
        let outcome = tester.narrow(std::slice::from_ref(case))?;
        let time = outcome.as_ref().map_or_else(|fault| fault.run.time, |time| *time);
        let fault = outcome.as_ref().err().map(|fault| fault.kind);
        marks.push(Mark { distance: case.distance, fault, time });
        match outcome {
            Ok(_) => passed.push(case.clone()),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let mut standing = marks.iter_mut().filter(|mark| mark.fault.is_none());
    for batch in batches(tester.format, &passed) {
        let fault = if batch.len() > 1 { tester.narrow(batch)?.err() } else { None };
        let kind = fault.as_ref().map(|fault| fault.kind);
        standing.by_ref().take(batch.len()).for_each(|mark| mark.fault = kind);
        first_fault = first_fault.or(fault);
    }
    let mut sorted = marks.clone();
    sorted.sort_by_key(|mark| mark.distance.unwrap_or(u32::MAX));
    let levels = sorted.chunk_by(|a, b| a.distance == b.distance).map(level_score).collect();
    Ok(Score { marks, levels, first_fault })
}

fn level_score(marks: &[Mark]) -> LevelScore {
    let times = || marks.iter().map(|mark| mark.time);
    LevelScore {
        distance: marks[0].distance,
        cases: marks.len(),
        passed: marks.iter().filter(|mark| mark.fault.is_none()).count(),
        mean_seconds: seconds(times().sum::<Duration>() / marks.len() as u32),
        most_seconds: seconds(times().max().unwrap_or_default()),
    }
}

pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}
