//! The search, against the live search and published figures.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use puzzlebase::any::{self, Resolver};
use puzzlebase::slide::{Board, Goal, Limits, Move, Notation, Size, Solver, Table};
use puzzlebase::{Error, ErrorKind, Request, Verdict, live};

use crate::board;

const SIZES: [&str; 13] =
    ["2x5", "5x2", "2x6", "6x2", "2x7", "7x2", "2x8", "8x2", "3x4", "4x3", "3x5", "5x3", "4x4"];
const ROSETTA: &str = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const EIGHTY_MOVES: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn solver(size: &str) -> Solver {
    Solver::for_goal(Goal::BlankLast.board(size.parse().unwrap()).unwrap()).unwrap()
}

fn generate(solver: &Solver, request: Request) -> Result<Vec<Board>, Error> {
    solver.generate(&request)?.collect()
}

fn letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

/// For each size, a goal with its blank in each cell, and its tiles in no special order.
fn goals() -> impl Iterator<Item = Board> {
    SIZES.into_iter().flat_map(|size| {
        let shuffles = generate(&solver(size), Request::new(5).count(300)).unwrap();
        let cells = 0..shuffles[0].size().cells();
        cells.map(move |cell| *shuffles.iter().find(|goal| goal.blank() == cell).unwrap())
    })
}

/// Every shortest solution in order, from distances that the live search gave.
fn descents(board: Board, distances: &HashMap<Board, u32>) -> Vec<Vec<Move>> {
    let Some(closer) = distances[&board].checked_sub(1) else {
        return vec![Vec::new()];
    };
    let steps = Move::ALL.into_iter().filter_map(|step| Some((step, board.play(step)?)));
    steps
        .filter(|(_, next)| distances.get(next) == Some(&closer))
        .flat_map(|(step, next)| {
            descents(next, distances).into_iter().map(move |rest| [vec![step], rest].concat())
        })
        .collect()
}

fn assert_answers(solver: &Solver, board: Board, solutions: &[Vec<Move>]) {
    let case = format!("{board} to {}", solver.goal());
    let mut openings: Vec<Move> = solutions.iter().filter_map(|s| s.first().copied()).collect();
    openings.dedup();
    assert_eq!(solver.distance(board), Ok(solutions[0].len() as u32), "{case}");
    assert_eq!(solver.solve(board).as_ref(), Ok(&solutions[0]), "{case}");
    assert_eq!(solver.best_moves(board), Ok(openings), "{case}");
    assert_eq!(solver.count_solutions(board), Ok(solutions.len() as u64), "{case}");
    let listed: Result<Vec<_>, _> = solver.solutions(board).unwrap().collect();
    assert_eq!(listed.unwrap(), solutions, "{case}");
}

#[test]
fn every_size_and_every_cell_for_the_blank_agrees_with_the_live_search() {
    for goal in goals() {
        let near: Vec<(Board, u32)> = live::slide_distances(goal).take(25_000).collect();
        let (solver, distances) = (Solver::for_goal(goal).unwrap(), near.iter().copied().collect());
        for &(board, _) in near[..8].iter().chain(near.iter().step_by(331)) {
            assert_answers(&solver, board, &descents(board, &distances));
        }
    }
}

#[test]
fn boards_at_every_distance_of_the_2x5_agree_with_the_live_search() {
    let solver = solver("2x5");
    let all: Vec<(Board, u32)> = live::slide_distances(solver.goal()).collect();
    let distances = all.iter().copied().collect();
    for &(board, _) in all.iter().rev().take(20).chain(all.iter().step_by(4001)) {
        assert_answers(&solver, board, &descents(board, &distances));
    }
}

/// Too far for the live search. The way back uses other databases, or other parts of them.
#[test]
fn a_far_board_is_as_far_from_the_goal_as_the_goal_is_from_it() {
    for (goal, seed) in goals().zip(0..) {
        let there = Solver::for_goal(goal).unwrap();
        let board = generate(&there, Request::new(seed).distance(38..=38)).unwrap()[0];
        assert_eq!(Solver::for_goal(board).unwrap().distance(goal), Ok(38), "{board} to {goal}");
        let solution = there.solve(board).unwrap();
        assert_eq!(solution.iter().try_fold(board, |board, &step| board.play(step)), Some(goal));
        assert_eq!(there.solutions(board).unwrap().next(), Some(Ok(solution)));
    }
}

#[test]
fn published_boards_have_their_published_answers() {
    for (size, text, distance) in [
        ("4x4", ROSETTA, 52),
        ("4x4", "1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15", 8),
        // OEIS A090036.
        ("2x5", "0 9 3 7 1/5 4 8 2 6", 55),
        ("2x5", "0 5 3 2 1/9 4 8 7 6", 55),
    ] {
        assert_eq!(solver(size).distance(board(text)), Ok(distance), "{text}");
    }
    let sample = solver("4x4").solve(board("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15"));
    assert_eq!(letters(&sample.unwrap()), "llldrdrdr");
}

