use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use puzzlebase::{ErrorKind, Request, ring};

use crate::{answers, board, table};

/// Pearson's statistic must lie within five standard deviations of its mean.
fn assert_fits(observed_and_expected: impl Iterator<Item = (f64, f64)>) {
    let terms: Vec<f64> = observed_and_expected.map(|(o, e)| (o - e).powi(2) / e).collect();
    let (statistic, freedom) = (terms.iter().sum::<f64>(), terms.len() as f64 - 1.0);
    assert!(
        (statistic - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(),
        "{statistic} for {freedom}"
    );
}

pub fn assert_uniform<T: Eq + Hash>(items: impl Iterator<Item = T>, kinds: u64) {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0.0) += 1.0);
    assert_eq!(counts.len() as u64, kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    assert_fits(counts.into_values().map(|count| (count, expected)));
}

#[test]
fn sliding_boards_are_uniform_whether_rare_or_common() {
    for (goal, least, most) in [("123456780", 3, 6), ("123804765", 13, 14), ("12/34/50", 0, 21)] {
        let table = table(goal);
        let boards: u64 = table.stats()[least as usize..=most as usize].iter().sum();
        let request = Request::new(9).distance(least..=most).count(30 * boards);
        let in_range =
            |&board: &_| assert!((least..=most).contains(&table.distance(board).unwrap()));
        assert_uniform(table.generate(&request).unwrap().inspect(in_range), boards);
    }
    let (table, request) = (table("123/450"), Request::new(9).unsolvable(true).count(20_000));
    assert_uniform(
        table.generate(&request).unwrap().inspect(|&b| assert!(table.distance(b).is_err())),
        360,
    );
}

#[test]
fn ring_boards_are_uniform_whether_rare_or_common() {
    let table = ring::Table::new();
    assert_uniform(
        table.generate(&Request::new(9).distance(0..=0).count(1_000_000)).unwrap(),
        38_610,
    );
    for range in [0..=3, 4..=8] {
        let mut counts = [0.0; 10];
        let boards = table.generate(&Request::new(9).distance(range.clone()).count(100_000));
        boards.unwrap().for_each(|board| counts[table.distance(board) as usize] += 1.0);
        let share = |d: u32| table.stats()[d as usize] as f64;
        let all: f64 = range.clone().map(share).sum();
        assert_fits(range.map(|d| (counts[d as usize], 100_000.0 * share(d) / all)));
    }
    // At 9 the colours mostly tie, so a rule that favoured one would show in each cell's colour.
    let hardest = table.generate(&Request::new(9).distance(9..=9).count(1500)).unwrap();
    assert_uniform(hardest.map(|board| board.cells()[7]), 3);
}

#[test]
fn unique_boards_can_exhaust_a_distance() {
    let request = Request::new(1).distance(31..=31).count(2).unique(true);
    let boards: HashSet<String> =
        table("123456780").generate(&request).unwrap().map(|b| b.to_string()).collect();
    assert_eq!(boards, ["867/254/301".into(), "647/850/321".into()].into());
}

#[test]
fn a_list_of_distances_is_uniform_among_its_boards() {
    let table = table("123456780");
    let boards = table.generate(&Request::new(9).distances([3..=3, 5..=6]).count(3000)).unwrap();
    assert_uniform(boards.inspect(|&b| assert_ne!(table.distance(b), Ok(4))), 8 + 20 + 39);
}

#[test]
fn excluded_boards_never_come() {
    let hardest = ["867254301", "647850321"].map(board);
    let table = table("123456780");
    let request = Request::new(1).distance(31..=31).count(20).exclude([hardest[0]]);
    assert!(table.generate(&request).unwrap().eq([hardest[1]; 20]));
    for request in [request.clone().exclude([hardest[1]]), request.count(2).unique(true)] {
        assert!(table.generate(&request).err().unwrap().to_string().contains("excluded"));
    }
}

#[test]
fn impossible_requests_are_refused() {
    let request = || Request::new(1);
    for (puzzle, request) in [
        ("3x3", request().distance(32..=32)),
        ("3x3", request().distance(31..=31).count(3).unique(true)),
        ("3x3", request().distance(std::ops::RangeInclusive::new(9, 8))),
        ("3x3", request().distance(5..=5).unsolvable(true)),
        ("2x2", request().unsolvable(true).count(13).unique(true)),
        ("ring", request().distance(10..=12)),
        ("ring", request().distance(9..=12).count(913_303).unique(true)),
        ("ring", request().unsolvable(true)),
    ] {
        let table = answers(puzzle, "blank-last");
        assert_eq!(table.generate(&request).err().unwrap().kind(), ErrorKind::Impossible);
    }
}

/// Users store seeds. These values may never change.
#[test]
fn seeds_are_pinned() {
    let request = || Request::new(7).count(2);
    let drawn = [
        ("3x3", "blank-last", request()),
        ("3x3", "blank-last", request().distance(20..=25)),
        ("3x3", "blank-last", request().distance(13..=13)),
        ("3x3", "blank-last", request().distance(14..=14)),
        ("3x3", "spiral", request().distance(30..=30).unique(true)),
        ("3x3", "blank-last", request().unsolvable(true)),
        ("4x2", "blank-first", request()),
        ("ring", "blank-last", request()),
        ("ring", "blank-last", request().distance(3..=3)),
        ("ring", "blank-last", request().distance(9..=9)),
    ]
    .map(|(puzzle, goal, request)| {
        let boards = answers(puzzle, goal).generate(&request).unwrap();
        boards.map(|board| board.unwrap().to_string()).collect::<Vec<_>>().join(" ")
    });
    assert_eq!(
        drawn,
        [
            "451/728/603 365/142/078",
            "863/102/457 507/816/324",
            "235/170/468 102/764/583",
            "623/158/470 273/514/086",
            "527/804/361 041/528/637",
            "682/745/031 851/036/427",
            "04/72/15/36 63/41/05/27",
            "BBGBGW/BWGGGB/GWWWWB/WGBGWB WWBGBB/WGGBBB/GWWWGW/GBWGGB",
            "BGBBBW/WGBWWG/GWWWWG/GGGBBB GGWBGG/GBBBBW/BWBBWG/GWWWGW",
            "BGGBWW/GBBBGG/WWGWWW/GBBWGB WWGBBB/GGBGGW/BWWWBW/WGBGBG"
        ]
    );
}
