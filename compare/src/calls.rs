//! Time per call of the library.

use std::hint::black_box;

use puzzlebase::{Request, Setup, Shape, ring, slide};

use crate::timing::{Round, borrowing, duration, over, race};
use crate::{Result, races, row, within};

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
}

impl Call {
    fn new<I, T>(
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
        Self { name: name.into(), warm: borrowing(boards, work), cold }
    }
}

fn kept<I>(boards: impl Iterator<Item = I>) -> &'static [I] {
    boards.collect::<Vec<_>>().leak()
}

fn calls() -> Result<Vec<Call>> {
    let request = Request::new(1).count(BOARDS);
    let (eight, ring) = (slide::Table::eight, ring::Table::new);
    let (tiles, colors) = (kept(eight().generate(&request)?), kept(ring().generate(&request)?));
    let spiral = slide::Table::for_goal("123/804/765".parse()?)?;
    let spirals = kept(spiral.generate(&request)?);
    let answers = &*Box::leak(Box::new(Setup::default().answers(Shape::EIGHT)?));
    let positions = kept(answers.generate(&request)?.flatten());
    Ok(vec![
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
        Call::new("`Answers::distance`, 3x3", positions, move |b| answers.distance(b).ok()),
    ])
}

pub fn run() -> Result {
    println!("\n## Calls\n\n| call | warm | cold | first pass |\n|---|---|---|---|");
    for mut call in calls()? {
        let first = (call.warm)();
        let ([warm], [cold]) = (race(31, [call.warm]), race(21, [call.cold]));
        let unless_same = |time: f64| {
            if (time / warm - 1.0).abs() > 0.2 { duration(time) } else { "same".into() }
        };
        row(&[&call.name, &duration(warm), &unless_same(cold), &unless_same(first)]);
    }
    races("Other ordinary goals");
    other_goals()?;
    generating()
}

fn other_goals() -> Result {
    let (usual, request) = (slide::Table::eight(), Request::new(1).count(BOARDS));
    let boards: Vec<_> = usual.generate(&request)?.collect();
    for (name, goal) in [("spiral", "123/804/765"), ("blank-first", "012/345/678")] {
        let table = slide::Table::for_goal(goal.parse()?)?;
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
