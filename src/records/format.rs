//! Telling boards from CSV and JSON by the first lines. On a pipe, it never waits for a line after
//! one that the board reader could answer.

use std::collections::HashSet;
use std::io::Read;
use std::ops::Range;

use csv::StringRecord;

use super::cells::{runs, tile};
use super::fields::{Fields, MOST_FIELD_BYTES, MOST_SEARCHED_COLUMNS};
use super::heading::{Heading, header_delimiter, numbers_columns};
use super::json::holds_board_as_field;
use super::json_value::{FIRST_LOOK_BYTES, SPACES, first_after, read_value};
use super::line::{DELIMITERS, Line, filled, line_ends};
use super::names::{Fit, Name};
use super::options::{Format, Reading, Wanted};
use super::values::{self, FEWEST_CELLS, is_comment, is_comment_row, is_missing, is_surely_board};
use crate::error::{Error, ErrorKind};
use crate::model::shape::Shape;
use crate::text::{Source, resembles_board};

/// Titles and bad records that may come before the first board.
const MOST_LINES_ABOVE: usize = 100;

pub enum Recognised {
    Boards,
    Csv(Heading),
    Json,
}

/// Passes over the lines to skip, and finds the format of the rest.
pub fn recognise<R: Read>(
    source: &mut Source<R>,
    reading: &Reading,
    is_file: bool,
) -> Result<Recognised, Error> {
    refuse_workbook(source)?;
    for _ in 0..reading.skip {
        match source.next_line() {
            Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error),
            Some(_) => {}
            None => break,
        }
    }
    let Reading { format, wanted, board_size: size, .. } = reading;
    let wants_columns = wanted.value.is_some() || wanted.names().next().is_some();
    let needs_records = wants_columns || *format == Some(Format::Csv);
    let recogniser = Recogniser { wanted, size: *size, needs_records, is_file };
    let recognised = match format {
        Some(Format::Boards | Format::Lines) if wants_columns => {
            return Err(Error::invalid("this takes columns, which only --from csv and json have"));
        }
        Some(Format::Boards | Format::Lines) => Recognised::Boards,
        Some(Format::Json) => Recognised::Json,
        None if recogniser.is_json(source)? => Recognised::Json,
        _ => recogniser.csv_or_boards(source)?,
    };
    if reading.pairs && !matches!(recognised, Recognised::Boards) {
        let cure = "give records a goal column, or use --from boards";
        return Err(Error::invalid(format!("--pairs is for plain boards: {cure}")));
    }
    Ok(recognised)
}

fn refuse_workbook<R: Read>(source: &mut Source<R>) -> Result<(), Error> {
    // The start of a ZIP archive, and that of Excel's older format as it decodes.
    const MARKS: [&str; 2] = ["PK\u{3}\u{4}", "\u{fffd}\u{fffd}\u{11}"];
    while MARKS.iter().any(|mark| mark.starts_with(source.ahead()))
        && source.read_more().map_err(Error::io)?
    {}
    match MARKS.iter().any(|mark| source.ahead().starts_with(mark)) {
        true => Err(Error::invalid("this is a workbook or an archive: save the sheet as CSV")),
        false => Ok(()),
    }
}

struct Recogniser<'a> {
    wanted: &'a Wanted,
    size: Option<Shape>,
    /// Whether the input cannot be plain boards.
    needs_records: bool,
    is_file: bool,
}

/// A line that is surely a header, and its delimiter.
type Header<'a> = (&'a Line, u8);

