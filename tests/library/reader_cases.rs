//! Large boards, goals, notes, and lines that must keep their places.

use std::io::Read;

use puzzlebase::Remedy;
use puzzlebase::{Note, Position, PositionReader};

use crate::reader::{assert_cases, read};

const FIFTEEN: &str = "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12";

/// Each case as `start>goal`, or `!` and the line of its error.
fn cases(mut reader: PositionReader<impl Read>) -> String {
    let cases = std::iter::from_fn(|| reader.next_instance()).map(|case| match case {
        Ok(case) => {
            format!("{}{}", case.board, case.goal.map_or(String::new(), |g| format!(">{g}")))
        }
        Err(error) => format!("!{}", error.line().unwrap()),
    });
    cases.collect::<Vec<_>>().join(" ")
}

fn file(text: &str) -> PositionReader<&[u8]> {
    PositionReader::new(text.as_bytes()).read_ahead(true)
}

#[test]
fn boards_of_ten_to_sixteen_cells_in_every_layout() {
    for rows in 2..=8 {
        for columns in (2..=8).filter(|columns| (10..=16).contains(&(rows * columns))) {
            // Near a goal, the top rows are a smaller board by themselves.
            for first in [0, 1] {
                let tiles: Vec<String> = (0..rows * columns)
                    .map(|i| ((i + first) % (rows * columns)).to_string())
                    .collect();
                let write = |cells, between| {
                    tiles
                        .chunks(columns)
                        .map(|row| row.join(cells))
                        .collect::<Vec<_>>()
                        .join(between)
                };
                for text in [
                    write(" ", "\n"),
                    write(",", "\n\n"),
                    write(" | ", "\n---\n"),
                    format!("[[{}]]", write(", ", "],\n [")),
                    format!("{rows} {columns}\n{}", write("\t", "\n")),
                    format!("{rows}x{columns}\n{}", write(" ", " ")),
                ] {
                    let expected = write(" ", "/");
                    assert_eq!(
                        cases(file(&format!("{text}\n\n\n{text}"))),
                        format!("{expected} {expected}"),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn where_large_boards_end() {
    let grid = FIFTEEN.replace('/', "\n");
    assert_cases(
        None,
        &[
            (&format!("{grid}\n{grid}"), &[FIFTEEN, FIFTEEN]),
            (&FIFTEEN.replace('/', " "), &[FIFTEEN]),
            ("1 2 3 4\n5 6 7 #\n# middle\n9 10 11 8\n13 14 15 12", &[FIFTEEN]),
            ("1 2 3 4\n5 6 7 0\n9 10 11 8\n13 14 15 Z", &["!line 4"]),
            ("1 2 3 4\n5 6 7 0\n9 10 11 8\n13 14 15 1", &["!tile 1 repeats"]),
            (&format!("{grid}\n16 17 18 19"), &[&format!("{FIFTEEN}/16 17 18 19")]),
            ("1 2 3\n4 5 6\n7 8 0\n9 10 11", &["123/456/780", "!4x3"]),
            ("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", &["!tile 16 is too large for a 4x4"]),
            ("1 2 3 4 5 6 7 8 9 10 11 0", &["!3x4"]),
            ("1234\n5670\n9AB8\nDEFC", &["!line 3"]),
        ],
    );
    assert_cases(Some("2x4"), &[(&grid, &["!4x4"])]);
}

#[test]
fn no_row_is_borrowed_across_a_gap() {
    for between in ["\n\n", "\n# next\n", "\n--\n"] {
        let text = ["3 2\n1 0\n4 5", "2 3\n1 0\n5 4"].join(between);
        assert_eq!(cases(file(&text)), "32/10/45 23/10/54");
    }
    assert_eq!(cases(file("2x3\n145\n\n203\n154")), "203/145 203/154");
}

#[test]
fn each_bad_line_among_one_line_boards_keeps_its_place() {
    let bad = [
        "#N/A", "N/A", "\"\"", "[8, 6, 7", "[", "8672", "867", "12", "7", "8 6 Z", "81340276",
        "1,2]",
    ];
    for first in bad {
        for second in bad {
            for third in bad {
                // These are one bracket that closes.
                if [first, second].iter().any(|line| line.starts_with('['))
                    && [second, third].contains(&"1,2]")
                {
                    continue;
                }
                let text = format!("813402765\n{first}\n{second}\n{third}\n413726580");
                assert_eq!(cases(file(&text)), "813/402/765 !2 !3 !4 413/726/580", "{text}");
            }
        }
    }
    assert_eq!(cases(file("#N/A\n#N/A\n#N/A\n#N/A\n813402765")), "!1 !2 !3 !4 813/402/765");
}

#[test]
fn line_by_line_gives_one_item_for_each_line() {
    let text = "board\n813402765\n\n# x\n8 1 3\n4 0 2\n7 6 5\ngoal: 12/30\n";
    assert_eq!(cases(file(text).line_by_line(true)), "!1 813/402/765 !3 !4 !5 !6 !7 12/30");
}

#[test]
fn a_labelled_goal_belongs_to_the_board_before_it() {
    for (text, expected) in [
        ("Start:\n1 2\n0 3\nGoal:\n1 2\n3 0", "12/03>12/30"),
        ("Initial state\n1 2\n0 3\nTarget state\n2\n1 2\n3 0\n\n21/03", "12/03>12/30 21/03"),
        ("start = [[1, 2],\n [0, 3]]\nfinal = [[1, 2],\n [3, 0]]", "12/03>12/30"),
        ("813402765\n813402765\n# goal\n413726580\n", "813/402/765 813/402/765>413/726/580"),
        ("goal: 12/30\nstart: 12/03", "12/30 12/03"),
        ("12/03\ngoal: 12/30\ngoal: 21/03", "12/03>12/30 21/03"),
        ("12/33\ngoal: 12/30\n12/03\ngoal: 12/33\n21/03", "!1 !4 21/03"),
        ("Puzzle 1\n12/03\n\nFinal puzzle\n12/30", "12/03 12/30"),
    ] {
        assert_eq!(cases(file(text)), expected, "{text}");
    }
    let mut pipe = PositionReader::new("12/03\ngoal: 12/30".as_bytes());
    assert_eq!(pipe.next_instance().unwrap().unwrap().goal, None);
    assert_eq!(pipe.next_instance().unwrap().unwrap_err().remedy(), Some(Remedy::Pairs));
    assert_eq!(cases(file("12/03\n12/30\n21/03").pairs(true)), "12/03>12/30 !3");
}

#[test]
fn the_words_that_mark_a_goal() {
    for label in [
        "GOAL\n",
        "=== Goal ===\n",
        "final\n",
        "End:\n",
        "Final arrangement\n",
        "GOALSTATE\n",
        "Puzzle 2 goal\n",
        "Goal (blank = 0):\n",
        "Goal for puzzle 2:\n",
        "Goal state with 0 as blank:\n",
        "Now type your goal:\n",
        "# final state\n",
        "// target node\n",
        "goalstate = ",
        "goal_for_test = ",
        "let end: [u8; 4] = ",
        "Case 2: goal = ",
        "goal",
    ] {
        let text = format!("12/03\n{label}[[1, 2], [3, 0]]");
        assert_eq!(cases(file(&text)), "12/03>12/30", "{text}");
    }
    assert_eq!(cases(file("12/03\n{\"goal\": [1, 2, 3, 0]}")), "12/03>12/30");
}

#[test]
fn a_line_that_only_speaks_of_a_goal_joins_no_boards() {
    for line in [
        "END",
        "The end",
        "--- End ---",
        "goal not found",
        "Goal reached!",
        "No goal",
        "Target depth 20",
    ] {
        assert_eq!(cases(file(&format!("12/03\n{line}\n12/30"))), "12/03 !2 12/30", "{line}");
    }
    for label in
        ["Target depth:\n", "=== End ===\n", "Moves to goal:\n", "# final\n", "start_for_goal = "]
    {
        assert_eq!(cases(file(&format!("12/03\n{label}12/30"))), "12/03 12/30", "{label}");
    }
}

#[test]
fn a_missing_value_stands_for_a_board_and_not_for_a_row() {
    let grid = "8 1 3\n4 0 2\n7 6 5";
    for value in ["N/A", "#N/A", "#n/a", "#ERROR!", "#SPILL!", "<NA>", "null", "\"\""] {
        let text = [grid, value, grid].join("\n");
        assert_eq!(cases(file(&text)), "813/402/765 !4 813/402/765", "{text}");
        let text = [value, value, grid].join("\n\n");
        assert_eq!(cases(file(&text)), "!1 !3 813/402/765", "{text}");
    }
}

#[test]
fn a_goal_label_with_no_board_hides_no_skipped_title() {
    let mut reader = file("Start:\n12/03\nGoal:");
    assert_eq!(reader.by_ref().filter(Result::is_err).count(), 1);
    assert_eq!(reader.notes(), [Note::SkippedTitles { count: 1, first_line: 1 }]);
}

#[test]
fn notes_tell_of_titles_and_of_what_cannot_be_told_apart() {
    for (text, expected) in [
        ("# a\nerror\n12/03\nerror\n12/30", &[Note::SkippedTitles { count: 2, first_line: 2 }][..]),
        ("0,1,2,3,4,5,6,7,8\n8,4,2,3,7,5,1,0,6", &[Note::MayBeHeader { line: 1 }]),
        ("1 2\n0 3\n\n1 2\n3 0", &[Note::MayBePair]),
        ("1 2\n0 3\nGoal:\n1 2\n3 0", &[]),
        ("goal: 12/30\nstart: 12/03", &[Note::GoalWithoutStart { line: 1 }]),
        ("12/03\ngoal: 12/30\ngoal: 21/03", &[Note::GoalWithoutStart { line: 3 }]),
        ("12/03\ngoal: 12/30\n813402765\ngoal: 123456780", &[]),
        ("goal: 12/30", &[]),
        ("012345678\n-\n842375106\n---", &[Note::SkippedTitles { count: 1, first_line: 2 }]),
        ("012345678\n842375106", &[]),
        ("0,1,2,3,4,5,6,7,8", &[]),
    ] {
        let mut reader = file(text);
        assert!(reader.all(|board| board.is_ok()));
        assert_eq!(reader.notes(), expected, "{text}");
    }
}

#[test]
fn plain_boards_are_the_cases_that_would_have_come() {
    let grid = "8 1 3\n4 0 2\n7 6 5\n";
    let text = format!(
        "813402765\n413726580\n813/402/765\ngoal: 123456780\n{grid}{grid}{grid}9 10 11\n\n\
         413726580\r\n 8  1  3  4  x  2  7  6  5 \nGWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\n413726580\nZ\n"
    );
    let rings = "GWGGWW/BBBBBW/GBBBGW/WGGGWW\n".repeat(600) + "goal: 123456780\n";
    let rings = rings + &"GWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\n".repeat(600);
    let text = "813402765\n".repeat(1100) + &rings + &text;
    for ahead in [false, true] {
        let all = |in_runs: bool| {
            let (mut reader, mut all) =
                (PositionReader::new(text.as_bytes()).read_ahead(ahead), Vec::new());
            let mut plain = 0;
            while let Some(case) = reader.next_instance() {
                all.push((case.map(|case| (case.board, case.goal)), reader.line()));
                let mut boards = Vec::new();
                while in_runs
                    && let lines = reader.plain_boards(&mut boards)
                    && !boards.is_empty()
                {
                    let cases = boards.iter().map(|&board| Ok((Position::from(board), None)));
                    all.extend(cases.zip(lines));
                    plain += boards.len();
                }
                let mut boards = Vec::new();
                while in_runs
                    && let lines = reader.plain_ring_boards(&mut boards)
                    && !boards.is_empty()
                {
                    all.extend(boards.iter().map(|&b| Ok((Position::from(b), None))).zip(lines));
                    plain += boards.len();
                }
            }
            assert_eq!(plain > 2200, in_runs);
            all
        };
        assert_eq!(all(true), all(false));
    }
}

#[test]
fn other_encodings_follow_from_plain_rules() {
    let wide: Vec<u8> = "Étape:\r\n8\u{a0}1 3\r\n4 0 2\r\n7 6 5"
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    assert_eq!(read(&wide[..], None), ["813/402/765"]);
    assert_eq!(read(&b"\xc9tape:\n8\xa01\xa03\n4 0 2\n7 6 5"[..], None), ["813/402/765"]);
}

#[test]
fn a_count_of_any_length_names_the_remedy() {
    for count in ["2", "10", "11", "25", "100", "250", "5000"] {
        for board in ["1 5 2\n7 4 0\n8 6 3", "152740863", "GWGGWW\nBBBBBW\nGBBBGW\nWGGGWW"] {
            let text = format!("{count}\n{board}\n");
            let error = file(&text).next().unwrap().unwrap_err();
            assert_eq!((error.line(), error.remedy()), (Some(1), Some(Remedy::Skip)), "{text}");
        }
    }
}

#[test]
fn a_title_with_a_goal_word_that_marks_nothing_gets_a_note() {
    for title in ["goal positions:", "Not solved:", "Moves to goal:"] {
        let text = format!("152740863\n{title}\n123045786\n");
        let mut reader = file(&text);
        assert_eq!(std::iter::from_fn(|| reader.next_instance()).count(), 2);
        assert!(reader.notes().contains(&Note::GoalWordInTitle { line: 2 }), "{title}");
    }
}
