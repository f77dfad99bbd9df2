//! The tables that were made on the way to an answer. The whole program shares them, since a
//! binding may set up its puzzle afresh for every call.
//!
//! A child that was forked while another thread held a lock would wait for ever. So nobody waits
//! long for the list, and nobody waits for a maker in another process.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::distances::Distances;
use super::maker;
use super::puzzle::Puzzle;
use crate::error::Error;
use crate::limits::Meter;

/// The tables that were used longest ago are dropped, to keep within both of these.
const MOST_TABLES: usize = 64;
const MOST_STATES_KEPT: usize = 400_000_000;

/// Threads that want the same larger table take turns, so that it is made and held only once.
const STATES_WORTH_WAITING_FOR: u64 = 2_000_000;

/// The one that was used last comes first.
static KEPT: Mutex<Vec<Arc<Distances>>> = Mutex::new(Vec::new());

/// The process in which a thread is making a large table, or 0.
static MAKING: AtomicU32 = AtomicU32::new(0);

fn kept() -> Option<MutexGuard<'static, Vec<Arc<Distances>>>> {
    (0..1000).find_map(|_| KEPT.try_lock().inspect_err(|_| std::thread::yield_now()).ok())
}

pub fn find(puzzle: &Puzzle) -> Option<Arc<Distances>> {
    let mut kept = kept()?;
    let place = kept.iter().position(|table| table.puzzle == *puzzle)?;
    kept[..=place].rotate_right(1);
    Some(Arc::clone(&kept[0]))
}

pub fn find_or_make(puzzle: &Puzzle, meter: &mut Meter) -> Result<Arc<Distances>, Error> {
    find_or(puzzle, meter, |meter| maker::make(puzzle, meter))
}

pub fn find_or(
    puzzle: &Puzzle,
    meter: &mut Meter,
    make: impl FnOnce(&mut Meter) -> Result<Distances, Error>,
) -> Result<Arc<Distances>, Error> {
    if let Some(table) = find(puzzle) {
        return Ok(table);
    }
    // WebAssembly has neither threads nor processes.
    let must_wait = puzzle.states() > STATES_WORTH_WAITING_FOR && !cfg!(target_family = "wasm");
    let _turn = must_wait.then(|| Turn::wait(meter)).transpose()?;
    if let Some(table) = find(puzzle) {
        return Ok(table);
    }
    let table = Arc::new(make(meter)?);
    if let Some(mut kept) = kept() {
        kept.insert(0, Arc::clone(&table));
        while kept.len() > MOST_TABLES
            || kept.len() > 1
                && kept.iter().map(|table| table.states).sum::<usize>() > MOST_STATES_KEPT
        {
            kept.pop();
        }
    }
    Ok(table)
}

/// One thread's turn to make a large table. It ends when this is dropped.
struct Turn;

impl Turn {
    fn wait(meter: &mut Meter) -> Result<Self, Error> {
        let process = std::process::id();
        while MAKING.swap(process, SeqCst) == process {
            meter.check()?;
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Self)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        MAKING.store(0, SeqCst);
    }
}
