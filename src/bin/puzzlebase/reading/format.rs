//! Telling boards from CSV and JSON by the first lines. Plain boards win a doubt.

use csv::StringRecord;
use puzzlebase::text::{Found, Parser, Rest, is_missing_value, must_be_decoded, resembles_board};
use puzzlebase::{Setup, Shape};

use super::cells::{are_rows_of_one_board, runs};
use super::csv::{Splitter, is_empty_row};
use super::fields::joined;
use super::json::{first_look, holds_board};
use super::names::{Fit, Name};
use super::options::{Format, Reading};
use super::preamble::{Preamble, TopRow, is_as_wide, is_header};
use super::source::{MOST_RECORD_BYTES, Source};
use super::values::{FEWEST_CELLS, board, is_comment, is_surely_board};
use crate::problem::{Problem, Stop};

/// Titles and bad records that may come before the first board.
const MOST_ROWS_ABOVE: usize = 100;
/// In the order in which they are tried: a board may hold commas, but seldom tabs. A space counts
/// only after a quoted field, as R's `write.table` has it.
const DELIMITERS: [u8; 4] = *b"\t;, ";

pub enum Recognised {
    Boards,
    Csv(Preamble),
    Json,
}

/// The format of the text that is ahead, none of which is taken.
pub fn recognise(
    source: &mut Source,
    reading: &Reading,
) -> Result<Result<Recognised, Problem>, Stop> {
    let wants_columns = reading.wanted.value.is_some() || reading.wanted.names().next().is_some();
    let needs_records = wants_columns || reading.format == Some(Format::Csv);
    let setup = &reading.setup;
    let mut looker = Looker { source, reading, setup, needs_records, splitters: Vec::new() };
    let recognised = match reading.format {
        Some(Format::Boards | Format::Lines) if wants_columns => {
            Err(Problem::new("this takes columns, which only --from csv and json have"))
        }
        Some(Format::Boards | Format::Lines) => Ok(Recognised::Boards),
        Some(Format::Json) => Ok(Recognised::Json),
        None if looker.is_json()? => Ok(Recognised::Json),
        _ => looker.csv_or_boards()?,
    };
    Ok(match recognised {
        Ok(Recognised::Csv(_) | Recognised::Json) if reading.pairs => Err(Problem::new(
            "--pairs is for plain boards: give records a goal column, or use --from boards",
        )),
        recognised => recognised,
    })
}

struct Looker<'a, 's> {
    source: &'a mut Source<'s>,
    reading: &'a Reading,
    setup: &'a Setup,
    /// Whether the input cannot be plain boards.
    needs_records: bool,
    /// Making one takes longer than the rest of a small run, so each waits until it is needed.
    splitters: Vec<Splitter>,
}

impl Looker<'_, '_> {
    /// Where the first text from `start` on begins, if there is any.
    fn text_from(&mut self, start: usize) -> Result<Option<usize>, Stop> {
        loop {
            let (text, is_full) =
                (self.source.ahead(), self.source.ahead().len() > MOST_RECORD_BYTES);
            let found = text[start..].find(|c: char| !c.is_whitespace()).map(|at| start + at);
            if found.is_some() || is_full || !self.source.read_more(|| Ok(()))? {
                return Ok(found);
            }
        }
    }

    fn line_at(&mut self, start: usize) -> Result<&str, Stop> {
        while self.source.line_at(start).is_none() && self.source.read_more(|| Ok(()))? {}
        Ok(self.source.line_at(start).unwrap_or_default())
    }

