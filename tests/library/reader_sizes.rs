//! Reading boards of every size, in every spelling.

use proptest::prelude::*;
use proptest::sample::select;
use puzzlebase::text::{Parser, Rest};
use puzzlebase::{Position, Request, Setup, Shape};

use crate::answers::{boards, shapes};
use crate::reader::in_pieces;
use crate::seeded;

/// Before the board, between cells, between rows, and after.
const LAYOUTS: [[&str; 4]; 18] = [
    ["", " ", "\n", ""],
    [" ", "\u{a0} ", " \n\n ", ""],
    ["", ",", "\n", ""],
    ["", ";", "\n", ""],
    ["", "\t", "\n", ""],
    ["", ",", ";", ""],
    ["", " ", "/", ""],
    ["[[", ", ", "], [", "]]"],
    ["[", ", ", "]\n[", "]"],
    ["array([[", ", ", "],\n       [", "]])"],
    ["[[", " ", "]\n [", "]]"],
    ["[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]"],
    ["b = {\n  {", ", ", "},\n  {", "},\n};"],
    ["(('", "', '", "'), ('", "'))"],
    ["\"", "\",\"", "\"\n\"", "\""],
    ["+--+\n| ", " | ", " |\n+--+\n| ", " |\n+--+"],
    ["\\begin{array}\n", " & ", " \\\\\n", "\n\\end{array}"],
    ["Puzzle:\n", " ", "\n# a note\n", ""],
];

/// Shuffles, and boards near a goal, whose top rows look like smaller boards.
fn large_boards() -> impl Strategy<Value = Position> {
    let near_a_goal =
        (shapes(), select(&["blank-last", "blank-first", "spiral"]), 0..30u32, any::<u64>());
    let near_a_goal = near_a_goal.prop_map(|(shape, goal, moves, seed)| {
        let answers = Setup::new(None, Some(goal)).unwrap().answers(shape).unwrap();
        answers.walks(&Request::new(seed), moves).unwrap().next().unwrap().unwrap()
    });
    prop_oneof![boards(), near_a_goal].prop_filter("large", |board| board.shape().cells() > 16)
}

fn spell(
    board: &Position,
    [before, cells, rows, after]: [&str; 4],
    blank: &str,
    style: &str,
) -> String {
    let cell = |&tile: &u16| match style {
        _ if tile == 0 => blank.into(),
        "padded" => format!("{tile:02}"),
        "float" => format!("{tile}.0"),
        "savetxt" => format!("{:.18e}", f64::from(tile)).replace('e', "e+0"),
        _ => tile.to_string(),
    };
    let row = |row: &[u16]| row.iter().map(cell).collect::<Vec<_>>().join(cells);
    let lines: Vec<String> = board.tiles().chunks(board.shape().columns()).map(row).collect();
    format!("{before}{}{after}\n", lines.join(rows))
}

prop_compose! {
    fn written()(
        board in large_boards(),
        layout in select(&LAYOUTS),
        blank in select(&["0", "0", "x", "_", ".", "-", "*", "#", "None", "-1", ""]),
        style in select(&["", "", "", "padded", "float", "savetxt"]),
        size in select(&["", "", "x", " x "]),
    ) -> (Position, String) {
        let [before, cells, rows, _] = layout;
        let has_empty_cells = cells.contains([',', ';', '\t', '|']) && rows.contains('\n') && !before.contains(['[', '{']);
        let text = spell(&board, layout, if blank.is_empty() && !has_empty_cells { "0" } else { blank }, style);
        let shape = board.shape();
        let above = if size.is_empty() { String::new() } else { format!("{}{size}{}\n", shape.rows(), shape.columns()) };
        (board, above + &text)
    }
}