#[test]
fn a_board_that_cannot_be_solved_takes_no_search() {
    let solver = solver("4x4").with_limits(Limits::new().watch(|_| panic!("it searched")));
    let unsolvable = board("13 1 2 4/5 0 3 7/9 6 10 12/15 8 11 14");
    assert_eq!(solver.distance(unsolvable).unwrap_err().kind(), ErrorKind::Unsolvable);
    assert_eq!(solver.count_solutions(unsolvable), Ok(0));
    assert_eq!(solver.grade(unsolvable, &[]).unwrap().verdict(), Verdict::Unsolvable);
    let claim = solver.grade_text(unsolvable, "unsolvable", Notation::Blank);
    assert_eq!(claim.unwrap().verdict(), Verdict::Optimal);

    let small = board("123/456/780");
    assert_eq!(solver.solve(small).unwrap_err().kind(), ErrorKind::SizeMismatch);
    assert_eq!(solver.count_solutions(small).unwrap_err().kind(), ErrorKind::SizeMismatch);
    assert_eq!(solver.grade(small, &[]).unwrap_err().kind(), ErrorKind::SizeMismatch);
}

#[test]
fn a_size_that_has_a_table_is_looked_up() {
    let (table, hardest) = (Table::eight(), board("867/254/301"));
    let solver = solver("3x3").with_limits(Limits::new().timeout(Duration::ZERO));
    assert_answers(&solver, hardest, &table.solutions(hardest).unwrap().collect::<Vec<_>>());
    let request = Request::new(3).distance(20..=25).count(5);
    assert_eq!(generate(&solver, request.clone()), Ok(table.generate(&request).unwrap().collect()));
}

#[test]
fn threads_change_no_answer() {
    for size in ["4x4", "2x6"] {
        let alone = solver(size);
        for (board, threads) in
            generate(&alone, Request::new(9).count(6)).unwrap().into_iter().zip(2..)
        {
            let solutions: Result<Vec<_>, _> = alone.solutions(board).unwrap().collect();
            let team = alone.clone().with_limits(Limits::new().threads(threads));
            assert_answers(&team, board, &solutions.unwrap());
        }
    }
}

#[test]
fn a_grade_finds_the_first_wasted_move() {
    let (solver, start) = (solver("4x4"), board(ROSETTA));
    let mut moves = solver.solve(start).unwrap();
    let grade = solver.grade_text(start, &letters(&moves), Notation::Blank).unwrap();
    assert_eq!(grade.verdict(), Verdict::Optimal);

    moves.splice(30..30, [moves[29].inverse(), moves[29]]);
    let grade = solver.grade(start, &moves).unwrap();
    assert_eq!((grade.verdict(), grade.first_mistake()), (Verdict::Longer, Some(31)));
    assert_eq!(solver.grade(start, &moves[..10]).unwrap().remaining(), Some(42));
}

#[test]
fn a_cancelled_search_gives_the_bound_that_it_has_proved() {
    for threads in [1, 3] {
        let (caller, seen) = (thread::current().id(), Arc::new(Mutex::new(Vec::new())));
        let log = Arc::clone(&seen);
        let limits = Limits::new().threads(threads).watch(move |progress| {
            assert_eq!(thread::current().id(), caller);
            log.lock().unwrap().push(progress);
            if progress.bound() < 74 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let error = solver("4x4").with_limits(limits).solve(board(EIGHTY_MOVES)).unwrap_err();
        assert_eq!((error.kind(), error.lower_bound()), (ErrorKind::Stopped, Some(74)));
        assert_eq!(
            error.to_string(),
            "the search was cancelled: the board takes at least 74 moves"
        );
        let seen = seen.lock().unwrap();
        assert!(seen.is_sorted_by_key(|progress| progress.nodes()));
        assert!(seen.is_sorted_by_key(|progress| progress.bound()) && seen[0].bound() < 74);
    }
}

#[test]
fn a_timeout_stops_every_kind_of_question() {
    let solver = solver("4x4").with_limits(Limits::new().timeout(Duration::from_millis(1)));
    let hard = board(EIGHTY_MOVES);
    for error in [
        solver.distance(hard).err(),
        solver.solve(hard).err(),
        solver.best_moves(hard).err(),
        solver.count_solutions(hard).err(),
        solver.solutions(hard).err(),
        solver.grade(hard, &[Move::Down]).err(),
    ] {
        let error = error.unwrap();
        assert!(error.to_string().starts_with("the search ran out of time"), "{error}");
        assert!((58..80).contains(&error.lower_bound().unwrap()));
    }
    let mut boards = solver.generate(&Request::new(1).distance(80..=80).count(2)).unwrap();
    let error = boards.next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.lower_bound()), (ErrorKind::Stopped, None));
    assert_eq!(boards.next(), None);
}

