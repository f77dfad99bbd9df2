//! Shares one round among threads, without changing its result.
//!
//! The round is cut into tasks by its first few moves. Threads take them in order, and a solution
//! makes only the later tasks needless, so the first solution is the one that one thread finds.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::round::{Outcome, Round};
use super::walk::{Aim, Event, Path};
use crate::error::Error;
use crate::limits::Meter;

/// Tasks differ greatly in size, so it takes many to keep every thread busy to the end.
const TASKS_PER_THREAD: usize = 128;

const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(2);

/// Threads report their work in lumps, so that they seldom write to the same memory.
const NODES_BETWEEN_REPORTS: u64 = 1 << 12;

struct Team<'a> {
    round: &'a Round<'a>,
    tasks: Vec<Path>,
    next_task: AtomicUsize,
    /// Tasks from this one on no longer matter.
    needless_from: AtomicUsize,
    unreported_nodes: AtomicU64,
}

/// The calling thread only minds the meter. Gives `None` if no thread can be started.
pub fn share(round: &Round, meter: &mut Meter) -> Result<Option<Outcome>, Error> {
    let tasks = tasks(round, TASKS_PER_THREAD * meter.threads());
    let team = &Team {
        round,
        needless_from: tasks.len().into(),
        tasks,
        next_task: 0.into(),
        unreported_nodes: 0.into(),
    };
    thread::scope(|scope| {
        let (sender, outcomes) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, meter.threads()) {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, move || sender.send(team.work()));
        }
        let _stop = StopOnDrop(team);
        let mut total: Option<Outcome> = None;
        loop {
            let received = outcomes.recv_timeout(TIME_BETWEEN_CHECKS);
            meter.count(team.unreported_nodes.swap(0, Relaxed))?;
            match received {
                Ok(outcome) => total.get_or_insert_default().merge(outcome),
                Err(RecvTimeoutError::Timeout) => meter.check()?,
                Err(RecvTimeoutError::Disconnected) => return Ok(total),
            }
        }
    })
}

/// The shortest openings of which there are enough.
fn tasks(round: &Round, enough: usize) -> Vec<Path> {
    let (mut walk, mut tasks) = (round.walk(), vec![Path::new()]);
    for length in 1..=round.bound {
        if tasks.is_empty() || tasks.len() >= enough {
            break;
        }
        tasks.clear();
        walk.begin(&[], length);
        loop {
            match walk.advance() {
                Event::Worked(_) => {}
                Event::Found(path) => tasks.push(path),
                Event::Ended => break,
            }
        }
    }
    tasks
}

impl Team<'_> {
    fn work(&self) -> Outcome {
        let (mut walk, mut outcome, mut nodes) = (self.round.walk(), Outcome::default(), 0);
        let claim = || Some(self.next_task.fetch_add(1, Relaxed)).filter(|&task| self.needs(task));
        while let Some(task) = claim() {
            walk.begin(&self.tasks[task], self.round.bound);
            while self.needs(task) {
                match walk.advance() {
                    Event::Worked(tried) => nodes += tried,
                    Event::Found(path) => {
                        outcome.add(path);
                        match self.round.aim {
                            Aim::Any => self.drop_tasks_from(0),
                            Aim::First => self.drop_tasks_from(task),
                            Aim::All => {}
                        }
                    }
                    Event::Ended => break,
                }
                if nodes >= NODES_BETWEEN_REPORTS {
                    self.unreported_nodes.fetch_add(std::mem::take(&mut nodes), Relaxed);
                }
            }
        }
        self.unreported_nodes.fetch_add(nodes, Relaxed);
        outcome
    }

    fn needs(&self, task: usize) -> bool {
        task < self.needless_from.load(Relaxed)
    }

    fn drop_tasks_from(&self, task: usize) {
        self.needless_from.fetch_min(task, Relaxed);
    }
}

/// Ends the threads however the caller leaves: by a limit, or by a panic in its watcher.
struct StopOnDrop<'a>(&'a Team<'a>);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.drop_tasks_from(0);
    }
}
