//! The guide's stages, replayed and held against a plain search.

use std::collections::HashSet;

use proptest::prelude::*;
use puzzlebase::{Answers, Position, Request, Setup, Shape};

use crate::{answers, position, seeded};

fn shuffle(answers: &Answers, seed: u64) -> Position {
    answers.generate(&Request::new(seed)).unwrap().next().unwrap().unwrap()
}

fn are_home(board: &Position, goal: &Position, tiles: &[u16]) -> bool {
    let (board, goal) = (board.tiles(), goal.tiles());
    board.iter().zip(goal.iter()).all(|(found, due)| found == due || !tiles.contains(due))
}

/// The fewest moves that bring `tiles` home without moving the `placed` ones.
fn fewest_moves(start: &Position, goal: &Position, placed: &[u16], tiles: &[u16]) -> usize {
    let followed = |board: &Position| {
        Vec::from_iter(
            board.tiles().iter().map(|&t| if t == 0 || tiles.contains(&t) { t } else { u16::MAX }),
        )
    };
    let (mut layer, mut seen, mut moves) = (vec![start.clone()], HashSet::new(), 0);
    while !layer.iter().any(|board| are_home(board, goal, tiles)) {
        let next = layer.iter().flat_map(Position::neighbors).map(|(_, board)| board);
        layer = next
            .filter(|board| are_home(board, goal, placed) && seen.insert(followed(board)))
            .collect();
        moves += 1;
    }
    moves
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_stage_is_shortest_and_keeps_what_is_placed(rows in 2..6usize, columns in 2..6usize, seed: u64) {
        let shape = Shape::sliding(rows, columns).unwrap();
        let goal = shuffle(&Setup::default().answers(shape).unwrap(), seed);
        let answers = Setup::default().with_goal(goal.clone().try_into().unwrap()).answers(shape).unwrap();
        let (mut board, mut placed) = (shuffle(&answers, !seed), Vec::new());
        for stage in answers.guide(&board).unwrap().unwrap() {
            prop_assert_eq!(stage.moves.len(), fewest_moves(&board, &goal, &placed, &stage.tiles));
            for &step in &stage.moves {
                prop_assert!(board.advance(&[step]) == 1 && are_home(&board, &goal, &placed));
            }
            placed.extend(stage.tiles);
            prop_assert!(board == stage.board && are_home(&board, &goal, &placed));
        }
        prop_assert_eq!((board, placed.len()), (goal, shape.cells() - 1));
    }

    #[test]
    fn the_two_tiles_to_swap_make_a_board_solvable(side in 2..6usize, seed: u64) {
        let answers = answers(&format!("{side}x{side}"), "spiral");
        let board = answers.generate(&Request::new(seed).unsolvable(true)).unwrap().next().unwrap().unwrap();
        let [a, b] = answers.tiles_to_swap(&board).unwrap().map(|tile| tile.parse().unwrap());
        let swap = |&tile: &u16| if tile == a { b } else if tile == b { a } else { tile };
        let swapped = Position::new(board.shape(), &Vec::from_iter(board.tiles().iter().map(swap))).unwrap();
        prop_assert_eq!((answers.is_solvable(&swapped), answers.guide(&board)), (Ok(true), Ok(None)));
        prop_assert_eq!(answers.tiles_to_swap(&swapped), None);
    }
}

#[test]
fn stages_go_row_by_row_and_then_column_by_column() {
    let answers = answers("4x4", "blank-last");
    let stages = answers.guide(&shuffle(&answers, 1)).unwrap().unwrap();
    let tiles = Vec::from_iter(stages.iter().map(|stage| &stage.tiles[..]));
    let due: [&[u16]; 9] =
        [&[1], &[2], &[3, 4], &[5], &[6], &[7, 8], &[9, 13], &[10, 14], &[11, 12, 15]];
    assert_eq!(tiles, due);
    let loyd = position("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(answers.tiles_to_swap(&loyd), Some(["14", "15"].map(String::from)));
}

/// The hints of Simon Tatham's Fifteen average these numbers of moves.
#[test]
fn shuffles_take_no_more_moves_than_the_usual_method() {
    for (size, boards, most) in [("5x5", 30, 237), ("10x10", 30, 2272)] {
        let answers = answers(size, "blank-last");
        let stages =
            (0..boards).flat_map(|seed| answers.guide(&shuffle(&answers, seed)).unwrap().unwrap());
        let moves: usize = stages.map(|stage| stage.moves.len()).sum();
        assert!(moves as u64 <= most * boards, "{size}: {moves}");
    }
}

#[test]
fn moves_in_words_and_what_has_no_guide() {
    let (board, ring) = (position("123/456/708"), position("BWWWWW/GGGGBB/WGGGGW/WBBBBB"));
    let words = |board: &Position, size| {
        let stages = answers(size, "blank-last").guide(board).unwrap().unwrap();
        board.word_move(stages.last().unwrap().moves[0]).unwrap()
    };
    assert_eq!([words(&board, "3x3"), words(&ring, "ring")], ["slide 8 left", "turn row 1 right"]);
    assert!(answers("3x3", "top-row").guide(&board).is_err());
    let large = answers("2x11", "blank-last");
    assert!(large.guide(large.goal_board().unwrap()).is_err());
}
