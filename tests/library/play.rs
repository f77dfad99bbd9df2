use puzzlebase::any::{Board, Table};
use puzzlebase::ring::{self, Color, Mask};
use puzzlebase::slide::{Goal, Notation};

const RING: &str = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn neighbors_come_in_the_order_of_the_moves() {
    let neighbors = board("123/456/708").neighbors().map(|(step, next)| format!("{step} {next}"));
    assert_eq!(neighbors.collect::<Vec<_>>(), ["u 123/406/758", "l 123/456/078", "r 123/456/780"]);
    assert_eq!(board(RING).neighbors().count(), 20);
}

#[test]
fn a_solution_is_named_and_played_in_every_notation() {
    for (start, notation, expected) in [
        ("413/726/580", Notation::Blank, "l l u u r d d r"),
        ("413/726/580", Notation::Tile, "R R D D L U U L"),
        ("413/726/580", Notation::Numbers, "8 5 7 4 1 2 5 8"),
        ("BWWWWW/GGGGBB/WGGGGW/WBBBBB", Notation::Tile, "R1"),
    ] {
        let start = board(start);
        let table = Table::new(start.puzzle(), Goal::BlankLast).unwrap();
        let moves = table.solve(start).unwrap();
        assert_eq!(start.name_moves(&moves, notation).collect::<Vec<_>>().join(" "), expected);
        let end = start.play_moves(expected, notation).unwrap().unwrap();
        assert_eq!(table.distance(end), Ok(0));
    }
}

#[test]
fn moves_that_cannot_be_played_give_no_board() {
    let solved = board("123/456/780");
    assert_eq!(solved.play_moves("", Notation::Numbers), Ok(Some(solved)));
    assert_eq!(solved.play_moves("uuu", Notation::Blank), Ok(None));
    assert_eq!(solved.play_moves("6 1", Notation::Blank), Ok(None));
    assert_eq!(board(RING).play_moves("L0 R7", Notation::Blank), Ok(None));
    assert!(solved.play_moves("u", Notation::Numbers).is_err());
    assert!(solved.play_moves("unsolvable", Notation::Blank).is_err());
}

#[test]
fn a_mask_is_made_from_its_cells() {
    let mask = RING.parse::<ring::Board>().unwrap().mask(Color::Black);
    assert_eq!(Mask::new(mask.cells()), Ok(mask));
    assert_eq!(Mask::new([true; 24]).unwrap_err().to_string(), "a mask marks 8 cells, not 24");
}
