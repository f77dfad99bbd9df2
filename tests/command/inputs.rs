use regex_lite::Regex;
use serde_json::Value;

use crate::{finish, output, piped, refused, run, scratch};

/// A case prints exactly its `output`, or something that matches its `pattern`, and exits with its
/// `status`. One with `error` exits 2 with a matching message, after its `output_before_error`. If it
/// names a `file`, its input is saved there, and `{file}` stands for that.
fn run_cases(list: &str, name: &str) {
    for line in list.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (input, file) = (case["input"].as_str().unwrap_or_default(), scratch(name));
        let marked = format!("\u{feff}{input}");
        let input: Vec<u8> = match case["encoding"].as_str() {
            Some("utf-16") => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(_) => marked.into(),
            None => input.into(),
        };
        std::fs::write(&file, &input).unwrap();
        let args = case["args"].as_array().unwrap().iter().flat_map(Value::as_str);
        let args = Vec::from_iter(
            args.map(|arg| if arg == "{file}" { file.to_str().unwrap() } else { arg }),
        );
        let ran = finish(&mut piped(&args), input);
        let is_match = |pattern: String, text| Regex::new(&pattern).unwrap().is_match(text);
        let is_right = match (case["error"].as_str(), case["pattern"].as_str()) {
            (Some(cause), _) => {
                is_match(format!("(?i){cause}"), &ran.err)
                    && ran.out == case["output_before_error"].as_str().unwrap_or("")
            }
            (_, Some(pattern)) => is_match(format!(r"\A(?:{pattern})\z"), &ran.out),
            _ => case["output"] == ran.out,
        };
        let status =
            if case["error"].is_string() { 2 } else { case["status"].as_i64().unwrap_or(0) };
        assert!(is_right && i64::from(ran.code) == status, "{line}: {ran:?}");
    }
}

#[test]
fn listed_inputs() {
    run_cases(include_str!("inputs.jsonl"), "listed.txt");
}

/// Each case is named for the release that wrote its input, or gave its output for a seed.
#[test]
fn what_each_release_stored_still_opens() {
    run_cases(include_str!("stored.jsonl"), "stored.txt");
}

#[test]
fn arguments_as_cells_rows_boards_and_files() {
    for line in [
        "813 402 765",
        "8, 1, 3, 4, 0, 2, 7, 6, 5",
        "8 1 3 4 -1 2 7 6 5",
        "8 1 3 4 # 2 7 6 5",
        "[8, 1, 3, 4, 0, 2, 7, 6, 5]",
    ] {
        assert_eq!(output(&format!("distance {line}"), ""), "14\n");
    }
    assert_eq!(finish(&mut piped(&["distance", "4 1 2", "5 0 3"]), "").out, "5\n");
    assert_eq!(output("distance - 2 3 1 4 5 7 8 6", ""), "4\n");
    assert_eq!(output("distance -23145786 --goal blank-last", ""), "4\n");
    assert_eq!(output("distance 1230 1203 #23145786", ""), "0\n1\n4\n");
    assert_eq!(output("distance 813402765 - 123456780", "867254301"), "14\n31\n0\n");

    std::fs::write(scratch("-1.txt"), "867254301\n\n81340276Z\n").unwrap();
    let ran = finish(piped(&["distance", "813402765", "-1.txt"]).current_dir(scratch("")), "");
    assert!(ran.out == "14\n31\n" && ran.err.contains("-1.txt: line 3"), "{ran:?}");
}

#[test]
fn a_missing_file_is_told_from_a_bad_board() {
    for name in ["boards", "puzzle04.txt", "12345678.txt", "data/puzzle7", "."] {
        let ran = crate::run(&format!("distance {name}"), "");
        assert!(ran.code == 2 && ran.err.contains(name) && !ran.err.contains("tile"), "{ran:?}");
    }
    refused("distance 813402766", "", "tile 6 repeats");
    refused("distance 8 1 3 4 0 2 7 6 6", "", "tile 6 repeats");
    refused("distance 81340276Z", "", "\"Z\" is not a tile");
    refused("distance 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "", "4x4");
    assert_eq!(
        refused("distance --keep-going 813402766 none.txt 813402765", "", "argument 1"),
        "invalid\ninvalid\n14\n"
    );
}

#[test]
fn no_argument_vanishes_into_its_neighbour() {
    let file = scratch("one board.txt");
    std::fs::write(&file, "123456780").unwrap();
    let file = file.to_str().unwrap();
    for (args, expected) in [
        (&["867254301", file, "813402765"][..], "31\n0\n14\n"),
        (&["1230", file], "0\n0\n"),
        (&["867254301", "", "123456780"], "31\ninvalid\n0\n"),
        (&["867254301", ""], "31\ninvalid\n"),
        (&["867254301", "/"], "31\ninvalid\n"),
        (&["867254301", "#", "123456780"], "31\ninvalid\n0\n"),
        (&["867/254/301/", "123/456/780"], "31\n0\n"),
        (&["867254301 // a", "123456780"], "31\n0\n"),
        (&["813", "402", "765", file], "invalid\ninvalid\ninvalid\n0\n"),
    ] {
        assert_eq!(
            finish(piped(&["distance", "--keep-going"]).args(args), "").out,
            expected,
            "{args:?}"
        );
    }
}

#[test]
fn a_stray_row_spoils_its_whole_block_and_no_other() {
    let good = "1 2 3\n4 5 6\n7 0 8\n";
    for bad in [
        "1 2 3\n4 0 5\n1 2 6\n",
        "1 2 3\n4 0 5\n4 0 5\n7 8 6\n",
        "1 2 3\n1 2 3\n4 0 5\n7 8 6\n",
        "1 2 3\n4 0 5\n7 8 6\n7 8 6\n",
        "1 4 5\n",
    ] {
        for above in ["\n", "3x3\n"] {
            let text =
                [bad, good, good, good, bad, good].map(|block| format!("{above}{block}")).concat();
            let printed = run("distance --keep-going", &text).out;
            assert_eq!(printed, "invalid\n1\n1\n1\ninvalid\n1\n", "{text}");
        }
    }
    assert_eq!(refused("distance", "2x3\n1 4 5\n", "line"), "");
}

#[test]
fn a_goal_above_its_board_is_obeyed_or_refused() {
    let named = "Goal: blank-first\n1 0 2\n3 4 5\n6 7 8\n";
    assert_eq!(refused("distance", named, "goal"), "");
    assert_eq!(run("distance --goal blank-first", named).out, "1\n");
    assert_eq!(run("solve --pairs", "Goal:\n123804765\n\n283164705\n").out, "uuldr\n");
}