impl Recogniser<'_> {
    /// A board written as a JSON list, or as one of its rows, is left to the board reader.
    fn is_json<R: Read>(&self, source: &mut Source<R>) -> Result<bool, Error> {
        // JSON may be one endless line, so only comments are peeked at.
        if matches!(first_after(source, 0)?, Some('#' | '/' | '`')) {
            let mut line = Line::peek(source, None)?;
            while let Some(comment) = line.as_ref().filter(|line| is_comment(&line.text)) {
                line = Line::peek(source, Some(comment))?;
            }
            let bracket = line.filter(|line| line.text.starts_with(['[', '{']));
            let comments = &source.ahead()[..bracket.map_or(0, |line| line.start)];
            source.pass(comments.len(), line_ends(comments));
        }
        let Some(opener @ ('[' | '{')) = first_after(source, 0)? else {
            return Ok(false);
        };
        let inside = source.ahead().find(opener).unwrap_or(0) + 1;
        if opener == '[' && first_after(source, inside)? == Some('{') {
            let inside = source.ahead().find('{').unwrap_or(0) + 1;
            return Ok(first_after(source, inside)? == Some('"') || self.needs_records);
        }
        let mut fields = Fields::default();
        let length = match read_value(source, &mut fields, FIRST_LOOK_BYTES) {
            Ok(Some(length)) => length,
            Ok(None) => return Ok(true),
            Err(error) if error.kind() == ErrorKind::Io => return Err(error),
            Err(_) => {
                let is_object = starts_object(
                    source.ahead().trim_start_matches(SPACES).trim_start_matches('['),
                );
                return Ok(is_object
                    && !Line::peek(source, None)?.is_some_and(|line| {
                        self.is_board(line.text.split_inclusive('}').next().unwrap_or_default())
                    }));
            }
        };
        let is_board = self.is_board(&source.ahead()[..length]);
        Ok(match opener {
            // The moves may follow it, after a tab.
            _ if self.needs_records && is_board => Line::peek(source, None)?.is_none_or(|line| {
                let rest = line.text.get(length.saturating_sub(line.start)..).unwrap_or_default();
                rest.trim_matches([' ', ',']).is_empty()
            }),
            _ if self.needs_records => true,
            '{' => !is_board || fields.values.iter().any(|value| self.is_board(value)),
            _ => !is_board && self.list_holds_boards(&fields.values),
        })
    }

    /// Whether the items of a list are, or hold, boards. One row of a large board can look like one.
    fn list_holds_boards(&self, items: &StringRecord) -> bool {
        let holds_board =
            |item: &&str| is_surely_board(item, self.size) || holds_board_as_field(item, self.size);
        let is_row = |item: &&str| item.starts_with('[') && !holds_board(item);
        items.iter().any(|item| item.starts_with("[[[[") || starts_object(item))
            || (items.len() > 1 && items.iter().all(|item| self.is_board(item)))
            || items.iter().filter(holds_board).count() > items.iter().filter(is_row).count() / 2
    }

    /// Looks down the lines for one that is a record, or that is surely the board reader's.
    fn csv_or_boards<R: Read>(&self, source: &mut Source<R>) -> Result<Recognised, Error> {
        let mut above: Vec<Line> = Vec::new();
        let mut last_header: Option<(usize, u8)> = None;
        let (mut first_record, mut first_cells, mut delimiter) = (None, None::<usize>, None);
        while above.len() < MOST_LINES_ABOVE {
            let Some(line) = Line::peek(source, above.last())? else {
                break;
            };
            let header = last_header.map(|(index, delimiter)| (&above[index], delimiter));
            if let Some(delimiter) = self.as_header(&line, header) {
                last_header = Some((above.len(), delimiter));
                // `2024` or `3x3` was a title, then.
                first_cells.take_if(|index| *index + 1 == above.len());
            } else if let Some(found) = self.as_record(&line, header, above.last()) {
                let may_be_grid = self.is_file && !self.needs_records && header.is_none();
                let next = may_be_grid.then(|| Line::peek(source, Some(&line))).transpose()?;
                let mut beside = next.iter().flatten().chain(above.last().filter(|_| may_be_grid));
                let is_odd = |row: &Line| row.split(found).len() != line.split(found).len();
                if beside.any(|other| are_rows(&line, other, found))
                    || (may_be_grid && first_cells.is_some_and(|index| is_odd(&above[index])))
                {
                    return Ok(Recognised::Boards);
                }
                (first_record, delimiter) = (Some(line), Some(found));
                break;
            } else if !self.needs_records && self.is_for_the_board_reader(&line) {
                let is_first_doubt = self.is_file && first_cells.is_none();
                if is_surely_board(&line.text, self.size)
                    || !(is_first_doubt || self.may_be_bad_record(&line, above.last()))
                {
                    return Ok(Recognised::Boards);
                }
                first_cells.get_or_insert(above.len());
            }
            above.push(line);
        }
        if self.needs_records && first_record.is_none() && above.iter().any(is_barred_header) {
            return Err(Error::invalid("columns are parted by | here: use commas or tabs"));
        }
        // With no good record in sight, a header still shows that the lines are bad records.
        let of_header = last_header.filter(|&(index, _)| !self.is_board(&above[index].text));
        let of_header = of_header.filter(|_| first_cells.is_none());
        let in_use = |&delimiter: &u8| above.iter().any(|line| line.has(delimiter));
        let guess = || DELIMITERS.into_iter().find(in_use).unwrap_or(b',');
        let delimiter = delimiter.or(of_header.map(|(_, d)| d)).or(self.needs_records.then(guess));
        let heading = |d| Heading::of(source, &above, first_record.as_ref(), d, self.wanted);
        Ok(delimiter.map(heading).map_or(Recognised::Boards, Recognised::Csv))
    }

    /// The delimiter under which the line is a header. A record may have a field such as `start`.
    fn as_header(&self, line: &Line, earlier: Option<Header>) -> Option<u8> {
        let fewest_names = if self.needs_records { 1 } else { 2 };
        let is_record =
            || earlier.is_some_and(|(_, delimiter)| self.holds_board(line.split(delimiter)));
        header_delimiter(line, self.wanted, fewest_names).filter(|_| !is_record())
    }

    /// The delimiter under which the line is a record.
    fn as_record(&self, line: &Line, header: Option<Header>, above: Option<&Line>) -> Option<u8> {
        let is_board = self.is_board(&line.text);
        let of_header = header.map(|(_, delimiter)| delimiter);
        if !is_board && is_comment(&line.text) && (header.is_none() || is_comment_line(line)) {
            return None;
        } else if header.is_some_and(|header| self.fits_header(line, header)) {
            return of_header;
        }
        let is_record = |&delimiter: &u8| match is_board && !self.needs_records {
            // Its other fields are empty, which only the line above it shows.
            true => {
                above.is_some_and(|above| are_as_wide(above, line, delimiter))
                    && line.split(delimiter).values.iter().any(|v| is_surely_board(v, self.size))
            }
            false => line.has(delimiter) && self.holds_board(line.split(delimiter)),
        };
        let alone = (is_board && self.needs_records).then(|| of_header.unwrap_or(b'\t'));
        of_header.into_iter().chain(DELIMITERS).find(is_record).or(alone)
    }

    /// A grid under `id,a,b` stays a grid, and two boards stay boards.
    fn fits_header(&self, line: &Line, (header, delimiter): Header) -> bool {
        let values = &line.split(delimiter).values;
        let is_grid_row = values.len() < Shape::EIGHT.cells()
            && values.iter().all(|value| value.trim().len() <= FEWEST_CELLS)
            && header.split(delimiter).values.iter().all(|name| Name::of(name).start != Fit::Exact);
        let are_boards = self.is_board(&header.text) && self.is_board(&line.text);
        are_as_wide(header, line, delimiter) && !is_grid_row && !are_boards
    }

    fn holds_board(&self, fields: &Fields) -> bool {
        // `1,2,3,4,5,6,7,8,9` in a longer row is more likely the top of a large board.
        let has_blank = |mut run: Range<usize>| {
            run.len() != Shape::EIGHT.cells()
                || run.all(|i| tile(fields.text(i)) != Some(Shape::EIGHT.cells()))
        };
        let searched = fields.len().min(MOST_SEARCHED_COLUMNS);
        fields.values.iter().take(searched).any(|value| is_surely_board(value, self.size))
            || runs(fields, self.size).into_iter().any(has_blank)
            || (self.needs_records
                && self.is_board(&fields.joined(&Vec::from_iter(0..searched.max(1) - 1))))
    }

    /// A board, or cells, unless they stand among text as in a title or a record with a bad board.
    fn is_for_the_board_reader(&self, line: &Line) -> bool {
        let is_other = |delimiter| {
            let values = &line.split(delimiter).values;
            // A spreadsheet pads its titles, and a file can be read on to see what follows one.
            let may_be_title = (self.is_file || values.len() > 1) && values.iter().any(has_word);
            may_be_title || (filled(values) > 1 && values.iter().any(is_long_number))
        };
        self.is_board(&line.text)
            || (resembles_board(&line.text)
                && !is_comment(&line.text)
                && !numbers_columns(&line.split(b',').values)
                && !DELIMITERS.into_iter().any(is_other))
    }

    /// Whether to look on past cells that make no board. On a pipe, it takes more than a delimiter.
    fn may_be_bad_record(&self, line: &Line, above: Option<&Line>) -> bool {
        let is_cell = |value: &str| (1..=FEWEST_CELLS).contains(&value.trim().len());
        DELIMITERS.into_iter().filter(|&delimiter| line.has(delimiter)).any(|delimiter| {
            let is_under_names = above.is_some_and(|above| {
                are_as_wide(above, line, delimiter)
                    && above.split(delimiter).values.iter().any(has_word)
            });
            self.is_file || (is_under_names && !line.split(delimiter).values.iter().all(is_cell))
        })
    }

    fn is_board(&self, text: &str) -> bool {
        text.len() <= MOST_FIELD_BYTES && values::board(text, self.size).is_some()
    }
}

