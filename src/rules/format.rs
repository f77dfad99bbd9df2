//! The private layout of an embedded table, and the only use of bincode.
//!
//! A table is an array of 4-bit or 8-bit entries, low nibble first, cut into blocks. Each block is
//! one zstd frame with a checksum, so a query decodes only what it touches.

use zstd::bulk::{Compressor, Decompressor};

/// Decoded bytes in a block. Larger ones slow a short-lived process: at 16 KiB, one solution takes
/// a tenth longer. Half this size adds 19 KB of tables and gains 2% at most.
pub const BLOCK_BYTES: usize = 4096;

/// How many entries a table has, and how wide each is.
#[derive(Clone, Copy)]
pub struct Layout {
    pub entries: usize,
    pub entry_bits: usize,
}

impl Layout {
    /// The decoded size in 32-bit words.
    pub const fn words(self) -> usize {
        (self.entries * self.entry_bits).div_ceil(32)
    }
}

/// A table as it is embedded.
pub struct Packed<'a> {
    /// States at each distance, from 0.
    pub histogram: Vec<u64>,
    pub blocks: Vec<&'a [u8]>,
}

impl<'a> Packed<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let ((histogram, blocks), used) =
            bincode::serde::borrow_decode_from_slice(bytes, bincode::config::standard())
                .map_err(|_| "its index cannot be read")?;
        if used != bytes.len() {
            return Err("bytes follow its last block".into());
        }
        Ok(Self { histogram, blocks })
    }

    /// Fills `out`, which must be exactly as long as the block.
    pub fn decode(
        &self,
        block: usize,
        zstd: &mut Decompressor,
        out: &mut [u8],
    ) -> Result<(), String> {
        let frame = self.blocks.get(block).copied().unwrap_or_default();
        match zstd.decompress_to_buffer(frame, out) {
            Ok(length) if length == out.len() => Ok(()),
            // zstd decodes no input to no output without complaint.
            Ok(_) => Err(format!("block {block} is cut short")),
            Err(error) => Err(format!("block {block}: {error}")),
        }
    }
}

#[cfg_attr(not(test), allow(dead_code, reason = "the library only unpacks"))]
pub fn pack(layout: Layout, entries: &[u8], histogram: &[u64]) -> std::io::Result<Vec<u8>> {
    assert_eq!(entries.len(), layout.entries);
    let mut bytes = vec![0u8; layout.words() * 4];
    for (index, &entry) in entries.iter().enumerate() {
        assert!(u32::from(entry) >> layout.entry_bits == 0, "entry too wide");
        let bit = index * layout.entry_bits;
        bytes[bit / 8] |= entry << (bit % 8);
    }
    // The store takes a zero word to mean "not decoded yet".
    assert!(bytes.chunks(4).all(|word| word != [0; 4]), "a zero word");

    let mut zstd = Compressor::new(19)?;
    zstd.include_checksum(true)?;
    let blocks = bytes.chunks(BLOCK_BYTES).map(|block| zstd.compress(block));
    let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
    bincode::serde::encode_to_vec((histogram, blocks), bincode::config::standard())
        .map_err(|error| std::io::Error::other(error.to_string()))
}
