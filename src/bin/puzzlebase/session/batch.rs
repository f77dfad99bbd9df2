//! Sharing a batch of boards that have no table among threads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use puzzlebase::Setup;

use super::asking::Asker;
use super::place::Place;
use super::verb::Verb;
use crate::problem::{Problem, Stop};
use crate::reading::{Entry, Record};
use crate::solvers::Solvers;

pub struct Job {
    pub entry: Entry,
    pub record: Record,
    pub place: Place,
}

/// Gives `tell` each job's answer as soon as those before it are told. With fewer boards than
/// threads, the threads are dealt among the boards' searches.
pub fn in_order<V: Verb>(
    jobs: Vec<Job>,
    settings: V::Settings,
    setup: Setup,
    solvers: Solvers,
    mut tell: impl FnMut(&Job, Result<V::Answer, Problem>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let workers = solvers.threads.min(jobs.len());
    let mut asker = Asker::new(solvers.shared(workers).apply(setup))?;
    let shared = Arc::new((jobs, AtomicUsize::new(0)));
    let (sender, answers) = mpsc::sync_channel(workers);
    for _ in 0..if workers > 1 { workers } else { 0 } {
        let (shared, sender) = (Arc::clone(&shared), sender.clone());
        let (settings, mut asker) = (settings.clone(), asker.clone());
        let work = move || {
            let (jobs, taken) = &*shared;
            let mut next = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed))
                .map_while(|i| Some((i, jobs.get(i)?)));
            next.try_for_each(|(index, job)| {
                sender.send((index, asker.ask::<V>(&settings, &job.entry, &job.record))).ok()
            })
        };
        // Not scoped: after an error, the run must not wait for the searches in progress.
        if std::thread::Builder::new().spawn(work).is_err() {
            break;
        }
    }
    drop(sender);
    let (jobs, mut early, mut told) = (&shared.0, HashMap::new(), 0);
    for (index, answer) in answers {
        early.insert(index, answer);
        while let Some(answer) = early.remove(&told) {
            tell(&jobs[told], answer)?;
            told += 1;
        }
    }
    // This thread does the jobs if no worker was needed, or none could be started.
    jobs[told..]
        .iter()
        .try_for_each(|job| tell(job, asker.ask::<V>(&settings, &job.entry, &job.record)))
}
