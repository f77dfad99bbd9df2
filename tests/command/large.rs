//! Boards of more than 16 cells: what needs no search, `--quick` and `play`.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, finish, output, piped, refused, run, scratch};

/// 24 moves from the goal, by `SOLUTION` alone.
const NEAR: &str = "1,2,8,5,18/6,7,3,0,4/11,12,9,15,10/16,17,14,13,20/21,22,23,19,24";
const SOLUTION: &str = "urdluldrurddllurddlurddr";
const STUCK: &str = "2,1,8,5,18/6,7,3,0,4/11,12,9,15,10/16,17,14,13,20/21,22,23,19,24";
const FAR: &str = "1,15,18,23,22,0/20,14,11,21,24,31/2,28,16,7,4,13/35,32,10,29,25,34/\
                   8,12,6,5,33,30/3,19,9,27,26,17";

fn record(line: &str) -> Value {
    serde_json::from_str(&run(line, "").out).unwrap()
}

fn with_file(line: &str, name: &str, text: &str) -> Ran {
    fs::write(scratch(name), text).unwrap();
    finish(piped(&line.split(' ').collect::<Vec<_>>()).arg(scratch(name)), "")
}

#[test]
fn nothing_searches_unless_asked() {
    for verb in ["distance", "solve", "hint", "count", "solve --all", "draw --solution"] {
        for word in ["5x5", "--search", "--quick"] {
            refused(&format!("{verb} {NEAR}"), "", word);
        }
    }
    refused("generate --puzzle 24 --distance 20", "", "--walk");
    assert_eq!(output(&format!("distance {STUCK}"), ""), "unsolvable\n");
    assert_eq!(output(&format!("count {STUCK}"), ""), "0\n");
    refused("generate --puzzle 51x2", "", "51x2");
    refused("generate --size 8", "", "8x8");
    refused("distance --size 8 123456780", "", "rows and columns");
}

#[test]
fn a_search_takes_every_size() {
    assert_eq!(output(&format!("solve --search {NEAR}"), ""), format!("{SOLUTION}\n"));
    assert_eq!(output(&format!("solve --all --search {NEAR}"), ""), format!("{SOLUTION}\n"));
    assert_eq!(output(&format!("hint --search {NEAR}"), ""), "u\n");
    let cells = NEAR.replace([',', '/'], " ");
    assert_eq!(output(&format!("distance --search {cells}"), ""), "24\n");
}

#[test]
fn a_quick_answer_has_bounds_and_a_distance_only_if_they_meet() {
    let far = record(&format!("solve --quick --json {FAR}"));
    let (least, most) = (far["at_least"].as_u64().unwrap(), far["at_most"].as_u64().unwrap());
    assert!(least < most && far.get("distance").is_none(), "{far}");
    assert_eq!(far["moves"].as_array().unwrap().len() as u64, most);
    assert_eq!(output(&format!("distance --effort 5 {FAR}"), ""), format!("{least}-{most}\n"));
    let csv = output(&format!("distance --quick --csv 867254301 {FAR} {STUCK}"), "");
    let answers = Vec::from_iter(csv.lines().map(|line| line.split_once(',').unwrap().1));
    assert_eq!(
        answers,
        ["distance,at_least,at_most", "31,31,31", &format!(",{least},{most}"), ",,"]
    );
    let looked_up = r#"{"board":"867/254/301","distance":31,"at_least":31,"at_most":31}"#;
    let lines = output("distance --quick --json", &"867254301\n".repeat(3));
    assert_eq!(lines, format!("{looked_up}\n").repeat(3));
}

#[test]
fn what_needs_the_exact_distance_is_not_answered_quickly() {
    for verb in ["hint", "count", "solve --all", "check --steps"] {
        let moves = if verb.starts_with("check") { " u" } else { "" };
        refused(&format!("{verb} --quick {NEAR}{moves}"), "", "cannot tell exact distances");
    }
    assert_eq!(output("count --quick 867254301", ""), "40\n");
    refused(&format!("distance --effort 10 {NEAR}"), "", "from 1 to 9");
}

#[test]
fn no_board_is_lost_to_a_timeout() {
    let answer = record(&format!("distance --search --effort 1 --timeout 0.05 --json {FAR}"));
    assert_eq!(answer["at_most"], record(&format!("distance --effort 1 --json {FAR}"))["at_most"]);
    assert_eq!(output(&format!("distance --search --quick {NEAR}"), ""), "24\n");
}

#[test]
fn quick_solutions_solve_and_do_not_depend_on_the_threads() {
    for (size, goal) in [("5x5", "spiral"), ("2x13", "blank-first"), ("12x7", "blank-last")] {
        let boards = output(&format!("generate --size {size} --goal {goal} -n 2 --seed 3"), "");
        let [one, three] = [1, 3].map(|threads| {
            let line = format!("solve --effort 1 --goal {goal} --json --threads {threads}");
            with_file(&line, "quick-boards.txt", &boards).out
        });
        assert_eq!(one, three);
        let summary = output(&format!("check --quick --goal {goal} --summary --csv"), &one);
        let header = "group,records,optimal,longer,solved,unsolved,illegal,unsolvable,invalid";
        assert_eq!(summary, format!("{header}\n,2,0,0,2,0,0,0,0\n"));
    }
}