    /// A board written as a JSON list, or as one of its rows, is left to the board parser.
    fn is_json(&mut self) -> Result<bool, Stop> {
        let mut start = 0;
        loop {
            start = match self.text_from(start)? {
                Some(at) if self.source.ahead()[at..].starts_with(['[', '{']) => break start = at,
                // JSON may be one endless line, so only comments are waited for.
                Some(at)
                    if self.source.ahead()[at..].starts_with(['#', '/', '`'])
                        && is_comment(self.line_at(at)?) =>
                {
                    at + self.line_at(at)?.len()
                }
                _ => return Ok(false),
            };
        }
        let (members, length) = first_look(self.source, start)?;
        let (text, setup) = (&self.source.ahead()[start..], self.setup);
        let length = match length {
            Ok(length) => length,
            Err(error) if error.is_eof() && members.len() > 0 && text.len() > 1 << 17 => {
                return Ok(true);
            }
            Err(_) => {
                let object = text
                    .trim_start_matches(|c: char| c == '[' || c.is_whitespace())
                    .strip_prefix('{');
                return Ok(object.is_some_and(|rest| rest.trim_start().starts_with('"')));
            }
        };
        let is_board = board(&text[..length], setup).is_some();
        let count =
            |test: &dyn Fn(&str) -> bool| members.values.iter().filter(|item| test(item)).count();
        let boards = count(&|item| board(item, setup).is_some());
        if self.needs_records {
            // The moves may follow a board, after a tab.
            return Ok(
                !is_board || self.line_at(start + length)?.trim_matches([' ', ',']).is_empty()
            );
        } else if text.starts_with('{') {
            return Ok(!is_board || boards > 0);
        }
        // One row of a large board can look like a small board.
        let rows = count(&|item| item.starts_with('[') && !holds_board(item, setup));
        let holds_boards = count(&|item| holds_board(item, setup)) > rows / 2
            || (boards > 1 && boards == members.len());
        Ok(count(&|item| item.starts_with('{')) > 0 || (holds_boards && !is_board))
    }

    /// Looks down the rows for one that is a record, or that is surely the board parser's.
    fn csv_or_boards(&mut self) -> Result<Result<Recognised, Problem>, Stop> {
        let (mut above, mut header) = (Vec::<TopRow>::new(), None::<(usize, u8)>);
        let (mut record, mut bare_rows) = (None, 0);
        while above.len() < MOST_ROWS_ABOVE && record.is_none() {
            let start = above.last().map_or(0, |row| row.end);
            let Some(row) = self.row_from(start, header.is_none())? else {
                break;
            };
            let under = header.map(|(index, delimiter)| (&above[index], delimiter));
            let is_data = |(_, delimiter)| row.fields(delimiter).is_some_and(|f| self.has_board(f));
            if let Err(error) = must_be_decoded(&row.text.replace(char::REPLACEMENT_CHARACTER, ""))
                && above.is_empty()
            {
                return Ok(Err(error.into()));
            } else if row.text.split_once('=').is_some_and(|(name, rest)| {
                !name.contains([',', ';', '\t', '"']) && rest.trim_start().starts_with("[{\"")
            }) {
                return Ok(Err(Problem::new(
                    "this is JSON within a script: take out all but the JSON",
                )));
            } else if self.needs_records && row.text.starts_with("{'") {
                return Ok(Err(Problem::new(
                    "this is Python's notation, not JSON: save it with json.dumps",
                )));
            } else if let Some(cause) = above.last().and_then(|names| self.why_unsplit(names, &row))
            {
                return Ok(Err(Problem::new(cause)));
            } else if let Some(delimiter) =
                self.header_delimiter(&row).filter(|_| !under.is_some_and(is_data))
            {
                header = Some((above.len(), delimiter));
            } else if let Some(delimiter) = self.record_delimiter(&row, under, above.last()) {
                if header.is_none()
                    && !self.needs_records
                    && self.is_among_plain_rows(&row, delimiter, &above)?
                {
                    return Ok(Ok(Recognised::Boards));
                }
                record = Some(delimiter);
            } else if !self.needs_records && !is_comment(&row.text) {
                bare_rows += usize::from(row.splits.is_empty() && resembles_board(&row.text));
                if bare_rows > 1 || is_surely_board(&row.text, self.setup) {
                    return Ok(Ok(Recognised::Boards));
                }
            }
            above.push(row);
        }
        // With no good record in sight, a header still shows that the rows are bad records.
        let fits_header = |&(index, delimiter): &(usize, u8)| {
            above[index + 1..]
                .iter()
                .all(|row| row.fields(delimiter).is_none_or(|f| !is_grid_row(f)))
                && bare_rows == 0
                && !above[index + 1..].iter().any(|row| board(&row.text, self.setup).is_some())
                && board(&above[index].text, self.setup).is_none()
        };
        let of_header = header.filter(fits_header).map(|(_, delimiter)| delimiter);
        let in_use = above.iter().flat_map(|row| &row.splits).map(|split| split.0).next();
        let Some(delimiter) =
            record.or(of_header).or(self.needs_records.then(|| in_use.unwrap_or(b',')))
        else {
            return Ok(Ok(Recognised::Boards));
        };
        let preamble = Preamble::of(self.source, &above, record.is_some(), delimiter, self.reading);
        Ok(preamble.map(Recognised::Csv))
    }

