//! Any bytes give records or errors, the same however they arrive, each with a line that exists.

#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use puzzlebase::Position;
use puzzlebase::records::{Reading, Record, Stream, Value, Wanted};

/// Gives so many bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

/// All that the command could print of an input, and the last entry's line.
fn read(input: impl Read, reading: &Reading, is_file: bool) -> (Vec<String>, u64) {
    let (mut stream, mut record) = (Stream::new(input, reading, is_file), Record::default());
    let (mut said, mut line) = (Vec::new(), 0);
    while let Some(entry) = stream.next(&mut record) {
        line = entry.line;
        let mut keys = Vec::from_iter(record.unused().map(|(_, key)| key));
        keys.sort_unstable();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
        match entry.case {
            Ok((board, goal)) => {
                assert_eq!(Position::parse(&board.to_string(), None).as_ref(), Ok(&board));
                said.push(format!("{line} {board} {goal:?} {} {keys:?}", record.value()));
            }
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 4000 && !message.contains(char::is_control), "{message}");
                said.push(format!("{line} {message}"));
            }
        }
    }
    said.extend(stream.notes().into_iter().map(|(note, _)| note).chain(stream.explain()));
    (said, line)
}

fuzz_target!(|bytes: &[u8]| {
    let value = [None, None, Some(Value::Moves(None)), Some(Value::Estimate(None))];
    let wanted = Wanted { value: value[bytes.len() % 4].clone(), ..Wanted::default() };
    let reading = Reading { wanted, ..Reading::default() };
    for is_file in [true, false] {
        let whole = read(bytes, &reading, is_file);
        assert_eq!(read(Pieces(bytes, 1 + bytes.len() % 7), &reading, is_file), whole);
        assert!(whole.1 <= bytes.len() as u64 + 1);
    }
});
