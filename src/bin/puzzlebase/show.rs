//! Drawing a solution move by move, or a guide stage by stage.
//!
//! Brackets mark what moved, so colour is never needed.

use std::borrow::Cow;
use std::fmt;

use anstyle::{AnsiColor, Style};
use puzzlebase::ring::{self, Color, Direction};
use puzzlebase::slide::Notation;
use puzzlebase::{Metric, Move, Position, Run, Stage};
use serde::{Serialize, Serializer};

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

/// Moves from a board, which JSON has as a list of their names.
pub struct Named<'a> {
    pub board: &'a Position,
    pub moves: &'a [Move],
    pub notation: Notation,
}

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.board.name_moves(self.moves, self.notation))
    }
}

pub fn steps(out: &mut Out, start: &Position, moves: &[Move], metric: Metric) -> Result<(), Stop> {
    let (mut board, color, length) = (start.clone(), wants_color(), metric.length(moves));
    out.text(format_args!("\nstart: {} to go", counted(length, "move")));
    draw(out, &board, color, |_| false);
    for (number, run) in (1..).zip(metric.runs(moves)) {
        let filled = cells_filled_by(run, &board);
        let words = play_in_words(&mut board, &run.moves()).join(", ");
        out.text(format_args!("\nmove {number}: {words}, {} to go", length - number));
        draw(out, &board, color, |cell| filled.contains(&cell));
        out.flush_if_full()?;
    }
    out.line("");
    Ok(())
}

/// Each stage's aim, its moves in words, and the board after it with the stage's tiles marked.
pub fn guide(out: &mut Out, start: &Position, stages: &[Stage], metric: Metric) {
    const MOVES_IN_A_LINE: usize = 4;
    let (mut board, color) = (start.clone(), wants_color());
    let moves = metric.length(&Vec::from_iter(stages.iter().flat_map(|stage| stage.moves.clone())));
    let (moves, count) = (counted(moves, "move"), stages.len());
    out.text(format_args!("start: {moves} in {}", counted(count, "stage")));
    draw(out, &board, color, |_| false);
    for (number, stage) in (1..).zip(stages) {
        out.text(format_args!("\nstage {number} of {count}: {}", stage.aim));
        if stage.moves.is_empty() {
            out.line(" (already done)");
            continue;
        }
        for words in play_in_words(&mut board, &stage.moves).chunks(MOVES_IN_A_LINE) {
            out.text(format_args!("\n  {}", words.join(", ")));
        }
        let tiles = board.tiles();
        draw(out, &board, color, |cell| tiles.get(cell).is_some_and(|t| stage.tiles.contains(t)));
    }
}

fn play_in_words(board: &mut Position, moves: &[Move]) -> Vec<String> {
    let play = |&step: &Move| {
        let words = board.word_move(step).unwrap_or_default();
        board.advance(&[step]);
        words
    };
    moves.iter().map(play).collect()
}

/// The cells to which a move brings a tile, when it is played on this board.
pub fn cells_filled_by(run: Run, board: &Position) -> Vec<usize> {
    let Move::Ring(step) = run.step else {
        return board
            .blank()
            .into_iter()
            .chain(board.taps(&run.moves()))
            .take(run.length)
            .collect();
    };
    let is_in_line = |cell: &usize| match step.direction() {
        Direction::Left | Direction::Right => cell / RING_COLUMNS == step.line(),
        Direction::Up | Direction::Down => cell % RING_COLUMNS == step.line(),
    };
    (0..RING_ROWS * RING_COLUMNS).filter(is_in_line).collect()
}

/// A move in a notation, as one word: `d`, or for a run `dd`, `U2` or `4,7`.
#[inline]
pub fn name_of_run(run: Run, board: &Position, notation: Notation) -> Cow<'static, str> {
    if run.length == 1 {
        return board.name_move(run.step, notation).unwrap_or_default().into();
    }
    board.write_moves(&run.moves(), notation).unwrap_or_default().replace(' ', ",").into()
}

/// Ends the heading's line, and draws the board under it.
fn draw(out: &mut Out, board: &Position, color: bool, is_marked: impl Fn(usize) -> bool) {
    let columns = board.shape().columns();
    let cells: Vec<(String, Style)> = if let Some(board) = board.as_ring() {
        out.text(format_args!(" {}", ColorDistances::of(board)));
        board.cells().map(|color| (color.to_string(), style_of(color))).into()
    } else {
        let mut labels = board.labels();
        if let Some(blank) = board.blank() {
            labels[blank] = ".".into();
        }
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
        labels.iter().map(|label| (format!("{label:>width$}"), Style::new())).collect()
    };
    out.line("");
    for (row, cells) in cells.chunks(columns).enumerate() {
        let mut line = String::from(" ");
        for (column, (text, style)) in cells.iter().enumerate() {
            let bold = style.bold();
            let mark = bold.fg_color(Some(AnsiColor::Yellow.into()));
            line += &if is_marked(row * columns + column) {
                format!("{mark}[{mark:#}{bold}{text}{mark}]{mark:#}")
            } else {
                format!("{style} {text} {style:#}")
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
