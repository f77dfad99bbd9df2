use puzzlebase::slide::{Board, Table};
use puzzlebase::{Sample, ring};

use crate::{answers, board, position};

fn manhattan(board: Board, counts_blank: bool) -> u32 {
    let tiles =
        board.tiles().map(u32::from).zip(0u32..).filter(|&(tile, _)| counts_blank || tile != 0);
    let away = |home: u32, cell: u32| (home / 3).abs_diff(cell / 3) + (home % 3).abs_diff(cell % 3);
    tiles.map(|(tile, cell)| away((tile + 8) % 9, cell)).sum()
}

#[test]
fn the_manhattan_distance_is_admissible_unless_it_counts_the_blank() {
    let right = Table::eight().audit(|board| manhattan(board, false));
    assert_eq!((right.boards(), right.admissible(), right.consistent()), (181_440, true, true));

    let wrong = Table::eight().audit(|board| manhattan(board, true));
    assert_eq!((wrong.overestimates(), wrong.consistent()), (4650, false));
    let easiest = wrong.easiest_overestimates();
    assert_eq!((easiest[0].board, easiest[0].estimate), (board("123/450/786"), 2.0));
    assert_eq!(easiest.iter().map(|fault| fault.distance).collect::<Vec<_>>(), [1, 1, 2, 2, 2]);
    assert_eq!(wrong.easiest_inconsistencies()[0][1].board, Table::eight().goal());
}

#[test]
fn an_admissible_heuristic_can_be_inconsistent() {
    let table = crate::table("123/450");
    let exact = |board| f64::from(table.distance(board).unwrap());
    assert_eq!(table.audit(|board| exact(board) / 2.0).mean_ratio(), Some(0.5));
    let patchy = table.audit(|board| if board.blank() == 0 { 0.0 } else { exact(board) });
    assert_eq!((patchy.admissible(), patchy.consistent()), (true, false));
    assert_eq!(table.audit(|_| f64::NAN).overestimates(), 360);
}

#[test]
fn a_ring_move_fills_at_most_one_more_inner_cell() {
    let inner = [7, 8, 9, 10, 13, 14, 15, 16];
    let missing =
        |mask: ring::Mask| inner.iter().filter(|&&cell| !mask.cells()[cell]).count() as u32;
    let audit = ring::Table::new().audit(missing);
    assert_eq!((audit.boards(), audit.admissible(), audit.consistent()), (735_471, true, true));
}

#[test]
fn only_boards_with_one_goal_are_neighbours() {
    let audit = |second_goal| {
        let mut sample = Sample::default();
        sample.add(&answers("2x2", "12/30"), &position("12/03"), 1, 1.0);
        sample.add(&answers("2x2", second_goal), &position("02/13"), 2, -1.0);
        sample.finish().inconsistencies()
    };
    assert_eq!([audit("12/30"), audit("23/10")], [1, 0]);
}