#[test]
fn a_quick_grade_leaves_out_what_it_cannot_tell() {
    let moves = output(&format!("solve --effort 1 {FAR}"), "");
    let mut grade = record(&format!("check --effort 1 --json {FAR} {}", moves.trim()));
    let fields = grade.as_object_mut().unwrap();
    assert!(fields.remove("at_least").unwrap().as_u64().unwrap() < moves.len() as u64);
    fields.remove("board");
    assert_eq!(grade, json!({"verdict": "solved", "length": moves.trim().len(), "remaining": 0}));
    assert!(output(&format!("check --quick {NEAR} udud{SOLUTION}"), "").starts_with("longer"));
    let ran = run(&format!("check --effort 1 --json {FAR} d"), "");
    assert!(ran.code == 1 && ran.out.contains("unsolved") && !ran.out.contains("remaining"));
}

#[test]
fn a_label_is_a_fault_only_if_the_bounds_rule_it_out() {
    let most = record(&format!("distance --effort 1 --json {FAR}"))["at_most"].as_u64().unwrap();
    for (label, code, note) in [
        (most - 2, 2, "cannot confirm"),
        (most - 1, 1, "says"),
        (most + 2, 1, "says"),
        (10, 1, "says"),
    ] {
        let ran = run("distance --effort 1 --expect par", format!("board;par\n{FAR};{label}\n"));
        assert!(ran.code == code && ran.err.contains(note), "{ran:?}");
    }
}

#[test]
fn play_goes_forward_and_back() {
    let near = format!("{}\n", NEAR.replace(',', " "));
    assert_eq!(output(&format!("play blank-last --size 5x5 --reverse {SOLUTION}"), ""), near);
    assert_eq!(output("play 123085476 -", "down, right"), "123/485/706\n");
    assert_eq!(output("play spiral --size 3x3 --notation tile D", ""), "103/824/765\n");
    let ring = output("play GWGGWW/BBBBBW/GBBBGW/WGGGWW L0 U2", "");
    let back = output(&format!("play --reverse {} L0 U2", ring.trim()), "");
    assert_eq!(back, "GWGGWW/BBBBBW/GBBBGW/WGGGWW\n");
    for (line, message) in [
        ("play 123085476 ddr", "move 2 cannot be played"),
        ("play --reverse 123085476 ru", "move 1"),
    ] {
        let ran = run(line, "");
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(message), "{ran:?}");
    }
    refused("play spiral u", "", "--size");
    refused("play 123085476", "", "give the moves");
}

#[test]
fn a_walk_is_no_farther_than_its_moves() {
    let boards = output("generate --puzzle 35 --walk 12 -n 20 --seed 1 --json", "");
    assert!(!boards.contains("distance"));
    let distances = output("distance --search", &boards);
    let distances = Vec::from_iter(distances.lines().map(|line| line.parse::<u32>().unwrap()));
    assert!(distances.len() == 20 && distances.iter().all(|d| *d <= 12 && d % 2 == 0));
    assert!(output("generate --walk 3 --json", "").ends_with("\"distance\":3}\n"));
}

#[test]
fn the_largest_board_is_shuffled_read_and_drawn() {
    let board = output("generate --puzzle 50x50 --unsolvable --seed 1", "");
    assert_eq!(output("distance", &board), "unsolvable\n");
    assert_eq!(output("draw", &board).matches("<text").count(), 2499);
    let board = output("generate --puzzle 50x50 --walk 200 --seed 1", "");
    refused("draw --solution --effort 1", &board, "too many to draw");
    let picture = output(&format!("draw --solution --search {NEAR}"), "");
    assert_eq!(picture.matches(">move ").count(), 24);
}

#[test]
fn a_goal_may_be_a_file() {
    let ran = with_file("distance 283104765 --goal", "goal.txt", "Goal:\n1 2 3\n8 0 4\n7 6 5\n");
    assert_eq!(ran.out, "4\n");
    refused("distance 283104765 --goal no-goal.txt", "", "no such file");
}

#[test]
fn a_note_names_the_goal_that_a_whole_file_was_meant_for() {
    let boards = output("generate --goal spiral -n 600 --seed 1", "");
    let note = "all 600 boards are unsolvable, but they all reach --goal spiral";
    assert!(run("distance", &boards).err.contains(note));
    assert_eq!(run("distance", boards + "123456780\n").err, "");
}

#[test]
fn a_board_with_no_command_is_sent_to_solve() {
    refused("867254301", "", "puzzlebase solve");
    refused("8 6 7 2 5 4 3 0 1", "", "puzzlebase solve");
    refused("slove 867254301", "", "similar subcommand");
}

/// No thread can have a stack larger than the address space.
#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_costs_no_answer() {
    let starved =
        |args: &[&str]| finish(piped(args).env("RUST_MIN_STACK", (1u64 << 60).to_string()), "");
    assert_eq!(starved(&["distance", "--search", "--threads", "2", NEAR, NEAR]).out, "24\n24\n");
    let mark = scratch("survivor");
    let _ = fs::remove_file(&mark);
    let solver = format!("cat >/dev/null; sleep 0.3; touch '{}'", mark.display());
    let ran = starved(&["stress", "boj1525", "--", "sh", "-c", &solver]);
    assert!(ran.code == 2 && ran.err.contains("a thread could not be started"), "{ran:?}");
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert!(!mark.exists());
}
