//! A saved table. This is stored data, so every later release must open it: see CONTRIBUTING.md.
//!
//! In order, a file has [`MAGIC`], a byte for the format version, the blocks, the index, and the
//! index's length in four little-endian bytes. A block is one zstd frame with a checksum, and holds
//! [`BLOCK_BYTES`] of entries. The index is such a frame too, and holds an [`Index`] in bincode. It
//! comes last so that a table is saved without a second copy in memory.

use std::io::{self, Write};
use std::sync::OnceLock;

use zstd::bulk::Compressor;

use super::distances::{Distances, Entries};
use super::jobs::share;
use super::puzzle::Puzzle;
use crate::error::{Error, ErrorKind};
use crate::model::shape::Shape;
use crate::model::target::Target;

const MAGIC: &[u8] = b"puzzlebase table";
const VERSION: u8 = 1;
const FIRST_BLOCK: u64 = MAGIC.len() as u64 + 1;

/// A block decodes in a tenth of a millisecond, and the largest table's index stays small.
const BLOCK_BYTES: usize = 1 << 16;

/// Caps on what a damaged file can make the reader allocate. No real table comes near them.
const MOST_INDEX_BYTES: usize = 1 << 20;
const MOST_FRAME_BYTES: u32 = 2 * BLOCK_BYTES as u32;

/// Higher levels take several times as long, and pack a table only a little smaller.
const LEVEL: i32 = 1;

/// The rows and columns, the goal and the metric as text, the states at each distance, and each
/// block's length and checksum. The last ties a block to its place in the file.
type Index = ((u8, u8), String, String, Vec<u64>, Vec<(u32, [u8; 4])>);

/// Fills a buffer with the file's bytes from an offset on.
pub type Source = Box<dyn Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync>;

struct Block {
    offset: u64,
    length: u32,
    checksum: [u8; 4],
    decoded: OnceLock<Box<[u8]>>,
}

/// A file's entries, decoded as they are first used.
pub struct Blocks {
    source: Source,
    blocks: Vec<Block>,
    bytes: usize,
}

pub fn save(
    goal: &Target,
    distances: &Distances,
    out: &mut dyn Write,
    threads: usize,
) -> io::Result<()> {
    /// The blocks of one job, and the jobs that are held in memory before they are written.
    const AT_A_TIME: usize = 16;

    out.write_all(MAGIC)?;
    out.write_all(&[VERSION])?;
    let count = Distances::bytes(distances.states, &distances.histogram).div_ceil(BLOCK_BYTES);
    let (numbers, mut frames) = (Vec::from_iter(0..count), Vec::new());
    for numbers in numbers.chunks(AT_A_TIME * AT_A_TIME) {
        let packed = share(threads, numbers.chunks(AT_A_TIME), |numbers| {
            let mut zstd = compressor()?;
            let pack = |&number: &usize| zstd.compress(block_of(distances, number)?);
            numbers.iter().map(pack).collect::<io::Result<Vec<_>>>()
        });
        for frame in packed.into_iter().collect::<io::Result<Vec<_>>>()?.iter().flatten() {
            out.write_all(frame)?;
            frames.push((frame.len() as u32, frame.last_chunk().copied().unwrap_or_default()));
        }
    }
    let Puzzle { shape, metric, .. } = distances.puzzle;
    let sides = (shape.rows() as u8, shape.columns() as u8);
    let index: Index =
        (sides, goal.to_string(), metric.to_string(), distances.histogram.clone(), frames);
    let index = bincode::serde::encode_to_vec(index, bincode::config::standard());
    let index = compressor()?.compress(&index.map_err(|e| io::Error::other(e.to_string()))?)?;
    out.write_all(&index)?;
    out.write_all(&(index.len() as u32).to_le_bytes())
}

fn compressor() -> io::Result<Compressor<'static>> {
    let mut zstd = Compressor::new(LEVEL)?;
    zstd.include_checksum(true)?;
    Ok(zstd)
}

fn block_of(distances: &Distances, number: usize) -> io::Result<&[u8]> {
    match &distances.entries {
        Entries::InMemory(bytes) => Ok(bytes.chunks(BLOCK_BYTES).nth(number).unwrap_or_default()),
        Entries::Saved(blocks) => blocks.block(number).map_err(io::Error::other),
    }
}

