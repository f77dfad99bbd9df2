//! Positions of every size, and the answers for them.

use std::collections::HashSet;

use proptest::prelude::*;
use puzzlebase::Move;
use puzzlebase::slide::Notation;
use puzzlebase::{
    Answers, ErrorKind, Plan, Position, Remedy, Replay, Request, Sample, Setup, Shape, Target,
};

use crate::{answers, seeded};

const NOTATIONS: [Notation; 3] = [Notation::Blank, Notation::Tile, Notation::Numbers];

/// Mostly small sides, where the edge cases are, and sometimes up to the limit.
pub fn shapes() -> impl Strategy<Value = Shape> {
    let side = || prop_oneof![4 => 2..8usize, 2 => 8..13usize, 1 => 13..=50usize];
    (side(), side()).prop_map(|(rows, columns)| Shape::sliding(rows, columns).unwrap())
}

pub fn boards() -> impl Strategy<Value = Position> {
    shapes().prop_flat_map(|shape| {
        let tiles = Just(Vec::from_iter(0..shape.cells() as u16)).prop_shuffle();
        tiles.prop_map(move |tiles| Position::new(shape, &tiles).unwrap())
    })
}

fn answers_for(goal: &Position) -> Answers {
    Setup::default().with_goal(goal.clone().try_into().unwrap()).answers(goal.shape()).unwrap()
}

/// Each choice picks one of the moves that can be played.
fn wander(start: &Position, choices: &[usize]) -> (Vec<Move>, Position) {
    let (mut moves, mut board) = (Vec::new(), start.clone());
    for choice in choices {
        let mut neighbors = Vec::from_iter(board.neighbors());
        let (step, next) = neighbors.swap_remove(choice % neighbors.len());
        moves.push(step);
        board = next;
    }
    (moves, board)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn moves_keep_a_board_solvable_and_a_swap_does_not(
        goal in boards(),
        choices in prop::collection::vec(0..12usize, 0..40),
    ) {
        let (answers, (_, board)) = (answers_for(&goal), wander(&goal, &choices));
        prop_assert_eq!(answers.is_solvable(&board), Ok(true));
        let swap = |tile: &u16| [0, 2, 1].get(usize::from(*tile)).copied().unwrap_or(*tile);
        let swapped = Position::new(board.shape(), &Vec::from_iter(board.tiles().iter().map(swap))).unwrap();
        prop_assert_eq!(answers.is_solvable(&swapped), Ok(false));
        prop_assert_eq!(answers.distance(&swapped), Ok(None));
        prop_assert_eq!(answers.count_solutions(&swapped), Ok(0));
        prop_assert!(answers.grade_text(&swapped, "unsolvable", Notation::Blank).unwrap().passed());
    }

    #[test]
    fn written_moves_replay_and_undo_in_every_notation(
        start in boards(),
        choices in prop::collection::vec(0..12usize, 0..30),
    ) {
        let (moves, end) = wander(&start, &choices);
        for notation in NOTATIONS {
            let text = start.write_moves(&moves, notation).unwrap();
            let replay = Replay::read(&start, &text, notation).unwrap();
            prop_assert_eq!((replay.played(), replay.outcome()), (&moves[..], Ok(Some(&end))));
            let undone = Replay::undo(&end, &text, notation).unwrap();
            prop_assert_eq!(undone.outcome(), Ok(Some(&start)));
        }
    }

    #[test]
    fn shuffles_and_walks_fit_any_goal(goal in boards(), seed: u64) {
        let answers = answers_for(&goal);
        for unsolvable in [false, true] {
            for board in answers.generate(&Request::new(seed).count(3).unsolvable(unsolvable)).unwrap() {
                prop_assert_eq!(answers.is_solvable(&board.unwrap()), Ok(!unsolvable));
            }
        }
        // No walk of two moves comes back, or ends beside the goal.
        let board = answers.walks(&Request::new(seed), 2).unwrap().next().unwrap().unwrap();
        let is_beside_goal = |board: &Position| board.neighbors().any(|(_, next)| next == goal);
        prop_assert!(board != goal && board.neighbors().any(|(_, next)| is_beside_goal(&next)));
    }
}

#[test]
fn shapes_and_their_limits() {
    for (text, shape) in
        [("8", "3x3"), ("15", "4x4"), ("48", "7x7"), ("50 X 2", "50x2"), ("Ring", "ring")]
    {
        assert_eq!(text.parse::<Shape>().unwrap().to_string(), shape);
    }
    for text in ["51x2", "2x51", "1x9"] {
        let error = text.parse::<Shape>().unwrap_err().to_string();
        assert!(error.contains(text) && error.contains("50x50"), "{error}");
    }
    let spiral = "spiral".parse::<Target>().unwrap().board("4x5".parse().unwrap()).unwrap();
    assert_eq!(spiral.to_string(), "1 2 3 4 5/14 15 16 17 6/13 0 19 18 7/12 11 10 9 8");
    let repeated = Position::new("2x9".parse().unwrap(), &[1; 18]).unwrap_err();
    assert_eq!(repeated.to_string(), "tile 1 repeats; the blank (0) is missing");
}

