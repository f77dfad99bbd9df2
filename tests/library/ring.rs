use std::collections::HashMap;

use proptest::prelude::*;
use puzzlebase::ring::{Board, Color, Mask, Move, Table};
use puzzlebase::{Request, Verdict, live};

use crate::seeded;

const TABLE: Table = Table::new();

#[test]
fn every_mask_and_sampled_boards_match_the_live_search() {
    let live: HashMap<Mask, u32> = live::ring_distances().collect();
    assert_eq!((live.len(), TABLE.entries().count()), (735_471, 735_471));
    assert!(TABLE.entries().all(|(mask, distance)| live[&mask] == distance));
    assert!(TABLE.entries().map(|(mask, _)| mask.to_string()).is_sorted_by(|a, b| a < b));

    let distance =
        |board: Board| Color::ALL.map(|c| live[&board.mask(c)]).into_iter().min().unwrap();
    fn solutions(board: Board, distance: &dyn Fn(Board) -> u32) -> Vec<Vec<Move>> {
        let closer = Move::ALL.into_iter().filter(|&m| distance(board.play(m)) < distance(board));
        let through = |first| {
            solutions(board.play(first), distance)
                .into_iter()
                .map(move |rest| [vec![first], rest].concat())
        };
        if distance(board) == 0 { vec![vec![]] } else { closer.flat_map(through).collect() }
    }
    for wanted in 0..=9 {
        for board in TABLE.generate(&Request::new(5).distance(wanted..=wanted).count(20)).unwrap() {
            assert_eq!((TABLE.distance(board), distance(board)), (wanted, wanted));
            let all = solutions(board, &distance);
            assert!(TABLE.solutions(board).eq(all.iter().cloned()), "{board}");
            assert_eq!(TABLE.solve(board), all[0]);
            assert_eq!(TABLE.count_solutions(board), all.len() as u64);
            let mut first_moves: Vec<Move> = all.iter().flat_map(|s| s.first().copied()).collect();
            first_moves.dedup();
            assert_eq!(TABLE.best_moves(board), first_moves);
        }
    }
}

#[test]
fn the_live_search_solves_boards_as_the_table_grades_them() {
    for board in TABLE.generate(&Request::new(3).distance(0..=4).count(10)).unwrap() {
        assert_eq!(TABLE.grade(board, &live::solve_ring(board)).verdict(), Verdict::Optimal);
    }
}

#[test]
fn known_answers() {
    let counts = [1, 12, 108, 874, 5752, 28514, 95878, 194030, 219597, 135391, 45867, 8718, 729];
    assert_eq!(TABLE.mask_stats(), counts);
    let hardest = "WBBWWG/GBBGGG/GWBWWW/WBBGGB".parse().unwrap();
    assert_eq!((TABLE.distance(hardest), TABLE.count_solutions(hardest)), (9, 8317));
}

/// Three 8-cell masks split the board exactly when together they cover it. Inclusion and exclusion
/// counts the covering triples from, for each set of cells, the masks that lie within it.
#[test]
fn boards_per_distance_follow_from_the_table() {
    let bits =
        |mask: Mask| mask.cells().iter().fold(0, |bits, &cell| bits << 1 | usize::from(cell));
    let masks: Vec<(usize, u32)> = TABLE.entries().map(|(mask, d)| (bits(mask), d)).collect();
    let boards_at_least = |least| {
        let mut within = vec![0u32; 1 << 24];
        masks.iter().for_each(|&(mask, distance)| within[mask] = u32::from(distance >= least));
        for cell in 0..24 {
            for pair in within.chunks_exact_mut(2 << cell) {
                let (without, with) = pair.split_at_mut(1 << cell);
                with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
            }
        }
        let term = |(set, &n): (usize, &u32)| {
            i128::from(n).pow(3) * (1 - 2 * i128::from(set.count_ones() % 2))
        };
        within.iter().enumerate().map(term).sum::<i128>() as u64
    };
    let at_least: Vec<u64> = (0..=10).map(boards_at_least).collect();
    assert_eq!((at_least[0], at_least[10]), (9_465_511_770, 0));
    assert_eq!(TABLE.stats(), at_least.windows(2).map(|w| w[0] - w[1]).collect::<Vec<_>>());
}

#[test]
fn moves_go_where_their_names_say() {
    let board: Board = "WBGGGG/BBBBWW/GBBBGW/WGGWWW".parse().unwrap();
    let after = |name: &str| board.play(name.parse().unwrap()).to_string();
    assert_eq!(after("L0"), "BGGGGW/BBBBWW/GBBBGW/WGGWWW");
    assert_eq!(after("R3"), "WBGGGG/BBBBWW/GBBBGW/WWGGWW");
    assert_eq!(after("U0"), "BBGGGG/GBBBWW/WBBBGW/WGGWWW");
    assert_eq!(after("D5"), "WBGGGW/BBBBWG/GBBBGW/WGGWWW");
    for step in Move::ALL {
        assert_eq!(Move::new(step.direction(), step.line()), Some(step));
        assert_eq!(step.to_string().parse(), Ok(step));
    }
    assert!("L4".parse::<Move>().is_err() && "U6".parse::<Move>().is_err());
}

pub fn any_board() -> impl Strategy<Value = Board> {
    Just(Color::ALL.repeat(8)).prop_shuffle().prop_map(|cells| Board::new(&cells).unwrap())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_move_is_reversible_and_changes_the_distance_by_at_most_one(board in any_board(), index in 0..20usize) {
        let (step, next) = (Move::ALL[index], board.play(Move::ALL[index]));
        prop_assert_eq!(next.play(step.inverse()), board);
        prop_assert_eq!(Board::new(&next.cells()), Ok(next));
        prop_assert!(TABLE.distance(board).abs_diff(TABLE.distance(next)) <= 1);
    }
}