#[test]
fn generated_boards_have_the_distances_asked_for() {
    let solver = solver("3x4");
    let distances: HashMap<Board, u32> =
        live::slide_distances(solver.goal()).take_while(|&(_, d)| d <= 15).collect();
    let request = Request::new(4).distances([0..=0, 9..=10, 15..=15]).count(60);
    let boards = generate(&solver, request).unwrap();
    assert_eq!(boards.iter().map(|b| distances[b]).collect::<HashSet<_>>(), [0, 9, 10, 15].into());
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    for threads in [1, 2] {
        let solver = solver("4x4").with_limits(Limits::new().threads(threads));
        let boards = generate(&solver, Request::new(7).distances([20..=20, 50..=50]).count(3));
        let texts: Vec<String> = boards.unwrap().iter().map(Board::to_string).collect();
        assert_eq!(
            texts,
            [
                "2 6 3 4/1 0 10 14/5 7 12 8/9 13 11 15",
                "2 11 3 12/5 6 7 14/9 15 0 13/1 4 8 10",
                "1 6 11 3/5 8 4 0/9 10 2 7/13 14 15 12"
            ]
        );
    }
}

#[test]
fn unique_boards_run_out_exactly() {
    let solver = solver("4x4");
    let at_five = Request::new(1).distance(5..=5).unique(true);
    let all = generate(&solver, at_five.clone().count(54)).unwrap();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 54);
    let error = solver.generate(&at_five.clone().count(55)).err().unwrap();
    assert_eq!(
        error.to_string(),
        "cannot make 55 unique boards: the puzzle has only 54 such boards"
    );

    let but_one = at_five.exclude(all[1..].iter().copied().map(any::Board::Slide));
    assert_eq!(generate(&solver, but_one.clone()), Ok(vec![all[0]]));
    assert_eq!(solver.generate(&but_one.count(2)).err().unwrap().kind(), ErrorKind::Impossible);
}

#[test]
fn the_climb_reaches_the_hardest_2x5() {
    let found = generate(&solver("2x5"), Request::new(1).distance(55..=55).count(2).unique(true));
    let hardest = ["0 9 3 7 1/5 4 8 2 6", "0 5 3 2 1/9 4 8 7 6"].map(board);
    assert_eq!(HashSet::<Board>::from_iter(found.unwrap()), hardest.into());
}

#[test]
fn a_distance_that_no_board_has_is_refused() {
    // OEIS A151944.
    for (size, most) in [
        ("5x2", 55),
        ("3x4", 53),
        ("2x6", 80),
        ("4x4", 80),
        ("3x5", 84),
        ("2x7", 108),
        ("2x8", 140),
    ] {
        let ask = |distance| solver(size).generate(&Request::new(1).distance(distance..=999)).err();
        assert_eq!(ask(most), None);
        assert_eq!(ask(most + 1).unwrap().kind(), ErrorKind::Impossible);
    }
    let spiral = Solver::for_goal(Goal::Spiral.board(Size::FIFTEEN).unwrap()).unwrap();
    let error = spiral.generate(&Request::new(1).distance(83..=83)).err().unwrap();
    assert_eq!(error.to_string(), "no board is at distance 83: none is beyond 82");
}

#[test]
fn a_resolver_searches_only_if_it_may() {
    let resolver = Resolver::default();
    let board = resolver.parse("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12").unwrap();
    let refusal = resolver.oracle(board.puzzle()).unwrap().distance(board).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::NeedsSearch);

    let oracle = resolver.with_search(Limits::new()).oracle(board.puzzle()).unwrap();
    let solution = vec![any::Move::Slide(Move::Right), any::Move::Slide(Move::Down)];
    assert_eq!(oracle.distance(board), Ok(2));
    assert_eq!(oracle.best_moves(board).unwrap(), solution[..1]);
    assert_eq!(oracle.solutions(board).unwrap().collect::<Vec<_>>(), [oracle.solve(board)]);
    assert_eq!(oracle.solve(board), Ok(solution));
    assert_eq!(oracle.count_solutions(board), Ok(1));
    assert!(oracle.grade_text(board, "11 12", Notation::Blank).unwrap().passed());
    let made = oracle.generate(&Request::new(1).distance(12..=12)).unwrap().next().unwrap();
    assert_eq!(oracle.distance(made.unwrap()), Ok(12));
}

#[test]
fn every_entry_of_every_database_agrees_with_a_plain_search() {
    let entries: HashMap<String, u64> =
        Solver::verify_databases().map(|(name, entries)| (name, entries.unwrap())).collect();
    // The 5,765,760 placements of six tiles, each once for every region that the blank can be in.
    assert_eq!(entries["4x4 xxx./xxx./..../...."], 11_816_640);
    let sizes: HashSet<&str> = entries.keys().map(|name| &name[..3]).collect();
    assert_eq!(sizes, ["2x5", "2x6", "2x7", "2x8", "3x4", "3x5", "4x4"].into());
}
