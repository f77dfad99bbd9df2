//! Time per call, within one process.

use puzzlebase::{Request, live, ring, slide};

use crate::peers::{self, Node};
use crate::timing::{Round, duration, over, race};
use crate::{Result, faster, row};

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

pub fn beside_peers() -> Result {
    let table = slide::Table::eight();
    let boards: Vec<_> = table.generate(&request())?.collect();
    let known: Vec<u32> = boards.iter().flat_map(|&board| table.distance(board)).collect();
    let solve = |board| table.solve(board).ok();
    agree("solve", &known, boards.iter().map(|&board| solve(board).map(length)))?;

    #[cfg(feature = "slidy")]
    {
        let puzzles: Vec<_> = boards.iter().flat_map(|&b| peers::slidy::puzzle(b)).collect();
        let mut slidy = peers::slidy::solver();
        agree("slidy", &known, puzzles.iter().map(|&puzzle| slidy(puzzle)))?;
        let distance = over(&boards, |board| table.distance(board).ok());
        let [distance, solve, slidy] =
            race(15, [distance, over(&boards, solve), over(&puzzles, slidy)]);
        faster("`distance`, 3x3", distance, "slidy 0.7.0", slidy, Some(200.0));
        faster("`solve`, 3x3", solve, "slidy 0.7.0", slidy, Some(12.0));
    }

    let nodes: Vec<_> = boards[..2000].iter().map(|&board| Node::of(board)).collect();
    let search = |board| live::solve_slide(board, table.goal()).ok();
    agree("A*", &known[..2000], nodes.iter().map(|&node| peers::a_star(node)))?;
    agree("live", &known[..20], boards[..20].iter().map(|&board| search(board).map(length)))?;
    let [ours, a_star, search] =
        race(5, [over(&boards, solve), over(&nodes, peers::a_star), over(&boards[..20], search)]);
    faster("`solve`, 3x3", ours, "`pathfinding` A*", a_star, None);
    faster("`solve`, 3x3", ours, "the live search", search, None);

    let table = ring::Table::new();
    let boards: Vec<_> = table.generate(&request())?.collect();
    let few = &boards[..10];
    let known: Vec<u32> = few.iter().map(|&board| table.distance(board)).collect();
    agree("live", &known, few.iter().map(|&board| Some(length(live::solve_ring(board)))))?;
    let [ours, search] = race(3, [over(&boards, |b| table.solve(b)), over(few, live::solve_ring)]);
    faster("`solve`, ring", ours, "the live search", search, None);
    Ok(())
}

pub fn other_questions() -> Result {
    let report = |measure: &str, round: Round| row(&[measure, &duration(race(7, [round])[0]), ""]);
    let per_board = |mut round: Round<'static>, boards: u64| -> Round {
        Box::new(move || round() / boards as f64)
    };

    let spiral = slide::Table::for_goal("123/804/765".parse()?)?;
    let boards: Vec<_> = spiral.generate(&request())?.collect();
    report("`distance`, 3x3, spiral goal", over(&boards, |board| spiral.distance(board).ok()));
    report("`solve`, 3x3, spiral goal", over(&boards, |board| spiral.solve(board).ok()));

    let table = slide::Table::eight();
    let boards: Vec<_> = table.generate(&request())?.collect();
    report("`best_moves` (hint), 3x3", over(&boards, |board| table.best_moves(board).ok()));
    report("`count_solutions`, 3x3", over(&boards, |board| table.count_solutions(board).ok()));
    let generate = move |request: Request| table.generate(&request).ok()?.last();
    let many = over(&[()], move |()| generate(request()));
    report("`generate`, 3x3, per board", per_board(many, BOARDS));
    let hardest = over(&[1, 2, 3], |seed| generate(Request::new(seed).distance(31..=31)));
    report("`generate`, 3x3, the first board at 31", hardest);

    let table = ring::Table::new();
    let boards: Vec<_> = table.generate(&request())?.collect();
    report("`distance`, ring", over(&boards, |board| table.distance(board)));
    report("`best_moves` (hint), ring", over(&boards, |board| table.best_moves(board)));
    report("`count_solutions`, ring", over(&boards[..10_000], |b| table.count_solutions(b)));
    let generate = move |request: Request| table.generate(&request).ok()?.last();
    let many = over(&[()], move |()| generate(request()));
    report("`generate`, ring, per board", per_board(many, BOARDS));
    let hardest = over(&[()], move |()| generate(Request::new(1).distance(9..=9).count(1000)));
    report("`generate`, ring, per board at 9", per_board(hardest, 1000));
    Ok(())
}
