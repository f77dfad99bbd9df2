//! What to say of a lone board that cannot reach its goal.

use puzzlebase::Error;
use puzzlebase::slide::{self, Goal};

use crate::wording::counted;

/// Most boards that people report as hanging their solver were meant for another goal.
pub fn why_unsolvable(board: slide::Board, goal: slide::Board) -> Result<String, Error> {
    let mut swapped: Vec<u8> = goal.tiles().collect();
    let cell_of = |tile| goal.tiles().position(|t| usize::from(t) == tile).unwrap_or(0);
    swapped.swap(cell_of(goal.size().cells() - 1), cell_of(goal.size().cells() - 2));
    let swapped = Goal::Board(slide::Board::new(goal.size(), &swapped)?);

    let mut advice = format!("{board} cannot reach the goal {goal}: its parity is wrong.");
    for other in [Goal::BlankLast, Goal::Spiral, Goal::BlankFirst, swapped] {
        let target = other.board(goal.size())?;
        if board.can_reach(target) {
            let distance = slide::Table::for_goal(target).and_then(|table| table.distance(board));
            let moves = distance.map(|distance| format!(" in {}", counted(distance, "move")));
            let moves = moves.unwrap_or_default();
            let other = other.to_string();
            let other = if other.contains(' ') { format!("'{other}'") } else { other };
            advice += &format!(" It reaches {target}{moves} (--goal {other}).");
            break;
        }
    }
    Ok(advice)
}