#[test]
fn nothing_searches_unless_asked() {
    let answers = answers("5x5", "blank-last");
    let goal = answers.goal_board().unwrap();
    let refusal = answers.solve(goal).unwrap_err();
    assert_eq!(
        (refusal.kind(), refusal.remedy()),
        (ErrorKind::NeedsSearch, Some(Remedy::SearchOrQuick))
    );
    assert_eq!(answers.best_moves(goal).unwrap_err().remedy(), Some(Remedy::Search));
    let small = "123456780".parse().unwrap();
    assert_eq!(answers.distance(&small).unwrap_err().kind(), ErrorKind::SizeMismatch);
    assert_eq!(
        self::answers("3x3", "spiral").distance(goal).unwrap_err().kind(),
        ErrorKind::SizeMismatch
    );
}

#[test]
fn shuffles_of_a_large_board_put_every_tile_everywhere_equally() {
    let boards = answers("3x6", "blank-last").generate(&Request::new(1).count(18_000)).unwrap();
    let mut counts = [[0; 18]; 18];
    for board in boards {
        board.unwrap().tiles().iter().zip(&mut counts).for_each(|(&t, c)| c[usize::from(t)] += 1);
    }
    assert!(counts.as_flattened().iter().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn seeds_of_large_boards_and_of_walks_are_pinned() {
    let answers = answers("4x5", "blank-last");
    let shuffle = answers.generate(&Request::new(7)).unwrap().next().unwrap().unwrap();
    let walk = answers.walks(&Request::new(7), 30).unwrap().next().unwrap().unwrap();
    assert_eq!(
        [shuffle.to_string(), walk.to_string()],
        [
            "3 16 7 10 19/17 2 18 8 11/9 4 0 14 13/6 5 1 12 15",
            "1 3 4 14 5/6 12 2 7 9/11 0 8 13 15/16 17 18 10 19"
        ]
    );
}

#[test]
fn walks_that_run_out_of_new_boards_end_in_an_error() {
    let request = Request::new(1).count(9).unique(true);
    let boards = Vec::from_iter(answers("5x5", "blank-last").walks(&request, 2).unwrap());
    let (last, made) = boards.split_last().unwrap();
    assert_eq!(HashSet::<Position>::from_iter(made.iter().flatten().cloned()).len(), 4);
    assert_eq!(last.as_ref().unwrap_err().kind(), ErrorKind::Impossible);
}

#[test]
fn a_review_gives_each_move_its_true_distance() {
    for (shape, seed) in [("3x3", 1), ("2x4", 2), ("ring", 3)] {
        let answers = answers(shape, "blank-last");
        for start in answers.generate(&Request::new(seed).count(20)).unwrap() {
            let start = start.unwrap();
            let (moves, _) = wander(&start, &[0, 5, 7, 2, 11, 3, 3, 19, 8, 1]);
            let replay = Replay::new(&start, moves);
            let steps: Vec<_> = answers.review(&replay).unwrap().map(Result::unwrap).collect();
            for step in &steps {
                let after =
                    answers.distance(&step.board.play(step.played.unwrap().step).unwrap()).unwrap();
                assert_eq!(step.distance, after);
                assert_eq!(step.is_wasted(), after >= answers.distance(&step.board).unwrap());
            }
            let first = steps.iter().find(|step| step.is_mistake()).map(|step| step.number);
            assert_eq!((steps.len(), first), (10, answers.grade(&replay).unwrap().first_mistake()));
        }
    }
}

#[test]
fn a_plan_leads_back_and_takes_a_shorter_way_when_there_is_one() {
    for shape in ["3x3", "ring"] {
        let answers = answers(shape, "blank-last");
        for start in answers.generate(&Request::new(5).count(20)).unwrap() {
            let start = start.unwrap();
            let mut plan = Plan::new(&answers, &start).unwrap();
            assert!(wander(&start, &[1, 6, 3, 10]).0.into_iter().all(|step| plan.play(step)));
            let (distance, mut hints) = (answers.distance(plan.board()).unwrap().unwrap(), 0);
            while let Some(step) = plan.hint().unwrap() {
                assert_eq!(plan.bounds().distance(), Some(distance - hints));
                hints += u32::from(plan.play(step));
            }
            assert_eq!((hints, answers.distance(plan.board())), (distance, Ok(Some(0))));
        }
    }
    let board = "123/405/786".parse().unwrap();
    assert!(Plan::with_moves(&answers("3x3", "blank-last"), &board, &[]).is_err());
}

#[test]
fn a_sample_is_a_proof_only_if_it_is_a_whole_table() {
    let answers = answers("2x2", "blank-last");
    let audit = |boards: u64| {
        let mut sample = Sample::default();
        for board in answers.generate(&Request::new(1).count(boards).unique(true)).unwrap() {
            let board = board.unwrap();
            let distance = answers.distance(&board).unwrap().unwrap();
            (0..2).for_each(|_| sample.add(&answers, &board, distance, 0.0));
        }
        sample.finish()
    };
    assert_eq!((audit(12).is_proof(), audit(12).boards(), audit(12).pairs()), (true, 12, 12));
    assert!(audit(12).to_string().contains("admissible: yes"));
    assert!(!audit(11).is_proof() && !audit(11).to_string().contains("yes"));
}
