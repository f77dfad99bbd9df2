//! Drawing a solution step by step. Brackets mark what moved, so colour is never needed.

use super::answer::colors_in_words;
use super::output::{Out, wants_color};
use crate::any::{Board, Move};
use crate::ring::{self, Color, Direction};
use crate::wording::counted;

const HIGHLIGHT: &str = "1;33";

/// `names` are the moves in the user's notation.
pub fn steps(out: &mut Out, mut board: Board, moves: &[Move], names: &[String]) {
    let color = wants_color();
    out.text(format_args!("\nstart: {} to go", counted(moves.len(), "move")));
    draw(out, board, color, |_| false);
    for (index, (&step, name)) in moves.iter().zip(names).enumerate() {
        let before = board;
        board = board.play(step).unwrap_or(board);
        let (number, left) = (index + 1, moves.len() - index - 1);
        out.text(format_args!("\nmove {number}: {name}, {left} to go"));
        draw(out, board, color, |cell| match (before, step) {
            (Board::Slide(before), _) => cell == before.blank(),
            (_, Move::Ring(step)) => is_on_line(cell, step),
            _ => false,
        });
    }
    out.line("");
}

fn is_on_line(cell: usize, step: ring::Move) -> bool {
    match step.direction() {
        Direction::Left | Direction::Right => cell / 6 == step.line(),
        Direction::Up | Direction::Down => cell % 6 == step.line(),
    }
}

/// Ends the heading's line, and draws the board under it.
fn draw(out: &mut Out, board: Board, color: bool, has_moved: impl Fn(usize) -> bool) {
    let (columns, cells): (_, Vec<(String, &str)>) = match board {
        Board::Slide(board) => {
            let cell = |tile: u8| (if tile == 0 { ".".into() } else { tile.to_string() }, "0");
            (board.size().columns(), board.tiles().map(cell).collect())
        }
        Board::Ring(board) => {
            out.text(format_args!(" {}", colors_in_words(board)));
            let cell =
                |color: Color| (color.to_string(), ["30;107", "97;40", "97;100"][color as usize]);
            (6, board.cells().map(cell).into())
        }
    };
    out.line("");
    for (row, cells) in cells.chunks(columns).enumerate() {
        let mut line = String::from(" ");
        for (column, (text, style)) in cells.iter().enumerate() {
            line += &match (has_moved(row * columns + column), color) {
                (true, true) => format!(
                    "\x1b[{style};{HIGHLIGHT}m[\x1b[0;{style};1m{text}\x1b[{HIGHLIGHT}m]\x1b[0m"
                ),
                (false, true) => format!("\x1b[{style}m {text} \x1b[0m"),
                (true, false) => format!("[{text}]"),
                (false, false) => format!(" {text} "),
            };
        }
        out.line(line.trim_end());
    }
}
