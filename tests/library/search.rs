//! The search, against the live search and published figures.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use puzzlebase::slide::{Limits, Notation};
use puzzlebase::{
    Answers, Error, ErrorKind, Position, Replay, Request, Shape, Target, Verdict, live,
};

use crate::position;
use crate::search_large::{assert_answers, descents, searcher};

const SIZES: [&str; 13] =
    ["2x5", "5x2", "2x6", "6x2", "2x7", "7x2", "2x8", "8x2", "3x4", "4x3", "3x5", "5x3", "4x4"];
const ROSETTA: &str = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const EIGHTY_MOVES: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn limited(size: &str, limits: Limits) -> Answers {
    searcher(&Target::BLANK_LAST.board(size.parse().unwrap()).unwrap(), limits)
}

fn solver(size: &str) -> Answers {
    limited(size, Limits::new())
}

fn generate(solver: &Answers, request: Request) -> Result<Vec<Position>, Error> {
    solver.generate(&request)?.collect()
}

fn live_distances(solver: &Answers) -> impl Iterator<Item = (Position, u32)> {
    let goal = solver.goal_board().unwrap().as_slide().unwrap();
    live::slide_distances(goal).map(|(board, distance)| (board.into(), distance))
}

/// For each size, a goal with its blank in each cell, and its tiles in no special order.
fn goals() -> impl Iterator<Item = Position> {
    SIZES.into_iter().flat_map(|size| {
        let shuffles = generate(&solver(size), Request::new(5).count(300)).unwrap();
        let cells = 0..shuffles[0].shape().cells();
        cells.map(move |cell| {
            shuffles.iter().find(|goal| goal.blank() == Some(cell)).unwrap().clone()
        })
    })
}

#[test]
fn every_size_and_every_cell_for_the_blank_agrees_with_the_live_search() {
    for goal in goals() {
        let solver = searcher(&goal, Limits::new());
        let near = Vec::from_iter(live_distances(&solver).take(25_000));
        let distances = near.iter().cloned().collect();
        for (board, _) in near[..8].iter().chain(near.iter().step_by(331)) {
            assert_answers(&solver, board, &descents(board, &distances));
        }
    }
}

#[test]
fn boards_at_every_distance_of_the_2x5_agree_with_the_live_search() {
    let solver = solver("2x5");
    let all: Vec<(Position, u32)> = live_distances(&solver).collect();
    let distances = all.iter().cloned().collect();
    for (board, _) in all.iter().rev().take(20).chain(all.iter().step_by(4001)) {
        assert_answers(&solver, board, &descents(board, &distances));
    }
}

/// Too far for the live search. The way back uses other databases, or other parts of them.
#[test]
fn a_far_board_is_as_far_from_the_goal_as_the_goal_is_from_it() {
    for (goal, seed) in goals().zip(0..) {
        let there = searcher(&goal, Limits::new());
        let board = &generate(&there, Request::new(seed).distance(38..=38)).unwrap()[0];
        assert_eq!(
            searcher(board, Limits::new()).distance(&goal),
            Ok(Some(38)),
            "{board} to {goal}"
        );
        let solution = there.solve(board).unwrap().unwrap().into_moves();
        assert_eq!(Replay::new(board, solution.clone()).outcome(), Ok(Some(&goal)));
        assert_eq!(there.solutions(board).unwrap().unwrap().next(), Some(Ok(solution)));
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
        assert_eq!(solver(size).distance(&position(text)), Ok(Some(distance)), "{text}");
    }
    let sample = position("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15");
    let solution = solver("4x4").solve(&sample).unwrap().unwrap();
    assert_eq!(sample.write_moves(solution.moves(), Notation::Blank).unwrap(), "llldrdrdr");
}

#[test]
fn a_board_that_cannot_be_solved_takes_no_search() {
    let solver = limited("4x4", Limits::new().watch(|_| panic!("it searched")));
    let unsolvable = &position("13 1 2 4/5 0 3 7/9 6 10 12/15 8 11 14");
    assert_eq!(solver.distance(unsolvable), Ok(None));
    assert_eq!(solver.count_solutions(unsolvable), Ok(0));
    assert_eq!(solver.grade(&Replay::new(unsolvable, [])).unwrap().verdict(), Verdict::Unsolvable);
    let claim = solver.grade_text(unsolvable, "unsolvable", Notation::Blank);
    assert_eq!(claim.unwrap().verdict(), Verdict::Optimal);

    let small = &position("123/456/780");
    assert_eq!(solver.solve(small).unwrap_err().kind(), ErrorKind::SizeMismatch);
    assert_eq!(solver.count_solutions(small).unwrap_err().kind(), ErrorKind::SizeMismatch);
    assert_eq!(solver.grade(&Replay::new(small, [])).unwrap_err().kind(), ErrorKind::SizeMismatch);
}

