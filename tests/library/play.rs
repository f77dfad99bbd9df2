use puzzlebase::ring::{self, Color, Mask};
use puzzlebase::slide::Notation;
use puzzlebase::{Error, Position, Replay, Setup};

use crate::position;

const RING: &str = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";

fn played(start: &Position, moves: &str, notation: Notation) -> Result<Option<Position>, Error> {
    Ok(Replay::read(start, moves, notation)?.outcome()?.cloned())
}

#[test]
fn neighbors_come_in_the_order_of_the_moves() {
    let neighbors =
        position("123/456/708").neighbors().map(|(step, next)| format!("{step} {next}"));
    assert_eq!(neighbors.collect::<Vec<_>>(), ["u 123/406/758", "l 123/456/078", "r 123/456/780"]);
    assert_eq!(position(RING).neighbors().count(), 20);
}

#[test]
fn a_solution_is_named_and_played_in_every_notation() {
    for (start, notation, expected) in [
        ("413/726/580", Notation::Blank, "l l u u r d d r"),
        ("413/726/580", Notation::Tile, "R R D D L U U L"),
        ("413/726/580", Notation::Numbers, "8 5 7 4 1 2 5 8"),
        ("BWWWWW/GGGGBB/WGGGGW/WBBBBB", Notation::Tile, "R1"),
    ] {
        let start = position(start);
        let answers = Setup::default().answers(start.shape()).unwrap();
        let moves = answers.solve(&start).unwrap().unwrap().into_moves();
        assert_eq!(start.name_moves(&moves, notation).collect::<Vec<_>>().join(" "), expected);
        let end = played(&start, expected, notation).unwrap().unwrap();
        assert_eq!(answers.distance(&end), Ok(Some(0)));
    }
}

#[test]
fn moves_that_cannot_be_played_give_no_board() {
    let solved = position("123/456/780");
    assert_eq!(played(&solved, "", Notation::Numbers), Ok(Some(solved.clone())));
    assert_eq!(played(&solved, "uuu", Notation::Blank), Ok(None));
    assert_eq!(played(&solved, "6 1", Notation::Blank), Ok(None));
    assert_eq!(played(&position(RING), "L0 R7", Notation::Blank), Ok(None));
    assert!(played(&solved, "u", Notation::Numbers).is_err());
    assert!(played(&solved, "unsolvable", Notation::Blank).is_err());
}

#[test]
fn a_mask_is_made_from_its_cells() {
    let mask = RING.parse::<ring::Board>().unwrap().mask(Color::Black);
    assert_eq!(Mask::new(mask.cells()), Ok(mask));
    assert_eq!(Mask::new([true; 24]).unwrap_err().to_string(), "a mask marks 8 cells, not 24");
}
