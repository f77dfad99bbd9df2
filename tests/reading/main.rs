//! The command's reading of files and pipes, within the test's process.

#[allow(dead_code)]
#[path = "../../src/bin/puzzlebase/problem.rs"]
mod problem;
#[path = "../../src/random.rs"]
mod random;
#[allow(dead_code, unused_imports)]
#[path = "../../src/bin/puzzlebase/reading/mod.rs"]
mod reading;
#[path = "../../src/wording.rs"]
mod wording;

mod gradebooks;
mod plan;
mod streams;
mod tables;
mod words;
mod writing;

use std::io::Read;

use problem::Stop;
use reading::{Entry, Reading, Record, Sink, Value, Wanted};

/// A board, its goal and its moves, with nothing for a part that is absent.
type Row = [String; 3];

#[derive(Debug, Default, PartialEq)]
struct Outcome {
    rows: Vec<Result<Row, String>>,
    lines: Vec<u64>,
    notes: Vec<String>,
    /// How many rows had come at each pause.
    pauses: Vec<usize>,
}

impl Sink for Outcome {
    fn take(&mut self, entry: Entry, record: &Record) -> Result<(), Stop> {
        let row = entry.case.and_then(|case| {
            let goal = case.goal.map(|goal| goal.to_string()).unwrap_or_default();
            Ok([case.board.to_string(), goal, record.moves()?.into()])
        });
        self.lines.push(entry.line);
        self.rows.push(row.map_err(|problem| problem.cause));
        Ok(())
    }

    fn pause(&mut self) -> Result<(), Stop> {
        self.pauses.push(self.rows.len());
        Ok(())
    }
}

fn wanting(value: Value) -> Reading {
    Reading { wanted: Wanted { value: Some(value), ..Wanted::default() }, ..Reading::default() }
}

fn with_moves() -> Reading {
    wanting(Value::Moves)
}

fn read(mut input: impl Read, reading: &Reading) -> Outcome {
    let (mut outcome, mut notes) = (Outcome::default(), Vec::new());
    reading::read(&mut input, reading, &mut outcome, &mut notes).unwrap();
    Outcome { notes, ..outcome }
}

fn read_file(text: &str, reading: &Reading) -> Outcome {
    read(text.as_bytes(), reading)
}

fn row(board: &str, goal: &str, moves: &str) -> Result<Row, String> {
    Ok([board, goal, moves].map(String::from))
}
