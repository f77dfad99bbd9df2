//! One line of progress on standard error, drawn only on a terminal. Any output erases it first.
//!
//! Not indicatif: its estimates link the maths library, and loading that slows every command.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use puzzlebase::slide::{Limits, Progress};

const BAR_COLUMNS: usize = 30;
/// A search shows nothing before this, and is redrawn this often.
const MOMENT: Duration = Duration::from_millis(500);

/// The length of the text on the screen.
static DRAWN: Mutex<usize> = Mutex::new(0);

pub fn bar(done: usize, total: usize, label: &str) {
    let bar = "#".repeat(done * BAR_COLUMNS / total.max(1));
    show(&format!("[{bar:-<BAR_COLUMNS$}] {done}/{total} {label}"));
}

pub fn erase() {
    show("");
}

/// Spaces and a carriage return work on every terminal, where escape codes do not.
pub fn show(text: &str) {
    let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    if (*drawn > 0 || !text.is_empty()) && io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("{text:0$}\r", *drawn).as_bytes());
        *drawn = text.len();
    }
}

/// Adds a watcher that shows how much of a table is made, or a long search's bound and speed and
/// then `advice`.
pub fn watched(limits: Limits, advice: &'static str) -> Limits {
    if !io::stderr().is_terminal() {
        return limits;
    }
    let now = Instant::now();
    let speed = Mutex::new(Speed { since: now, last_report: now, nodes: 0 });
    limits.watch(move |progress| {
        let mut speed = speed.lock().unwrap_or_else(PoisonError::into_inner);
        let due = speed.add(new_nodes(progress), Instant::now());
        if let Some((done, states)) = progress.table() {
            bar((100 * done / states.max(1)) as usize, 100, "of a table made");
        } else if let Some(nodes_a_second) = due.filter(|&speed| speed > 0.0) {
            let (bound, millions) = (progress.bound(), nodes_a_second / 1e6);
            show(&format!(
                "searching: at least {bound} moves, {millions:.1}M nodes a second{advice}"
            ));
        }
        ControlFlow::Continue(())
    })
}

/// The nodes since this thread's last report. Each question counts its own from 0.
fn new_nodes(progress: Progress) -> u64 {
    thread_local!(static REPORTED: Cell<u64> = const { Cell::new(0) });
    progress.nodes().checked_sub(REPORTED.replace(progress.nodes())).unwrap_or(progress.nodes())
}

/// The work of all threads in the current moment.
struct Speed {
    since: Instant,
    last_report: Instant,
    nodes: u64,
}

impl Speed {
    /// The nodes a second, each time that a moment of unbroken searching has passed.
    fn add(&mut self, nodes: u64, now: Instant) -> Option<f64> {
        let was_idle = now - self.last_report > MOMENT;
        let elapsed = now - self.since;
        self.last_report = now;
        self.nodes += nodes;
        if elapsed < MOMENT {
            return None;
        }
        self.since = now;
        let nodes = std::mem::take(&mut self.nodes);
        (!was_idle).then(|| nodes as f64 / elapsed.as_secs_f64())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speed_is_given_after_a_moment_of_searching_but_not_of_waiting() {
        let start = Instant::now();
        let mut speed = Speed { since: start, last_report: start, nodes: 0 };
        let mut report = |at| speed.add(100, start + Duration::from_millis(at));
        let speeds = [250, 500, 9000, 9250, 9500].map(&mut report);
        assert_eq!(speeds, [None, Some(400.0), None, None, Some(400.0)]);
    }
}
