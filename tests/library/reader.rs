use puzzlebase::text::{Found, Parser, Rest};
use puzzlebase::{Error, Instance, Position};

const EIGHT: &str = "813/402/765";
const RING: &str = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";

/// All that a parser finds, each with its line, if each piece of text is followed by `between`.
pub fn in_pieces<'a>(
    parser: &mut Parser,
    pieces: impl IntoIterator<Item = &'a str>,
    between: Rest,
) -> Vec<(u64, Result<Instance, Error>)> {
    let (mut all, mut left) = (Vec::new(), String::new());
    for (piece, rest) in pieces.into_iter().map(|piece| (piece, between)).chain([("", Rest::End)]) {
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

pub fn parse(text: &str, size: Option<&str>) -> Vec<(u64, Result<Instance, Error>)> {
    in_pieces(&mut Parser::new(size.map(|size| size.parse().unwrap())), [text], Rest::More)
}

/// Each board's text, with `>` and its goal if it has one; or `!` and the error.
pub fn read(text: &str, size: Option<&str>) -> Vec<String> {
    parse(text, size).into_iter().map(|(_, instance)| worded(instance)).collect()
}

pub fn worded(instance: Result<Instance, Error>) -> String {
    match instance {
        Ok(Instance { board, goal: Some(goal), .. }) => format!("{board}>{goal}"),
        Ok(Instance { board, .. }) => board.to_string(),
        Err(error) => format!("!{error}"),
    }
}

/// An expected `!words` matches an error that contains the words.
pub fn assert_cases(size: Option<&str>, cases: &[(&str, &[&str])]) {
    let matches = |(got, wanted): (&String, &&str)| match wanted.strip_prefix('!') {
        Some(words) => got.starts_with('!') && got.contains(words),
        None => got == wanted,
    };
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let got = read(text, size);
        let is_right = got.len() == expected.len() && got.iter().zip(*expected).all(matches);
        (!is_right).then(|| format!("{text:?} gave {got:?}, not {expected:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let expected = [expected];
    assert_cases(None, &texts.iter().map(|&text| (text, &expected[..])).collect::<Vec<_>>());
}

#[test]
fn source_code_and_printed_arrays() {
    assert_all_read_as(
        EIGHT,
        &[
            "int board[3][3] = {{8, 1, 3}, {4, 0, 2}, {7, 6, 5}};",
            "int[][] b = new int[][]{{8,1,3},{4,0,2},{7,6,5}};",
            "let b: [[u8; 3]; 3] = [[8, 1, 3], [4, 0, 2], [7, 6, 5]]; // start",
            "start = [\n    [8, 1, 3],  # top\n    [4, 0, 2],  # 2\n    [7, 6, 5],\n]\n",
            "np.array([[8, 1, 3],\n  [4, 0, 2],\n  [7, 6, 5]], dtype=np.uint8)",
            "tensor([[8., 1., 3.],\n [4., nan, 2.],\n [7., 6., 5.]])",
            "[['8' '1' '3']\n ['4' ' ' '2']\n ['7' '6' '5']]",
            "[['8', '1', '3'], ['4', '', '2'], ['7', '6', '5']]",
            "[['8', '1', '3'],\n ['4', '#', '2'],\n ['7', '6', '5']]",
            "[np.int64(8), np.int64(1), np.int64(3), np.int64(4), np.int64(0), np.int64(2), np.int64(7), np.int64(6), np.int64(5)]",
            "vec![vec![Some(8), Some(1), Some(3)], vec![Some(4), None, Some(2)], vec![Some(7), Some(6), Some(5)]]",
            "[\n  [\n    8,\n    1,\n    3\n  ],\n  [\n    4,\n    null,\n    2\n  ],\n  [\n    7,\n    6,\n    5\n  ]\n]",
            "[\n8,\n1,\n3,\n4,\n0,\n2,\n7,\n6,\n5\n]",
            "[8, 1, 3, 4,\n 0, 2, 7, 6, 5]",
            "{\"board\": [[8,1,3],[4,0,2],[7,6,5]]}",
            "{\n  \"tiles\": \"813/402/765\"\n}",
            "[8, 1, 3]\n[4, 0, 2]\n[7, 6, 5]",
            "{8, 1, 3},\n{4, 0, 2},\n{7, 6, 5}",
            "b := [3][3]int{{8,1,3},{4,0,2},{7,6,5}}",
            "int[,] a = new int[3,3] {{8,1,3},{4,0,2},{7,6,5}};",
            "std::array<int, 9> b{8,1,3,4,0,2,7,6,5}; /* start */",
            "Board { tiles: [8, 1, 3, 4, 0, 2, 7, 6, 5] }",
            "b'813402765'",
            "b <- c(8,1,3,4,0,2,7,6,5)",
            "start([8,1,3,4,0,2,7,6,5]).",
            "\\begin{array}{ccc}\n8 & 1 & 3 \\\\ \\hline\n4 & 0 & 2 \\\\\n7 & 6 & 5\n\\end{array}",
            "A = [8 1 3; 4 0 2; 7 6 5]",
            "A =\n\n   8   1   3\n   4   0   2\n   7   6   5\n",
            "'((8 1 3) (4 nil 2) (7 6 5))",
            "[\"813\", \"402\", \"765\"]",
            "\"813\\n402\\n765\"",
            "8 & 1 & 3 \\\\\n4 & & 2 \\\\\n7 & 6 & 5",
            "8.0,1.0,3.0\n4.0,0.0,2.0\n7.0,6.0,5.0",
            "8.000e+00 1.000e+00 3.000e+00\n4.000e+00 0.000e+00 2.000e+00\n7.000e+00 6.000e+00 5.000e+00",
            "array([8, 1, 3, 4, 0, 2, 7, 6, 5])",
            "[[8, 1, 3, 4, 0, 2, 7, 6, 5]]",
        ],
    );
}

#[test]
fn separators_and_drawings() {
    assert_all_read_as(
        EIGHT,
        &[
            "8 1 3 | 4 0 2 | 7 6 5",
            "8,1,3 4,0,2 7,6,5",
            "8-1-3-4-0-2-7-6-5",
            "813-402-765",
            "8:1:3:4:0:2:7:6:5",
            "813,402,765",
            "813|4_2|765",
            "8/1/3\n4/0/2\n7/6/5",
            "8, 1, 3, 4 0, 2, 7, 6, 5",
            "８１３４０２７６５",
            "8 1 3\r4 0 2\r7 6 5\r",
            "8 1 3\u{2028}4 0 2\u{85}7 6 5",
            "8 1 3\r\r\n4 0 2\r\r\n7 6 5\r\r\n",
            "8\u{2003}1\u{3000}3\u{200b}\n4 – 2\n7 6 5",
            "8\t\t1\t\t3\n4\t\t0\t\t2\n7\t\t6\t\t5",
            "8 1 3\n4 O 2\n\n7 6 5",
            "┌───┬───┬───┐\n│ 8 │ 1 │ 3 │\n├───┼───┼───┤\n│ 4 │   │ 2 │\n├───┼───┼───┤\n│ 7 │ 6 │ 5 │\n└───┴───┴───┘",
            "| a | b | c |\n|---|---|---|\n| 8 | 1 | 3 |\n| 4 | | 2 |\n| 7 | 6 | 5 |",
            "-------\n|8 1 3|\n|4 _ 2|\n|7 6 5|\n-------",
            "[8][1][3]\n[4][ ][2]\n[7][6][5]",
            " 8  1  3\n 4 __  2\n 7  6  5",
            "```\n8 1 3\n4 . 2\n7 6 5\n```",
            "8,1,3,\n4,0,2,\n7,6,5",
            "8,1,3,4,,2,7,6,5",
            "813402765.0",
            "8E+00,1E+00,3E+00\n4E+00,0E+00,2E+00\n7E+00,6E+00,5E+00",
            "813402765,,",
        ],
    );
    assert_all_read_as(
        RING,
        &[
            "[['G','W','G','G','W','W'],['B','B','B','B','B','W'],['G','B','B','B','G','W'],['W','G','G','G','W','W']]",
            "GWGGWW BBBBBW GBBBGW WGGGWW",
            "4 6\nGWGGWW\nBBBBBW\nGBBBGW\nWGGGWW",
            "Ring:\ngwggww # 1\n\nbbbbbw\ngbbbgw\nwgggww",
        ],
    );
}

#[test]
fn empty_cells_at_the_edges() {
    assert_all_read_as(
        "023/145/786",
        &[
            ",2,3\n1,4,5\n7,8,6",
            "\t2\t3\n1\t4\t5\n7\t8\t6",
            ",,2,3,\n,1,4,5,\n,7,8,6,",
            ",2,3,1,4,5,7,8,6",
            "|   | 2 | 3 |\n| 1 | 4 | 5 |\n| 7 | 8 | 6 |",
            "\"\",\"2\",\"3\"\n\"1\",\"4\",\"5\"\n\"7\",\"8\",\"6\"",
            "# 2 3\n1 4 5\n7 8 6",
            "#23\n145\n786 # done",
            "# 2 3 1 4 5 7 8 6",
            "-1 2 3\n1 4 5\n7 8 6",
            "#23/145/786",
        ],
    );
    assert_all_read_as(
        "123/456/780",
        &[
            "1;2;3\n4;5;6\n7;8;\n;;\n",
            "1,2,3,,\n4,5,6,,\n7,8,,,",
            "1,2,3,4,5,6,7,8,",
            "1 2 3\n4 5 6\n7 8 #",
        ],
    );
    assert_cases(
        None,
        &[
            ("3,\n1,2", &["30/12"]),
            (",3\n1,2", &["03/12"]),
            ("1,2,3,\n4,5,\n6,7,8,", &["!line 2: row 2 has 2 cells"]),
            ("[1,2,3,4,5,6,7,8,]", &["!blank"]),
            (",1,2,3,4,5,6,7,8,", &["!blank"]),
            ("1,2,3,", &["!not a whole board"]),
            ("\t1 2\n3 4 5\n6 7 8", &["!line 1"]),
        ],
    );
}

#[test]
fn sizes_comments_and_titles() {
    let above = [
        "3",
        "3 3",
        "3x3",
        "3 x 3",
        "3,,",
        "3\n",
        "# 1",
        "#1\n",
        "####",
        "// 1 2 3",
        "#813402765",
        "# 2026-12-25",
        "Puzzle 1",
        "8-puzzle",
        "Exercise 3.2",
        "Puzzle 1 (3 x 3)",
        "c1,c2,c3",
        "A,B,C",
        "x,o",
        "sep=;",
        "Year: 2026",
        "Moves: 14",
        "Case #1:",
        "Größe",
        "初始状态",
        "Report,,\nExported 2026-12-25 10:00,,\n,,",
        "t0,t1,t2,t3,t4,t5,t6,t7,t8",
        "Start\n3",
        "3\nStart",
        "Board (hard)",
        "# 1\n3",
    ];
    for board in ["8 1 3\n4 0 2\n7 6 5", "813402765"] {
        let texts = above.map(|line| format!("{line}\n{board}\n"));
        assert_all_read_as(EIGHT, &texts.each_ref().map(String::as_str));
    }
    assert_all_read_as(
        EIGHT,
        &[
            "Start: 813402765",
            "813402765 # 14",
            "/* start */ 813402765 /* 14 */",
            "8 1 3 #\n4 0 2 # 1\n7 6 5 #3",
            "8 1 3\n# middle\n4 # 2 # row\n7 6 5",
        ],
    );
    assert_all_read_as(
        "412/503",
        &["2 3\n4 1 2\n5 0 3", "2x3\n412\n503", "2x3\n412503", "goal: 412/503"],
    );
    assert_cases(
        None,
        &[
            ("2x3\n145\n786", &["203/145/786"]),
            ("2 3\n1 0", &["23/10"]),
            ("3 2\n2 1\n4 3\n0 5", &["21/43/05"]),
            ("4 2\n0 1\n3 5\n6 7\n2 4", &["01/35/67/24"]),
            ("3 2\n1 0\n\n3 2\n1 0", &["32/10", "32/10"]),
            ("3 2\n\n1 0\n\n\n813\n402\n765", &["32/10", EIGHT]),
            ("10\n32", &["10/32"]),
            ("2\n1 2\n3 0\n2\n1 0\n3 2", &["12/30", "10/32"]),
            ("Puzzle 1\n813402765\nPuzzle 2\n12/30\n\nLast\n412/503", &[EIGHT, "12/30", "412/503"]),
            ("813402765\nGoal:\n12/30", &["813/402/765>12/30"]),
            ("3", &["!line 1"]),
            ("4\n8 1 3\n4 0 2\n7 6 5", &["!4x4", EIGHT]),
            ("2\n813402765\n813402765", &["!count", EIGHT, EIGHT]),
            ("2\n813\n402\n765\n813\n402\n765", &["!count", EIGHT, EIGHT]),
            ("hello", &["!line 1: \"hello\" is not a board"]),
        ],
    );
}

#[test]
fn a_mistyped_board_is_never_skipped() {
    for line in [
        "81340276Z",
        "8l34O2765",
        "8 1 3 4 0 2 7 6 five",
        "my board 813402765",
        "board813402765",
        "Start: 81340276Z",
        "goal 123/450",
        "#23145788",
        "#123456788",
        "7",
        "0",
        "#2314578Z",
        "GWGGWWBBRBBWGBBBGWWGGGWW",
        "XYXXYYZZZZZYXZZZXYYXXXYY",
        "G W G G W R",
        "7 8 Z",
        "seven 8 6",
        "813402765,14",
        "813402765 413726580",
        "[8,1,3,4,0,2,7,6,5",
        "8,1,3,4,0,2,7,6,5]",
        "\x01\x02",
        "\"\"",
        "813",
        "8134027655",
        "1230#4567",
        "[8,1,3,4,0,2,7,6,Z]",
    ] {
        assert_cases(None, &[(&format!("{line}\n413726580\n"), &["!line 1", "413/726/580"])]);
    }
    assert_cases(
        None,
        &[
            ("Z4\n13\n20", &["!line 1"]),
            ("#N/A,8,6\n1,2,3\n4,5,0", &["!line 1"]),
            ("1 2 3\n4 5 0\n7 8/6", &["!line 3"]),
            ("123\n450\n786786", &["!line 3"]),
            ("7 8 Z\n1 2 3\n4 5 0", &["!line 1"]),
            ("1 2 3\n4 5 0\n7 8 Z", &["!line 3"]),
            ("1 2 3\n4 5 0\n7 8", &["!line 3"]),
            ("1 2 3\n4 5 0\n7 8 6 oops", &["!line 3"]),
            ("1 2 3\n4 5 0\n7 8 6 1 2", &["!line 3"]),
            ("1 2 3\n4 5 0\nseven eight six", &["!line 3"]),
            ("1 2 3 0\n4 5 6 6", &["!repeats"]),
            ("1 2 3 0\n4 5 6 Z", &["!line 2"]),
            ("1 2\n3 0\n4 4", &["!repeats"]),
        ],
    );
}

#[test]
fn a_large_board_is_read_whole_though_its_top_may_be_a_smaller_one() {
    for (rows, columns) in [(5, 4), (5, 5), (6, 6), (7, 7), (10, 10), (12, 12)] {
        // With the blank first, the top rows of a narrow board are a smaller one.
        let first = usize::from(columns > 5);
        for (between, line_end) in [(" ", "\n"), (",", "\n\n"), (" | ", "\n---\n"), (" ", " / ")] {
            let row = |r: usize| {
                (0..columns)
                    .map(|c| ((r * columns + c + first) % (rows * columns)).to_string())
                    .collect::<Vec<_>>()
                    .join(between)
            };
            let text = (0..rows).map(row).collect::<Vec<_>>().join(line_end);
            let [(_, Ok(only))] = &parse(&text, None)[..] else { panic!("{text}") };
            assert_eq!(only.board.shape().to_string(), format!("{rows}x{columns}"));
        }
    }
}

#[test]
fn where_boards_end() {
    let small = "412/503";
    assert_cases(
        None,
        &[
            ("4 1 2\n5 0 3\n\n4 1 2\n5 0 3", &[small, small]),
            ("4 1 2\n5 0 3\n# next\n4 1 2\n5 0 3", &[small, small]),
            ("4,1,2\n5,0,3\n,,\n4,1,2\n5,0,3", &[small, small]),
            ("4 1 2\n5 0 3\n813402765", &[small, EIGHT]),
            ("1 2 3\n\n4 5 0\n\n7 8 6\n\n", &["123/450/786"]),
            ("1230\n1203\n1233\n813402765\n0123", &["12/30", "12/03", "!repeats", EIGHT, "01/23"]),
            ("1230\n1204\n1203", &["12/30", "!line 2", "12/03"]),
            ("8 1 3\n4 blnk 2\n7 6 5", &["!line 2"]),
            ("1 2 3 0\n4 5 6 7", &["1230/4567"]),
            ("8 1 3\n4 0 2\n7 6 6\n8 1 3\n4 0 2\n7 6 5", &["!line 3", EIGHT]),
            ("8 1 3\n4 Z 2\n7 6 5\n8 1 3\n4 0 2\n7 6 5", &["!line 2", EIGHT]),
            ("8 1 3\n4 0 2\n\n8 1 3\n4 0 2\n7 6 5", &["!line 1", EIGHT]),
            ("6 4 3 5\n8 1 5\n2 7 0\n8 1 3\n4 0 2\n7 6 5", &["!line 1", EIGHT]),
            (
                "813402765\nhello\n81340276\n1234567\n\nnot a board\n813402765",
                &[EIGHT, "!line 2", "!line 3", "!line 4", "!line 6", EIGHT],
            ),
            ("GWGGWW\nBBRBBW\nGBBBGW\nWGGGWW\nGWGGWW\nBBBBBW\nGBBBGW\nWGGGWW", &["!line 2", RING]),
            ("GWGGWW\nBBBBW\nGBBBGW\nWGGGWW\n813402765", &["!line 2", EIGHT]),
            ("GWGGWW\nBBBBBW\n\nGWGGWW\nBBBBBW\nGBBBGW\nWGGGWW", &["!2 rows", RING]),
        ],
    );
    assert_cases(
        Some("2x3"),
        &[
            ("4 1 2\n5 0 3\n4 1 2\n5 0 3\n412503\n4,1,2,5,0,3", &[small; 4]),
            ("1 2 3\n4 5 0\n7 8 6", &["!size"]),
            ("41/25/03", &["!size"]),
        ],
    );
}

#[test]
fn limits_are_refused_and_reading_goes_on() {
    let padded = |length: usize| format!("{}813402765\n813402765\n", " ".repeat(length - 9));
    assert_cases(None, &[(&padded(1 << 20), &[EIGHT, EIGHT])]);
    for length in [(1 << 20) + 1, 5 << 20] {
        assert_cases(None, &[(&padded(length), &["!line 1: this line is too long", EIGHT])]);
    }
    assert!(parse(&"[\n".repeat(20_000), None).iter().all(|(_, item)| item.is_err()));
}

#[test]
fn quoted_input_is_short_and_inert() {
    let message = &read(&format!("813402765\n\x1b[2J\u{202e}{}", "z".repeat(5000)), None)[1];
    assert!(message.len() < 150 && message.is_ascii() && !message.contains('\x1b'), "{message}");
}
