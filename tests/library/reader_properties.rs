use proptest::prelude::*;
use proptest::sample::select;
use puzzlebase::text::{Parser, Rest};
use puzzlebase::{Error, Instance, Position};

use crate::reader::{in_pieces, parse, read};
use crate::{ring, seeded, slide};

/// Gives a character at a time, so that the fast path seldom sees two whole boards.
fn trickled(text: &str) -> Vec<(u64, Result<Instance, Error>)> {
    in_pieces(&mut Parser::new(None), text.split_inclusive(|_| true), Rest::More)
}

fn any_board() -> impl Strategy<Value = Position> {
    prop_oneof![4 => slide::any_board().prop_map(Position::from), 1 => ring::any_board().prop_map(Position::from)]
}

prop_compose! {
    /// A board of any size up to 16 cells, as the rows of its tiles.
    fn tile_rows()(
        (columns, tiles) in (2..=8usize, 2..=8usize)
            .prop_filter("too large", |(rows, columns)| rows * columns <= 16)
            .prop_flat_map(|(rows, columns)| (Just(columns), Just(Vec::from_iter(0..rows * columns)).prop_shuffle())),
    ) -> Vec<Vec<usize>> {
        tiles.chunks(columns).map(Vec::from).collect()
    }
}

fn spelled(rows: &[Vec<usize>], blank: &str, [before, cells, between, after]: [&str; 4]) -> String {
    let cell = |tile: &usize| if *tile == 0 { blank.into() } else { tile.to_string() };
    let rows = rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(cells));
    format!("{before}{}{after}", Vec::from_iter(rows).join(between))
}

fn boards_in(text: &str) -> Vec<Option<Position>> {
    parse(text, None).into_iter().map(|(_, instance)| Some(instance.ok()?.board)).collect()
}

/// Before the board, between cells, between rows, and after.
const LAYOUTS: [[&str; 4]; 17] = [
    ["", "", "/", ""],
    ["", "", "\n", ""],
    ["", "", " ", ""],
    ["", " ", "\n", ""],
    [" ", "\u{a0} ", " \n\n ", ""],
    ["", ",", "\n", ""],
    ["", ";", "\n", ""],
    ["", "\t", "\n", ""],
    ["", ",", ";", ""],
    ["", " ", " / ", ""],
    ["[[", ", ", "], [", "]]"],
    ["array([[", ", ", "],\n       [", "]])"],
    ["[[", " ", "]\n [", "]]"],
    ["b = {\n  {", ", ", "},\n  {", "},\n};"],
    ["(('", "', '", "'), ('", "'))"],
    ["\"", "\",\"", "\"\n\"", "\""],
    ["+--+\n| ", " | ", " |\n+--+\n| ", " |\n+--+"],
];

/// Those that have a fast path.
const PLAIN_LAYOUTS: [[&str; 4]; 11] = [
    ["", "", "/", ""],
    ["", "", "", ""],
    ["", "", "\n", ""],
    ["", "", "\r\n", ""],
    ["", " ", " ", ""],
    ["", " ", "\n", ""],
    ["", ",", ",", ""],
    ["[", ",", ",", "]"],
    ["[", ", ", ", ", "]"],
    ["[[", ",", "],[", "]]"],
    ["[[", ", ", "], [", "]]"],
];

