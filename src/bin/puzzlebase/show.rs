//! Drawing a solution step by step. Brackets mark what moved, so colour is never needed.

use std::fmt;

use anstyle::{AnsiColor, Style};
use puzzlebase::Move;
use puzzlebase::Position;
use puzzlebase::ring::{self, Color, Direction};
use puzzlebase::slide::Notation;
use serde::Serialize;

use crate::output::{Out, wants_color};
use crate::problem::Stop;
use crate::wording::counted;

pub const RING_ROWS: usize = 4;
pub const RING_COLUMNS: usize = 6;

/// The moves that each colour of a ring board needs.
#[derive(Clone, Copy, Serialize)]
pub struct ColorDistances {
    #[serde(rename = "W")]
    pub white: u32,
    #[serde(rename = "B")]
    pub black: u32,
    #[serde(rename = "G")]
    pub grey: u32,
}

impl ColorDistances {
    pub fn of(board: ring::Board) -> Self {
        let [white, black, grey] =
            Color::ALL.map(|color| ring::Table::new().mask_distance(board.mask(color)));
        Self { white, black, grey }
    }
}

impl fmt::Display for ColorDistances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(W {}, B {}, G {})", self.white, self.black, self.grey)
    }
}

pub fn steps(
    out: &mut Out,
    start: &Position,
    moves: &[Move],
    notation: Notation,
) -> Result<(), Stop> {
    let (mut board, color) = (start.clone(), wants_color());
    out.text(format_args!("\nstart: {} to go", counted(moves.len(), "move")));
    draw(out, &board, color, |_| false);
    for (number, &step) in (1..).zip(moves) {
        let (name, blank) = (board.name_move(step, notation).unwrap_or_default(), board.blank());
        board.advance(&[step]);
        out.text(format_args!("\nmove {number}: {name}, {} to go", moves.len() - number));
        draw(out, &board, color, |cell| is_filled_by(step, blank, cell));
        out.flush_if_full()?;
    }
    out.line("");
    Ok(())
}

/// Whether a move brings a tile to a cell. `blank` is where the blank was before it.
fn is_filled_by(step: Move, blank: Option<usize>, cell: usize) -> bool {
    match step {
        Move::Slide(_) => Some(cell) == blank,
        Move::Ring(step) => match step.direction() {
            Direction::Left | Direction::Right => cell / RING_COLUMNS == step.line(),
            Direction::Up | Direction::Down => cell % RING_COLUMNS == step.line(),
        },
    }
}

/// Ends the heading's line, and draws the board under it.
fn draw(out: &mut Out, board: &Position, color: bool, has_moved: impl Fn(usize) -> bool) {
    let columns = board.shape().columns();
    let cells: Vec<(String, Style)> = if let Some(board) = board.as_ring() {
        out.text(format_args!(" {}", ColorDistances::of(board)));
        board.cells().map(|color| (color.to_string(), style_of(color))).into()
    } else {
        let width = (board.shape().cells() - 1).to_string().len();
        let name = |tile: u16| if tile == 0 { ".".into() } else { tile.to_string() };
        let cell = |&tile| (format!("{:>width$}", name(tile)), Style::new());
        board.tiles().iter().map(cell).collect()
    };
    out.line("");
    for (row, cells) in cells.chunks(columns).enumerate() {
        let mut line = String::from(" ");
        for (column, (text, style)) in cells.iter().enumerate() {
            let bold = style.bold();
            let mark = bold.fg_color(Some(AnsiColor::Yellow.into()));
            line += &match has_moved(row * columns + column) {
                true => format!("{mark}[{mark:#}{bold}{text}{mark}]{mark:#}"),
                false => format!("{style} {text} {style:#}"),
            };
        }
        if !color {
            line = anstream::adapter::strip_str(&line).to_string();
        }
        out.line(line.trim_end());
    }
}

fn style_of(color: Color) -> Style {
    match color {
        Color::White => AnsiColor::Black.on(AnsiColor::BrightWhite),
        Color::Black => AnsiColor::BrightWhite.on(AnsiColor::Black),
        Color::Grey => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_of_two_digits_line_up() {
        let board = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15".parse().unwrap();
        let mut out = Out::default();
        draw(&mut out, &board, false, |cell| cell == 13);
        let rows = "\n   1   2   3   4\n   5   6   7   8\n   9  10  11  12\n  13 [14]  .  15\n";
        assert_eq!(String::from_utf8_lossy(out.buffer()), rows);
    }
}
