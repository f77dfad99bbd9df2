//! A progress bar on standard error, drawn only on a terminal.
//!
//! Not indicatif: its estimates link the maths library, and loading that slows every command.

use std::io::{self, IsTerminal, Write};

const COLUMNS: usize = 30;

/// Erases itself when dropped.
pub struct Progress {
    total: usize,
    /// The length of the text on the screen.
    drawn: usize,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        Self { total, drawn: 0 }
    }

    pub fn show(&mut self, done: usize, label: &str) {
        let bar = "#".repeat(done * COLUMNS / self.total.max(1));
        self.draw(&format!("[{bar:-<COLUMNS$}] {done}/{} {label}", self.total));
    }

    pub fn erase(&mut self) {
        self.draw("");
    }

    /// Spaces and a carriage return work on every terminal, where escape codes do not.
    fn draw(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("{text:0$}\r", self.drawn).as_bytes());
            self.drawn = text.len();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
