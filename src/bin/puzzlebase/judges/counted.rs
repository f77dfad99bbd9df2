//! The judges whose input is a count T and then T cases, as words on any lines.

use super::Judge;
use crate::input::Dialogue;
use crate::output::{Out, Problem, Stop};
use crate::wording::{counted, quote};
use puzzlebase::any::Source;
use puzzlebase::{Error, ring, slide};

pub fn ring_cases(input: Dialogue) -> Result<(), Stop> {
    each_case(input, |words, label| {
        let Some(board) = words.board::<ring::Board>(4, 6)? else {
            return Ok(false);
        };
        let out = &mut *words.lines.get_mut().out;
        label.write(out);
        out.distance_line(ring::Table::new().distance(board));
        Ok(true)
    })
}

pub fn start_and_goal_cases(input: Dialogue) -> Result<(), Stop> {
    each_case(input, |words, label| {
        let Some(start) = words.board(3, 3)? else {
            return Ok(false);
        };
        let no_goal = |line| Problem::new("this start has no goal after it").at(line);
        let line = words.lines.line();
        let goal = words.board(3, 3)?.ok_or_else(|| no_goal(line))?;
        let answer = Judge::Hdu3567.answer(&slide::Table::for_goal(goal)?, start)?;
        let out = &mut *words.lines.get_mut().out;
        label.write(out);
        out.line(answer);
        Ok(true)
    })
}

/// `answer` reads and answers one case, or finds the end of input.
#[inline(always)]
fn each_case(
    input: Dialogue,
    mut answer: impl FnMut(&mut Words, &mut CaseLabel) -> Result<bool, Problem>,
) -> Result<(), Stop> {
    let mut words = Words { lines: Source::new(input), line: String::new(), read: 0 };
    let Some(first) = words.next()? else {
        return Err(Problem::new("the input is empty: it must start with a count of cases").into());
    };
    let count_line = words.lines.line();
    let promised: u64 = first.parse().map_err(|_| {
        let cause = format!("the input must start with a count of cases, not {}", quote(&first));
        Problem::new(cause).at(count_line)
    })?;
    let (promise, mut label) = (counted(promised, "case"), CaseLabel::default());
    for answered in 0..promised {
        if !answer(&mut words, &mut label)? {
            let cause = format!("the count promises {promise}, but the input has {answered}");
            return Err(Problem::new(cause).at(count_line).into());
        }
    }
    if let Some(word) = words.next()? {
        let cause = format!("the count promises {promise}, but {} follows them", quote(&word));
        return Err(Problem::new(cause).at(words.lines.line()).into());
    }
    Ok(())
}

struct Words<'a> {
    lines: Source<Dialogue<'a>>,
    /// The current line, and how much of it has been read.
    line: String,
    read: usize,
}

impl Words<'_> {
    #[inline]
    fn at_line_end(&self) -> bool {
        self.read == self.line.len()
    }

    fn next(&mut self) -> Result<Option<String>, Problem> {
        while self.at_line_end() {
            let Some(line) = self.lines.next_line() else {
                return Ok(None);
            };
            // Old test files end with a DOS end-of-file mark.
            let is_padding = |c: char| c.is_whitespace() || c == '\u{1a}';
            (self.line, self.read) = (line?.trim_matches(is_padding).into(), 0);
        }
        let rest = self.line[self.read..].trim_start();
        let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
        self.read = self.line.len() - rest.len() + word.len();
        Ok(Some(word.into()))
    }

    /// A board whose words are single cells, rows, or all of it. `None` at the end of input.
    #[cold]
    fn board<B>(&mut self, rows: usize, columns: usize) -> Result<Option<B>, Problem>
    where
        B: std::str::FromStr<Err = Error>,
    {
        let (mut text, mut cells, mut first_line) = (String::new(), 0, None);
        while cells < rows * columns {
            let Some(word) = self.next()? else {
                let cause = format!(
                    "the input ends after {cells} of this board's {} cells",
                    rows * columns
                );
                return first_line.map_or(Ok(None), |line| Err(Problem::new(cause).at(line)));
            };
            first_line.get_or_insert(self.lines.line());
            let length = word.chars().filter(|&c| c != '/').count();
            if ![1, columns, rows * columns].contains(&length) || cells % length != 0 {
                let (word, length) = (quote(&word), counted(length, "cell"));
                let cause =
                    format!("{word} has {length}, but a board has {rows} rows of {columns}");
                return Err(Problem::new(cause).at(self.lines.line()));
            }
            text.extend(word.chars().filter(|&c| c != '/'));
            cells += length;
        }
        text.parse().map(Some).map_err(|e: Error| Problem::from(e).at(first_line))
    }
}

/// `Case k: `, counting in its own digits, which is cheaper than formatting k each time.
struct CaseLabel {
    text: [u8; 32],
    length: usize,
}

impl Default for CaseLabel {
    fn default() -> Self {
        Self::of("0")
    }
}

impl CaseLabel {
    fn of(number: &str) -> Self {
        let (label, mut text) = (format!("Case {number}: "), [0; 32]);
        text[..label.len()].copy_from_slice(label.as_bytes());
        let length = label.len();
        Self { text, length }
    }

    /// Writes the next case's label.
    #[inline(always)]
    fn write(&mut self, out: &mut Out) {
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
