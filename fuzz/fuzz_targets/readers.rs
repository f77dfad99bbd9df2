//! Any bytes give boards or errors, the same however they arrive; any text is moves or an error.

#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use puzzlebase::any::{Board, Puzzle, Reader, Table};
use puzzlebase::slide::{Goal, Notation, Size};

/// Gives a byte at a time, which keeps the fast path from ever seeing a whole board.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(2 + bytes.len() % 3, 2 + bytes.len() / 3 % 4).ok();
    for size in [None, size] {
        let items: Vec<_> = Reader::with_size(bytes, size).collect();
        assert!(Reader::with_size(Trickle(bytes), size).eq(items.iter().cloned()));
        let mut file = Reader::with_size(bytes, size).read_ahead(true);
        let cases = std::iter::from_fn(|| file.next_case()).map(|case| case.map(|case| case.board));
        for item in items.into_iter().chain(cases) {
            match item {
                Ok(board) => assert_eq!(Board::parse(&board.to_string(), size), Ok(board)),
                Err(error) => {
                    let message = error.to_string();
                    assert!(error.line() >= Some(1), "{message}");
                    assert!(message.len() < 1000 && !message.contains(char::is_control));
                }
            }
        }
    }

    let text = String::from_utf8_lossy(bytes);
    let _ = (text.parse::<Goal>(), text.parse::<Puzzle>());
    for board in ["867254301", "GWGGWW/BBBBBW/GBBBGW/WGGGWW"] {
        let board: Board = board.parse().unwrap();
        let table = Table::new(board.puzzle(), Goal::BlankLast).unwrap();
        if let Ok(grade) = table.grade_text(board, &text, Notation::Blank) {
            assert!(grade.length() <= 1_000_000);
            assert!(!grade.passed() || grade.length() as u32 >= table.distance(board).unwrap());
        }
    }
});
