//! Any bytes give boards or errors, the same however they arrive; any text is moves or an error.

#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use puzzlebase::slide::Notation;
use puzzlebase::{Position, PositionReader, Setup, Shape, Target};

/// Gives a byte at a time, which keeps the fast path from ever seeing a whole board.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fuzz_target!(|bytes: &[u8]| {
    let size = Shape::sliding(2 + bytes.len() % 5, 2 + bytes.len() / 5 % 5).ok();
    for size in [None, size] {
        let items: Vec<_> = PositionReader::with_size(bytes, size).collect();
        assert!(PositionReader::with_size(Trickle(bytes), size).eq(items.iter().cloned()));
        let mut file = PositionReader::with_size(bytes, size).read_ahead(true);
        let cases =
            std::iter::from_fn(|| file.next_instance()).map(|case| case.map(|case| case.board));
        for item in items.into_iter().chain(cases) {
            match item {
                Ok(board) => assert_eq!(Position::parse(&board.to_string(), size), Ok(board)),
                Err(error) => {
                    let message = error.to_string();
                    assert!(error.line() >= Some(1), "{message}");
                    assert!(message.len() < 1000 && !message.contains(char::is_control));
                }
            }
        }
    }

    let text = String::from_utf8_lossy(bytes);
    let _ = (text.parse::<Target>(), text.parse::<Shape>());
    for board in ["867254301", "GWGGWW/BBBBBW/GBBBGW/WGGGWW"] {
        let board: Position = board.parse().unwrap();
        let answers = Setup::default().answers(board.shape()).unwrap();
        if let Ok(grade) = answers.grade_text(&board, &text, Notation::Blank) {
            assert!(grade.length() <= 1_000_000);
            assert!(
                !grade.passed() || Some(grade.length() as u32) >= answers.distance(&board).unwrap()
            );
        }
    }
});
