//! Every word of the vocabulary means the same in plain text, CSV and JSON.

use puzzlebase::{Setup, Shape};

use crate::reading::Reading;
use crate::{read_file, row, with_moves};

const START_WORDS: [&str; 7] = ["board", "puzzle", "state", "start", "initial", "grid", "scramble"];
const GOAL_WORDS: [&str; 7] =
    ["goal", "target", "final", "end", "desired", "destination", "solved"];
const FILLERS: [&str; 5] = ["state", "board", "grid", "matrix", "configuration"];
const MOVES_WORDS: [&str; 8] =
    ["moves", "solution", "answer", "path", "response", "reply", "output", "attempt"];
const KEY_WORDS: [&str; 7] = ["correct", "right", "expected", "optimal", "gold", "key", "label"];
const MISSING_VALUES: [&str; 9] =
    ["N/A", "NA", "<NA>", "NaN", "None", "null", "[]", "#N/A", "#REF!"];

const START: &str = "152/740/863";
const GOAL: &str = "123/045/786";

/// Names and their values as labels, as columns and as keys.
fn in_each_format(fields: &[(&str, &str)]) -> [String; 3] {
    let join = |part: fn(&(&str, &str)) -> String, between| {
        Vec::from_iter(fields.iter().map(part)).join(between)
    };
    [
        join(|(name, value)| format!("{name}: {value}"), "\n"),
        join(|(name, _)| name.to_string(), ",") + "\n" + &join(|(_, value)| value.to_string(), ","),
        format!("{{{}}}", join(|(name, value)| format!("\"{name}\": \"{value}\""), ", ")),
    ]
}

#[test]
fn each_word_for_a_start_or_a_goal_marks_one() {
    let starts = START_WORDS.map(|start| (start.to_owned(), "goal".to_owned()));
    let goals = GOAL_WORDS.iter().flat_map(|goal| {
        let with_fillers = FILLERS.iter().flat_map(move |filler| {
            [" ", "_", ""].map(|between| format!("{goal}{between}{filler}"))
        });
        with_fillers.chain([goal.to_string(), goal.to_uppercase()])
    });
    for (start, goal) in starts.into_iter().chain(goals.map(|goal| ("start".into(), goal))) {
        for text in in_each_format(&[(&start, START), (&goal, GOAL)]) {
            assert_eq!(
                read_file(&text, &Reading::default()).rows,
                [row(START, GOAL, "")],
                "{text}"
            );
        }
    }
}

#[test]
fn each_word_for_moves_marks_them_unless_it_is_the_key() {
    let answers = Setup::default().answers(Shape::EIGHT).unwrap();
    for word in MOVES_WORDS {
        let (board, text) = (START.parse().unwrap(), format!("{word}: dllururdd"));
        assert!(answers.grade_text(&board, &text, Default::default()).unwrap().passed(), "{text}");
        // Somebody's `best attempt` is no key.
        let count =
            if ["attempt", "guess", "prediction"].contains(&word) { 1 } else { KEY_WORDS.len() };
        for key in KEY_WORDS.iter().take(count).map(|key| format!("{key} {word}")) {
            for text in &in_each_format(&[("board", START), (&key, "dl"), (word, "ul")])[1..] {
                assert_eq!(read_file(text, &with_moves()).rows, [row(START, "", "ul")], "{text}");
            }
        }
    }
}

#[test]
fn each_missing_value_is_one_bad_board_and_no_goal_or_moves() {
    for value in MISSING_VALUES {
        for text in [
            format!("{START}\n{value}\n{GOAL}\n"),
            format!("board,id\n{START},1\n{value},2\n{GOAL},3\n"),
            format!(
                "{{\"board\":\"{START}\"}}\n{{\"board\":\"{value}\"}}\n{{\"board\":\"{GOAL}\"}}"
            ),
        ] {
            let rows = read_file(&text, &Reading::default()).rows;
            assert!(rows.iter().map(Result::is_ok).eq([true, false, true]), "{text}: {rows:?}");
        }
        // A broken reference stands for a goal that was meant.
        let goal = if value == "#REF!" { "" } else { value };
        for text in &in_each_format(&[("board", START), ("goal", goal), ("moves", value)])[1..] {
            assert_eq!(read_file(text, &with_moves()).rows, [row(START, "", "")], "{text}");
        }
    }
}

#[test]
fn a_comment_is_one_in_every_format() {
    let object = format!("{{\"board\": \"{START}\"}}");
    for comment in
        ["# 1", "#Week 4", "# week 4, part b", "// note", "#", "  # a \"quote", "# id, board"]
    {
        for (header, line) in [("", START), ("id,board\n", &format!("1,{START}")), ("", &object)] {
            let text =
                format!("{comment}\n{header}{comment}\n{line}\n{comment}\n{line}\n{comment}");
            let rows = read_file(&text, &Reading::default()).rows;
            assert_eq!(rows, [row(START, "", ""), row(START, "", "")], "{text}");
        }
    }
}

#[test]
fn joined_files_may_each_have_a_byte_order_mark() {
    let [_, csv, json] = in_each_format(&[("board", START), ("note", "a")]);
    let quoted = format!("\"board\",\"note\"\r\n\"{START}\",\"a\"\r");
    for text in [START, "1 5 2\n7 4 0\n8 6 3", &csv, &quoted, &json, &format!("[{json}]")] {
        let rows = read_file(&format!("\u{feff}{text}\n").repeat(3), &Reading::default()).rows;
        assert_eq!(rows, vec![row(START, "", ""); 3], "{text}");
    }
}
