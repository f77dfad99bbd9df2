//! Shares a list of jobs among threads.

use std::sync::Mutex;
use std::thread;

/// What `work` gives for each job, in the jobs' order. Each thread takes the next job that is left,
/// and the calling thread is one of them.
pub fn share<J: Send, R: Send>(
    threads: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let mut results = Vec::from_iter((0..jobs.len()).map(|_| None));
    let waiting = Mutex::new(jobs.zip(&mut results));
    let take = || waiting.lock().ok()?.next();
    let worker = || {
        while let Some((job, result)) = take() {
            *result = Some(work(job));
        }
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    drop(waiting);
    results.into_iter().flatten().collect()
}
