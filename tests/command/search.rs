//! Boards of 10 to 16 cells.

use crate::{finish, output, piped, refused, scratch};

const TWO: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15";
const SWAPPED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

#[test]
fn nothing_searches_unless_asked() {
    for verb in ["distance", "solve", "hint", "count"] {
        assert_eq!(refused(verb, TWO, "4x4"), "");
        refused(verb, TWO, "--search");
    }
    assert_eq!(output("distance", SWAPPED), "unsolvable\n");
    assert_eq!(output("count", SWAPPED), "0\n");
}

#[test]
fn each_verb_works_as_for_a_small_board() {
    for (verb, answer) in [("distance", "2"), ("solve", "rr"), ("hint", "r"), ("count", "1")] {
        assert_eq!(output(&format!("{verb} --search"), TWO), format!("{answer}\n"));
    }
    let graded = output("check --search", &format!("board,moves\n{TWO},14 15\n"));
    assert_eq!(graded, "optimal: 2 moves, best 2\n");
}

#[test]
fn threads_change_neither_an_answer_nor_the_order() {
    let large = output("generate --puzzle 3x4 -n 20 --seed 1", "");
    let file = scratch("mixed sizes.txt");
    std::fs::write(&file, format!("{large}867254301\n813402766\n{SWAPPED}\n{large}")).unwrap();
    let [one, four] = ["1", "4"].map(|threads| {
        finish(piped(&["solve", "--search", "--keep-going", "--threads", threads]).arg(&file), "")
            .out
    });
    assert_eq!(one, four);
    assert_eq!(one.lines().skip(21).take(2).collect::<Vec<_>>(), ["invalid", "unsolvable"]);
    assert_eq!(one.lines().count(), 43);
}

#[test]
fn a_timeout_gives_only_a_lower_bound() {
    let hardest = "0 15 14 13 12 11 10 9/8 7 6 5 4 3 2 1";
    let line = "distance --search --timeout 0.01 --keep-going";
    assert_eq!(refused(line, &format!("{hardest}\n867254301\n"), "at least"), "invalid\n31\n");
}