    /// The next row that has more than separators: a line, or several while a quoted field is open.
    /// It is `None` at the end, and at a pause after a board that the board parser can answer.
    fn row_from(&mut self, mut start: usize, may_be_boards: bool) -> Result<Option<TopRow>, Stop> {
        loop {
            let text = &self.source.ahead()[start..];
            start += text.len() - text.trim_start_matches(['\n', '\r']).len();
            match self.row_at(start) {
                Some(row) if row.end == start => return Ok(None),
                Some(row)
                    if row.text.trim().is_empty()
                        || row.splits.iter().any(|(_, f)| is_empty_row(f)) =>
                {
                    start = row.end
                }
                Some(row) => return Ok(Some(row)),
                None if self.source.ahead().len() > 2 * MOST_RECORD_BYTES => return Ok(None),
                None if self.source.rest == Rest::Pause
                    && !self.needs_records
                    && self.has_answer_due(may_be_boards) =>
                {
                    return Ok(None);
                }
                None => drop(self.source.read_more(|| Ok(()))?),
            }
        }
    }

    fn row_at(&mut self, start: usize) -> Option<TopRow> {
        let (text, line) = (&self.source.ahead()[start..], self.source.line_at(start)?);
        let is_all = self.source.has_ended() || text.len() > MOST_RECORD_BYTES;
        let mut row =
            TopRow { start, end: start + line.len(), text: line.into(), splits: Vec::new() };
        let has_quote = line.contains('"') && !is_comment(line);
        for delimiter in DELIMITERS {
            let is_used = if delimiter == b' ' {
                line.starts_with('"') && line.contains("\" ")
            } else {
                line.contains(char::from(delimiter))
            };
            if !(is_used || (has_quote && delimiter != b' ')) {
                continue;
            }
            if !self.splitters.iter().any(|splitter| splitter.delimiter == delimiter) {
                self.splitters.push(Splitter::new(delimiter));
            }
            let splitter =
                self.splitters.iter_mut().find(|splitter| splitter.delimiter == delimiter)?;
            let mut fields = StringRecord::new();
            let whole =
                if has_quote { &text[..splitter.split(text, is_all, &mut fields)?] } else { line };
            if !has_quote || splitter.has_stray_quote(whole, &fields) {
                splitter.split(line, true, &mut fields);
            } else if whole.trim_end().len() > row.text.len() {
                (row.end, row.text) = (start + whole.len(), whole.trim_end().into());
            }
            row.splits.extend((fields.len() > 1).then_some((delimiter, fields)));
        }
        Some(row)
    }

    /// Whether the text so far is a board, or a mistyped one that cannot be the start of a table.
    fn has_answer_due(&self, may_be_boards: bool) -> bool {
        let mut text = self.source.ahead();
        let has_no_table = may_be_boards && !text.contains([',', ';', '\t']);
        match Parser::new(self.setup.size()).next(&mut text, Rest::Pause) {
            Some((_, Found::One(case))) => case.is_ok() || has_no_table,
            found => found.is_some(),
        }
    }

