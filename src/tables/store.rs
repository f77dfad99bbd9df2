//! The embedded tables, and their decoding, one block at a time, on first use.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use zstd::bulk::Decompressor;

use crate::error::{Error, ErrorKind};
use crate::rules::format::{BLOCK_BYTES, Layout, Packed};
use crate::rules::{ring, routes, slide};

const BLOCK_WORDS: usize = BLOCK_BYTES / 4;

/// One table: its packed bytes, and zeroed memory to decode them into.
///
/// No table has a zero word, so zero means "not decoded yet". A word only ever goes from zero to
/// its final value, so a relaxed load is all that a reader needs: no lock, flag or pointer.
pub struct Store {
    name: &'static str,
    packed: &'static [u8],
    entry_bits: usize,
    words: &'static [AtomicU32],
}

/// Aligned, so that decoding a block touches one page and not two.
#[repr(align(4096))]
struct OnPages<const N: usize>([AtomicU32; N]);

// A static for each table, so that the linker drops those that a program never names.
macro_rules! embed {
    ($($store:ident: $file:literal, $layout:expr;)*) => {$(
        pub static $store: Store = {
            const LAYOUT: Layout = $layout;
            const COUNT: usize = LAYOUT.words();
            static WORDS: OnPages<COUNT> = OnPages([const { AtomicU32::new(0) }; COUNT]);
            Store {
                name: $file,
                packed: include_bytes!(concat!(env!("OUT_DIR"), "/", $file, ".table")),
                entry_bits: LAYOUT.entry_bits,
                words: &WORDS.0,
            }
        };
    )*};
}

embed! {
    RING: "ring", ring::LAYOUT;
    RING_MOVES: "ring-moves", ring::MOVES_LAYOUT;
    ROUTES: "routes", routes::LAYOUT;
    CORNER_3X3: "3x3-8", slide::CORNER_3X3.layout;
    SIDE_3X3: "3x3-7", slide::SIDE_3X3.layout;
    CENTRE_3X3: "3x3-4", slide::CENTRE_3X3.layout;
    CORNER_2X4: "2x4-7", slide::CORNER_2X4.layout;
    SIDE_2X4: "2x4-6", slide::SIDE_2X4.layout;
    CORNER_2X3: "2x3-5", slide::CORNER_2X3.layout;
    SIDE_2X3: "2x3-4", slide::SIDE_2X3.layout;
    CORNER_2X2: "2x2-3", slide::CORNER_2X2.layout;
}

/// Shared, because making a decoder costs more than decoding a block. Nobody waits for it: a child
/// that was forked while another thread held it would wait for ever.
static DECODER: Mutex<Option<Decompressor<'static>>> = Mutex::new(None);

impl Store {
    #[inline(always)]
    pub fn entry(&self, rank: usize) -> u32 {
        let bit = rank * self.entry_bits;
        self.word(bit / 32) >> (bit % 32) & ((1 << self.entry_bits) - 1)
    }

    /// Many entries of four bits. The loads stand alone, so that vector instructions can do the rest.
    #[inline(always)]
    pub fn nibbles<const N: usize>(&self, ranks: &[u32; N]) -> [u32; N] {
        let (stored, mut words) = (self.words, [0; N]);
        for (word, rank) in words.iter_mut().zip(ranks) {
            *word = stored[*rank as usize / 8].load(Relaxed);
        }
        if words.contains(&0) {
            words = ranks.map(|rank| self.word(rank as usize / 8));
        }
        for (word, rank) in words.iter_mut().zip(ranks) {
            *word = *word >> (4 * (rank % 8)) & 15;
        }
        words
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        match self.words[index].load(Relaxed) {
            0 => self.first_use(index),
            word => word,
        }
    }

    /// States at each distance, as the build counted them.
    pub fn histogram(&self) -> Vec<u64> {
        Packed::parse(self.packed).map_or_else(|cause| fail(self.damaged(cause)), |p| p.histogram)
    }

    /// Decodes every block afresh, which checks its length and its checksum.
    pub fn decode_all(&self) -> Result<(), Error> {
        (0..self.words.len().div_ceil(BLOCK_WORDS)).try_for_each(|block| self.decode(block))
    }

    #[cold]
    #[inline(never)]
    fn first_use(&self, word: usize) -> u32 {
        self.decode(word / BLOCK_WORDS).unwrap_or_else(|e| fail(e));
        self.words[word].load(Relaxed)
    }