fn read(text: &str, size: Option<Shape>) -> Vec<Result<Position, String>> {
    let found = in_pieces(&mut Parser::new(size), [text], Rest::More).into_iter();
    found.map(|(_, case)| case.map(|case| case.board).map_err(|error| error.to_string())).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_file_of_large_boards_reads_back(boards in prop::collection::vec(written(), 1..3)) {
        let (boards, texts): (Vec<_>, Vec<_>) = boards.into_iter().map(|(b, text)| (Ok(b), text)).unzip();
        let text = texts.join("\n\n");
        prop_assert_eq!(read(&text, None), boards, "{}", text);
    }

    #[test]
    fn with_its_size_a_large_board_reads_back_from_rows_and_from_a_flat_list((board, text) in written()) {
        let size = Some(board.shape());
        prop_assert_eq!(read(&text, size), [Ok(board.clone())], "{}", text);
        let flat = spell(&board, ["[", ", ", ", ", "]"], "0", "");
        prop_assert_eq!(Position::parse(&flat, size), Ok(board.clone()));
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn large_boards_of_one_size_need_no_gap(board in large_boards(), cells in select(&[" ", ","])) {
        let text = spell(&board, ["", cells, "\n", ""], "0", "");
        prop_assert_eq!(read(&text.repeat(3), None), vec![Ok(board); 3], "{}", text);
    }

    #[test]
    fn a_shuffle_with_one_wrong_cell_gets_no_answer(
        board in boards().prop_filter("large", |b| b.shape().cells() > 16),
        tile in 1..17u16,
        typo in select(&["Z", "0", "7777", "1?"]),
    ) {
        let text = spell(&board, ["_ ", " ", " \n_ ", " "], "0", "");
        let text = text.replace(&format!(" {tile} "), &format!(" {typo} ")).replace("_ ", "");
        prop_assert!(read(&text, None).iter().all(Result::is_err), "{}", text);
    }

    #[test]
    fn a_typo_in_one_block_changes_no_other_boards_answer(
        shape in select(&["2x3", "3x2", "3x3", "3x3", "2x4", "4x3", "3x4", "4x4", "5x3", "6x2", "5x5", "2x9", "9x9"]),
        goal in select(&["blank-last", "blank-first"]),
        walks in prop::collection::vec((select(&[0, 3, 10, 500]), any::<u64>()), 2..5),
        cells in select(&[" ", ",", "\t"]),
        between in select(&["\n", "\n", "\n\n", "# next\n", "Puzzle:\n"]),
        places in any::<[prop::sample::Index; 3]>(),
        typo in select(&["Z", "1Z", "77", "", "5 5", "repeat"]),
    ) {
        let answers = Setup::new(None, Some(goal)).unwrap().answers(shape.parse().unwrap()).unwrap();
        let walk = |&(moves, seed)| answers.walks(&Request::new(seed), moves).unwrap().next().unwrap().unwrap();
        let boards = Vec::from_iter(walks.iter().map(walk));
        let mut blocks = Vec::from_iter(boards.iter().map(|b| Vec::from_iter(b.tiles().iter().map(u16::to_string))));
        let (bad, count) = (places[0].index(boards.len()), boards[0].shape().cells());
        let (wrong, other) = (places[1].index(count), places[2].index(count));
        let typo = if typo == "repeat" { blocks[bad][other].clone() } else { typo.into() };
        // These are no typos: the same tile, and an empty cell for the blank.
        prop_assume!(typo != blocks[bad][wrong] && !(typo.is_empty() && blocks[bad][wrong] == "0"));
        blocks[bad][wrong] = typo;
        let rows = |block: &Vec<String>| String::from_iter(block.chunks(boards[0].shape().columns()).map(|row| row.join(cells) + "\n"));
        let text = Vec::from_iter(blocks.iter().map(rows)).join(between);
        let mut found = Vec::from_iter(read(&text, None).into_iter().map(Result::ok));
        found.dedup_by(|one, other| one.is_none() && other.is_none());
        let expected = boards.into_iter().enumerate().map(|(index, board)| (index != bad).then_some(board));
        prop_assert_eq!(found, Vec::from_iter(expected), "{}", text);
    }

    #[test]
    fn the_first_error_names_the_typo_in_a_level(
        side in 5..9usize,
        seed in any::<u64>(),
        moves in select(&[0, 10, 1000]),
        places in any::<[prop::sample::Index; 2]>(),
        is_repeat in any::<bool>(),
    ) {
        let answers = Setup::default().answers(Shape::sliding(side, side).unwrap()).unwrap();
        let board = answers.walks(&Request::new(seed), moves).unwrap().next().unwrap().unwrap();
        let mut cells = Vec::from_iter(board.tiles().iter().map(u16::to_string));
        let [wrong, other] = places.map(|place| place.index(cells.len()));
        prop_assume!(wrong != other && cells[other] != "0");
        cells[wrong] = if is_repeat { cells[other].clone() } else { "1Z".into() };
        let text = Vec::from_iter(cells.chunks(side).map(|row| row.join(" "))).join("\n");
        let cause = if is_repeat { format!("{} repeats", cells[other]) } else { "1Z".into() };
        let error = read(&text, None).into_iter().find_map(Result::err).unwrap();
        prop_assert!(error.contains(&cause), "{}\n{}", text, error);
    }
}

#[test]
fn no_part_of_a_block_with_a_doubled_or_glued_row_is_a_board() {
    let good = "1 2 3|4 5 6|7 0 8|";
    for (above, bad, below) in [
        ("3|", "3|1 2 3|1 2 3|4 0 5|7 8 6|", "3|"),
        ("3|", "3|1 2 0|4 5 3|", "3|"),
        ("", "Next:|8 6 7|4 5 1|4 5 1|3 0 2|", "Next:|"),
        ("", "|1 2 3|4 5 6|7 8 0|10 119|", "|"),
        ("", "0 4 3|2 1 5|2 1 5|7 8 6|", "|"),
    ] {
        let text = format!("{above}{good}{bad}{below}{good}").replace('|', "\n");
        let mut found = Vec::from_iter(read(&text, None).into_iter().map(Result::ok));
        found.dedup_by(|one, other| one.is_none() && other.is_none());
        let board = "123456708".parse().ok();
        assert_eq!(found, [board.clone(), None, board], "{text}");
    }
}

#[test]
fn a_flat_list_is_a_square_or_needs_its_size() {
    let flat = |cells: u16| format!("{:?}", Vec::from_iter((1..cells).chain([0])));
    for side in [5, 6, 10, 50] {
        let board: Position = flat(side * side).parse().unwrap();
        assert_eq!(board.shape().to_string(), format!("{side}x{side}"));
    }
    let error = flat(20).parse::<Position>().unwrap_err().to_string();
    assert!(error.contains("2x10 or 4x5 or 5x4 or 10x2"), "{error}");
}

#[test]
fn a_larger_board_is_refused_by_its_size_and_the_limit() {
    for (rows, columns) in [(51, 51), (2, 51), (51, 2), (60, 3), (300, 3), (200, 200)] {
        let row = |row: u32| {
            Vec::from_iter((0..columns).map(|c| (row * columns + c).to_string())).join(" ")
        };
        let text = Vec::from_iter((0..rows).map(row)).join("\n");
        let errors = Vec::from_iter(read(&text, None).into_iter().map(Result::unwrap_err));
        assert!(
            errors[0].contains(&format!("x{columns} board")) && errors[0].contains("50x50"),
            "{errors:?}"
        );
    }
}

#[test]
fn a_line_that_could_be_a_row_of_a_large_board_keeps_its_reading_among_small_ones() {
    for (text, expected) in [
        ("12 30\n21 03\n", &["12/30", "21/03"][..]),
        ("12 30\n1 2\n3 0\n", &["12/30", "12/30"]),
        ("1 2\n3 0\n12 30\n", &["12/30", "12/30"]),
        ("12 34 50\n\n8 1 3\n4 0 2\n7 6 5\n", &["12/34/50", "813/402/765"]),
        ("12,\n30,\n", &["12/30"]),
        ("# 20 30\n8 1 3\n4 0 2\n7 6 5\n", &["813/402/765"]),
        ("8 1 3\n# 20 30\n4 0 2\n7 6 5 # 31\n", &["813/402/765"]),
        ("1 0 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8 9\n", &["102/345/678", "123/456/780"]),
    ] {
        let boards = read(text, None).into_iter().map(|board| board.unwrap().to_string());
        assert_eq!(Vec::from_iter(boards), expected, "{text}");
    }
}