    /// The cause, if two rows are a header and a record whose columns cannot be told apart.
    fn why_unsplit(&self, names: &TopRow, row: &TopRow) -> Option<&'static str> {
        let words = |text| str::split(text, ['|', ' ']).filter(|word| !word.is_empty()).take(100);
        let has_board = || words(&row.text).any(|word| is_surely_board(word, self.setup));
        if let Some((names, fields)) = names.fields(b' ').zip(row.fields(b' ')) {
            let has_row_names = fields.len() == names.len() + 1 && &fields[0] == "1";
            return (has_row_names && is_grid_row(fields) && !self.has_board(fields)).then_some(
                "this is a matrix with R's row names: save it with row.names=FALSE, col.names=FALSE",
            );
        }
        let is_unsplit = names.splits.is_empty()
            && !names.text.contains(':')
            && words(&names.text).any(|name| Name::of(name).start == Fit::Exact)
            && row.splits.iter().all(|(_, fields)| !self.has_board(fields))
            && (has_board() || (self.needs_records && names.text.contains('|')))
            && board(&row.text, self.setup).is_none();
        is_unsplit.then_some("columns are parted by | or spaces here: use commas or tabs")
    }

    /// The delimiter under which the row is a header, by names that a record would hardly have.
    fn header_delimiter(&self, row: &TopRow) -> Option<u8> {
        // The tiles `a,b,c` and so on would pass for the names of cells.
        if self.setup.goal().has_labels() && is_surely_board(&row.text, self.setup) {
            return None;
        }
        let headers = row.splits.iter().filter(|(_, names)| is_header(names, &self.reading.wanted));
        let alone = || {
            self.needs_records
                && row.splits.is_empty()
                && is_header(&row.fields_or_text(b','), &self.reading.wanted)
        };
        let headers =
            headers.filter(|(_, names)| self.needs_records || is_as_wide(names, names.len()));
        headers
            .max_by_key(|(_, names)| names.len())
            .map(|split| split.0)
            .or_else(|| alone().then_some(b','))
    }

    /// The delimiter under which the row is a record.
    fn record_delimiter(
        &self,
        row: &TopRow,
        header: Option<(&TopRow, u8)>,
        above: Option<&TopRow>,
    ) -> Option<u8> {
        let is_board = board(&row.text, self.setup).is_some();
        let fits = |upper: &TopRow, delimiter| {
            let both = upper.fields(delimiter).zip(row.fields(delimiter));
            both.is_some_and(|(names, fields)| is_as_wide(names, fields.len()))
        };
        if is_comment(&row.text)
            && !(header.is_some() && row.splits.iter().any(|(_, f)| self.has_board(f)))
        {
            return None;
        } else if let Some((header, delimiter)) =
            header.filter(|&(header, delimiter)| fits(header, delimiter))
        {
            // A grid under `id,a,b` stays a grid, and two boards stay boards.
            let names_board =
                header.fields(delimiter)?.iter().any(|name| Name::of(name).start == Fit::Exact);
            let are_boards = is_board && board(&header.text, self.setup).is_some();
            if (names_board || !is_grid_row(row.fields(delimiter)?)) && !are_boards {
                return Some(delimiter);
            }
        }
        let is_record = |(delimiter, fields): &&(u8, StringRecord)| {
            // If its other fields are empty, only the row above it shows that it has any.
            let is_padded = || {
                let above = above
                    .filter(|above| fits(above, *delimiter))
                    .and_then(|above| above.fields(*delimiter));
                above.is_some_and(|above| {
                    fields.iter().any(|value| is_surely_board(value, self.setup))
                        || (fields.len() >= Shape::EIGHT.cells()
                            && above.iter().any(is_missing_value))
                })
            };
            if is_board && !self.needs_records { is_padded() } else { self.has_board(fields) }
        };
        let of_header = header.map(|(_, delimiter)| delimiter);
        let splits = row.splits.iter().filter(is_record).map(|split| split.0);
        let best = splits.min_by_key(|&delimiter| Some(delimiter) != of_header);
        best.or((is_board && self.needs_records).then(|| of_header.unwrap_or(b'\t')))
    }

    fn has_board(&self, fields: &StringRecord) -> bool {
        let all_but_last =
            || joined(Vec::from_iter(fields.iter().take(fields.len() - 1)).into_iter());
        fields.iter().any(|value| is_surely_board(value, self.setup))
            || !runs(fields, self.setup).is_empty()
            || (self.needs_records && board(&all_but_last(), self.setup).is_some())
    }

    /// Whether a row that seems a record is one row of a large board, or a bad line among boards.
    fn is_among_plain_rows(
        &mut self,
        row: &TopRow,
        delimiter: u8,
        above: &[TopRow],
    ) -> Result<bool, Stop> {
        let Some(fields) = row.fields(delimiter) else {
            return Ok(false);
        };
        let is_row = |other: &TopRow| {
            other.fields(delimiter).is_some_and(|other| are_rows_of_one_board(fields, other))
        };
        let is_other_grid = |other: &TopRow| {
            other.fields(delimiter).is_some_and(|other| {
                other.len() != fields.len()
                    && other.iter().all(|cell| cell.trim().parse::<u16>().is_ok())
            })
        };
        let may_be_row = fields.iter().all(|cell| {
            cell.trim().len() <= FEWEST_CELLS || cell.trim().parse::<f64>().is_ok_and(|n| n < 1e4)
        });
        Ok(above.iter().any(|other| is_row(other) || is_other_grid(other))
            || (may_be_row && self.row_from(row.end, true)?.as_ref().is_some_and(is_row)))
    }
}

fn is_grid_row(fields: &StringRecord) -> bool {
    fields.len() < Shape::EIGHT.cells()
        && fields.iter().all(|value| value.trim().len() <= FEWEST_CELLS)
}