    /// Threads that race for a block each decode it, and store the same words.
    fn decode(&self, block: usize) -> Result<(), Error> {
        let words = &self.words[block * BLOCK_WORDS..];
        let mut bytes = [0; BLOCK_BYTES];
        let bytes = &mut bytes[..words.len().min(BLOCK_WORDS) * 4];
        let (mut shared, mut own) = (DECODER.try_lock(), None);
        let decoder = shared.as_deref_mut().unwrap_or(&mut own).get_or_insert_default();
        Packed::parse(self.packed)
            .and_then(|packed| packed.decode(block, decoder, bytes))
            .map_err(|cause| self.damaged(cause))?;
        for (word, bytes) in words.iter().zip(bytes.as_chunks().0) {
            word.store(u32::from_le_bytes(*bytes), Relaxed);
        }
        Ok(())
    }

    pub fn damaged(&self, cause: String) -> Error {
        let message = format!("the embedded table {} is damaged: {cause}", self.name);
        Error::new(ErrorKind::Damaged, message)
    }
}

/// The program's own file is corrupt. No input can cause this, and no answer would be right.
fn fail(damage: Error) -> ! {
    panic!("{damage}")
}

#[cfg(test)]
impl Store {
    /// An undecoded copy with other bytes.
    pub fn with_bytes(&self, edit: impl FnOnce(&mut Vec<u8>)) -> &'static Self {
        let mut packed = self.packed.to_vec();
        edit(&mut packed);
        let words = self.words.iter().map(|_| AtomicU32::new(0));
        Box::leak(Box::new(Self {
            packed: packed.leak(),
            words: words.collect::<Vec<_>>().leak(),
            ..*self
        }))
    }

    /// A copy with one wrong entry under valid checksums.
    pub fn with_wrong_entry(&self, layout: Layout, rank: usize) -> &'static Self {
        let mut entries: Vec<u8> = (0..layout.entries).map(|r| self.entry(r) as u8).collect();
        entries[rank] ^= 1;
        let packed = crate::rules::format::pack(layout, &entries, &self.histogram()).unwrap();
        self.with_bytes(|bytes| *bytes = packed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flipped_bit_in_a_block_never_gives_a_wrong_entry() {
        let mut detected = 0;
        for byte in (100..CORNER_2X4.packed.len()).step_by(37) {
            let copy = CORNER_2X4.with_bytes(|bytes| bytes[byte] ^= 1 << (byte % 8));
            match copy.decode_all() {
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::Damaged);
                    detected += 1;
                }
                // zstd ignores a few bits of its headers.
                Ok(()) => assert!((0..20_160).all(|r| copy.entry(r) == CORNER_2X4.entry(r))),
            }
        }
        assert!(detected > 100);
    }

    #[test]
    fn a_table_of_the_wrong_length_is_damaged() {
        assert!(RING.with_bytes(|b| b.truncate(9000)).decode_all().is_err());
        assert!(RING.with_bytes(|b| b.push(0)).decode_all().is_err());
        assert!(RING.with_bytes(Vec::clear).decode_all().is_err());
        let too_few_blocks = RING.with_bytes(|b| *b = CORNER_3X3.packed.to_vec());
        assert!(too_few_blocks.decode_all().is_err());
    }

    #[test]
    #[should_panic(expected = "the embedded table 2x3-5 is damaged: block 0")]
    fn a_lookup_in_a_damaged_block_gives_no_answer() {
        CORNER_2X3.with_bytes(|bytes| bytes[100] ^= 4).entry(0);
    }

    #[test]
    fn a_lookup_does_not_wait_for_the_shared_decoder() {
        let _held = DECODER.lock().unwrap();
        assert_eq!(RING.with_bytes(|_| ()).entry(0), RING.entry(0));
    }

    #[test]
    fn many_threads_may_share_the_first_use() {
        let ranks = || (0..ring::MASKS).step_by(7);
        let expected: Vec<u32> = ranks().map(|rank| RING.entry(rank)).collect();
        for _ in 0..5 {
            let (fresh, start) = (RING.with_bytes(|_| ()), std::sync::Barrier::new(16));
            std::thread::scope(|scope| {
                for _ in 0..16 {
                    scope.spawn(|| {
                        start.wait();
                        assert!(ranks().map(|r| fresh.entry(r)).eq(expected.iter().copied()));
                    });
                }
            });
        }
    }

    #[test]
    fn all_tables_together_fit_in_800_kb() {
        let tables = std::fs::read_dir(env!("OUT_DIR")).unwrap().map(|file| file.unwrap().path());
        let bytes: u64 = tables
            .filter(|path| path.extension().unwrap() == "table")
            .map(|path| path.metadata().unwrap().len())
            .sum();
        assert!((300_000..=800_000).contains(&bytes), "{bytes}");
    }
}
