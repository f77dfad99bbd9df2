use regex_lite::Regex;

use crate::{output, refused};

/// The first group of each match, parted by spaces.
fn found(pattern: &str, svg: &str) -> String {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(svg).map(|groups| groups[1].to_owned()).collect::<Vec<_>>().join(" ")
}

const TEXTS: &str = ">([^<>]*)</text>";
const LARGE: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n";

#[test]
fn a_board_has_each_tile_in_its_place() {
    let svg = output("draw --size 2x3 412503", "");
    assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>\n"));
    assert_eq!(found(TEXTS, &svg), "4 1 2 5 3");
    assert_eq!(found(r#"<text x="(\d+)""#, &svg), "16 48 80 16 80");
    assert_eq!(found(r#"<text x="\d+" y="(\d+)""#, &svg), "22 22 22 54 54");
    assert_eq!(found(TEXTS, &output("draw", LARGE)), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
}

#[test]
fn a_solution_has_a_panel_for_each_step_with_the_moved_tile_in_black() {
    let svg = output("draw --solution 10/32", "");
    assert_eq!(found(TEXTS, &svg), "start 1 3 2 move 1: d 1 2 3");
    let svg = output("draw --solution --search --notation numbers", LARGE);
    assert_eq!(found(">(move[^<]*)<", &svg), "move 1: 14 move 2: 15");
    assert_eq!(found(r##"fill="#fff">(\d+)<"##, &svg), "14 15");
    assert_eq!(svg.matches("<g ").count(), svg.matches("</g>").count());
}

#[test]
fn a_ring_solution_has_an_arrow_for_each_move() {
    let svg = output("draw --solution BWWWWW/WGGGGB/GGGGWW/BBBBBB", "");
    assert_eq!(found(">(move[^<]*)<", &svg), "move 1: R2");
    assert_eq!(found(r#"<path [^>]* transform="([^"]*)""#, &svg), "translate(192 80) rotate(0)");
    assert_eq!(found(">([WBG])<", &svg).len(), 2 * 48 - 1);
}

#[test]
fn what_cannot_be_drawn_prints_nothing() {
    assert_eq!(refused("draw --solution 213456780", "", "cannot reach"), "");
    assert_eq!(refused("draw --solution", LARGE, "--search"), "");
    assert_eq!(refused("draw", "123456780\n123456708\n", "more than one"), "");
    assert_eq!(refused("draw 123456780 123456708", "", "one board"), "");
}

#[test]
fn the_cells_may_be_separate_arguments() {
    assert_eq!(output("draw 1 2 3 4 0 5 7 8 6", ""), output("draw 123405786", ""));
}
