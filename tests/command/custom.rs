use crate::stress::assert_fault;
use crate::{BINARY, Ran, finish, piped, refused};

/// The solver is a shell script, in which `pb` is the command. `flags` are split at spaces.
fn stress(flags: &str, script: &str) -> Ran {
    let script = format!("pb() {{ \"$0\" \"$@\"; }}; {script}");
    let mut command = piped(&["stress", "custom", "--cases", "12"]);
    finish(command.args(flags.split_whitespace()).args(["--", "sh", "-c", &script, BINARY]), "")
}

#[track_caller]
fn assert_passes(flags: &str, script: &str, covered: &str) {
    let ran = stress(flags, script);
    assert!(ran.code == 0 && ran.out.contains(covered), "{ran:?}");
}

#[test]
fn each_spelling_is_sent_as_documented() {
    for (flags, input) in [
        ("", "1 2 3\n4 5 6\n7 8 0"),
        ("--spelling sized-grid --goal spiral", "3\n1 2 3\n8 0 4\n7 6 5"),
        ("--spelling sized-grid --puzzle 2x3 --blank -1", "2 3\n1 2 3\n4 5 -1"),
        ("--spelling digits --blank _", "12345678_"),
        ("--spelling spaces --goal 01/23", "0 1 2 3"),
        ("--spelling commas --goal blank-first", "0,1,2,3,4,5,6,7,8"),
        ("--spelling list --puzzle 2x2 --blank None", "[1, 2, 3, None]"),
        ("--spelling nested --puzzle 2x5 --search", "[[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]"),
    ] {
        assert_fault(&stress(flags, "false"), &[&format!("(distance 0):\n{input}\n\n")]);
    }
}

#[test]
fn the_board_goes_to_standard_input_an_argument_or_a_file() {
    assert_passes("--unsolvable", "pb distance", "0 to 29, 1 unsolvable");
    assert_passes("--spelling commas", "test -z \"$(cat)\" && pb distance {board}", "0 to 31");
    assert_passes("--spelling sized-grid", "pb distance {file}", "0 to 31");
    // A judge's solver gets its arguments as they are.
    let solver = "test {board} = '{'board} && \"$0\" judge boj1525";
    let args = ["stress", "boj1525", "--cases", "2", "--", "sh", "-c", solver, BINARY];
    assert_eq!(finish(&mut piped(&args), "").code, 0);
}

#[test]
fn any_puzzle_goal_and_distances() {
    assert_passes("--goal spiral --distance 4,9-11", "pb distance --goal spiral", "4 to 11");
    assert_passes("--distance 29-99", "pb distance", "12 cases passed (distances 29 to 31");
    assert_passes("--distance 0-1", "pb distance", "3 cases");
    assert_passes("--puzzle ring --spelling nested --answer moves", "pb solve", "0 to 9");
    let captions = "pb draw --solution --search | grep '>move' | wc -l";
    assert_passes("--puzzle 4x4 --search", captions, "0 to 30");
    assert_passes("--puzzle 3x4 --search --distance 0-2", captions, "7 cases");
    assert_fault(&stress("--goal spiral", "pb distance"), &["expected \"0\", got \"unsolvable\""]);
}

#[test]
fn the_answer_is_the_last_line_or_a_patterns_group() {
    assert_passes("", "echo thinking 7; pb distance; echo", "12 cases");
    let wordy =
        "pb distance | sed 's/^[0-9]/moves=&/; s/unsolvable/No solution possible/'; echo 5s";
    assert_passes(r"--unsolvable --pattern ^moves=(\d+)$|(No.solution)", wordy, "1 unsolvable");
    assert_passes(r"--unsolvable --pattern -?\d+", "pb judge boj1525", "1 unsolvable");
    assert_passes(
        r"--unsolvable --pattern =(\d+)",
        "pb distance | sed 's/^[0-9]/=&/'",
        "1 unsolvable",
    );
    assert_fault(&stress("", wordy), &["got \"5s\"", "--pattern"]);
    assert_fault(&stress(r"--pattern cost=(\d+)", wordy), &["missing", "nothing matches"]);
    assert_fault(&stress("", "true"), &["missing"]);
    assert_fault(&stress("--unsolvable", "pb distance | sed 's/uns.*/0/'"), &["no solution"]);
    assert_fault(
        &stress("--unsolvable", "pb distance | sed '/uns/d'"),
        &["no solution", "missing"],
    );
}

#[test]
fn moves_are_graded_in_the_chosen_notation() {
    let tile = "pb solve --notation tile";
    assert_passes("--answer moves --unsolvable --notation tile", tile, "1 unsolvable");
    assert_fault(&stress("--answer moves", tile), &["tile notation"]);
    assert_fault(&stress("--answer moves", "echo impossible"), &["distance 0"]);
    assert_fault(&stress("--answer moves", "true"), &["distance 2"]);
    let detour = "pb solve | sed 's/$/ud/'";
    assert_passes("--answer moves", detour, "12 cases");
    assert_fault(&stress("--answer moves --optimal", detour), &["longer"]);
}

#[test]
fn flags_that_cannot_apply_are_refused() {
    for (flags, cause) in [
        ("boj1525 --goal spiral", "--goal is for custom"),
        ("custom --puzzle 4x4", "--search"),
        ("custom --puzzle 4x4 --search --spelling digits", "two digits"),
        ("custom --puzzle 4x4 --search --distance 81", "no board is at distance 81"),
        ("custom --puzzle ring --blank x", "no blank"),
        ("custom --puzzle ring --unsolvable", "every board"),
        ("custom --distance 9-3", "empty"),
        ("custom --pattern (", "--pattern"),
    ] {
        refused(&format!("stress {flags} -- true"), "", cause);
    }
}

#[test]
fn an_empty_path_solves_a_solved_board() {
    assert_passes("--answer moves --distance 0", "echo path:", "1 case");
    assert_passes("--answer moves --distance 0 --pattern path:.(.+)", "echo path:", "1 case");
    assert_fault(&stress("--answer moves --distance 1", "echo path:"), &["not a move"]);
}

#[test]
fn an_assignments_own_boards_get_a_row_each_in_their_order() {
    let boards = crate::scratch("assignment.txt");
    std::fs::write(&boards, "867254301\n213456780\n123456708\n").unwrap();
    let stress = |flags: &[&str]| {
        let mut command = piped(&["stress", "custom", "--keep-going", "--boards"]);
        finish(command.arg(&boards).args(flags).args(["--", "echo", "1"]), "")
    };
    let ran = stress(&["--csv"]);
    let rows = Vec::from_iter(ran.out.lines().map(|row| row.rsplit_once(',').unwrap().0));
    let expected = [
        "board,distance,passed,fault",
        "867/254/301,31,false,wrong answer",
        "213/456/780,,false,wrong answer",
        "123/456/708,1,true,",
    ];
    assert_eq!((ran.code, &rows[..]), (1, &expected[..]));
    assert!(stress(&[]).out.contains("score: 1 of 3"));
    assert_eq!(stress(&["--distance", "3"]).code, 2);
}

#[test]
fn boards_of_any_size_are_spread_over_distances() {
    assert_passes("--puzzle 5x5 --search --distance 0-11", "pb distance --search", "0 to 11");
}
