//! Makes and packs all that the search embeds.

mod distances;
mod repeats;

use std::io;

use crate::rules::pattern::archive::{self, Archive};
use crate::rules::pattern::index::Index;
use crate::rules::pattern::partitions::{self, GRIDS};

pub fn archive() -> io::Result<Vec<u8>> {
    let repeats = archive::compress_repeats(&repeats::automaton())?;
    let mut frames = Vec::new();
    for grid in GRIDS {
        let patterns = partitions::patterns(grid);
        let index = Index::new(&patterns);
        let databases = patterns.iter().map(|&pattern| distances::database(pattern, &index));
        frames.push(archive::compress(&databases.collect::<Vec<_>>().concat())?);
    }
    Archive { repeats: &repeats, databases: frames.iter().map(Vec::as_slice).collect() }.to_bytes()
}
