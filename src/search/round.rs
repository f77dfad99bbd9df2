//! One board, one bound, and what a search for paths of that length finds.

use super::walk::{Aim, Event, Path, Root, Walk};
use crate::error::Error;
use crate::limits::Meter;

pub struct Round<'a> {
    pub root: &'a dyn Root,
    pub bound: u32,
    pub aim: Aim,
}

#[derive(Default)]
pub struct Outcome {
    /// The first of the solutions found.
    pub first: Option<Path>,
    pub count: u64,
}

impl Outcome {
    pub fn add(&mut self, solution: Path) {
        self.merge(Self { first: Some(solution), count: 1 });
    }

    pub fn merge(&mut self, other: Self) {
        self.first = [self.first.take(), other.first].into_iter().flatten().min();
        self.count += other.count;
    }
}

impl Round<'_> {
    pub fn walk(&self) -> Box<dyn Walk> {
        self.root.walk(self.bound, self.aim)
    }

    /// Runs it on the calling thread.
    pub fn run(&self, meter: &mut Meter) -> Result<Outcome, Error> {
        let (mut walk, mut outcome) = (self.walk(), Outcome::default());
        walk.begin(&[], self.bound);
        while let Some(solution) = next_solution(&mut *walk, meter)? {
            outcome.add(solution);
            if self.aim != Aim::All {
                break;
            }
        }
        Ok(outcome)
    }
}

pub fn next_solution(walk: &mut dyn Walk, meter: &mut Meter) -> Result<Option<Path>, Error> {
    loop {
        match walk.advance() {
            Event::Worked(nodes) => meter.count(nodes)?,
            Event::Found(solution) => return Ok(Some(solution)),
            Event::Ended => return Ok(None),
        }
    }
}
