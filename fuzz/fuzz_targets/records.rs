//! Any bytes give records or errors, the same however they arrive, each with a line that exists.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the command uses more of its modules")]

#[path = "../../src/bin/puzzlebase/problem.rs"]
mod problem;
#[path = "../../src/bin/puzzlebase/reading/mod.rs"]
mod reading;
#[path = "../../src/wording.rs"]
mod wording;

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use problem::Stop;
use reading::{Entry, Reading, Record, Sink, Value, Wanted};

/// Gives so many bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// All that the command could print of an input, and the last entry's line.
#[derive(Debug, Default, PartialEq)]
struct Said(Vec<String>, u64);

impl Sink for Said {
    fn take(&mut self, Entry { line, case }: Entry, record: &Record) -> Result<(), Stop> {
        let mut keys = Vec::from_iter(record.unused().map(|(_, key)| key));
        keys.sort_unstable();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
        let moves = record.moves();
        if let Some(message) =
            case.as_ref().err().or(moves.as_ref().err()).map(|problem| &problem.cause)
        {
            assert!(message.len() < 4000 && !message.contains(char::is_control), "{message}");
        }
        self.0.push(format!("{line} {case:?} {moves:?} {keys:?}"));
        self.1 = line;
        Ok(())
    }
}

fn read(mut input: impl Read, reading: &Reading) -> Said {
    let (mut said, mut notes) = (Said::default(), Vec::new());
    reading::read(&mut input, reading, &mut said, &mut notes).unwrap();
    Said([said.0, notes].concat(), said.1)
}

fuzz_target!(|bytes: &[u8]| {
    let value =
        [None, Some(Value::Reply), Some(Value::Moves), Some(Value::Estimate)][bytes.len() % 4];
    let goal = bytes.len().is_multiple_of(5).then_some("ab/a_");
    let setup = puzzlebase::Setup::new(None, goal).unwrap();
    let reading = Reading {
        setup,
        wanted: Wanted { value, ..Wanted::default() },
        explain: true,
        ..Reading::default()
    };
    let whole = read(bytes, &reading);
    assert_eq!(read(Pieces(bytes, 1 + bytes.len() % 7), &reading), whole);
    assert!(whole.1 <= bytes.len() as u64 + 1);
});