fn is_comment_line(line: &Line) -> bool {
    DELIMITERS
        .into_iter()
        .all(|delimiter| !line.has(delimiter) || is_comment_row(&line.split(delimiter).values))
}

/// As in a Markdown table.
fn is_barred_header(line: &Line) -> bool {
    line.has(b'|')
        && line
            .text
            .split('|')
            .take(MOST_SEARCHED_COLUMNS)
            .any(|name| Name::of(name).start == Fit::Exact)
}

fn are_as_wide(header: &Line, line: &Line, delimiter: u8) -> bool {
    let names = &header.split(delimiter).values;
    filled(names) > 1 && names.len() == line.split(delimiter).len()
}

/// Whether two lines have only tiles, and none twice, as the rows of one large board do.
fn are_rows(line: &Line, next: &Line, delimiter: u8) -> bool {
    let (row, next) = (&line.split(delimiter).values, &next.split(delimiter).values);
    let tiles: HashSet<usize> =
        row.iter().chain(next).map(|cell| tile(cell).unwrap_or(0)).collect();
    row.len() >= Shape::EIGHT.cells() && row.len() == next.len() && tiles.len() == 2 * row.len()
}

fn has_word(value: &str) -> bool {
    value.matches(char::is_alphabetic).count() > 1
        && !value.contains(['[', '(', '{'])
        && !is_missing(value)
}

fn is_long_number(value: &str) -> bool {
    value.len() > FEWEST_CELLS && value.bytes().all(|byte| byte.is_ascii_digit())
}

fn starts_object(text: &str) -> bool {
    text.trim_start_matches(SPACES)
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start_matches(SPACES).starts_with('"'))
}
