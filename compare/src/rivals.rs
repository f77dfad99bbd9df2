//! Time per call, beside other solvers.

use puzzlebase::{Request, live, ring, slide};

use crate::peers::{self, Node};
use crate::timing::{Round, over, race};
use crate::{Result, SLIDY, faster, races};

const BOARDS: u64 = 100_000;

fn request() -> Request {
    Request::new(1).count(BOARDS)
}

fn agree(name: &str, ours: &[u32], theirs: impl Iterator<Item = Option<u32>>) -> Result {
    match theirs.eq(ours.iter().map(|&distance| Some(distance))) {
        true => Ok(()),
        false => Err(format!("{name} disagrees with the table's distances").into()),
    }
}

fn length<T>(moves: Vec<T>) -> u32 {
    moves.len() as u32
}

fn in_one_call(table: slide::Table, boards: &[slide::Board]) -> Round<'_> {
    let mut distances = Vec::new();
    let all = over(&[()], move |()| {
        table.distances(boards, std::hint::black_box(&mut distances)).is_ok()
    });
    crate::divided(all, boards.len())
}

/// Otherwise the first of those that share their boards would fetch them into the cache for the rest.
pub fn warmed(mut round: Round) -> Round {
    Box::new(move || {
        round();
        round()
    })
}

#[cfg(feature = "slidy")]
fn slidy(boards: &[slide::Board], known: &[u32]) -> Result<Round<'static>> {
    let puzzles = Vec::from_iter(boards.iter().flat_map(|&board| peers::slidy::puzzle(board)));
    let mut solver = peers::slidy::solver();
    agree("slidy", known, puzzles.iter().map(|&puzzle| solver(puzzle)))?;
    Ok(over(puzzles.leak(), solver))
}

/// Its place in the race stays empty.
#[cfg(not(feature = "slidy"))]
fn slidy(_: &[slide::Board], _: &[u32]) -> Result<Round<'static>> {
    Ok(Box::new(|| 0.0))
}

pub fn run() -> Result {
    races("Other solvers");
    let table = slide::Table::eight();
    let boards: Vec<_> = table.generate(&request())?.collect();
    let known: Vec<u32> = boards.iter().flat_map(|&board| table.distance(board)).collect();
    let solve = |board| table.solve(board).ok();
    agree("solve", &known, boards.iter().map(|&board| solve(board).map(length)))?;

    let nodes: Vec<_> = boards[..2000].iter().map(|&board| Node::of(board)).collect();
    let search = |board| live::solve_slide(board, table.goal()).ok();
    agree("A*", &known[..2000], nodes.iter().map(|&node| peers::a_star(node)))?;
    agree("live", &known[..20], boards[..20].iter().map(|&board| search(board).map(length)))?;
    let contestants = [
        in_one_call(table, &boards),
        over(&boards, |board| table.distance(board).ok()),
        over(&boards, solve),
        slidy(&boards, &known)?,
        over(&nodes, peers::a_star),
        over(&boards[..20], search),
    ];
    let [distances, distance, solve, slidy, a_star, search] = race(15, contestants.map(warmed));
    if cfg!(feature = "slidy") {
        faster("`distances`, 3x3, for each board", distances, SLIDY, slidy);
        faster("`distance`, 3x3", distance, SLIDY, slidy);
        faster("`solve`, 3x3", solve, SLIDY, slidy);
    }
    faster("`solve`, 3x3", solve, "`pathfinding` A*", a_star);
    faster("`solve`, 3x3", solve, "the live search", search);

    let table = ring::Table::new();
    let boards: Vec<_> = table.generate(&request())?.collect();
    let few = &boards[..10];
    let known: Vec<u32> = few.iter().map(|&board| table.distance(board)).collect();
    agree("live", &known, few.iter().map(|&board| Some(length(live::solve_ring(board)))))?;
    let [ours, search] = race(3, [over(&boards, |b| table.solve(b)), over(few, live::solve_ring)]);
    faster("`solve`, ring", ours, "the live search", search);
    Ok(())
}
