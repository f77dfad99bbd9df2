//! Ranking many 3x3 boards at once.
//!
//! One board's rank takes two small lookups, which vector instructions cannot share. Here it is
//! plain arithmetic on every board of a batch, which the compiler spreads over the lanes.

use super::frame::Frame;
use super::lookup::{Lookup, Stored};
use crate::model::shape::Shape;
use crate::model::slide::Board;

const BATCH: usize = 64;
const ONES: u32 = 0x1111_1111;
const ORDERS: u32 = 20_160;

/// Appends each board's distance. False, perhaps after some, if a board is not a 3x3.
pub fn distances(lookup: &Lookup, boards: &[Board], out: &mut Vec<Option<u32>>) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2. Its shifts, which differ by lane, halve the time.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(lookup, boards, out) };
    }
    portable(lookup, boards, out)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2(lookup: &Lookup, boards: &[Board], out: &mut Vec<Option<u32>>) -> bool {
    portable(lookup, boards, out)
}

// Inlined, so that it is compiled a second time with the wider instructions.
#[inline(always)]
fn portable(lookup: &Lookup, boards: &[Board], out: &mut Vec<Option<u32>>) -> bool {
    // The usual goal's copy has no branch for each board, so reading the boards is spread too.
    if lookup.frame.changes_boards() {
        in_frame(lookup.stored, &lookup.frame, boards, out)
    } else {
        in_frame(lookup.stored, &Frame::IDENTITY, boards, out)
    }
}

#[inline(always)]
fn in_frame(stored: &Stored, frame: &Frame, boards: &[Board], out: &mut Vec<Option<u32>>) -> bool {
    let (mut fronts, mut backs, mut blanks) = ([0; BATCH], [0; BATCH], [0; BATCH]);
    let (mut ranks, mut flags, mut found) = ([0; BATCH], [0; BATCH], [None; BATCH]);
    for boards in boards.chunks(BATCH) {
        let mut all_fit = true;
        for (lane, &board) in (0..BATCH).zip(boards) {
            all_fit &= board.shape() == Shape::EIGHT;
            let (cells, blank) = frame.carry(board);
            fronts[lane] = cells as u32;
            backs[lane] = (cells >> 4) as u32;
            blanks[lane] = blank;
        }
        if !all_fit {
            return false;
        }
        for lane in 0..BATCH {
            let blank = blanks[lane];
            // The cells before the blank, and then those after it, are the eight tiles.
            let before = ((1u32 << (2 * blank)) << (2 * blank)).wrapping_sub(1);
            let (order, is_odd) = half_rank(fronts[lane] & before | backs[lane] & !before);
            ranks[lane] = blank * ORDERS + order;
            flags[lane] = stored.odd_distance_at(blank) | is_odd << 1;
        }
        let halves = stored.store.nibbles(&ranks);
        for lane in 0..BATCH {
            found[lane] = (flags[lane] >> 1 == 0).then_some(2 * halves[lane] + (flags[lane] & 1));
        }
        out.extend_from_slice(&found[..boards.len()]);
    }
    true
}

/// Half the Lehmer rank of the tiles 1 to 8, a nibble each, and whether their order is odd.
#[inline(always)]
fn half_rank(tiles: u32) -> (u32, u32) {
    // Each nibble counts the later tiles that are smaller. With its top bit set, a nibble keeps
    // that bit after taking away one that is no greater: 0b1_101 - 0b011 = 0b1_010.
    let keys = tiles.wrapping_sub(ONES);
    let mut digits = 0u32;
    for apart in 1..8 {
        let is_greater = (keys | ONES << 3).wrapping_sub(keys >> (4 * apart)) >> 3;
        digits += is_greater & ONES >> (4 * apart);
    }
    let digit = |place: u32| digits >> (4 * place) & 15;
    let weighted =
        [2520, 360, 60, 12, 3, 1].into_iter().zip(0..).map(|(w, place)| w * digit(place));
    (weighted.sum(), (digits & ONES).wrapping_mul(ONES) >> 28 & 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::slide::lookup::{CENTRE_3X3, CORNER_3X3};

    #[test]
    fn every_way_agrees_with_one_lookup_at_a_time() {
        let boards: Vec<Board> = Board::all(Shape::EIGHT).collect();
        for stored in [&CORNER_3X3, &CENTRE_3X3] {
            let lookup = Lookup { stored, frame: Frame::IDENTITY };
            for way in [distances, portable] {
                let mut out = Vec::new();
                assert!(way(&lookup, &boards, &mut out));
                assert!(boards.iter().map(|&b| lookup.locate(b).map(|(_, d)| d)).eq(out));
            }
        }
    }
}
