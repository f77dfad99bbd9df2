//! Time per distance and per solution, beside the live search. `compare/run` adds the peers.

mod timing;

use puzzlebase::{Error, Request, live, ring, slide};
use timing::{duration, over, race};

fn main() -> Result<(), Error> {
    let request = Request::new(1).count(100_000);
    println!("{:<10}{:>12}{:>12}{:>14}", "puzzle", "distance", "solve", "live search");

    let table = slide::Table::eight();
    let boards: Vec<_> = table.generate(&request)?.collect();
    let times = [
        over(&boards, |board| table.distance(board).ok()),
        over(&boards, |board| table.solve(board).ok()),
        over(&boards[..10], |board| live::solve_slide(board, table.goal())),
    ];
    report("8-puzzle", race(5, times));

    let table = ring::Table::new();
    let boards: Vec<_> = table.generate(&request)?.collect();
    let times = [
        over(&boards, |board| table.distance(board)),
        over(&boards, |board| table.solve(board)),
        over(&boards[..10], live::solve_ring),
    ];
    report("ring", race(5, times));
    Ok(())
}

fn report(puzzle: &str, times @ [_, solve, live]: [f64; 3]) {
    let ratio = live / solve;
    let [distance, solve, live] = times.map(duration);
    println!("{puzzle:<10}{distance:>12}{solve:>12}{live:>14}  ({ratio:.0} times solve)");
}
