//! The spellings that programs write, read straight from bytes.
//!
//! These functions only ever accept. Anything else, and every error, goes to the general reader.

use crate::slide::Size;
use crate::{ring, slide};

/// A board at the front of some bytes.
pub struct Found<B> {
    pub board: B,
    /// Through the last line's end.
    pub bytes: usize,
    pub lines: u64,
}

/// `867254301`, `867/254/301`, or `8 6 7 2 5 4 3 0 1` on one line or three, and a line end.
#[inline(always)]
pub fn slide_lines(bytes: &[u8]) -> Option<Found<slide::Board>> {
    match slide_text(bytes) {
        Some((board, length)) => whole_lines(board, bytes, length, 1),
        None => spaced_digits(bytes),
    }
}

#[inline(never)]
fn spaced_digits(bytes: &[u8]) -> Option<Found<slide::Board>> {
    let text: &[u8; 17] = bytes.first_chunk()?;
    let lines = match &std::array::from_fn(|gap| text[2 * gap + 1]) {
        b"        " | b",,,,,,,," => 1,
        b"  \n  \n  " => 3,
        _ => return None,
    };
    let board = nine_digits(std::array::from_fn(|cell| text[2 * cell]), text[16])?;
    whole_lines(board, bytes, text.len(), lines)
}

/// Four rows of six letters, parted by line ends or slashes, and a line end.
#[inline(always)]
pub fn ring_lines(bytes: &[u8]) -> Option<Found<ring::Board>> {
    let (board, length, lines) = ring_text(bytes)?;
    whole_lines(board, bytes, length, lines)
}

#[inline(always)]
fn whole_lines<B>(board: B, bytes: &[u8], length: usize, lines: u64) -> Option<Found<B>> {
    let bytes = match bytes[length..] {
        [b'\n', ..] => length + 1,
        [b'\r', b'\n', ..] => length + 2,
        _ => return None,
    };
    Some(Found { board, bytes, lines })
}

/// The board and the length of its text.
#[inline(always)]
pub fn slide_text(bytes: &[u8]) -> Option<(slide::Board, usize)> {
    match *bytes {
        [a, b, c, b'/', d, e, f, b'/', g, h, i, ..] => {
            Some((nine_digits([a, b, c, d, e, f, g, h], i)?, 11))
        }
        [a, b, c, d, e, f, g, h, i, ..] => Some((nine_digits([a, b, c, d, e, f, g, h], i)?, 9)),
        _ => None,
    }
}

#[inline(always)]
fn nine_digits(first: [u8; 8], last: u8) -> Option<slide::Board> {
    let bit = |byte: u8| TILE_BITS[usize::from(byte)];
    if first.iter().fold(bit(last), |seen, &byte| seen | bit(byte)) != 0x1ff {
        return None;
    }
    // Squeezes each byte's low nibble against its neighbour's, in pairs, fours and then all:
    // 0x3433_3231 becomes 0x0043_0021, and then 0x4321.
    let digits = u64::from_le_bytes(first) & 0x0f0f_0f0f_0f0f_0f0f;
    let pairs = (digits | digits >> 4) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    let cells = (fours | fours >> 16) & 0xffff_ffff | u64::from(last & 15) << 32;
    Some(slide::Board::from_nibbles(Size::EIGHT, cells))
}

/// A bit for each of `0` to `8`. Nine bytes light all nine only if each digit comes once.
static TILE_BITS: [u16; 256] = {
    let (mut bits, mut tile) = ([0; 256], 0);
    while tile < 9 {
        bits[b'0' as usize + tile] = 1 << tile;
        tile += 1;
    }
    bits
};

/// The board, the length of its text, and its lines.
#[inline(always)]
pub fn ring_text(bytes: &[u8]) -> Option<(ring::Board, usize, u64)> {
    match *bytes.get(6)? {
        b'\n' => ring_rows(bytes, b"\n", 4),
        b'/' => ring_rows(bytes, b"/", 1),
        b'\r' => ring_rows(bytes, b"\r\n", 4),
        _ => None,
    }
}

#[inline(always)]
fn ring_rows(bytes: &[u8], between: &[u8], lines: u64) -> Option<(ring::Board, usize, u64)> {
    let stride = 6 + between.len();
    let text = bytes.get(..3 * stride + 6)?;
    if !(1..4).all(|row| text[..row * stride].ends_with(between)) {
        return None;
    }
    let both = (0..24).fold(0, |both, cell| {
        both | COLOR_BITS[usize::from(text[cell / 6 * stride + cell % 6])] << cell
    });
    let (white, black) = (both as u32, (both >> 32) as u32);
    let board = ring::Board::from_masks(white, black).filter(|_| white & black == 0)?;
    Some((board, text.len(), lines))
}

/// White in the low half, black in the high, grey in neither, and anything else in both.
static COLOR_BITS: [u64; 256] = {
    let mut bits = [1 << 32 | 1; 256];
    bits[b'W' as usize] = 1;
    bits[b'B' as usize] = 1 << 32;
    bits[b'G' as usize] = 0;
    bits
};
