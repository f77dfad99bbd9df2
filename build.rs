//! Searches every state of every puzzle once, and packs the tables into `OUT_DIR`.

use std::{env, fs, io, path::Path};

#[path = "src/rules/mod.rs"]
#[allow(dead_code, reason = "the build only packs")]
mod rules;

#[path = "build/jobs.rs"]
mod jobs;

#[cfg(feature = "search")]
#[path = "build/mod.rs"]
mod search;

use rules::format::{self, Layout};
use rules::slide::{self, Spec, State};
use rules::{ring, routes};

const UNSEEN: u8 = u8::MAX;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src/rules");

    #[cfg(feature = "search")]
    save("search.archive", &search::archive()?)?;
    let puzzles = [ring_tables, sliding_tables];
    jobs::map(&puzzles, |tables| tables()).into_iter().collect()
}

fn sliding_tables() -> io::Result<()> {
    // Each with its known number of states and greatest distance.
    for (spec, states, hardest) in [
        (&slide::CORNER_3X3, 181_440, 31),
        (&slide::SIDE_3X3, 181_440, 31),
        (&slide::CENTRE_3X3, 181_440, 30),
        (&slide::CORNER_2X4, 20_160, 36),
        (&slide::SIDE_2X4, 20_160, 35),
        (&slide::CORNER_2X3, 360, 21),
        (&slide::SIDE_2X3, 360, 21),
        (&slide::CORNER_2X2, 12, 6),
    ] {
        let name = format!("{}x{}-{}", spec.rows, spec.columns, spec.home);
        let goal = State { order: slide::SOLVED_ORDER, blank: spec.home };
        let step = |state, direction| spec.step(state, direction);
        let found = search(spec.layout, goal, 4, step, |state| spec.rank(state).0);
        found.expect(&name, states, hardest);
        let halves: Vec<u8> = found.distances.iter().map(|d| d / 2).collect();
        write(&name, spec.layout, &halves, &found.histogram)?;
        if name == "3x3-8" {
            write("routes", routes::LAYOUT, &openings(spec, &found), &[])?;
        }
    }
    Ok(())
}

fn ring_tables() -> io::Result<()> {
    let turn = |mask, index: usize| Some(ring::TURNS[index].apply(mask));
    let inner_cells = 0b011110 << 6 | 0b011110 << 12;
    let found = search(ring::LAYOUT, inner_cells, 20, turn, ring::rank);
    found.expect("ring", 735_471, 12);
    write("ring", ring::LAYOUT, &found.distances, &found.histogram)?;
    write("ring-moves", ring::MOVES_LAYOUT, &first_turns(&found), &[])
}

/// For each mask, the number of its first move that leads closer. For the goal, any will do.
fn first_turns(found: &Found<u32>) -> Vec<u8> {
    let (distances, mut entries) = (&found.distances[..], vec![1; ring::MASKS]);
    let turns = &ring::TURNS[..];
    for &mask in &found.states[1..] {
        let (here, mut index) = (ring::rank(mask), 0);
        while distances[ring::rank(turns[index].apply(mask))] >= distances[here] {
            index += 1;
        }
        entries[here] = index as u8 + 1;
    }
    entries
}

struct Found<S> {
    /// Nearest first.
    states: Vec<S>,
    /// By rank.
    distances: Vec<u8>,
    histogram: Vec<u64>,
}

impl<S> Found<S> {
    fn expect(&self, name: &str, states: usize, hardest: usize) {
        assert_eq!(self.states.len(), states, "{name}: states reached");
        assert_eq!(self.distances.len(), states, "{name}: entries");
        assert_eq!(self.histogram.len() - 1, hardest, "{name}: hardest state");
    }
}

/// Breadth first, over a flat array: dependents run this unoptimised, where hashing is too slow.
fn search<S: Copy>(
    layout: Layout,
    goal: S,
    moves: usize,
    step: impl Fn(S, usize) -> Option<S>,
    rank: impl Fn(S) -> usize,
) -> Found<S> {
    let mut distances = vec![UNSEEN; layout.entries];
    let by_rank = distances.as_mut_slice();
    by_rank[rank(goal)] = 0;
    let (mut states, mut histogram, mut done) = (vec![goal], Vec::new(), 0);
    while done < states.len() {
        let layer = done..states.len();
        done = layer.end;
        histogram.push(layer.len() as u64);
        for index in layer {
            let state = states[index];
            for choice in 0..moves {
                let Some(next) = step(state, choice) else {
                    continue;
                };
                let distance = &mut by_rank[rank(next)];
                if *distance == UNSEEN {
                    *distance = histogram.len() as u8;
                    states.push(next);
                }
            }
        }
    }
    Found { states, distances, histogram }
}

/// For each state, the walk that opens its first shortest solution.
fn openings(spec: &Spec, found: &Found<State>) -> Vec<u8> {
    let (mut moves, mut entries) =
        (vec![Vec::new(); found.states.len()], vec![0; found.states.len()]);
    for &state in &found.states {
        let here = spec.rank(state).0;
        let closer = (0..4).find_map(|direction| {
            let next = spec.rank(spec.step(state, direction)?).0;
            (found.distances[next] < found.distances[here]).then_some((direction as u8, next))
        });
        if let Some((direction, next)) = closer {
            moves[here] = [&[direction], &moves[next][..]].concat();
            moves[here].truncate(routes::WALK_MOVES);
        }
        entries[here] = routes::walk_number(state.blank, &moves[here]);
    }
    entries
}

fn write(name: &str, layout: Layout, entries: &[u8], histogram: &[u64]) -> io::Result<()> {
    save(&format!("{name}.table"), &format::pack(layout, entries, histogram)?)
}

fn save(file: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&folder).join(file), bytes)
}
