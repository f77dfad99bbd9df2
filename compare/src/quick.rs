//! The quick solver's length against its time, for each size and effort, on one thread.

use std::time::Instant;

use puzzlebase::slide::Limits;
use puzzlebase::{Answers, Metric, Position, Quick, Request, Setup, Shape};

use crate::timing::duration;
use crate::{Result, beam, row, shuffles};

/// Each side, and its number of boards. Past the default effort, each step takes a third as many.
const SIZES: [(usize, usize); 7] = [(4, 50), (5, 50), (6, 30), (7, 20), (10, 8), (20, 3), (50, 1)];
const DEFAULT_EFFORT: u32 = 5;

/// An effort is left out if the one before took longer than this for a board.
const MOST_SECONDS: f64 = 4.0;

/// The baseline's, which then takes somewhat longer than the default effort.
const WIDTH: usize = 1000;
/// From here on, it solves no board.
const HOPELESS_SIDE: usize = 20;

/// Six colours of four tiles, and a centre to match.
const COLOUR_RACE: &str = "?????/?123?/?415?/?663?/?????";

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

/// The default effort for other goals and the other metric, and the guide.
pub fn other_goals() -> Result {
    println!(
        "\n## Other goals and the guide\n\n| shuffles | moves | beside | its moves |\n|---|---|---|---|"
    );
    let report = |name: &str, ours: (f64, f64), yardstick: &str, theirs: (f64, f64)| {
        let cell = |(moves, seconds)| format!("{} in {}", length(moves), duration(seconds));
        row(&[name, &cell(ours), yardstick, &cell(theirs)]);
    };
    let quick = |setup: Setup, boards: &[Position]| -> Result<(f64, f64)> {
        let answers = setup.with_quick(Quick::new()).answers(boards[0].shape())?;
        means(&answers, boards).map(|[_, moves, seconds]| (moves, seconds))
    };
    let five = Shape::sliding(5, 5)?;
    let boards = shuffles(five, "blank-last", 100)?;
    let (usual, mut runs) = (quick(Setup::default(), &boards)?, 0.0);
    let single = solver(five, DEFAULT_EFFORT)?;
    for board in &boards {
        let solution = single.solve(board)?.ok_or("a shuffle is unsolvable")?;
        runs += Metric::Multi.length(solution.moves()) as f64 / boards.len() as f64;
    }
    let multi = quick(Setup::default().with_metric(Metric::Multi), &boards)?;
    report("5x5, multi-tile", multi, "runs of the single-tile solution", (runs, usual.1));

    let race = Setup::new(None, Some(COLOUR_RACE))?;
    let colours = |board: &Position| {
        race.position(five, &Vec::from_iter(board.tiles().iter().map(|tile| tile.div_ceil(4))))
    };
    let coloured = boards.iter().map(colours).collect::<std::result::Result<Vec<_>, _>>()?;
    report("5x5 colour race", quick(race.clone(), &coloured)?, "an ordinary 5x5", usual);

    let fringe = Setup::new(None, Some("fringe"))?;
    let boards = shuffles(Shape::FIFTEEN, "blank-last", 100)?;
    let [_, moves, seconds] =
        means(&fringe.clone().with_search(Limits::new()).answers(Shape::FIFTEEN)?, &boards)?;
    report("4x4 `fringe`", quick(fringe, &boards)?, "`--search`", (moves, seconds));

    for (side, count) in [(5, 300), (10, 100)] {
        let boards = shuffles(Shape::sliding(side, side)?, "blank-last", count)?;
        let name = format!("{side}x{side}, the guide");
        report(&name, guided(&boards)?, "`--quick`", quick(Setup::default(), &boards[..10])?);
    }
    Ok(())
}

/// The mean moves and seconds.
fn guided(boards: &[Position]) -> Result<(f64, f64)> {
    let (answers, start, mut moves) =
        (Setup::default().answers(boards[0].shape())?, Instant::now(), 0);
    for board in boards {
        let stages = answers.guide(board)?.ok_or("a shuffle is unsolvable")?;
        moves += stages.iter().map(|stage| stage.moves.len()).sum::<usize>();
    }
    let count = boards.len() as f64;
    Ok((moves as f64 / count, start.elapsed().as_secs_f64() / count))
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
        if end.advance(solution.moves()) < solution.moves().len() || !answers.is_solved(&end) {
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
