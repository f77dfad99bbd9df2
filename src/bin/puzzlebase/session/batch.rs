//! Sharing a batch of searches among threads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use puzzlebase::any::Resolver;
use puzzlebase::slide::Limits;

use super::oracles::Oracles;
use super::place::Place;
use super::verb::Verb;
use crate::output::{Problem, Stop};
use crate::records::{Entry, Record};

pub struct Job {
    pub entry: Entry,
    pub record: Record,
    pub place: Place,
}

/// Gives `tell` each job's answer as soon as those before it are told. With fewer boards than
/// threads, the threads are dealt among the boards.
pub fn in_order<V: Verb>(
    jobs: Vec<Job>,
    settings: V::Settings,
    resolver: &Resolver,
    limits: &Limits,
    threads: usize,
    mut tell: impl FnMut(&Job, Result<V::Answer, Problem>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let workers = threads.min(jobs.len());
    let limits = limits.clone().threads(threads / workers);
    let mut oracles = Oracles::new(resolver.clone().with_search(limits))?;
    if workers == 1 {
        return jobs
            .iter()
            .try_for_each(|job| tell(job, oracles.ask::<V>(settings, &job.entry, &job.record)));
    }
    let shared = Arc::new((jobs, AtomicUsize::new(0)));
    let (sender, answers) = mpsc::channel();
    for _ in 0..workers {
        let (shared, sender, mut oracles) = (Arc::clone(&shared), sender.clone(), oracles.clone());
        let work = move || {
            let (jobs, taken) = &*shared;
            let mut next = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed))
                .map_while(|i| Some((i, jobs.get(i)?)));
            next.try_for_each(|(index, job)| {
                sender.send((index, oracles.ask::<V>(settings, &job.entry, &job.record))).ok()
            })
        };
        // Not scoped: after an error, the run must not wait for the searches in progress.
        std::thread::Builder::new()
            .spawn(work)
            .map_err(|error| Stop::Error(format!("cannot start a thread: {error}")))?;
    }
    drop(sender);
    let (mut early, mut told) = (HashMap::new(), 0);
    for (index, answer) in answers {
        early.insert(index, answer);
        while let Some(answer) = early.remove(&told) {
            tell(&shared.0[told], answer)?;
            told += 1;
        }
    }
    Ok(())
}
