//! Boards and solutions as SVG, in black, white and grey.
//!
//! Only letters, digits and the marks of boards and moves are written, so nothing needs escaping. There is no style sheet,
//! which would leak into a page that holds the picture.

use puzzlebase::ring::{self, Color, Direction};
use puzzlebase::slide::Notation;
use puzzlebase::{Metric, Move, Position, Run};

use crate::output::Out;
use crate::show::{RING_COLUMNS, RING_ROWS, cells_filled_by, name_of_run};
use crate::wording::counted;

/// Lengths are in pixels, 96 to the inch.
const CELL: usize = 32;
/// Around each board. It has room for a ring move's arrow.
const MARGIN: usize = 14;
const CAPTION: usize = 16;
/// Fits both A4 and Letter paper.
const PAGE_WIDTH: usize = 700;
/// A board by itself is shown larger than a step of a solution, if the page has room.
const LONE_SCALE: usize = 2;

/// A tile's colour, and that of its text.
type Shade = (&'static str, &'static str);
const WHITE: Shade = ("#fff", "#000");
const GREY: Shade = ("#aaa", "#000");
const BLACK: Shade = ("#000", "#fff");

pub fn board(out: &mut Out, board: &Position) {
    let (width, height) = extent(board);
    let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    open(out, &board.to_string(), (width, height), (PAGE_WIDTH / width).clamp(1, LONE_SCALE));
    out.line(format_args!(r#"<g transform="translate({MARGIN} {MARGIN})">"#));
    cells(out, board, None);
    out.line("</g>\n</svg>");
}

/// The start and the board after each move, in rows, each with its caption.
pub fn solution(
    out: &mut Out,
    start: &Position,
    moves: &[Move],
    metric: Metric,
    notation: Notation,
) {
    let (width, height) = extent(start);
    let (panel_width, panel_height) = (width + 2 * MARGIN, height + 2 * MARGIN + CAPTION);
    let panels = metric.length(moves) + 1;
    let across = (PAGE_WIDTH / panel_width).clamp(1, panels);
    let title = format!("{start}, solved in {}", counted(panels - 1, "move"));
    open(out, &title, (across * panel_width, panels.div_ceil(across) * panel_height), 1);
    let mut panel = |index: usize, board: &Position, last_move, caption: &str| {
        let x = index % across * panel_width + MARGIN;
        let y = index / across * panel_height + CAPTION + MARGIN;
        out.line(format_args!(r#"<g transform="translate({x} {y})">"#));
        // Above a sliding board there is no arrow to leave room for.
        let rise = if board.blank().is_none() { MARGIN } else { MARGIN / 2 };
        let middle = width / 2;
        out.line(format_args!(r#"<text x="{middle}" y="-{rise}" font-size="13">{caption}</text>"#));
        cells(out, board, last_move);
        out.line("</g>");
    };
    panel(0, start, None, "start");
    let mut board = start.clone();
    for (number, run) in (1..).zip(metric.runs(moves)) {
        let caption = format!("move {number}: {}", name_of_run(run, &board, notation));
        let filled = cells_filled_by(run, &board);
        board.advance(&run.moves());
        panel(number, &board, Some((run, filled)), &caption);
    }
    out.line("</svg>");
}

/// The width and height of a board's cells.
fn extent(board: &Position) -> (usize, usize) {
    (board.shape().columns() * CELL, board.shape().rows() * CELL)
}

fn open(out: &mut Out, title: &str, (width, height): (usize, usize), scale: usize) {
    out.line(format_args!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>"##,
        width * scale,
        height * scale,
    ));
}

/// `last_move` comes with the cells that it filled.
fn cells(out: &mut Out, board: &Position, last_move: Option<(Run, Vec<usize>)>) {
    let (run, filled) = last_move.unzip();
    let Some(board) = board.as_ring() else {
        return sliding_cells(out, board, &filled.unwrap_or_default());
    };
    ring_cells(out, board);
    if let Some(Run { step: Move::Ring(step), .. }) = run {
        arrow(out, step);
    }
}

/// The tiles that have just moved are black.
fn sliding_cells(out: &mut Out, board: &Position, moved: &[usize]) {
    let (width, height) = extent(board);
    out.line(format_args!(
        r##"<rect x="-2" y="-2" width="{}" height="{}" rx="6" fill="none" stroke="#000" stroke-width="1.5"/>"##,
        width + 4,
        height + 4,
    ));
    for (cell, label) in
        board.labels().iter().enumerate().filter(|&(cell, _)| Some(cell) != board.blank())
    {
        let shade = if moved.contains(&cell) { BLACK } else { WHITE };
        tile(out, cell, board.shape().columns(), label, shade);
    }
}

/// A frame marks the inner cells, which must come to have one colour.
fn ring_cells(out: &mut Out, board: ring::Board) {
    for (cell, color) in board.cells().into_iter().enumerate() {
        let shade = match color {
            Color::White => WHITE,
            Color::Black => BLACK,
            Color::Grey => GREY,
        };
        tile(out, cell, RING_COLUMNS, &color.to_string(), shade);
    }
    out.line(format_args!(
        r##"<rect x="{CELL}" y="{CELL}" width="{}" height="{}" fill="none" stroke="#000" stroke-width="1.5"/>"##,
        (RING_COLUMNS - 2) * CELL,
        (RING_ROWS - 2) * CELL,
    ));
}

fn tile(out: &mut Out, cell: usize, columns: usize, text: &str, (fill, ink): Shade) {
    const INSET: usize = 3;
    const SIDE: usize = CELL - 2 * INSET;

    // The baseline centres the digits. Not every program knows `dominant-baseline`.
    let (font, baseline) = match text.chars().count() {
        ..=2 => (16, 19),
        3 => (13, 18),
        _ => (10, 17),
    };
    let (x, y) = (cell % columns * CELL + INSET, cell / columns * CELL + INSET);
    out.line(format_args!(
        r##"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" rx="3" fill="{fill}" stroke="#000"/><text x="{}" y="{}" font-size="{font}" fill="{ink}">{text}</text>"##,
        x + SIDE / 2,
        y + baseline,
    ));
}

/// A triangle at the end of the line that was turned, pointing the way that its cells went.
fn arrow(out: &mut Out, step: ring::Move) {
    let along = step.line() * CELL + CELL / 2;
    let (x, y, degrees) = match step.direction() {
        Direction::Right => (RING_COLUMNS * CELL, along, 0),
        Direction::Down => (along, RING_ROWS * CELL, 90),
        Direction::Left => (0, along, 180),
        Direction::Up => (along, 0, 270),
    };
    out.line(format_args!(
        r#"<path d="M0 -7L9 0L0 7Z" transform="translate({x} {y}) rotate({degrees})"/>"#
    ));
}
