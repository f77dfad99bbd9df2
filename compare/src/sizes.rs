//! What takes no search is linear: the time for each cell or move, on a large board and a small one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use puzzlebase::slide::{self, Notation};
use puzzlebase::{Move, Position, Replay, Request, Setup, Shape};

use crate::timing::{Round, borrowing, over, race};
use crate::{Result, divided, races, within};

/// In all the boards of one size together.
const CELLS: usize = 500_000;
const MOVES: usize = 100_000;

pub fn run() -> Result {
    races("Large boards");
    let measures = [
        "`is_solvable`, for each cell",
        "`Replay::new`, for each move",
        "`Replay::read`, for each move",
    ];
    for (measure, (large, small)) in measures.iter().zip(rounds(50)?.into_iter().zip(rounds(5)?)) {
        let [large, small] = race(31, [large, small]);
        within(&format!("{measure} of a 50x50"), large, "a 5x5", small);
    }
    Ok(())
}

fn rounds(side: usize) -> Result<[Round<'static>; 3]> {
    let shape = Shape::sliding(side, side)?;
    let answers = Setup::default().answers(shape)?;
    let boards = answers.generate(&Request::new(1).count((CELLS / shape.cells()) as u64))?;
    let boards: &[Position] = boards.flatten().collect::<Vec<_>>().leak();
    let (start, moves) = (&boards[0], &*walk(boards[0].clone()).leak());
    let text = start.write_moves(moves, Notation::Blank)?;

    let solvable = borrowing(boards, move |board| assert_eq!(answers.is_solvable(board), Ok(true)));
    let is_whole = |replay: Replay| assert_eq!(replay.played().len(), MOVES);
    let played = over(&[()], move |()| is_whole(Replay::new(start, moves.iter().copied())));
    let read = over(&[()], move |()| {
        is_whole(Replay::read(start, &text, Notation::Blank).expect("they are moves"));
    });
    Ok([divided(solvable, shape.cells()), divided(played, MOVES), divided(read, MOVES)])
}

/// Random moves that can all be played.
fn walk(mut board: Position) -> Vec<Move> {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let tries = (0u64..).map(|n| Move::Slide(slide::Move::ALL[hasher.hash_one(n) as usize % 4]));
    tries.filter(|&step| board.advance(&[step]) == 1).take(MOVES).collect()
}
