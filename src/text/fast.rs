//! The spellings that programs write, read straight from bytes.
//!
//! These functions only ever accept. Anything else, and every error, goes to the general reader.
//! Left to choose what it inlines, the compiler spends 8% more instructions on a file of boards.

use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::{ring, slide};

/// What the fast path reads. Unlike a [`Position`], it is `Copy`.
#[derive(Clone, Copy)]
pub enum Board {
    Slide(slide::Board),
    Ring(ring::Board),
}

impl Board {
    pub fn shape(self) -> Shape {
        Position::from(self).shape()
    }
}

impl From<Board> for Position {
    #[inline]
    fn from(board: Board) -> Self {
        match board {
            Board::Slide(board) => board.into(),
            Board::Ring(board) => board.into(),
        }
    }
}

/// A board at the front of some bytes.
#[derive(Clone, Copy)]
pub struct Found {
    pub board: Board,
    pub bytes: usize,
    pub lines: u64,
}

/// A board, the end of its last line, and an empty line if one follows. `size` is the one asked for.
#[inline(always)]
pub fn whole_lines(bytes: &[u8], size: Option<Shape>) -> Option<Found> {
    let Found { board, bytes: length, lines } = at_front(bytes, size)?;
    let (line_ends, empty_lines) = match bytes[length..] {
        [b'\n', b'\n', ..] => (2, 1),
        [b'\n', ..] => (1, 0),
        [b'\r', b'\n', b'\r', b'\n', ..] => (4, 1),
        [b'\r', b'\n', ..] => (2, 0),
        _ => return None,
    };
    Some(Found { board, bytes: length + line_ends, lines: lines + empty_lines })
}

/// The boards of one puzzle, which a run holds.
pub trait OfOnePuzzle: Copy {
    fn of(board: Board) -> Option<Self>;
}

impl OfOnePuzzle for slide::Board {
    #[inline(always)]
    fn of(board: Board) -> Option<Self> {
        if let Board::Slide(board) = board { Some(board) } else { None }
    }
}

impl OfOnePuzzle for ring::Board {
    #[inline(always)]
    fn of(board: Board) -> Option<Self> {
        if let Board::Ring(board) = board { Some(board) } else { None }
    }
}

/// Fills `boards` with those at the front that take `lines` lines each, and gives their number and
/// their bytes. Only another such board shows that no goal or further row follows the last one.
#[inline(never)]
pub fn run<B: OfOnePuzzle>(bytes: &[u8], lines: u64, boards: &mut Vec<B>) -> Option<(u64, usize)> {
    // This many boards stay within the first-level cache until they are answered.
    const MOST_BOARDS: usize = 512;
    let (mut end, mut before_last) = (0, 0);
    boards.clear();
    boards.extend((0..MOST_BOARDS).map_while(|_| {
        let found = whole_lines(&bytes[end..], None).filter(|found| found.lines == lines)?;
        let board = B::of(found.board)?;
        (end, before_last) = (end + found.bytes, end);
        Some(board)
    }));
    if whole_lines(&bytes[end..], None).is_none() {
        boards.pop();
        end = before_last;
    }
    (end > 0).then_some((boards.len() as u64, end))
}

/// A board and nothing else.
#[inline(always)]
pub fn whole_text(bytes: &[u8], size: Option<Shape>) -> Option<Board> {
    at_front(bytes, size).filter(|found| found.bytes == bytes.len()).map(|found| found.board)
}

/// `867254301`, `867/254/301`, spaced digits, a list, or four rows of six letters.
#[inline(always)]
fn at_front(bytes: &[u8], size: Option<Shape>) -> Option<Found> {
    let on_one_line = |board, bytes| Found { board: Board::Slide(board), bytes, lines: 1 };
    match *bytes {
        [b'B' | b'G' | b'W', ..] => ring_text(bytes),
        _ if size.is_some_and(|size| size != Shape::EIGHT) => None,
        [b'[', ..] => listed_digits(bytes),
        [first, _, _, b'0'..=b'8', _, _, _, _, last, ..] if first != b' ' => {
            Some(on_one_line(nine_digits(*bytes.first_chunk()?, last)?, "867254301".len()))
        }
        [a, b, c, b'/', d, e, f, b'/', g, h, i, ..] => {
            Some(on_one_line(nine_digits([a, b, c, d, e, f, g, h], i)?, "867/254/301".len()))
        }
        _ => spaced_digits(bytes),
    }
}

/// `8 6 7 2 5 4 3 0 1` on one line or three, the same with commas, or with an `x` for the blank
/// and any spaces, as some judges write it.
#[inline(never)]
fn spaced_digits(bytes: &[u8]) -> Option<Found> {
    let found = |cells: [u8; 9], bytes, lines| {
        let [first @ .., last] = cells.map(|cell| if cell == b'x' { b'0' } else { cell });
        Some(Found { board: Board::Slide(nine_digits(first, last)?), bytes, lines })
    };
    let text: &[u8; 17] = bytes.first_chunk()?;
    let cells = std::array::from_fn(|cell| text[2 * cell]);
    match &std::array::from_fn(|gap| text[2 * gap + 1]) {
        b"        " if bytes.get(text.len()) != Some(&b' ') => return found(cells, text.len(), 1),
        b",,,,,,,," => return found(cells, text.len(), 1),
        b"  \n  \n  " => return found(cells, text.len(), 3),
        _ => {}
    }
    let spaces = |from: usize| bytes[from..].iter().take_while(|&&byte| byte == b' ').count();
    let (mut cells, mut length) = ([0; 9], spaces(0));
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = *bytes.get(length)?;
        let gap = spaces(length + 1);
        if gap == 0 && index + 1 < Shape::EIGHT.cells() {
            return None;
        }
        length += 1 + gap;
    }
    found(cells, length, 1)
}

