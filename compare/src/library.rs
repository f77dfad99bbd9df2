//! Time per call, within one process.

use puzzlebase::{Request, live, ring, slide};

use crate::peers::{self, Node};
use crate::timing::{Round, duration, over, race};
use crate::{Result, faster, row, within};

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

#[cfg(feature = "slidy")]
fn in_one_call(table: slide::Table, boards: &[slide::Board]) -> Round<'_> {
    let mut distances = Vec::new();
    let all = over(&[()], move |()| {
        table.distances(boards, std::hint::black_box(&mut distances)).is_ok()
    });
    per_board(all, boards.len() as u64)
}

/// Otherwise the first of those that share their boards would fetch them into the cache for the rest.
#[cfg(feature = "slidy")]
fn warmed(mut round: Round) -> Round {
    Box::new(move || {
        round();
        round()
    })
}

fn per_board(mut round: Round, boards: u64) -> Round {
    Box::new(move || round() / boards as f64)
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
        let contestants =
            [in_one_call(table, &boards), distance, over(&boards, solve), over(&puzzles, slidy)];
        let [distances, distance, solve, slidy] = race(15, contestants.map(warmed));
        faster("`distances`, 3x3, for each board", distances, "slidy 0.7.0", slidy);
        faster("`distance`, 3x3", distance, "slidy 0.7.0", slidy);
        faster("`solve`, 3x3", solve, "slidy 0.7.0", slidy);
    }

    let nodes: Vec<_> = boards[..2000].iter().map(|&board| Node::of(board)).collect();
    let search = |board| live::solve_slide(board, table.goal()).ok();
    agree("A*", &known[..2000], nodes.iter().map(|&node| peers::a_star(node)))?;
    agree("live", &known[..20], boards[..20].iter().map(|&board| search(board).map(length)))?;
    let [ours, a_star, search] =
        race(5, [over(&boards, solve), over(&nodes, peers::a_star), over(&boards[..20], search)]);
    faster("`solve`, 3x3", ours, "`pathfinding` A*", a_star);
    faster("`solve`, 3x3", ours, "the live search", search);

    let table = ring::Table::new();
    let boards: Vec<_> = table.generate(&request())?.collect();
    let few = &boards[..10];
    let known: Vec<u32> = few.iter().map(|&board| table.distance(board)).collect();
    agree("live", &known, few.iter().map(|&board| Some(length(live::solve_ring(board)))))?;
    let [ours, search] = race(3, [over(&boards, |b| table.solve(b)), over(few, live::solve_ring)]);
    faster("`solve`, ring", ours, "the live search", search);
    Ok(())
}

/// Other goals beside the usual one, and a second call beside the first.
pub fn beside_itself() -> Result {
    let usual = slide::Table::eight();
    let boards: Vec<_> = usual.generate(&request())?.collect();
    for (name, goal) in [("spiral", "123/804/765"), ("blank-first", "012/345/678")] {
        let table = slide::Table::for_goal(goal.parse()?)?;
        let others: Vec<_> = table.generate(&request())?.collect();
        let [distance, usual_distance] = race(
            15,
            [over(&others, |b| table.distance(b).ok()), over(&boards, |b| usual.distance(b).ok())],
        );
        within(&format!("`distance`, {name} goal"), distance, "the usual goal", usual_distance);
        let cold = over(&others, |board| table.solve(board).ok())();
        let [solve, usual_solve] = race(
            15,
            [over(&others, |b| table.solve(b).ok()), over(&boards, |b| usual.solve(b).ok())],
        );
        within(&format!("`solve`, {name} goal"), solve, "the usual goal", usual_solve);
        within("the same, over its first 100,000 calls", cold, "the usual goal", usual_solve);
    }

    // A thread remembers the rare boards, so only a new thread's call is a first one.
    let hardest = move |seed| usual.generate(&Request::new(seed).distance(31..=31)).ok()?.last();
    let first = Box::new(|| {
        let call = move || over(&[1], hardest)();
        std::thread::spawn(call).join().expect("it does not panic")
    });
    let [second, first] = race(7, [over(&[1, 2, 3], hardest), first]);
    faster("`generate`, 3x3, a board at 31", second, "the first such call", first);
    Ok(())
}

pub fn other_questions() -> Result {
    let report = |measure: &str, round: Round| row(&[measure, &duration(race(7, [round])[0])]);

    let table = slide::Table::eight();
    let boards: Vec<_> = table.generate(&request())?.collect();
    report("`best_moves` (hint), 3x3", over(&boards, |board| table.best_moves(board).ok()));
    report("`count_solutions`, 3x3", over(&boards, |board| table.count_solutions(board).ok()));
    let generate = move |request: Request| table.generate(&request).ok()?.last();
    let many = over(&[()], move |()| generate(request()));
    report("`generate`, 3x3, per board", per_board(many, BOARDS));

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
