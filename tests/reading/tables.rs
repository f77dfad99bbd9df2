//! Seeded tables with ordinary other columns and bad cells: every row is right, or is reported.

use puzzlebase::{Position, Shape};
use serde_json::{Value, json};

use crate::random::SplitMix64;
use crate::reading::Reading;
use crate::writing::{Pieces, Table, encoded, line_by_line};
use crate::{Outcome, Row, read, with_moves};

const TABLES: u64 = 300;
const NAMED: [&str; 4] = ["board", "Puzzle", "initial_state", "Start"];
const UNKNOWN: [&str; 3] = ["input", "Your puzzle", "scrambled"];
const TITLES: [&str; 7] =
    ["", "", "", "Week 3", "Results, class 8B", "Start of term 2024", "# made by run.py"];

/// Names, and values as JSON.
const OTHERS: [(&[&str], &str); 8] = [
    (&["id", "No.", "run"], "[1, 2, 8, 17, 1023, 3120, 20231]"),
    (&["date", "end_date"], r#"["2024-03-01", "11/22/2024", "23.01.2025", "2025-06-17 14:38"]"#),
    (&["time", "end_time", "start time"], r#"["12:30", "09:15:42", "10:23", "1:32 PM"]"#),
    (&["final", "mark"], r#"[87, 100, "B+", 62.5]"#),
    (&["seconds", "score"], "[0.25, 1e-5, -3.5, 12.03, 79.9]"),
    (&["name", "Student"], r#"["Lee", "Zoë", "O'Neil, Pat", "S1"]"#),
    (&["notes", "Comment"], r#"["slow, but\nsure", "said \"no\"; left", "ok", "gave up", "a\tb"]"#),
    (&["solved", "passed"], "[true, false]"),
];

struct Sample {
    table: Table,
    reading: Reading,
    /// `None` for a row with a bad board or goal.
    truth: Vec<Option<Row>>,
}

fn tiles(side: usize, chance: &mut SplitMix64) -> (Vec<u16>, String) {
    let mut tiles = Vec::from_iter(0..(side * side) as u16);
    chance.shuffle(&mut tiles);
    let board = Position::new(Shape::sliding(side, side).unwrap(), &tiles).unwrap();
    (tiles, board.to_string())
}

fn spelled(tiles: &[u16], spelling: usize) -> Vec<Value> {
    let side = tiles.len().isqrt();
    let text = |cells: &str, rows: &str| {
        let row = |row: &[u16]| Vec::from_iter(row.iter().map(u16::to_string)).join(cells);
        json!(Vec::from_iter(tiles.chunks(side).map(row)).join(rows))
    };
    vec![match spelling {
        0 => return tiles.iter().map(|tile| json!(tile)).collect(),
        1 => return tiles.iter().map(|&tile| json!(f64::from(tile))).collect(),
        2 => json!(tiles),
        3 => json!(Vec::from_iter(tiles.chunks(side))),
        4 => text(" ", "\n"),
        5 => text(",", ","),
        6 if side == 3 => text("", "/"),
        7.. if side == 3 => text("", ""),
        _ => text(" ", " "),
    }]
}

/// One row stays good.
fn sample(board_names: &[&str], has_header: bool, chance: &mut SplitMix64) -> Sample {
    let (side, spelling) = (chance.pick(&[3, 3, 3, 4, 5]), chance.below(10));
    let count = 1 + chance.below(6);
    let good_row = chance.below(count);
    let (has_goal, has_moves) = (has_header && chance.below(3) == 0, chance.below(3) == 0);
    let mut truth = Vec::new();
    let (mut boards, mut goals, mut all_moves) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..count {
        let ((mut start, board), (end, goal)) = (tiles(side, chance), tiles(side, chance));
        let fault = if index == good_row { 9 } else { chance.below(9) };
        if fault == 0 {
            start[0] = start[1];
        }
        let mut cells = spelled(&start, spelling);
        match fault {
            1 => cells.fill(Value::Null),
            2 => cells.fill(json!(chance.pick(&["N/A", "#N/A", "None"]))),
            _ => {}
        }
        let has_own_goal = has_goal && chance.below(4) > 0;
        let moves = if has_moves { chance.pick(&["rdlu", "up, left", "U L L", ""]) } else { "" };
        let goal = if has_own_goal { goal } else { String::new() };
        truth.push((fault > 2).then(|| [board, goal, moves.into()]));
        boards.push(cells);
        goals.push(if has_own_goal { spelled(&end, spelling.max(2)) } else { vec![Value::Null] });
        all_moves.push(vec![json!(moves)]);
    }

    let one = |names: &[&str], chance: &mut SplitMix64| vec![chance.pick(names).to_owned()];
    let cells = Vec::from_iter((0..side * side).map(|cell| format!("c{cell}")));
    let mut columns = vec![(if spelling < 2 { cells } else { one(board_names, chance) }, boards)];
    columns.extend(has_goal.then(|| (one(&["goal", "Target state", "Your goal"], chance), goals)));
    for (names, values) in OTHERS {
        let values: Vec<Value> = serde_json::from_str(values).unwrap();
        // With no names, a number may be one of the cells, and it or a time may be a 2x2.
        let is_clear = has_header || !(values[0].is_number() && spelling < 2);
        let is_clear = is_clear
            && (has_header
                || !["id", "time"].contains(&names[0])
                || truth.iter().all(Option::is_some));
        if chance.below(3) == 0 && is_clear {
            let names = one(names, chance);
            let mut value =
                || values.get(chance.below(values.len() + 1)).cloned().unwrap_or_default();
            columns.push((names, (0..count).map(|_| vec![value()]).collect()));
        }
    }
    let moves = has_moves.then(|| (one(&["moves", "Answer", "Your answer"], chance), all_moves));
    if has_header {
        columns.extend(moves);
        chance.shuffle(&mut columns);
    } else {
        chance.shuffle(&mut columns[1..]);
        // Without a header, the moves are all that follows the board.
        let place = if has_moves { columns.len() - 1 } else { chance.below(columns.len()) };
        columns.swap(0, place);
        columns.extend(moves);
    }
    let row = |index: usize| columns.iter().flat_map(|(_, rows)| rows[index].clone()).collect();
    let names = columns.iter().flat_map(|(names, _)| names.clone()).collect();
    let table = Table { names, rows: (0..count).map(row).collect() };
    // In CSV, a row with nothing in it is no record.
    if table.rows.iter().any(|row| row.iter().all(|value| value.is_null() || value == "")) {
        return sample(board_names, has_header, chance);
    }
    Sample { table, reading: if has_moves { with_moves() } else { Reading::default() }, truth }
}

/// Runs `test` on each seed's text, which a pipe must read as a file does, however its bytes arrive.
fn for_all(
    make: impl Fn(&mut SplitMix64) -> (Sample, String),
    test: impl Fn(&Sample, &Outcome) -> bool,
) {
    let mut faults = Vec::new();
    for seed in 0..TABLES {
        let mut chance = SplitMix64(seed);
        let (sample, text) = make(&mut chance);
        let outcome = read(text.as_bytes(), &sample.reading);
        let bytes = encoded(&text, &mut chance);
        let in_pieces = read(Pieces(&bytes, chance), &sample.reading);
        assert_eq!(in_pieces, outcome, "seed {seed}: {text:?}");
        let slowly = read(line_by_line(&text), &sample.reading);
        if !test(&sample, &outcome) || slowly.rows != outcome.rows {
            faults.push(format!("{text:?}, seed {seed}\n  {:?} {:?}", outcome.rows, slowly.rows));
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(8)].join("\n")
    );
}

fn is_exact(sample: &Sample, outcome: &Outcome) -> bool {
    outcome.rows.iter().map(|row| row.as_ref().ok()).eq(sample.truth.iter().map(Option::as_ref))
}

fn with_header(names: &[&str], chance: &mut SplitMix64) -> (Sample, String) {
    let sample = sample(names, true, chance);
    let text = match chance.below(3) {
        0 => sample.table.json(chance),
        _ => sample.table.csv(Some(chance.pick(&TITLES)), chance),
    };
    (sample, text)
}

fn without_header(chance: &mut SplitMix64) -> (Sample, String) {
    loop {
        let sample = sample(&UNKNOWN, false, chance);
        if sample.table.names.len() > 1 {
            let text = sample.table.csv(None, chance);
            return (sample, text);
        }
    }
}

#[test]
fn under_a_boards_name_a_bad_cell_spoils_only_its_row() {
    for_all(|chance| with_header(&NAMED, chance), is_exact);
}

#[test]
fn under_any_other_name_a_bad_cell_spoils_only_its_row() {
    for_all(|chance| with_header(&UNKNOWN, chance), is_exact);
}

#[test]
fn with_no_header_no_row_is_answered_wrongly_or_lost_in_silence() {
    let is_honest = |sample: &Sample, outcome: &Outcome| {
        let mut good = sample.truth.iter().flatten();
        let mut answered = outcome.rows.iter().flatten();
        answered.all(|row| good.any(|truth| truth == row))
            && (outcome.rows.iter().any(Result::is_err) || is_exact(sample, outcome))
    };
    for_all(without_header, is_honest);
}
