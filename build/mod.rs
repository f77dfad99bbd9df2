//! Makes and packs all that the search embeds.

mod distances;
mod repeats;

use std::io;

use crate::jobs;
use crate::rules::pattern::archive::{self, Archive};
use crate::rules::pattern::grid::Grid;
use crate::rules::pattern::index::Index;
use crate::rules::pattern::partitions::{self, GRIDS};

pub fn archive() -> io::Result<Vec<u8>> {
    let repeats = archive::compress_repeats(&repeats::automaton())?;
    let frames = jobs::map(&GRIDS, |&grid| frame(grid));
    let frames = frames.into_iter().collect::<io::Result<Vec<_>>>()?;
    let databases = frames.iter().map(Vec::as_slice).collect();
    Archive { repeats: &repeats, databases }.to_bytes()
}

fn frame(grid: Grid) -> io::Result<Vec<u8>> {
    let patterns = partitions::patterns(grid);
    let index = Index::new(&patterns);
    let databases = patterns.iter().map(|&pattern| distances::database(pattern, &index));
    archive::compress(&databases.collect::<Vec<_>>().concat())
}
