//! Bytes and pipes.

use std::io::{self, Read};

use puzzlebase::{Position, Request, Setup};

use crate::random::SplitMix64;
use crate::reading::{self, Reading};
use crate::writing::{Pieces, encoded, line_by_line};
use crate::{Outcome, read, read_file, row};

#[test]
fn a_pipe_gives_what_the_file_gives() {
    for seed in 0..300 {
        let mut chance = SplitMix64(seed);
        let shape = chance.pick(&["3x3", "4x3", "4x4", "2x3", "3x2", "2x10", "9x9", "2x8"]);
        let answers = Setup::default().answers(shape.parse().unwrap()).unwrap();
        let (cells, rows) = (chance.pick(&[" ", ",", "\t"]), chance.pick(&["\n", "\n", "/"]));
        let labels =
            chance.pick(&[["", ""], ["", ""], ["Start:\n", "Goal:\n"], ["goal =\n", "start =\n"]]);
        let boards = answers.walks(&Request::new(seed).count(4), chance.pick(&[2, 20])).unwrap();
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (board, label) in boards.map(Result::unwrap).zip(labels.into_iter().cycle()) {
            let row = |row: &[u16]| Vec::from_iter(row.iter().map(u16::to_string)).join(cells);
            let lines = Vec::from_iter(board.tiles().chunks(board.shape().columns()).map(row));
            text += &format!("{label}{}\n{}", lines.join(rows), chance.pick(&["", "\n"]));
            expected.push(board.to_string());
        }
        let expected = match labels[0] {
            "" => Vec::from_iter(expected.iter().map(|board| row(board, "", ""))),
            "Start:\n" => expected.chunks(2).map(|pair| row(&pair[0], &pair[1], "")).collect(),
            _ => expected.chunks(2).map(|pair| row(&pair[1], &pair[0], "")).collect(),
        };
        let file = read_file(&text, &Reading::default());
        assert_eq!(file.rows, expected, "{text}");
        let bytes = encoded(&text, &mut chance);
        assert_eq!(read(Pieces(&bytes, chance), &Reading::default()), file, "{text}");
        let pipe = read(line_by_line(&text), &Reading::default());
        // A whole 3x3 is answered at a pause, which the next test is about.
        let has_3x3_on_top = |board: &str| {
            shape == "4x3" && board.rsplit_once('/').unwrap().0.parse::<Position>().is_ok()
        };
        if !file.rows.iter().flatten().any(|[board, ..]| has_3x3_on_top(board)) {
            assert_eq!(Outcome { pauses: Vec::new(), ..pipe }, file, "{text}");
        }
    }
}

#[test]
fn what_comes_late_for_an_answered_board_is_an_error_and_joins_no_other() {
    for late in ["10 11 9\n", "goal: 123804765\n"] {
        let text = format!("1 2 3\n4 5 0\n7 8 6\n{late}1 2 3\n4 5 6\n7 0 8\n");
        let rows = read(line_by_line(&text), &Reading::default()).rows;
        assert!(rows[1].as_ref().unwrap_err().contains("the board above"), "{rows:?}");
        assert_eq!((rows.len(), &rows[2]), (3, &row("123/456/708", "", "")));
    }
}

#[test]
fn a_mark_or_a_flag_tells_the_encoding() {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    let (text, board) = ("Étape:\r\n8\u{a0}1 3\r\n4 0 2\r\n7 6 5", [row("813/402/765", "", "")]);
    assert_eq!(read(&wide(&format!("\u{feff}{text}"))[..], &Reading::default()).rows, board);
    let named = Reading { encoding: Some(encoding_rs::UTF_16BE), ..Reading::default() };
    assert_eq!(read(&wide(text)[..], &named).rows, board);
    assert_eq!(read(&b"\xc9tape:\n8\xa01\xa03\n4 0 2\n7 6 5"[..], &Reading::default()).rows, board);
    let inputs: [&mut dyn Read; 3] =
        [&mut &wide(text)[..], &mut io::repeat(0), &mut &b"id,board\n1,8134\x0002765"[..]];
    for input in inputs {
        let rows = read(input, &Reading::default()).rows;
        assert!(matches!(&rows[..], [Err(error)] if error.contains("--encoding")), "{rows:?}");
    }
}

#[test]
fn a_failed_read_gives_no_answer_for_half_a_board() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let (mut input, mut outcome) = (b"813402765\n1 2 3\n4 5 0\n".chain(Broken), Outcome::default());
    let result = reading::read(&mut input, &Reading::default(), &mut outcome, &mut Vec::new());
    assert!(format!("{result:?}").contains("unplugged"));
    assert!(outcome.rows.iter().all(|found| *found == row("813/402/765", "", "")));
}

#[test]
fn a_cut_json_line_spoils_no_other() {
    for cut in ["{\"board\":", "{\"board\":\"8134", "{\"a\":[", "{", "  {\"a\":{\"b\":"] {
        let good = format!(
            "{}{{\"board\":\"813402765\"}}\n",
            if cut.starts_with(' ') { "  " } else { "" }
        );
        let text = format!("{good}{}{good}", format!("{cut}\n").repeat(3000));
        let rows = read_file(&text, &Reading::default()).rows;
        assert_eq!((rows.len(), rows.iter().flatten().count()), (3002, 2), "{cut}");
    }
}
