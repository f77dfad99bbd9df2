//! Comparing a table with the live search, for both puzzles.

use std::fmt::Display;

use crate::error::Error;
use crate::tables::store::Store;

/// Checks every block's checksum, every entry and the histogram. Returns the number of entries.
pub fn compare<S: Copy + Display>(
    store: &Store,
    live: impl Iterator<Item = (S, u32)>,
    lookup: impl Fn(S) -> Option<u32>,
) -> Result<u64, Error> {
    store.decode_all()?;
    let mut histogram = Vec::new();
    for (state, distance) in live {
        let stored = lookup(state);
        if stored != Some(distance) {
            let stored = stored.map_or("unsolvable".into(), |d| d.to_string());
            let cause = format!("it gives {stored} for {state}, and the search gives {distance}");
            return Err(store.damaged(cause));
        }
        histogram.resize(distance as usize + 1, 0);
        histogram[distance as usize] += 1;
    }
    if histogram != store.histogram() {
        return Err(store.damaged("its counts per distance differ from the search's".into()));
    }
    Ok(histogram.iter().sum())
}