prop_compose! {
    fn written()(
        board in any_board(),
        [before, cells, rows, after] in select(&LAYOUTS),
        blank in select(&["0", "x", "X", "_", ".", "-", "*", "#", "b", "o", "E", "None", "null", "-1", "9", ""]),
        above in select(&["", "", "# note\n", "Puzzle:\n", "size"]),
    ) -> (Position, String) {
        let text = board.to_string();
        let is_usable = match blank {
            "9" => board.shape().to_string() == "3x3",
            "" => cells.contains([',', ';', '\t', '|']) && rows.contains('\n') && !before.contains(['[', '{']),
            _ => blank.len() == 1 || !cells.is_empty(),
        };
        let cell = |c: char| if c == '0' && is_usable { blank.into() } else { c.to_string() };
        let lines: Vec<String> = text.split('/').map(|row| row.chars().map(cell).collect::<Vec<_>>().join(cells)).collect();
        let size = format!("{}x{}\n", lines.len(), text.find('/').unwrap());
        let above = if above == "size" { &size } else { above };
        (board, format!("{above}{before}{}{after}\n", lines.join(rows)))
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_boards_written_in_any_accepted_way_read_back(
        boards in prop::collection::vec(written(), 1..4),
        line_end in select(&["\n", "\r\n", "\r"]),
        is_lower_case in any::<bool>(),
    ) {
        let (boards, texts): (Vec<String>, Vec<String>) = boards.into_iter().map(|(b, text)| (b.to_string(), text)).unzip();
        let text = texts.join("\n\n").replace('\n', line_end);
        let text = if is_lower_case { text.to_lowercase() } else { text };
        prop_assert_eq!(read(&text, None), boards, "{}", text);
        prop_assert_eq!(trickled(&text), parse(&text, None));
    }

    #[test]
    fn a_file_of_boards_of_any_size_reads_back(
        boards in prop::collection::vec((tile_rows(), select(&LAYOUTS[3..]), select(&["0", "x", "_", "#"])), 1..4),
        comment in select(&["", "# note\n", "// 1\n"]),
        has_sizes in any::<bool>(),
    ) {
        let clean = |rows| spelled(rows, "0", ["", " ", "/", ""]).parse().ok();
        let expected = Vec::from_iter(boards.iter().map(|(rows, ..)| clean(rows)));
        let texts = boards.iter().map(|(rows, layout, blank)| {
            let size = if has_sizes { format!("{}x{}\n", rows.len(), rows[0].len()) } else { String::new() };
            format!("{comment}{size}{}\n", spelled(rows, blank, *layout))
        });
        let text = Vec::from_iter(texts).join("\n\n");
        prop_assert!(expected.iter().all(Option::is_some));
        prop_assert_eq!(&boards_in(&text), &expected, "{}", text);
        prop_assert_eq!(trickled(&text), parse(&text, None));
    }

    #[test]
    fn numbered_comments_shift_no_answer(
        lines in prop::collection::vec((any_board().prop_filter("a mistyped 2x2 may be a title", |board| board.to_string().len() > 8), prop::option::of(0..2usize)), 1..14),
        mark in select(&["# ", "#", "// ", "# No. "]),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for ((board, typo), number) in lines.into_iter().zip(1..) {
            let mut line = board.to_string();
            if let Some(at) = typo {
                line.replace_range(at..=at, "Z");
            }
            text += &format!("{mark}{number}\n{line}\n");
            expected.push(typo.is_none().then_some(board));
        }
        prop_assert_eq!(boards_in(&text), expected, "{}", text);
    }

    #[test]
    fn a_board_with_one_wrong_cell_gets_no_answer(
        (_, text) in written(), place in any::<prop::sample::Index>(), typo in select(&['Z', 'l', '?', '1']),
    ) {
        // With a typo, a row that starts with `#` is a comment like any other.
        prop_assume!(!text.lines().any(|line| line.trim_start().starts_with('#') && line != "# note"));
        let has_size_line = text.as_bytes()[1] == b'x' && text.as_bytes()[3] == b'\n';
        let start = if has_size_line { 4 } else { 0 };
        let cells: Vec<usize> = text.match_indices(['2', '3', '5', '7', 'W']).map(|(at, _)| at).filter(|&at| at >= start).collect();
        if !cells.is_empty() {
            let (mut text, at) = (text.clone(), *place.get(&cells));
            text.replace_range(at..=at, &typo.to_string());
            let items = read(&text, None);
            prop_assert!(items.first().is_some_and(|item| item.starts_with('!')), "{:?} gave {:?}", text, items);
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_one(
        boards in prop::collection::vec((any_board(), select(&PLAIN_LAYOUTS), select(&["\n", "\r\n", "\r", " \n", "\n\n"])), 1..6),
        damage in prop::collection::vec((any::<prop::sample::Index>(), select(b"0189/WBGw\n\r#[], ".as_slice())), 0..3),
    ) {
        let text: String = boards.iter().map(|(board, [before, cells, rows, after], end)| {
            let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(cells);
            let rows = board.to_string().split('/').map(row).collect::<Vec<_>>().join(rows);
            format!("{before}{rows}{after}{end}")
        }).collect();
        let mut bytes = text.into_bytes();
        damage.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        let text = String::from_utf8(bytes).unwrap();
        prop_assert_eq!(parse(&text, None), trickled(&text), "{:?}", text);
    }

    #[test]
    fn any_bytes_give_boards_or_errors_with_a_line(
        bytes in prop::collection::vec(prop_oneof![1 => any::<u8>(), 20 => select(b"0123456789 ,\n\n[]#xWBG/-:='\t".as_slice())], 0..80),
    ) {
        for (_, item) in parse(&String::from_utf8_lossy(&bytes), None) {
            match item {
                Ok(Instance { board, .. }) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(error.line() >= Some(1) && !error.to_string().contains(char::is_control)),
            }
        }
    }
}
