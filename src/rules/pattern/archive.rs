//! The private layout of what the search embeds: zstd frames with checksums, in a bincode list.

use super::grid::DIRECTIONS;

/// The next state of the automaton that refuses repeats, by direction. It starts in state 0.
pub type Transitions = [u16; DIRECTIONS];

/// No move leads back to the start, so its number is free to mean that a move is refused.
pub const REFUSED: u16 = 0;

pub struct Archive<'a> {
    /// Little-endian [`Transitions`].
    pub repeats: &'a [u8],
    /// In the order of [`super::partitions::GRIDS`]: the bits of each size's patterns, end to end.
    pub databases: Vec<&'a [u8]>,
}

impl<'a> Archive<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let ((repeats, databases), _) =
            bincode::serde::borrow_decode_from_slice(bytes, bincode::config::standard())
                .map_err(|_| "its index cannot be read")?;
        Ok(Self { repeats, databases })
    }

    pub fn repeats(&self) -> Result<Vec<Transitions>, String> {
        let bytes = decompress(self.repeats, size_of::<Transitions>() << u16::BITS)?;
        let states: Vec<u16> = bytes.as_chunks().0.iter().map(|&b| u16::from_le_bytes(b)).collect();
        Ok(states.as_chunks().0.to_vec())
    }

    #[allow(dead_code, reason = "the library only unpacks")]
    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        let fields = (self.repeats, &self.databases);
        bincode::serde::encode_to_vec(fields, bincode::config::standard())
            .map_err(|error| std::io::Error::other(error.to_string()))
    }
}

#[allow(dead_code, reason = "the library only unpacks")]
pub fn compress(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    // This takes half of the build, but level 12 would pack a tenth larger.
    let mut zstd = zstd::bulk::Compressor::new(19)?;
    zstd.include_checksum(true)?;
    zstd.compress(bytes)
}

#[allow(dead_code, reason = "the library only unpacks")]
pub fn compress_repeats(automaton: &[Transitions]) -> std::io::Result<Vec<u8>> {
    compress(&automaton.iter().flatten().flat_map(|state| state.to_le_bytes()).collect::<Vec<_>>())
}

pub fn decompress(frame: &[u8], most_bytes: usize) -> Result<Vec<u8>, String> {
    zstd::bulk::decompress(frame, most_bytes).map_err(|error| error.to_string())
}
