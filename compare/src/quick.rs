//! The quick solver's length against its time, for each size and effort, on one thread.

use std::time::Instant;

use puzzlebase::{Answers, Position, Quick, Request, Setup, Shape};

use crate::timing::duration;
use crate::{Result, beam, row};

/// Each side, and its number of boards. Past the default effort, each step takes a third as many.
const SIZES: [(usize, usize); 7] = [(4, 50), (5, 50), (6, 30), (7, 20), (10, 8), (20, 3), (50, 1)];
const DEFAULT_EFFORT: u32 = 5;

/// An effort is left out if the one before took longer than this for a board.
const MOST_SECONDS: f64 = 4.0;

/// The baseline's, which then takes somewhat longer than the default effort.
const WIDTH: usize = 1000;
/// From here on, it solves no board.
const HOPELESS_SIDE: usize = 20;

/// Without `every_effort`, only the least and the default.
pub fn run(every_effort: bool) -> Result {
    let efforts = if every_effort { Vec::from_iter(1..=9) } else { vec![1, DEFAULT_EFFORT] };
    let headings = efforts.iter().map(|effort| format!(" effort {effort} |"));
    println!("\n## Quick solutions\n");
    println!("| shuffle | at least |{} a plain beam |", String::from_iter(headings));
    println!("{}|", "|---".repeat(efforts.len() + 3));
    for (side, count) in SIZES {
        let shape = Shape::sliding(side, side)?;
        let request = Request::new(1).count(count as u64);
        let boards = Vec::from_iter(solver(shape, 1)?.generate(&request)?.flatten());
        let (mut cells, mut seconds) = (vec![shape.to_string(), String::new()], 0.0);
        for &effort in &efforts {
            if effort > DEFAULT_EFFORT && seconds > MOST_SECONDS {
                cells.push(String::new());
                continue;
            }
            let boards =
                &boards[..count.div_ceil(3usize.pow(effort.saturating_sub(DEFAULT_EFFORT)))];
            let [at_least, moves, time] = means(&solver(shape, effort)?, boards)?;
            if effort == DEFAULT_EFFORT {
                cells[1] = format!("{at_least:.0}");
            }
            cells.push(format!("{} in {}", length(moves), duration(time)));
            seconds = time;
        }
        cells.push(if side < HOPELESS_SIDE { baseline(&boards) } else { String::new() });
        row(&Vec::from_iter(cells.iter().map(String::as_str)));
    }
    Ok(())
}

fn solver(shape: Shape, effort: u32) -> Result<Answers> {
    Ok(Setup::default().with_quick(Quick::new().effort(effort)?).answers(shape)?)
}

/// The lower bound, the moves and the seconds. Every solution is replayed.
fn means(answers: &Answers, boards: &[Position]) -> Result<[f64; 3]> {
    let mut sums = [0.0; 3];
    for board in boards {
        let start = Instant::now();
        let solution = answers.solve(board)?.ok_or("a shuffle is unsolvable")?;
        sums[2] += start.elapsed().as_secs_f64();
        sums[0] += f64::from(solution.bounds().at_least());
        sums[1] += f64::from(solution.bounds().at_most());
        let mut end = board.clone();
        if end.advance(solution.moves()) < solution.moves().len()
            || Some(&end) != answers.goal_board()
        {
            return Err(format!("the quick moves do not solve {board}").into());
        }
    }
    Ok(sums.map(|sum| sum / boards.len() as f64))
}

/// Its mean covers only the boards that it solves.
fn baseline(boards: &[Position]) -> String {
    let start = Instant::now();
    let lengths = Vec::from_iter(boards.iter().flat_map(|b| beam::solve(&b.tiles(), WIDTH)));
    let time = duration(start.elapsed().as_secs_f64() / boards.len() as f64);
    let mean = length(lengths.iter().sum::<usize>() as f64 / lengths.len() as f64);
    match boards.len() - lengths.len() {
        0 => format!("{mean} in {time}"),
        _ if lengths.is_empty() => "fails".into(),
        failed => format!("{mean} in {time}; fails {failed} of {}", boards.len()),
    }
}

fn length(moves: f64) -> String {
    format!("{moves:.*}", usize::from(moves < 1000.0))
}
