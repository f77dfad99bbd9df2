//! HDU 3278: a count, then ring boards of four rows, and `Case k: d` for each.

use puzzlebase::slide::Limits;
use puzzlebase::{Error, Setup, Shape, ring};

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, Judge, distance_line};
use super::reading::Dialogue;
use super::reading::{Words, each_counted_case};
use crate::output::Out;
use crate::problem::Stop;
use crate::show::{RING_COLUMNS, RING_ROWS};

pub struct Hdu3278;

impl Judge for Hdu3278 {
    fn answer(&self, input: Dialogue, _: Limits) -> Result<(), Stop> {
        let mut label = CaseLabel::of("0");
        each_counted_case(input, read_board, |board, out| {
            label.write_next(out);
            out.distance_line(ring::Table::new().distance(board));
            Ok(())
        })
    }
}

impl Format for Hdu3278 {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        order.spread(&Setup::default().answers(Shape::RING)?, &[EVERY_DISTANCE], false)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn input(&self, cases: &[TestCase]) -> String {
        let boards = cases.iter().map(|case| format!("{}\n", case.board).replace('/', "\n"));
        format!("{}\n{}", cases.len(), boards.collect::<String>())
    }

    fn output(&self, case: &TestCase, number: usize) -> Result<String, Error> {
        Ok(format!("Case {number}: {}", distance_line(case.distance)))
    }
}

#[inline]
fn read_board(words: &mut Words) -> Result<Option<ring::Board>, Stop> {
    match plain_rows(words, "\n").or_else(|| plain_rows(words, "\r\n")) {
        Some(board) => Ok(Some(board)),
        None => words.board(RING_ROWS, RING_COLUMNS),
    }
}

/// Takes a board whose rows have a line each and have all arrived, without splitting it into words.
#[inline]
fn plain_rows(words: &mut Words, line_end: &str) -> Option<ring::Board> {
    let line = RING_COLUMNS + line_end.len();
    let rows = words.ahead().strip_prefix(line_end)?.get(..RING_ROWS * line)?;
    if !rows.as_bytes().chunks_exact(line).all(|row| row.ends_with(line_end.as_bytes())) {
        return None;
    }
    let board = rows.strip_suffix(line_end)?.parse().ok()?;
    words.pass(RING_ROWS * line);
    Some(board)
}

/// `Case k: `, counting in its own digits, which is cheaper than formatting k each time.
struct CaseLabel {
    text: [u8; 32],
    length: usize,
}

impl CaseLabel {
    fn of(number: &str) -> Self {
        let label = format!("Case {number}: ");
        let mut text = [0; 32];
        text[..label.len()].copy_from_slice(label.as_bytes());
        Self { text, length: label.len() }
    }

    #[inline]
    fn write_next(&mut self, out: &mut Out) {
        let digits = &mut self.text["Case ".len()..self.length - ": ".len()];
        match digits.iter().rposition(|&digit| digit != b'9') {
            Some(place) => {
                digits[place] += 1;
                digits[place + 1..].iter_mut().for_each(|nine| *nine = b'0');
            }
            None => *self = Self::of(&format!("1{}", "0".repeat(digits.len()))),
        }
        out.padded(&self.text, self.length);
    }
}
