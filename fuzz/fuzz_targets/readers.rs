//! Any text gives boards or errors, the same however it arrives, and is moves or an error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlebase::slide::Notation;
use puzzlebase::text::{Found, Parser, Rest};
use puzzlebase::{Error, Instance, Position, Setup, Shape, Target, extract_answer};

/// What a parser finds, and on which lines.
fn parse<'a>(
    pieces: impl Iterator<Item = &'a str>,
    size: Option<Shape>,
) -> Vec<(u64, Result<Instance, Error>)> {
    let (mut parser, mut left, mut all) = (Parser::new(size), String::new(), Vec::new());
    for (piece, rest) in pieces.map(|piece| (piece, Rest::More)).chain([("", Rest::End)]) {
        left += piece;
        let mut text = left.as_str();
        while let Some((line, found)) = parser.next(&mut text, rest) {
            let (boards, lines): (Vec<Position>, _) = match found {
                Found::One(instance) => {
                    all.push((line, instance));
                    continue;
                }
                Found::Slides(boards, lines) => (boards.iter().map(|&b| b.into()).collect(), lines),
                Found::Rings(boards, lines) => (boards.iter().map(|&b| b.into()).collect(), lines),
            };
            all.extend(
                (line..).step_by(lines as usize).zip(boards.into_iter().map(|b| Ok(b.into()))),
            );
        }
        left.drain(..left.len() - text.len());
    }
    all
}

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for size in [None, Shape::sliding(2 + bytes.len() % 5, 2 + bytes.len() / 5 % 8).ok()] {
        let found = parse([&*text].into_iter(), size);
        assert_eq!(parse(text.split_inclusive(|_| true), size), found);
        for (_, instance) in found {
            match instance {
                Ok(Instance { board, .. }) => {
                    assert_eq!(Position::parse(&board.to_string(), size), Ok(board))
                }
                Err(error) => {
                    let message = error.to_string();
                    assert!(error.line() >= Some(1), "{message}");
                    assert!(message.len() < 1000 && !message.contains(char::is_control));
                }
            }
        }
    }

    let _ = (text.parse::<Target>(), text.parse::<Shape>(), Instance::parse(&text, None));
    for board in ["867254301", "GWGGWW/BBBBBW/GBBBGW/WGGGWW"] {
        let board: Position = board.parse().unwrap();
        let answers = Setup::default().answers(board.shape()).unwrap();
        for moves in extract_answer(&text).into_iter().chain([text.to_string()]) {
            if let Ok(grade) = answers.grade_text(&board, &moves, Notation::Blank) {
                assert!(grade.length() <= 1_000_000);
                assert!(!grade.passed() || Some(grade.length() as u32) >= grade.distance());
            }
        }
    }
});
