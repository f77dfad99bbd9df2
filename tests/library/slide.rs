use std::collections::HashMap;

use proptest::prelude::*;
use puzzlebase::slide::{Board, Move, Table};
use puzzlebase::{ErrorKind, Shape, Target, live};

use crate::{board, goal_board, seeded, sizes, table};

fn every_board(size: Shape) -> Vec<Board> {
    let mut lists = vec![vec![]];
    for tile in 0..size.cells() as u8 {
        let with_tile = |list: Vec<u8>| {
            (0..=list.len()).map(move |at| [&list[..at], &[tile], &list[at..]].concat())
        };
        lists = lists.into_iter().flat_map(with_tile).collect();
    }
    lists.iter().map(|tiles| Board::new(size, tiles).unwrap()).collect()
}

/// Every board, solvable or not: its distance, hints and solution follow from the live search.
fn matches_the_live_search(table: Table, boards: &[Board]) {
    let live: HashMap<Board, u32> = live::slide_distances(table.goal()).collect();
    assert_eq!(2 * live.len(), boards.len());
    let closer = |board: Board| {
        let (live, here) = (&live, live[&board]);
        Move::ALL.into_iter().filter(move |&m| board.play(m).is_some_and(|next| live[&next] < here))
    };
    let mut at_once = vec![Some(99)];
    table.distances(boards, &mut at_once).unwrap();
    assert!(boards.iter().map(|board| live.get(board).copied()).eq(at_once));
    let mut rest = boards.iter();
    let as_one_by_one = |board, moves: Option<&[Move]>| {
        assert_eq!((Some(&board), moves), (rest.next(), table.solve(board).ok().as_deref()));
    };
    table.solve_each(boards, as_one_by_one).unwrap();
    assert_eq!(rest.next(), None);
    for &board in boards {
        let Some(&distance) = live.get(&board) else {
            assert_eq!(table.distance(board).unwrap_err().kind(), ErrorKind::Unsolvable);
            continue;
        };
        assert_eq!(table.distance(board), Ok(distance), "{board}");
        assert!(closer(board).eq(table.best_moves(board).unwrap()), "{board}");
        let moves = table.solve(board).unwrap();
        assert_eq!(moves.len() as u32, distance);
        assert_eq!(moves.iter().try_fold(board, |b, &step| b.play(step)), Some(table.goal()));
        // By induction over all boards, this makes it the first solution in order.
        if let Some(first) = closer(board).next() {
            assert_eq!(moves[0], first);
            assert_eq!(moves[1..], table.solve(board.play(first).unwrap()).unwrap());
        }
    }
}

#[test]
fn the_eight_puzzle_matches_the_live_search() {
    let boards = every_board(Shape::EIGHT);
    assert_eq!(boards.len(), 362_880);
    assert_eq!(Table::eight().goal(), board("123/456/780"));
    matches_the_live_search(Table::eight(), &boards);
}

#[test]
fn every_cell_for_the_goals_blank_on_every_size_matches_the_live_search() {
    for size in sizes() {
        let boards = every_board(size);
        for cell in 0..size.cells() {
            let goals = boards.iter().filter(|goal| goal.blank() == cell).cycle();
            let goal = goals.copied().nth(1234 + 7 * cell).unwrap();
            matches_the_live_search(Table::for_goal(goal).unwrap(), &boards);
        }
    }
}

#[test]
fn histograms_are_the_published_ones() {
    #[rustfmt::skip]
    let published: [(&str, &[u64]); 5] = [
        // OEIS A089473, A089474, A089483, A090034 and A090035.
        ("123/456/780", &[1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]),
        ("123/804/765", &[1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736, 11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148]),
        ("123/045/678", &[1, 3, 5, 10, 14, 28, 42, 80, 108, 202, 278, 524, 726, 1348, 1804, 3283, 4193, 7322, 8596, 13930, 14713, 21721, 19827, 25132, 18197, 18978, 9929, 7359, 2081, 878, 126, 2]),
        ("12/34/50", &[1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1]),
        ("1234/5670", &[1, 2, 3, 6, 10, 14, 19, 28, 42, 61, 85, 119, 161, 215, 293, 396, 506, 632, 788, 985, 1194, 1414, 1664, 1884, 1999, 1958, 1770, 1463, 1076, 667, 361, 190, 88, 39, 19, 7, 1]),
    ];
    for (goal, counts) in published {
        let mut counted = vec![0; counts.len()];
        table(goal).entries().for_each(|(_, distance)| counted[distance as usize] += 1);
        assert_eq!(counted, counts);
        assert_eq!(table(goal).stats(), counts);
        assert!(table(goal).entries().map(|(board, _)| board.to_string()).is_sorted());
    }
}