#[test]
fn a_size_that_has_a_table_is_looked_up() {
    let (table, hardest) = (crate::answers("3x3", "blank-last"), &position("867/254/301"));
    let solver = limited("3x3", Limits::new().timeout(Duration::ZERO));
    let solutions = table.solutions(hardest).unwrap().unwrap().map(Result::unwrap);
    assert_answers(&solver, hardest, &Vec::from_iter(solutions));
    let request = Request::new(3).distance(20..=25).count(5);
    assert_eq!(generate(&solver, request.clone()), generate(&table, request));
}

#[test]
fn threads_change_no_answer() {
    for size in ["4x4", "2x6"] {
        let alone = solver(size);
        for (board, threads) in generate(&alone, Request::new(9).count(6)).unwrap().iter().zip(2..)
        {
            let solutions: Result<Vec<_>, _> = alone.solutions(board).unwrap().unwrap().collect();
            let team = limited(size, Limits::new().threads(threads));
            assert_answers(&team, board, &solutions.unwrap());
        }
    }
}

#[test]
fn a_grade_finds_the_first_wasted_move() {
    let (solver, start) = (solver("4x4"), &position(ROSETTA));
    let mut moves = solver.solve(start).unwrap().unwrap().into_moves();
    let grade = |moves: &[_]| solver.grade(&Replay::new(start, moves.to_vec())).unwrap();
    assert_eq!(grade(&moves).verdict(), Verdict::Optimal);

    moves.splice(30..30, [moves[29].inverse(), moves[29]]);
    let longer = grade(&moves);
    assert_eq!((longer.verdict(), longer.first_mistake()), (Verdict::Longer, Some(31)));
    assert_eq!(grade(&moves[..10]).remaining(), Some(42));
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
        let error = limited("4x4", limits).solve(&position(EIGHTY_MOVES)).unwrap_err();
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
    let solver = limited("4x4", Limits::new().timeout(Duration::from_millis(1)));
    let hard = &position(EIGHTY_MOVES);
    for error in [
        solver.distance(hard).err(),
        solver.solve(hard).err(),
        solver.best_moves(hard).err(),
        solver.count_solutions(hard).err(),
        solver.solutions(hard).err(),
        solver.grade_text(hard, "d", Notation::Blank).err(),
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
    let distances: HashMap<Position, u32> =
        live_distances(&solver).take_while(|&(_, d)| d <= 15).collect();
    let request = Request::new(4).distances([0..=0, 9..=10, 15..=15]).count(60);
    let boards = generate(&solver, request).unwrap();
    assert_eq!(boards.iter().map(|b| distances[b]).collect::<HashSet<_>>(), [0, 9, 10, 15].into());
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    for threads in [1, 2] {
        let solver = limited("4x4", Limits::new().threads(threads));
        let boards = generate(&solver, Request::new(7).distances([20..=20, 50..=50]).count(3));
        let texts: Vec<String> = boards.unwrap().iter().map(Position::to_string).collect();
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

    let but_one = at_five.exclude(all[1..].iter().cloned());
    assert_eq!(generate(&solver, but_one.clone()), Ok(vec![all[0].clone()]));
    assert_eq!(solver.generate(&but_one.count(2)).err().unwrap().kind(), ErrorKind::Impossible);
}

#[test]
fn the_climb_reaches_the_hardest_2x5() {
    let found = generate(&solver("2x5"), Request::new(1).distance(55..=55).count(2).unique(true));
    let hardest = ["0 9 3 7 1/5 4 8 2 6", "0 5 3 2 1/9 4 8 7 6"].map(position);
    assert_eq!(HashSet::<Position>::from_iter(found.unwrap()), hardest.into());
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
    let spiral = searcher(&Target::SPIRAL.board(Shape::FIFTEEN).unwrap(), Limits::new());
    let error = spiral.generate(&Request::new(1).distance(83..=83)).err().unwrap();
    assert_eq!(error.to_string(), "no board is at distance 83: none is beyond 82");
}

#[test]
fn every_entry_of_every_database_agrees_with_a_plain_search() {
    let entries: HashMap<String, u64> =
        puzzlebase::verify_databases().map(|(name, entries)| (name, entries.unwrap())).collect();
    // The 5,765,760 placements of six tiles, each once for every region that the blank can be in.
    assert_eq!(entries["4x4 xxx./xxx./..../...."], 11_816_640);
    let sizes: HashSet<&str> = entries.keys().map(|name| &name[..3]).collect();
    assert_eq!(sizes, ["2x5", "2x6", "2x7", "2x8", "3x4", "3x5", "4x4"].into());
}
