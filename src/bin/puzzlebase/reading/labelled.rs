//! Plain boards under a goal with letters or equal tiles. Each is one line, or its rows.
//!
//! Such a board's tiles cannot show where it ends, but the goal tells its size. So rows that stand
//! together are dealt into boards, and if their count does not fit, none of them is answered.

use puzzlebase::text::Part;
use puzzlebase::{Instance, Position, Setup};

use super::options::{Format, Reading};
use super::source::Source;
use super::{Entry, Record, Sink, skipped};
use crate::problem::{Problem, Stop};
use crate::wording::counted;

/// Limits on the text that waits for the end of its block.
const MOST_BOARDS_HELD: usize = 1000;
const MOST_ROW_BYTES: usize = 1000;

pub fn read(
    source: &mut Source,
    reading: &Reading,
    sink: &mut dyn Sink,
    notes: &mut Vec<String>,
) -> Result<(), Stop> {
    let setup = &reading.setup;
    let goal_cells = setup.goal().cells(setup.shape())?;
    let mut boards =
        Boards { setup, sink, goal_cells, rows: Vec::new(), titles: None, has_given: false };
    loop {
        let Some(line) = source.line_at(0).filter(|_| !source.ahead().is_empty()) else {
            if source.read_more(|| boards.pause())? {
                continue;
            }
            boards.end_block()?;
            notes.extend(boards.titles.map(skipped));
            return Ok(());
        };
        let (line, number) = (line.to_owned(), source.line());
        source.consume(source.ahead().len().min(line.len() + 1));
        let is_second_half_of_crlf = line.is_empty() && source.line() == number;
        if is_second_half_of_crlf {
            continue;
        } else if reading.format == Some(Format::Lines) {
            boards.give(number, setup.parse(&line).map_err(Problem::from))?;
        } else {
            boards.take_line(number, line.trim_start_matches('\u{feff}').trim())?;
        }
    }
}

struct Boards<'a> {
    setup: &'a Setup,
    sink: &'a mut dyn Sink,
    goal_cells: Vec<String>,
    /// The block so far, with each row's line.
    rows: Vec<(u64, String)>,
    /// How many titles were skipped, and the line of the first.
    titles: Option<(u64, u64)>,
    has_given: bool,
}

impl Boards<'_> {
    fn take_line(&mut self, number: u64, line: &str) -> Result<(), Stop> {
        if !line.contains(is_in_cell) || line.starts_with("```") {
            // The rules of a drawn box stand between its rows.
            return if line.contains('-') { Ok(()) } else { self.end_block() };
        }
        if line.split_once([':', '=']).is_some_and(|(label, _)| Part::Goal.is_named_by(label)) {
            let cause =
                "under a goal with letters or equal tiles, a board's own goal needs a record";
            return Err(Problem::new(cause).at(number).into());
        }
        let line = line
            .split_once(" # ")
            .filter(|(_, comment)| comment.len() > 3)
            .map_or(line, |(code, _)| code);
        let labelled = line
            .split_once([':', '='])
            .filter(|(label, rest)| Part::Start.is_mentioned_by(label) && !rest.is_empty());
        let line = labelled.map_or(line, |(_, board)| board);
        let board = self.setup.parse(line);
        if board.is_err() && self.is_row(line) {
            // Within one row, a semicolon can only part its cells.
            self.rows.push((number, line.replace(';', " ")));
            let is_full = self.rows.len() == MOST_BOARDS_HELD * self.setup.shape().rows();
            return if is_full { self.end_block() } else { Ok(()) };
        }
        let is_remark = board.is_err() && !Part::Goal.is_named_by(line);
        if is_remark && (line.starts_with("//") || line.starts_with("# ")) {
            return Ok(());
        }
        self.end_block()?;
        if is_remark && self.is_title(line) {
            self.titles.get_or_insert((0, number)).0 += 1;
            return Ok(());
        }
        self.give(number, board.map_err(Problem::from))
    }

    /// Whether it has a row's cells, or by a slip one more or one fewer.
    fn is_row(&self, line: &str) -> bool {
        let words = Vec::from_iter(line.split(|c| !is_in_cell(c)).filter(|word| !word.is_empty()));
        let is_cell = |word: &&str| word.chars().count() == 1 || word.parse::<u16>().is_ok();
        let cells = match words[..] {
            [glued] => glued.chars().count(),
            _ if words.iter().all(is_cell) => words.len(),
            _ => return false,
        };
        cells.abs_diff(self.setup.shape().columns()) <= 1
            && line.len() <= MOST_ROW_BYTES
            && !line.contains(['/', ':'])
    }

    /// A title has letters that no board can have. Under a `?` any may be a tile, so it needs a colon.
    /// So does the first title below a board.
    fn is_title(&self, line: &str) -> bool {
        const FEWEST_LETTERS: usize = 3;
        let has = |label: &str| self.goal_cells.iter().any(|cell| cell == label);
        let foreign =
            line.matches(char::is_alphabetic).filter(|letter| !has(&letter.to_lowercase()));
        (line.ends_with(':')
            || (foreign.count() >= FEWEST_LETTERS
                && !has("?")
                && (self.titles.is_some() || !self.has_given)))
            && !line.contains(['/', '_', '='])
            && line.split_once(':').is_none_or(|(_, rest)| rest.is_empty())
    }

    fn has_whole_boards(&self) -> bool {
        self.rows.len().is_multiple_of(self.setup.shape().rows())
    }

    fn pause(&mut self) -> Result<(), Stop> {
        if self.has_whole_boards() {
            self.end_block()?;
        }
        self.sink.pause()
    }

    fn end_block(&mut self) -> Result<(), Stop> {
        let (shape, is_whole) = (self.setup.shape(), self.has_whole_boards());
        let rows = std::mem::take(&mut self.rows);
        if !is_whole {
            let count = counted(rows.len(), "row");
            let cause = format!(
                "{count} in one block cannot make {shape} boards: an empty line ends a block"
            );
            return self.give(rows[0].0, Err(Problem::new(cause)));
        }
        for rows in rows.chunks(shape.rows()) {
            let text = String::from_iter(rows.iter().flat_map(|(_, row)| [row, "\n"]));
            self.give(rows[0].0, self.setup.parse(&text).map_err(Problem::from))?;
        }
        Ok(())
    }

    fn give(&mut self, line: u64, board: Result<Position, Problem>) -> Result<(), Stop> {
        self.has_given = true;
        let case = board.map(|board| Instance::from(board).into());
        let entry = Entry { line, case: case.map_err(|problem| problem.at(line)) };
        self.sink.take(entry, &Record::default())
    }
}

fn is_in_cell(character: char) -> bool {
    character.is_alphanumeric() || "_.?#\0\u{fffd}".contains(character)
}