/// Reads the index alone.
pub fn open(length: u64, source: Source) -> Result<(Target, Distances), Error> {
    let (((rows, columns), goal, metric, histogram, frames), end) = read_index(length, &source)?;
    let described = Shape::sliding(rows.into(), columns.into()).and_then(|shape| {
        let (goal, metric) = (Target::parse(&goal, Some(shape))?, metric.parse()?);
        let puzzle = Puzzle::of(&*goal.fit(shape)?, metric);
        puzzle.check_size().map(|()| (goal, puzzle))
    });
    let (goal, puzzle) = described.map_err(damaged)?;

    let (mut blocks, mut offset) = (Vec::new(), FIRST_BLOCK);
    for (length, checksum) in frames {
        blocks.push(Block { offset, length, checksum, decoded: OnceLock::new() });
        offset += u64::from(length);
    }
    let bytes = Distances::bytes(puzzle.states() as usize, &histogram);
    let counted = histogram.iter().fold(0u64, |sum, &count| sum.saturating_add(count));
    let is_whole = offset == end && blocks.len() == bytes.div_ceil(BLOCK_BYTES);
    if !is_whole || counted != puzzle.states() || blocks.iter().any(|b| b.length > MOST_FRAME_BYTES)
    {
        return Err(damaged("its index does not fit its blocks"));
    }
    Ok((goal, Distances::new(puzzle, histogram, Entries::Saved(Blocks { source, blocks, bytes }))))
}

/// The index, and its offset.
fn read_index(length: u64, source: &Source) -> Result<(Index, u64), Error> {
    let start = read(source, 0, FIRST_BLOCK.min(length) as usize)?;
    match start.strip_prefix(MAGIC) {
        Some([VERSION]) => {}
        Some([version]) => {
            let cause = format!("the table has format {version}, and this release reads {VERSION}");
            return Err(Error::new(ErrorKind::Damaged, cause));
        }
        _ => return Err(Error::new(ErrorKind::Damaged, "this is not a saved puzzlebase table")),
    }
    let cut_short = || damaged("its index is missing, so it may be cut short");
    let end = length - 4;
    let size = u32::from_le_bytes(read(source, end, 4)?.try_into().map_err(|_| cut_short())?);
    let offset = end.checked_sub(size.into()).filter(|_| size as usize <= MOST_INDEX_BYTES);
    let offset = offset.ok_or_else(cut_short)?;
    let frame = read(source, offset, size as usize)?;
    let bytes = zstd::bulk::decompress(&frame, MOST_INDEX_BYTES).map_err(|_| cut_short())?;
    let config = bincode::config::standard().with_limit::<MOST_INDEX_BYTES>();
    let (index, _) = bincode::serde::decode_from_slice(&bytes, config).map_err(|_| cut_short())?;
    Ok((index, offset))
}

fn read(source: &Source, offset: u64, length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    source(offset, &mut bytes)
        .map_err(|error| damaged(format_args!("it cannot be read: {error}")))?;
    Ok(bytes)
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Damaged, format!("the table is damaged: {cause}"))
}

impl Blocks {
    pub fn byte(&self, index: usize) -> Result<u8, Error> {
        Ok(self.block(index / BLOCK_BYTES)?[index % BLOCK_BYTES])
    }

    /// `None` until its block has been decoded.
    #[inline]
    pub fn decoded_byte(&self, index: usize) -> Option<u8> {
        Some(self.blocks[index / BLOCK_BYTES].decoded.get()?[index % BLOCK_BYTES])
    }

    /// Threads that race for a block each decode it, so that none waits for another's work.
    fn block(&self, number: usize) -> Result<&[u8], Error> {
        let decoded = &self.blocks[number].decoded;
        if let Some(bytes) = decoded.get() {
            return Ok(bytes);
        }
        let bytes = self.decode(number)?;
        Ok(decoded.get_or_init(|| bytes.into()))
    }

    #[cfg(feature = "search")]
    pub fn decode_all(&self, meter: &mut crate::limits::Meter) -> Result<Vec<u8>, Error> {
        super::memory::check_room(self.bytes)?;
        let mut bytes = super::memory::zeros(self.bytes);
        for (number, block) in bytes.chunks_mut(BLOCK_BYTES).enumerate() {
            meter.check_making((number * BLOCK_BYTES) as u64, self.bytes as u64)?;
            block.copy_from_slice(&self.decode(number)?);
        }
        Ok(bytes)
    }

    fn decode(&self, number: usize) -> Result<Vec<u8>, Error> {
        let Block { offset, length, checksum, .. } = &self.blocks[number];
        let frame = read(&self.source, *offset, *length as usize)?;
        let due = (self.bytes - number * BLOCK_BYTES).min(BLOCK_BYTES);
        let bytes = zstd::bulk::decompress(&frame, due).ok();
        let bytes = bytes.filter(|bytes| bytes.len() == due && frame.ends_with(checksum));
        bytes.ok_or_else(|| damaged(format_args!("block {number} fails its check")))
    }
}
