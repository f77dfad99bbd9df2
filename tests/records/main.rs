//! Records, read as the command reads them but within the test's process.

#![cfg(feature = "records")]

mod plan;
mod tables;
mod words;
mod writing;

use std::io::Read;

use puzzlebase::records::{Reading, Record, Stream, Value, Wanted};

/// A board, its goal and its moves, with nothing for a part that is absent.
type Row = [String; 3];

#[derive(Debug, PartialEq)]
struct Outcome {
    rows: Vec<Result<Row, String>>,
    lines: Vec<u64>,
    notes: Vec<String>,
    flags: Option<String>,
}

fn with_moves() -> Reading {
    let wanted = Wanted { value: Some(Value::Moves(None)), ..Wanted::default() };
    Reading { wanted, ..Reading::default() }
}

fn read(input: impl Read, reading: &Reading, is_file: bool) -> Outcome {
    let (mut stream, mut record) = (Stream::new(input, reading, is_file), Record::default());
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    while let Some(entry) = stream.next(&mut record) {
        lines.push(entry.line);
        rows.push(entry.case.map_err(|error| error.cause()).map(|(board, goal)| {
            let goal = goal.map(|goal| goal.to_string()).unwrap_or_default();
            [board.to_string(), goal, record.value().into()]
        }));
    }
    let notes = stream.notes().into_iter().map(|(note, _)| note).collect();
    Outcome { rows, lines, notes, flags: stream.explain() }
}

fn read_file(text: &str, reading: &Reading) -> Outcome {
    read(text.as_bytes(), reading, true)
}

fn row(board: &str, goal: &str, moves: &str) -> Result<Row, String> {
    Ok([board, goal, moves].map(String::from))
}