#[test]
fn solution_totals_are_the_known_ones() {
    for (goal, total, most) in
        [("123456780", 500_881, 64), ("102345678", 519_219, 86), ("123804765", 521_885, 82)]
    {
        let table = table(goal);
        let counts: Vec<u64> =
            table.entries().map(|(b, _)| table.count_solutions(b).unwrap()).collect();
        assert_eq!((counts.iter().sum::<u64>(), counts.iter().max()), (total, Some(&most)));
        let listed = table.entries().map(|(b, _)| table.solutions(b).unwrap().count() as u64);
        assert!(listed.eq(counts));
    }
    let count = |text| Table::eight().count_solutions(board(text)).unwrap();
    assert_eq!(
        ["087632541", "867254301", "647850321", "123456780", "213456780"].map(count),
        [64, 40, 40, 1, 0]
    );
}

#[test]
fn solutions_come_in_order_and_are_all_optimal() {
    for goal in ["123456780", "012345678", "301245678"] {
        let (table, start) = (table(goal), board("867254301"));
        let all: Vec<Vec<Move>> = table.solutions(start).unwrap().collect();
        assert!(all.is_sorted_by(|a, b| a < b));
        assert_eq!(Ok(&all[0]), live::solve_slide(start, table.goal()).as_ref());
        for moves in all {
            assert_eq!(table.grade(start, &moves).unwrap().verdict(), puzzlebase::Verdict::Optimal);
        }
    }
}

#[test]
fn boards_that_people_reported() {
    for (start, goal, distance) in [
        ("763/508/241", "spiral", Some(24)),
        ("480/375/621", "blank-last", Some(26)),
        ("126/405/837", "blank-last", None),
        ("126/405/837", "snail", Some(16)),
        ("134/802/765", "spiral", Some(4)),
        ("647/850/321", "blank-last", Some(31)),
        ("647/850/321", "blank-first", Some(25)),
        ("123/456/780", "123/456/870", None),
    ] {
        let goal = goal_board(&goal.parse().unwrap(), Shape::EIGHT);
        assert_eq!(Table::for_goal(goal).unwrap().distance(board(start)).ok(), distance);
    }
}

#[test]
fn the_spiral_of_every_size() {
    let spirals = sizes().map(|size| Target::SPIRAL.board(size).unwrap().to_string());
    assert_eq!(
        spirals,
        ["123/804/765", "12/03", "123/054", "12/03/54", "1234/0765", "12/03/74/65"]
    );
}

#[test]
fn a_board_of_another_size_is_refused() {
    let (table, other) = (table("123/450"), board("12/34/50"));
    let errors = [
        table.distance(other).err(),
        table.distances(&[table.goal(), other], &mut Vec::new()).err(),
        Table::eight().distances(&[other], &mut Vec::new()).err(),
        table.solve(other).err(),
        table.solve_each(&[table.goal(), other], |_, _| panic!()).err(),
        table.best_moves(other).err(),
        table.solutions(other).err(),
        table.count_solutions(other).err(),
        table.grade(other, &[]).err(),
        live::solve_slide(other, table.goal()).err(),
    ];
    assert_eq!(errors.map(|error| error.unwrap().kind()), [ErrorKind::SizeMismatch; 10]);
}

#[test]
fn bad_tiles_are_named() {
    let message = |tiles: &[u8]| Board::new(Shape::EIGHT, tiles).unwrap_err().to_string();
    assert_eq!(message(&[8, 1, 3, 4, 0, 2, 7, 6, 6]), "tile 6 repeats; tile 5 is missing");
    assert!(message(&[1, 2, 3, 4, 5, 6, 7, 8, 32]).contains("tile 32 is too large"));
    assert!(message(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 8]).contains("9 cells, not 10"));
}

pub fn any_board() -> impl Strategy<Value = Board> {
    proptest::sample::select(sizes().to_vec()).prop_flat_map(|size| {
        let tiles: Vec<u8> = (0..size.cells() as u8).collect();
        Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(size, &tiles).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_walk_from_any_goal_changes_the_distance_by_one(goal in any_board(), walk in prop::collection::vec(0..4usize, 60)) {
        let (table, mut board) = (Table::for_goal(goal).unwrap(), goal);
        prop_assert_eq!(table.distance(goal), Ok(0));
        for step in walk.into_iter().map(|index| Move::ALL[index]) {
            let Some(next) = board.play(step) else { continue };
            prop_assert_eq!(next.play(step.inverse()), Some(board));
            prop_assert_eq!(board.move_of(next.tiles().nth(board.blank()).unwrap()), Some(step));
            prop_assert_eq!(table.distance(board).unwrap().abs_diff(table.distance(next).unwrap()), 1);
            board = next;
        }
        prop_assert_eq!(Table::for_goal(board).unwrap().distance(goal), table.distance(board));
    }
}
