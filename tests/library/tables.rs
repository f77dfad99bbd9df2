//! Making, saving and opening tables of one's own.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use puzzlebase::custom::Table;
use puzzlebase::slide::Limits;
use puzzlebase::{ErrorKind, Metric, Request, Setup, Shape};

use crate::goals::setup;
use crate::position;

fn make(goal: &str, metric: Metric) -> Table {
    setup(goal, metric).make_table(&Limits::new()).unwrap()
}

fn saved(table: &Table, threads: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.save(&mut bytes, &Limits::new().threads(threads)).unwrap();
    bytes
}

#[test]
fn tables_have_their_known_sizes() {
    for (goal, metric, states, hardest) in [
        ("1234/????/????/???0", Metric::Single, 524_160, 50),
        ("11111/22222/33330", Metric::Single, 3_783_780, 45),
        ("12345/67890", Metric::Single, 1_814_400, 55),
        ("12345/67890", Metric::Multi, 1_814_400, 36),
    ] {
        let stats = make(goal, metric).stats();
        assert_eq!((stats.iter().sum::<u64>(), stats.len() - 1), (states, hardest), "{goal}");
    }
}

#[test]
fn threads_change_no_byte() {
    let setup = setup("1122/3333/3344/3330", Metric::Multi);
    let [one, three] =
        [1, 3].map(|n| saved(&setup.make_table(&Limits::new().threads(n)).unwrap(), n));
    assert!(one == three && one.len() > 1_000_000);
}

#[test]
fn a_large_board_with_few_named_tiles_has_distances_past_a_byte() {
    let goal = |rows: usize, columns: usize| {
        let row = |number| {
            if number == 0 { format!("1{}", "?".repeat(columns - 1)) } else { "?".repeat(columns) }
        };
        Vec::from_iter((0..rows).map(row)).join("/")
    };
    let table = Table::from_bytes(saved(&make(&goal(3, 50), Metric::Single), 1)).unwrap();
    assert!(table.stats().len() > 257);
    assert_eq!(table.verify(), Ok(150 * 149));

    let answers = make(&goal(24, 24), Metric::Single).answers();
    let hardest = answers.stats().unwrap().len() as u32 - 1;
    let board = answers.generate(&Request::new(1).distance(hardest..=hardest)).unwrap().next();
    let board = board.unwrap().unwrap();
    assert_eq!(answers.solve(&board).unwrap().unwrap().moves().len() as u32, hardest);
}

/// Users store tables, so this file must open in every release.
#[test]
fn a_table_of_format_1_opens() {
    let table = Table::from_bytes(include_bytes!("../stored/format-1.table")).unwrap();
    assert_eq!((table.goal().to_string(), table.metric()), ("abc/de?/fg?".into(), Metric::Multi));
    assert_eq!(table.verify(), Ok(181_440));
}

#[test]
fn one_question_reads_only_the_index_and_one_block() {
    let bytes = saved(&make("11111/22222/33330", Metric::Single), 1);
    let (length, read) = (bytes.len(), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&read);
    let table = Table::from_source(length as u64, move |offset, buffer| {
        counter.fetch_add(buffer.len(), Relaxed);
        buffer.copy_from_slice(&bytes[offset as usize..][..buffer.len()]);
        Ok(())
    });
    let answers = table.unwrap().answers();
    assert_eq!(answers.distance(&answers.parse("11111/22222/33303").unwrap()), Ok(Some(1)));
    assert!(read.load(Relaxed) < length / 30, "{read:?} of {length}");
}

#[test]
fn a_damaged_file_never_gives_a_wrong_distance() {
    let table = make("123/456/780", Metric::Multi);
    let (bytes, answers) = (saved(&table, 1), table.answers());
    let boards = Vec::from_iter(answers.generate(&Request::new(1).count(30)).unwrap().flatten());
    let ask = |table: Table| -> Result<Vec<_>, _> {
        boards.iter().map(|board| table.answers().solve(board)).collect()
    };
    let (right, mut refused) = (ask(table).unwrap(), 0);
    let ends = (0..60).chain(bytes.len() - 200..bytes.len());
    for place in ends.chain((60..bytes.len()).step_by(997)) {
        assert_eq!(
            Table::from_bytes(bytes[..place].to_vec()).unwrap_err().kind(),
            ErrorKind::Damaged
        );
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        match Table::from_bytes(flipped).and_then(ask) {
            // zstd ignores a few bits of its headers.
            Ok(solutions) => assert_eq!(solutions, right),
            Err(error) => refused += usize::from(error.kind() == ErrorKind::Damaged),
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn a_table_is_refused_if_too_large_stopped_or_for_another_puzzle() {
    let error =
        Setup::new(Some(Shape::FIFTEEN), None).unwrap().make_table(&Limits::new()).unwrap_err();
    assert!(error.to_string().contains("10461394944000 states"), "{error}");
    let halfway = Limits::new().watch(|progress| match progress.table() {
        Some((done, states)) if 2 * done > states => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    assert_eq!(Setup::default().make_table(&halfway).unwrap_err().kind(), ErrorKind::Stopped);

    let setup = Setup::default().with_table(make("123/456/780", Metric::Multi));
    let same_goal = setup.clone().with_goal("blank-last".parse().unwrap()).answers(Shape::EIGHT);
    assert_eq!(same_goal.unwrap().distance(&position("023/156/478")), Ok(Some(2)));
    for (answers, cause) in [
        (setup.answers(Shape::FIFTEEN), "not 4x4"),
        (setup.answers(Shape::RING), "not ring"),
        (setup.clone().with_metric(Metric::Single).answers(Shape::EIGHT), "in single"),
        (setup.with_goal("spiral".parse().unwrap()).answers(Shape::EIGHT), "not spiral"),
    ] {
        let error = answers.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
