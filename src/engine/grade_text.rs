//! Grading sliding moves as people write them, whether a table or a search gives the distances.

use super::grade::{Grade, play_all};
use crate::error::Error;
use crate::model::slide::{Board, Goal, Move, Notation};
use crate::text::moves::{SlideMoves, read_slide};

/// `distance` gives `None` for a board that cannot reach `goal`.
#[inline]
pub fn grade_text(
    board: Board,
    goal: Board,
    text: &str,
    notation: Notation,
    mut distance: impl FnMut(Board) -> Result<Option<u32>, Error>,
) -> Result<Grade, Error> {
    board.size().expect(goal.size())?;
    let moves = match read_slide(text, board)? {
        SlideMoves::Unsolvable => return Ok(Grade::of_claim(distance(board)?)),
        SlideMoves::Directions(moves) => moves,
        SlideMoves::Resolved(moves) => {
            let play = |board: Board, step: Option<Move>| board.play(step?);
            let grade = Grade::of_moves(board, &moves, play, distance)?;
            return Ok(with_other_goal(grade, || end_of(board, &moves, play)));
        }
    };
    let play_in = |notation| {
        move |board: Board, step: Move| match notation {
            Notation::Tile => board.play(step.inverse()),
            _ => board.play(step),
        }
    };
    let end_in = |notation| end_of(board, &moves, play_in(notation));
    let solved_in =
        || [Notation::Blank, Notation::Tile].into_iter().find(|&n| end_in(n) == Some(goal));
    if notation == Notation::Numbers && !moves.is_empty() {
        let advice = solved_in().map(|n| format!("; they solve the board in {n} notation"));
        let advice = advice.unwrap_or_default();
        return Err(Error::invalid(format!(
            "these moves are directions, not tile numbers{advice}"
        )));
    }
    let grade = Grade::of_moves(board, &moves, play_in(notation), distance)?;
    Ok(match grade.passed() {
        true => grade,
        false => with_other_goal(grade.with_solved_in(solved_in()), || end_in(notation)),
    })
}

/// Where the moves lead, if all can be played.
fn end_of<M: Copy>(
    board: Board,
    moves: &[M],
    play: impl Fn(Board, M) -> Option<Board>,
) -> Option<Board> {
    let (end, played) = play_all(board, moves, play);
    (played == moves.len()).then_some(end)
}

fn with_other_goal(grade: Grade, end: impl FnOnce() -> Option<Board>) -> Grade {
    if grade.passed() || grade.length() == 0 {
        return grade;
    }
    let name_of =
        |end: Board| Goal::NAMED.into_iter().find(|goal| goal.board(end.size()) == Ok(end));
    grade.with_reaches(end().and_then(name_of))
}
