//! Time per call of the library, beside the same call of the release.

use std::fmt::Debug;
use std::hint::black_box;

use crate::timing::{Round, borrowing, duration, over, race};
use crate::{RELEASE, Result, faster, races, row, within};

const BOARDS: u64 = 100_000;
/// After the caches are cleared. Too few to warm a table, and enough to time.
const COLD_CALLS: usize = 100;
/// Far more than a core's own caches hold.
const CLEARING_BYTES: usize = 64 << 20;

/// One call, on its boards.
struct Call {
    name: String,
    warm: Round<'static>,
    cold: Round<'static>,
    /// Some of its answers, as text.
    answers: Box<dyn Fn() -> Vec<String>>,
}

impl Call {
    fn new<I, T: Debug>(
        name: &str,
        boards: &'static [I],
        work: impl Fn(&I) -> T + Copy + 'static,
    ) -> Self {
        let (mut groups, mut other) = (boards.chunks(COLD_CALLS).cycle(), Vec::new());
        let cold = Box::new(move || {
            other.clear();
            other.resize(CLEARING_BYTES, 0u8);
            // Filling memory may bypass the caches, and changing it cannot.
            black_box(&mut other).iter_mut().for_each(|byte| *byte += 1);
            black_box(&other);
            borrowing(groups.next().expect("they cycle"), work)()
        });
        let answers =
            move || boards.iter().step_by(50).map(|board| format!("{:?}", work(board))).collect();
        Self { name: name.into(), warm: borrowing(boards, work), cold, answers: Box::new(answers) }
    }
}

fn kept<I>(boards: impl Iterator<Item = I>) -> &'static [I] {
    boards.collect::<Vec<_>>().leak()
}

/// The calls that both libraries have.
macro_rules! calls {
    ($library:ident) => {{
        let request = $library::Request::new(1).count(BOARDS);
        let (eight, ring) = ($library::slide::Table::eight, $library::ring::Table::new);
        let (tiles, colors) = (kept(eight().generate(&request)?), kept(ring().generate(&request)?));
        let spiral = $library::slide::Table::for_goal("123/804/765".parse()?)?;
        let spirals = kept(spiral.generate(&request)?);
        vec![
            Call::new("`distance`, 3x3", tiles, move |&b| eight().distance(b).ok()),
            Call::new("`solve`, 3x3", tiles, move |&b| eight().solve(b).ok()),
            Call::new("`best_moves`, 3x3", tiles, move |&b| eight().best_moves(b).ok()),
            Call::new("`count_solutions`, 3x3", tiles, move |&b| eight().count_solutions(b).ok()),
            Call::new("`distance`, spiral goal", spirals, move |&b| spiral.distance(b).ok()),
            Call::new("`solve`, spiral goal", spirals, move |&b| spiral.solve(b).ok()),
            Call::new("`distance`, ring", colors, move |&b| ring().distance(b)),
            Call::new("`solve`, ring", colors, move |&b| ring().solve(b)),
            Call::new("`best_moves`, ring", colors, move |&b| ring().best_moves(b)),
            Call::new("`count_solutions`, ring", colors, move |&b| ring().count_solutions(b)),
        ]
    }};
}

/// A 3x3 whose size is known only at run time: the front, and the release's `Oracle`.
fn by_the_fronts() -> Result<(Call, Call)> {
    let name = "`Answers::distance`, 3x3";
    let setup = puzzlebase::Setup::default();
    let answers = &*Box::leak(Box::new(setup.answers(setup.shape())?));
    let boards = kept(answers.generate(&puzzlebase::Request::new(1).count(BOARDS))?.flatten());
    let ours = Call::new(name, boards, move |board| answers.distance(board).ok().flatten());

    let oracle = released::any::Resolver::new(None, None)?.oracle("3x3".parse()?)?;
    let oracle = &*Box::leak(Box::new(oracle));
    let boards = kept(oracle.generate(&released::Request::new(1).count(BOARDS))?.flatten());
    Ok((ours, Call::new(name, boards, move |&board| oracle.distance(board).ok())))
}

pub fn run() -> Result {
    races("Calls");
    let mut figures = Vec::new();
    let pairs = calls!(puzzlebase).into_iter().zip(calls!(released)).chain([by_the_fronts()?]);
    for (mut ours, mut theirs) in pairs {
        let first = [(ours.warm)(), (theirs.warm)()];
        let name = ours.name;
        if (ours.answers)() != (theirs.answers)() {
            return Err(format!("{name} disagrees with the release").into());
        }
        let rounds = if first[1] < 2e-6 { 31 } else { 5 };
        let warm = race(rounds, [ours.warm, theirs.warm]);
        let cold = race(21, [ours.cold, theirs.cold]);
        faster(&name, warm[0], RELEASE, warm[1]);
        let mut cells = vec![name.clone(), duration(warm[0])];
        for (state, [ours, theirs]) in [("cold", cold), ("first pass", first)] {
            let differs = (ours / warm[0] - 1.0).abs() > 0.2;
            if differs {
                faster(&format!("{name}, {state}"), ours, RELEASE, theirs);
            }
            cells.push(if differs { duration(ours) } else { "same".into() });
        }
        figures.push(cells);
    }
    other_goals()?;
    println!("\n| call | warm | cold | first pass |\n|---|---|---|---|");
    figures.iter().for_each(|cells| row(&cells.iter().map(String::as_str).collect::<Vec<_>>()));
    generating()
}

fn other_goals() -> Result {
    use puzzlebase::slide::Table;
    let (usual, request) = (Table::eight(), puzzlebase::Request::new(1).count(BOARDS));
    let boards: Vec<_> = usual.generate(&request)?.collect();
    for (name, goal) in [("spiral", "123/804/765"), ("blank-first", "012/345/678")] {
        let table = Table::for_goal(goal.parse()?)?;
        let others: Vec<_> = table.generate(&request)?.collect();
        let [other, usual] = race(
            101,
            [over(&others, |b| table.distance(b).ok()), over(&boards, |b| usual.distance(b).ok())],
        );
        within(&format!("`distance`, {name} goal"), other, "the usual goal", usual);
    }
    Ok(())
}

fn generating() -> Result {
    use puzzlebase::{Request, ring, slide};
    crate::figures();
    let report = |measure: &str, request: Request, boards: u64, last: fn(&Request) -> bool| {
        let [seconds] = race(7, [borrowing(&[request.count(boards)], |r| assert!(last(r)))]);
        row(&[&format!("`generate`, {measure}"), &duration(seconds / boards as f64)]);
    };
    let eight = |r: &Request| slide::Table::eight().generate(r).is_ok_and(|b| b.last().is_some());
    let ring = |r: &Request| ring::Table::new().generate(r).is_ok_and(|b| b.last().is_some());
    report("3x3, per board", Request::new(1), BOARDS, eight);
    report("3x3, a board at 31", Request::new(1).distance(31..=31), 1, eight);
    report("ring, per board", Request::new(1), BOARDS, ring);
    report("ring, per board at 9", Request::new(1).distance(9..=9), 1000, ring);
    Ok(())
}
