//! Replies that reason, reviews of a solve, and audits of a sample.

use std::fs;

use serde_json::{Value, json};

use crate::{finish, output, piped, refused, run, scratch};

const OPTIMAL: &str = "optimal: 5 moves, best 5\n";

#[test]
fn a_reply_is_graded_by_its_final_answer() {
    let replies = [
        "Perhaps <answer>up</answer>? No.\n<answer>down right up right down</answer>",
        "Step 1: look.\n\n$\\boxed{\\text{D, R, U, R, D}}$",
        "Draft: drurd\n\nFinal answer: down, right",
        "<answer>drurd</answer> Wait. <answer>down, ri",
        "drurd",
    ];
    let records =
        replies.map(|reply| format!("{}\n", json!({"board": "123085476", "response": reply})));
    let ran = run("check --extract --keep-going", records.concat());
    let verdicts = Vec::from_iter(ran.out.lines().map(|line| line.split(':').next().unwrap()));
    assert_eq!(verdicts, ["optimal", "optimal", "unsolved", "invalid", "optimal"]);
    assert_eq!(ran.code, 2);
}

#[test]
fn a_pattern_takes_its_last_match() {
    let line = "check --pattern ^path:(.*) 123085476 -";
    assert_eq!(output(line, "path: u\r\ncost: 1\r\npath: drurd\r\ncost: 5\r\n"), OPTIMAL);
    refused(line, "drurd", "nothing matches");
}

#[test]
fn moves_may_be_a_file_in_any_encoding() {
    let utf16 = "\u{feff}DRURD\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(scratch("moves.txt"), Vec::from_iter(utf16)).unwrap();
    let check =
        |args: &[&str]| finish(piped(args).arg(scratch("moves.txt")), "1 2 3\n0 8 5\n4 7 6");
    assert_eq!(check(&["check", "123085476", "--moves"]).out, OPTIMAL);
    assert_eq!(check(&["check", "-", "--moves"]).out, OPTIMAL);
    assert!(check(&["check", "123085476"]).err.contains("use --moves"));
    refused("check 123085476 --moves no-moves.txt", "", "no-moves.txt");
}

#[test]
fn steps_show_every_mistake() {
    let table =
        "illegal: 4 moves, best 2, 1 left; move 4 cannot be played; move 2 is the first wasted
  move  played  to go  mistake  best moves
     1  r           1           r
     2  u           2  wasted   d
     3  d           1           d
     4  -           1  illegal  d
";
    assert_eq!(run("check --steps 123/405/786 rudr", "").out, table);
    let csv = output("check --steps --csv 123085476 dududrurd", "");
    assert!(csv.contains(",mistakes\n") && csv.ends_with(",2 4\n"), "{csv}");
    let ring = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";
    let moves = output(&format!("solve {ring}"), "");
    let graded = output(&format!("check --steps --json {ring} -"), &moves);
    assert!(graded.ends_with("\"mistakes\":[]}\n"), "{graded}");
}

/// Each board with an estimate that is right for every second one, and 0 for the others.
fn estimates(flags: &str) -> String {
    let boards = output(&format!("generate --puzzle 15 --walk 20 -n 10 --seed 1{flags}"), "");
    let distances = output("distance --search", &boards);
    let rows = boards.lines().zip(distances.lines()).zip([true, false].into_iter().cycle());
    let row = |((board, distance), is_right)| {
        format!("{board},{}\n", if is_right { distance } else { "0" })
    };
    String::from("board,estimate\n") + &rows.map(row).collect::<String>()
}

#[test]
fn only_a_sample_with_neighbours_tests_consistency() {
    let audit = |flags| -> Value {
        serde_json::from_str(&output("audit --search --json", &estimates(flags))).unwrap()
    };
    let (apart, together) = (audit(""), audit(" --neighbors"));
    assert_eq!((&apart["pairs"], &apart["consistent"]), (&json!(0), &Value::Null));
    assert_eq!((&together["consistent"], &together["proof"]), (&json!(false), &json!(false)));
    assert!(!output("audit --search", &estimates("")).contains("yes"));
}

#[test]
fn neighbours_keep_to_unique_and_exclude() {
    let line = "generate --puzzle 2x2 --neighbors -n 12 --seed 1";
    assert_eq!(output(line, "").lines().count(), 36);
    assert_eq!(output(&format!("{line} --unique"), "").lines().count(), 12);
    assert!(output(line, "").contains("12/30"));
    assert!(!output(&format!("{line} --exclude -"), "12/30\n").contains("12/30"));
}

#[test]
fn a_reply_is_graded_at_its_last_mark_unless_it_was_cut_off() {
    let verdict = |reply| run("check --extract 123405786 -", reply).out;
    assert!(verdict("Try \\boxed{rd}. No. Final answer: dr").starts_with("unsolved"));
    assert!(verdict("<answer>dr</answer>\nFinal answer: right, down").starts_with("optimal"));
    let record = |reason| {
        format!(
            r#"{{"board":"123405786","choices":[{{"text":"\\boxed{{rd}}","finish_reason":"{reason}"}}]}}"#
        )
    };
    assert!(output("check --extract", &record("stop")).starts_with("optimal"));
    refused("check --extract", &record("length"), "cut off");
}

#[test]
fn a_likely_mix_up_names_the_command_or_flag_for_it() {
    for (line, input, advice) in [
        ("check --extract 123405786 -", "\\boxed{2}", "distance --expect"),
        ("solve RDLD2R2", "", "puzzlebase play"),
        ("solve R U L D", "", "puzzlebase play"),
        (
            "check --summary",
            "board,moves\n123405786,lu\n",
            "1 failed answer would pass with --notation tile",
        ),
    ] {
        let ran = run(line, input);
        assert!(ran.code > 0 && ran.err.contains(advice), "{line}: {ran:?}");
    }
}

#[test]
fn a_file_with_one_board_may_be_a_record_or_have_its_own_goal() {
    let level = r#"{"name": "l", "tiles": [[1, 2, 3], [4, 0, 5], [7, 8, 6]]}"#;
    assert_eq!(output("play - rd", level), "123/456/780\n");
    assert_eq!(output("draw", level), output("draw 123405786", ""));
    let pair = "start: 123845706\ngoal: 123805746\n";
    assert_eq!(output("check - u", pair), "optimal: 1 move, best 1\n");
    assert!(output("draw --solution", pair).contains("solved in 1 move"));
    refused("draw", &[level, level].join("\n"), "more than one board");
}
