//! Makes one pattern database, by a breadth-first search from its goal.
//!
//! Dependents run this unoptimised, where every iterator step is a call. So the loops that run
//! once for each entry are `while` loops over slices.

use crate::rules::pattern::Pattern;
use crate::rules::pattern::grid::members;
use crate::rules::pattern::index::{Index, Link, ORDERS, reading_of};

const UNSEEN: u8 = u8::MAX;

/// One bit for each entry: whether the pattern's detours are odd in number.
pub fn database(pattern: Pattern, index: &Index) -> Vec<u8> {
    let distances = &distances(pattern, index)[..];
    let homes: Vec<usize> = members(pattern.homes).collect();
    let (zones, orders) = (index.zones_of(homes.len()), ORDERS[homes.len()]);
    let readings: Vec<_> = (0..orders).map(|order| reading_of(order, homes.len())).collect();
    let mut bytes = vec![0; (zones.len() * orders).div_ceil(8)];
    let bits = &mut bytes[..];

    // By order, for the cells that were last seen. Neighbouring zones differ in few of them.
    let mut manhattan = vec![0u8; orders];
    let manhattan = &mut manhattan[..];
    let mut cells = vec![None; homes.len()];
    let homes_at = |place: usize| readings.iter().map(|reading| homes[reading[place]]).collect();
    let homes_by_place: Vec<Vec<usize>> = (0..homes.len()).map(homes_at).collect();

    for (number, zone) in index.zones[zones].iter().enumerate() {
        for (place, cell) in members(zone.occupied).enumerate() {
            let old = cells[place].replace(cell);
            if old == Some(cell) {
                continue;
            }
            let steps = |cell, home| pattern.grid.steps(cell, home) as i8;
            let change = |home| steps(cell, home) - old.map_or(0, |old| steps(old, home));
            let changes: Vec<i8> = (0..pattern.grid.cells()).map(change).collect();
            let (changes, homes) = (&changes[..], &homes_by_place[place][..]);
            let mut order = 0;
            while order < orders {
                manhattan[order] = (manhattan[order] as i8 + changes[homes[order]]) as u8;
                order += 1;
            }
        }
        let mut order = 0;
        while order < orders {
            let entry = number * orders + order;
            assert!(distances[entry] != UNSEEN, "{pattern}: a placement was not reached");
            let detours = (distances[entry] - manhattan[order]) / 2;
            bits[entry / 8] |= (detours % 2) << (entry % 8);
            order += 1;
        }
    }
    bytes
}

/// By entry. A layer is kept as the orders in each zone, since they all have the same moves.
fn distances(pattern: Pattern, index: &Index) -> Vec<u8> {
    let homes: Vec<usize> = members(pattern.homes).collect();
    let (zones, orders) = (index.zones_of(homes.len()), ORDERS[homes.len()]);
    let goal = index.locate(&homes, pattern.blank());
    let exits = |zone| {
        let links = index.slides(zone).map(|(edge, ..)| index.links[zone][edge]);
        let exit = |link: Link| {
            (usize::from(link.zone) - zones.start, &index.reorders[link.reorder.into()..])
        };
        links.map(exit).collect()
    };
    let exits: Vec<Vec<(usize, &[u16])>> = zones.clone().map(exits).collect();

    let mut distances = vec![UNSEEN; zones.len() * orders];
    let mut layer = vec![Vec::new(); zones.len()];
    let goal_zone = usize::from(goal.zone) - zones.start;
    distances[goal_zone * orders + usize::from(goal.order)] = 0;
    layer[goal_zone].push(goal.order);
    let found = &mut vec![0; orders][..];
    for distance in 1.. {
        let mut next_layer = vec![Vec::new(); zones.len()];
        for (members, exits) in layer.iter().zip(&exits).filter(|(zone, _)| !zone.is_empty()) {
            let (members, count) = (&members[..], members.len());
            for &(zone, reorders) in exits {
                let distances = &mut distances[zone * orders..];
                let (mut done, mut new) = (0, 0);
                while done < count {
                    let order = reorders[members[done] as usize];
                    if distances[order as usize] == UNSEEN {
                        distances[order as usize] = distance;
                        found[new] = order;
                        new += 1;
                    }
                    done += 1;
                }
                if new > 0 {
                    next_layer[zone].extend_from_slice(&found[..new]);
                }
            }
        }
        if next_layer.iter().all(Vec::is_empty) {
            break;
        }
        layer = next_layer;
    }
    distances
}
