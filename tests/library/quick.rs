//! The quick solver: its moves are replayed, and its bounds held against exact distances.

use std::ops::ControlFlow;

use proptest::prelude::*;
use puzzlebase::slide::Limits;
use puzzlebase::{Answers, Bounds, ErrorKind, Position, Quick, Request, Setup, Shape};

use crate::search_large::{searcher, shuffled_goal};
use crate::seeded;

fn solver(goal: &Position, quick: Quick) -> Answers {
    Setup::default()
        .with_goal(goal.clone().try_into().unwrap())
        .with_quick(quick)
        .answers(goal.shape())
        .unwrap()
}

fn effort(effort: u32) -> Quick {
    Quick::new().effort(effort).unwrap()
}

fn shuffles(answers: &Answers, seed: u64, count: u64) -> Vec<Position> {
    answers.generate(&Request::new(seed).count(count)).unwrap().map(Result::unwrap).collect()
}

/// The bounds of a solution that has been replayed.
fn solved(answers: &Answers, board: &Position) -> Bounds {
    let (solution, mut end) = (answers.solve(board).unwrap().unwrap(), board.clone());
    assert_eq!(end.advance(solution.moves()), solution.moves().len(), "{board}");
    assert_eq!(Some(&end), answers.goal_board(), "{board}");
    let bounds = solution.bounds();
    assert_eq!(bounds.at_most().checked_sub(bounds.at_least()).map(|gap| gap % 2), Some(0));
    bounds
}

fn solve_a_shuffle(rows: usize, columns: usize, seed: u64) {
    let answers = solver(&shuffled_goal(Shape::sliding(rows, columns).unwrap(), seed), effort(1));
    solved(&answers, &shuffles(&answers, !seed, 1)[0]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_size_is_solved_for_any_goal(
        rows in prop_oneof![2..5usize, 2..12usize, 2..=50usize],
        columns in prop_oneof![2..5usize, 2..16usize],
        lying: bool,
        seed: u64,
    ) {
        let (rows, columns) = if lying { (columns, rows) } else { (rows, columns) };
        solve_a_shuffle(rows, columns, seed);
    }
}

#[test]
fn the_extreme_sizes_are_solved() {
    for (rows, columns) in [(2, 50), (50, 2), (3, 50), (50, 50)] {
        solve_a_shuffle(rows, columns, 1);
    }
}

#[test]
fn boards_that_no_shuffle_gives_are_solved() {
    for size in ["2x30", "6x6", "20x20"] {
        let answers =
            Setup::default().with_quick(effort(1)).answers(size.parse().unwrap()).unwrap();
        let goal = answers.goal_board().unwrap().tiles().to_vec();
        // Three tiles far from the blank, and then the whole board upside down.
        let (mut corner, mut reversed) = (goal.clone(), goal.clone());
        corner[..3].rotate_left(1);
        reversed.reverse();
        for tiles in [goal, corner, reversed] {
            solved(&answers, &Position::new(answers.shape(), &tiles).unwrap());
        }
    }
}

#[test]
fn the_bounds_enclose_the_exact_distance() {
    for (size, seed) in ["2x5", "6x2", "3x4", "4x3", "4x4"].into_iter().zip(0..) {
        let goal = shuffled_goal(size.parse().unwrap(), seed);
        let (quick, exact) = (solver(&goal, effort(1)), searcher(&goal, Limits::new()));
        for board in shuffles(&quick, 9, 40) {
            let (bounds, distance) = (solved(&quick, &board), exact.distance(&board).unwrap());
            assert!((bounds.at_least()..=bounds.at_most()).contains(&distance.unwrap()), "{board}");
        }
    }
}

#[test]
fn an_easy_board_stays_easy() {
    for (size, seed) in ["4x4", "5x5", "2x20", "10x10", "50x50"].into_iter().zip(0..) {
        let answers = solver(&shuffled_goal(size.parse().unwrap(), seed), Quick::new());
        for board in answers.walks(&Request::new(seed).count(30), 30).unwrap() {
            let distance = solved(&answers, &board.unwrap()).distance();
            assert!(distance.is_some_and(|distance| distance <= 30), "{size}");
        }
    }
}

#[test]
fn more_effort_gives_shorter_solutions() {
    for size in ["5x5", "9x9"] {
        let goal = shuffled_goal(size.parse().unwrap(), 1);
        let [low, high] = [1, 3].map(|level| {
            let answers = solver(&goal, effort(level));
            let boards = shuffles(&answers, 2, 6);
            boards.iter().map(|board| solved(&answers, board).at_most()).sum::<u32>()
        });
        assert!(high < low, "{size}: {high} and {low}");
    }
}

#[test]
fn a_watcher_stops_the_greatest_effort() {
    let goal = shuffled_goal("50x50".parse().unwrap(), 1);
    let answers = solver(&goal, effort(9).watch(|| ControlFlow::Break(())));
    let error = answers.solve(&shuffles(&answers, 2, 1)[0]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
    assert!(error.lower_bound() > Some(50_000));
}