/// A 3x3 as Python and JSON write one.
#[inline(never)]
fn listed_digits(bytes: &[u8]) -> Option<Found> {
    const FORMS: [&[u8]; 4] = [
        b"[0, 0, 0, 0, 0, 0, 0, 0, 0]",
        b"[0,0,0,0,0,0,0,0,0]",
        b"[[0, 0, 0], [0, 0, 0], [0, 0, 0]]",
        b"[[0,0,0],[0,0,0],[0,0,0]]",
    ];
    let pairs = |form: &'static [u8]| form.iter().zip(bytes);
    let fits = |form: &&'static [u8]| {
        form.len() <= bytes.len() && pairs(form).all(|(&mark, &byte)| mark == b'0' || mark == byte)
    };
    let form = FORMS.into_iter().find(fits)?;
    let mut cells = pairs(form).filter_map(|(&mark, &byte)| (mark == b'0').then_some(byte));
    let [first @ .., last]: [u8; 9] = std::array::from_fn(|_| cells.next().unwrap_or_default());
    Some(Found { board: Board::Slide(nine_digits(first, last)?), bytes: form.len(), lines: 1 })
}

#[inline(always)]
fn nine_digits(first: [u8; 8], last: u8) -> Option<slide::Board> {
    const HIGH_NIBBLES: u64 = 0xf0f0_f0f0_f0f0_f0f0;
    let text = u64::from_le_bytes(first);
    // Squeezes each byte's low nibble against its neighbour's, in pairs, fours and then all:
    // 0x3433_3231 becomes 0x0043_0021, and then 0x4321.
    let digits = text & !HIGH_NIBBLES;
    let pairs = (digits | digits >> 4) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    let cells = (fours | fours >> 16) & 0xffff_ffff | u64::from(last & 15) << 32;
    let bits = |pair: u64| TILE_BITS[usize::from(pair as u8)];
    // The last digit pairs with itself.
    let seen =
        (0..4).fold(bits(0x11 * u64::from(last & 15)), |seen, n| seen | bits(pairs >> (16 * n)));
    let are_digits =
        text & HIGH_NIBBLES == u64::from_le_bytes(*b"00000000") && last >> 4 == b'0' >> 4;
    (are_digits && seen == 0x1ff).then(|| slide::Board::from_nibbles(Shape::EIGHT, cells))
}

/// A bit for each nibble of a byte. Nine nibbles light the lowest nine only if each tile comes once.
static TILE_BITS: [u16; 256] = {
    let (mut bits, mut pair) = ([0; 256], 0);
    while pair < 256 {
        bits[pair] = 1 << (pair % 16) | 1 << (pair / 16);
        pair += 1;
    }
    bits
};

#[inline(always)]
fn ring_text(bytes: &[u8]) -> Option<Found> {
    match *bytes.get(6)? {
        b'\n' => ring_rows(bytes, b"\n", 4),
        b'/' => ring_rows(bytes, b"/", 1),
        b'\r' => ring_rows(bytes, b"\r\n", 4),
        _ => None,
    }
}

#[inline(always)]
fn ring_rows(bytes: &[u8], between: &[u8], lines: u64) -> Option<Found> {
    let stride = 6 + between.len();
    let text = bytes.get(..3 * stride + 6)?;
    let (mut white, mut black, mut are_letters) = (0, 0, true);
    for row in 0..4 {
        let (cells, rest) = text[row * stride..].split_first_chunk()?;
        if rest.iter().zip(between).any(|(byte, wanted)| byte != wanted) {
            return None;
        }
        let colors = RowColors::of(*cells);
        white |= colors.white << (6 * row);
        black |= colors.black << (6 * row);
        are_letters &= colors.are_letters;
    }
    let board = ring::Board::from_masks(white, black).filter(|_| are_letters)?;
    Some(Found { board: Board::Ring(board), bytes: text.len(), lines })
}

/// A bit for each cell of a row.
struct RowColors {
    white: u32,
    black: u32,
    /// Whether every cell is `W`, `B` or `G`.
    are_letters: bool,
}

impl RowColors {
    /// All six at once. Of `W` (0x57), `B` (0x42) and `G` (0x47), only `W` has bit 4, and only
    /// `B` lacks bit 0. The letters are then spelled again from those bits, and compared.
    #[inline(always)]
    fn of([a, b, c, d, e, f]: [u8; 6]) -> Self {
        const ONES: u64 = 0x0101_0101_0101;
        let text = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
        let white = text >> 4 & ONES;
        let black = !(text | white) & ONES;
        let spelled = ONES * u64::from(b'G') + white * u64::from(b'W' - b'G')
            - black * u64::from(b'G' - b'B');
        // The product has bit 0 of byte n at bit 56 + n: 0x01_00_01 gives 0b101.
        let gather = |bytes: u64| (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        Self { white: gather(white), black: gather(black), are_letters: text == spelled }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_the_obvious_colors() {
        let rows = (0..729).map(|n| [1, 3, 9, 27, 81, 243].map(|unit| b"WBG"[n / unit % 3]));
        for (mut row, place) in rows.flat_map(|row| (0..6).map(move |place| (row, place))) {
            for byte in 0..=u8::MAX {
                row[place] = byte;
                let cells = |letter| (0..6).map(|n| u32::from(row[n] == letter) << n).sum();
                let RowColors { white, black, are_letters } = RowColors::of(row);
                assert_eq!(
                    are_letters.then_some((white, black)),
                    b"WBG".contains(&byte).then(|| (cells(b'W'), cells(b'B')))
                );
            }
        }
    }
}
