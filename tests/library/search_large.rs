//! The search past 16 cells, against a breadth-first one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use puzzlebase::Move;
use puzzlebase::slide::Limits;
use puzzlebase::{Answers, ErrorKind, Position, Request, Setup, Shape};

/// A goal with its tiles, and its blank, in no special order.
pub fn shuffled_goal(shape: Shape, seed: u64) -> Position {
    let mut shuffles = Setup::default().answers(shape).unwrap().generate(&Request::new(seed));
    shuffles.as_mut().unwrap().next().unwrap().unwrap()
}

pub fn searcher(goal: &Position, limits: Limits) -> Answers {
    Setup::default()
        .with_goal(goal.clone().try_into().unwrap())
        .with_search(limits)
        .answers(goal.shape())
        .unwrap()
}

fn goal(size: &str, seed: u64) -> Position {
    shuffled_goal(size.parse().unwrap(), seed)
}

/// Whole layers, nearest first, until there are so many boards.
fn nearest(goal: &Position, count: usize) -> Vec<(Position, u32)> {
    let (mut found, mut seen) = (vec![(goal.clone(), 0)], HashSet::from([goal.clone()]));
    let mut done = 0;
    while found.len() < count || found[done].1 == found[done - 1].1 {
        let (board, distance) = found[done].clone();
        let new = board.neighbors().filter(|(_, next)| seen.insert(next.clone()));
        found.extend(new.map(|(_, next)| (next, distance + 1)));
        done += 1;
    }
    found
}

/// Every shortest solution, in order.
pub fn descents(board: &Position, distances: &HashMap<Position, u32>) -> Vec<Vec<Move>> {
    let Some(closer) = distances[board].checked_sub(1) else {
        return vec![Vec::new()];
    };
    let steps = board.neighbors().filter(|(_, next)| distances.get(next) == Some(&closer));
    let paths = |(step, next): (Move, Position)| {
        descents(&next, distances).into_iter().map(move |rest| [vec![step], rest].concat())
    };
    steps.flat_map(paths).collect()
}

pub fn assert_answers(answers: &Answers, board: &Position, solutions: &[Vec<Move>]) {
    let mut openings = Vec::from_iter(solutions.iter().filter_map(|moves| moves.first().copied()));
    openings.dedup();
    assert_eq!(answers.distance(board), Ok(Some(solutions[0].len() as u32)), "{board}");
    assert_eq!(answers.solve(board).unwrap().unwrap().moves(), solutions[0], "{board}");
    assert_eq!(answers.best_moves(board), Ok(Some(openings)), "{board}");
    assert_eq!(answers.count_solutions(board), Ok(solutions.len() as u64), "{board}");
    let listed: Result<Vec<_>, _> = answers.solutions(board).unwrap().unwrap().collect();
    assert_eq!(listed.unwrap(), solutions, "{board}");
}

#[test]
fn every_verb_agrees_with_a_breadth_first_search() {
    let sizes = ["2x9", "9x2", "3x6", "5x4", "5x5", "7x6", "2x50", "50x2", "50x50"];
    for (size, seed) in sizes.into_iter().zip(0..) {
        let goal = goal(size, seed);
        let near = nearest(&goal, 1_500_000 / goal.shape().cells());
        let (answers, distances) = (searcher(&goal, Limits::new()), near.iter().cloned().collect());
        for (board, _) in near[..8].iter().chain(near.iter().step_by(near.len() / 200)) {
            assert_answers(&answers, board, &descents(board, &distances));
        }
    }
}

/// Too far for a breadth-first search.
#[test]
fn a_far_board_has_the_same_solutions_backwards_and_on_any_threads() {
    for (size, seed) in ["5x5", "3x6", "2x10", "8x8"].into_iter().zip(0..) {
        let goal = goal(size, seed);
        let there = searcher(&goal, Limits::new());
        let board = there.walks(&Request::new(seed), 46).unwrap().next().unwrap().unwrap();
        let undo = |step: &Move| match step {
            Move::Slide(step) => step.inverse(),
            Move::Ring(_) => unreachable!(),
        };
        let back = searcher(&board, Limits::new()).solutions(&goal).unwrap().unwrap();
        let sorted: BTreeSet<Vec<_>> =
            back.map(|moves| moves.unwrap().iter().rev().map(undo).collect()).collect();
        let solutions =
            sorted.into_iter().map(|moves| moves.into_iter().map(Move::Slide).collect());
        let solutions = Vec::from_iter(solutions);
        assert_answers(&there, &board, &solutions);
        assert_answers(&searcher(&goal, Limits::new().threads(3)), &board, &solutions);
    }
}

#[test]
fn a_timeout_stops_a_shuffled_board_of_any_size() {
    for (size, threads) in [("6x6", 1), ("2x50", 2), ("50x50", 2)] {
        let limits = Limits::new().timeout(Duration::from_millis(20)).threads(threads);
        let answers = searcher(&goal(size, 1), limits);
        let board = answers.generate(&Request::new(2)).unwrap().next().unwrap().unwrap();
        let error = answers.distance(&board).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Stopped);
        assert!(error.lower_bound() > Some(100));
    }
}

#[test]
fn generated_boards_have_the_distances_asked_for() {
    let goal = goal("5x5", 3);
    let (answers, near) = (searcher(&goal, Limits::new()), nearest(&goal, 2000));
    let at_six: HashSet<_> =
        near.into_iter().filter(|near| near.1 == 6).map(|near| near.0).collect();
    let request = Request::new(1).distance(6..=6).unique(true);
    let all = answers.generate(&request.clone().count(at_six.len() as u64)).unwrap();
    assert_eq!(all.collect::<Result<HashSet<_>, _>>().unwrap(), at_six);
    for request in [request.count(at_six.len() as u64 + 1), Request::new(1).distance(9999..=9999)] {
        assert_eq!(answers.generate(&request).err().unwrap().kind(), ErrorKind::Impossible);
    }
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    let answers = Setup::default().with_search(Limits::new()).answers("5x5".parse().unwrap());
    let boards = answers.unwrap().generate(&Request::new(7).distance(30..=u32::MAX).count(2));
    let texts = Vec::from_iter(boards.unwrap().map(|board| board.unwrap().to_string()));
    assert_eq!(
        texts,
        [
            "1 2 3 4 5/6 7 8 9 10/11 12 13 14 23/17 21 22 24 18/0 20 16 19 15",
            "1 12 3 5 9/11 6 2 13 4/17 18 7 19 10/16 14 8 0 15/21 22 23 24 20"
        ]
    );
}
