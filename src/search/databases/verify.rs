//! Holds each pattern database against a plain search that shares no code with the one that made
//! it: this one moves the blank a cell at a time, and knows nothing of zones, orders or links.

use super::decoded::Databases;
use super::embedded::{damaged, decode};
use crate::error::Error;
use crate::rules::pattern::Pattern;
use crate::rules::pattern::partitions::{GRIDS, patterns};

/// Compares every entry of every pattern database with a plain search, lazily. Each item is a
/// database's name, with its number of entries or else [`Damaged`](crate::ErrorKind::Damaged).
/// A large database takes seconds.
pub fn verify_databases() -> impl Iterator<Item = (String, Result<u64, Error>)> {
    GRIDS.into_iter().flat_map(|grid| {
        let databases = decode(grid);
        patterns(grid).into_iter().map(move |pattern| {
            let databases = databases.as_ref().map_err(Error::clone);
            (format!("{grid} {pattern}"), databases.and_then(|all| verify(all, pattern)))
        })
    })
}

/// The pattern's cells, a nibble for each tile, and the blank's cell.
type State = (u32, u8);

fn verify(databases: &Databases, pattern: Pattern) -> Result<u64, Error> {
    let database = databases.of(pattern);
    let (rows, columns) = (pattern.grid.rows, pattern.grid.columns);
    let apart = |a: usize, b: usize| {
        (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
    };
    let all_cells = || 0..rows * columns;
    let apart: Vec<Vec<usize>> =
        all_cells().map(|a| all_cells().map(|b| apart(a, b)).collect()).collect();
    let beside: Vec<Vec<usize>> =
        apart.iter().map(|from| all_cells().filter(|&to| from[to] == 1).collect()).collect();
    let homes: Vec<usize> = all_cells().filter(|cell| pattern.homes >> cell & 1 == 1).collect();

    // By the tiles' cells: the blank's cells that have been reached.
    let mut reached = vec![0u16; 1 << (4 * homes.len())];
    let goal = homes.iter().rev().fold(0, |nibbles, &home| nibbles << 4 | home as u32);
    let mut layer: Vec<State> = vec![(goal, pattern.blank() as u8)];
    let (mut distance, mut entries) = (0, 0);
    let (mut cells, mut blanks) = (homes.clone(), Vec::new());
    while !layer.is_empty() {
        for (nibbles, blank) in std::mem::take(&mut layer) {
            let (reached, blank) = (&mut reached[nibbles as usize], usize::from(blank));
            if *reached >> blank & 1 == 1 {
                continue;
            }
            let mut tile_in = [None; 16];
            for (tile, cell) in cells.iter_mut().enumerate() {
                *cell = (nibbles >> (4 * tile) & 15) as usize;
                tile_in[*cell] = Some(tile as u8);
            }
            let manhattan: usize = cells.iter().zip(&homes).map(|(&a, &b)| apart[a][b]).sum();
            let odd = (distance - manhattan) / 2 % 2 == 1;
            if databases.is_odd(database, databases.index.locate(&cells, blank)) != odd {
                let cause = format!(
                    "it is wrong for tiles in the cells {cells:?}, {distance} moves from home"
                );
                return Err(damaged(format_args!("pattern database {pattern}"), cause));
            }
            entries += 1;

            // The blank passes other tiles for free. Moving one of the pattern's takes a move.
            *reached |= 1 << blank;
            blanks.push(blank);
            while let Some(blank) = blanks.pop() {
                for &cell in &beside[blank] {
                    if let Some(tile) = tile_in[cell] {
                        layer.push((nibbles ^ ((cell ^ blank) as u32) << (4 * tile), cell as u8));
                    } else if *reached >> cell & 1 == 0 {
                        *reached |= 1 << cell;
                        blanks.push(cell);
                    }
                }
            }
        }
        distance += 1;
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;
    use crate::rules::pattern::grid::members;
    use crate::rules::pattern::index::ORDERS;

    #[test]
    fn verify_visits_every_entry() {
        let databases = decode(GRIDS[0]).unwrap();
        for pattern in patterns(GRIDS[0]) {
            let entries = databases.index.zones_of(pattern.tiles()).len() * ORDERS[pattern.tiles()];
            assert_eq!(verify(&databases, pattern), Ok(entries as u64), "{pattern}");
        }
    }

    #[test]
    fn verify_finds_an_entry_that_is_too_high() {
        let mut databases = decode(GRIDS[0]).unwrap();
        let pattern = *patterns(GRIDS[0]).iter().max_by_key(|pattern| pattern.tiles()).unwrap();
        let database = databases.of(pattern);

        // Store what the build would, had it found two moves too many for this placement.
        let mut cells: Vec<usize> = members(pattern.homes).collect();
        cells.reverse();
        let placement = databases.index.locate(&cells, pattern.blank());
        let truth = databases.distance(database, &cells, pattern.blank());
        let manhattan = cells.iter().zip(members(pattern.homes));
        let manhattan: usize = manhattan.map(|(&cell, home)| pattern.grid.steps(cell, home)).sum();
        let too_high = truth + 2;
        let odd = ((too_high - manhattan as u32) / 2 % 2) as u8;
        let entry = database.span.entry(placement) as usize;
        databases.bits[entry / 8] &= !(1 << (entry % 8));
        databases.bits[entry / 8] |= odd << (entry % 8);

        let error = verify(&databases, pattern).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Damaged);
        assert!(
            error.to_string().ends_with(&format!("{cells:?}, {truth} moves from home")),
            "{error}"
        );
    }
}
