use crate::{output, refused};

/// The distance of each board that `generate` makes.
fn distances(flags: &str) -> String {
    let records = output(&format!("generate --json --seed 3 {flags}"), "");
    let distance =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["distance"].take();
    records.lines().map(|line| distance(line).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_list_of_distances_is_uniform_among_its_boards() {
    let all = distances("--distance 0,2,31 -n 7 --unique");
    let mut all: Vec<&str> = all.split(' ').collect();
    all.sort_unstable();
    assert_eq!(all, ["0", "2", "2", "2", "2", "31", "31"]);
    refused("generate --distance 8,,12", "", "a list such as");
}

#[test]
fn each_gives_every_distance_its_own_boards_in_order() {
    assert_eq!(distances("--distance 12,3-5,4 --each -n 2"), "12 12 3 3 4 4 5 5");
    assert_eq!(distances("--puzzle ring --distance 0,9 --each"), "0 9");
    let at = |distances| output(&format!("generate --seed 3 -n 5 --distance {distances}"), "");
    assert_eq!(at("8,20 --each"), at("8") + &at("20"));
}

#[test]
fn each_prints_nothing_unless_every_distance_can_be_met() {
    for (flags, cause) in [
        ("--distance 20-4000000000", "no board is at distance 32"),
        ("--distance 20,31 -n 3 --unique", "only 2"),
        ("--distance 5,9-3", "empty"),
        ("-n 2", "--distance"),
    ] {
        assert_eq!(refused(&format!("generate --each {flags}"), "", cause), "");
    }
}

#[test]
fn large_sizes_are_shuffled_without_a_search_and_measured_with_one() {
    let record = output("generate --puzzle 4x4 --seed 3 --json", "");
    let board = output("generate --puzzle 4x4 --seed 3", "");
    assert_eq!(record, format!("{{\"board\":\"{}\"}}\n", board.trim_end()));
    assert_eq!(distances("--puzzle 2x8 --unsolvable"), "null");
    refused("generate --puzzle 4x4 --distance 20", "", "--search");

    assert_eq!(distances("--puzzle 4x4 --search --distance 7,30 --each -n 2"), "7 7 30 30");
    let on = |n| {
        output(&format!("generate --size 3x4 --search --distance 35 --seed 1 --threads {n}"), "")
    };
    assert_eq!(on(1), on(3));
    refused("generate --puzzle 4x4 --search --distance 79 --timeout 0.05", "", "out of time");
    refused("generate --search --threads 0", "", "--threads");
}

#[test]
fn stats_and_export_need_a_table() {
    for line in ["stats --puzzle 4x4", "export --puzzle 2x5", "stats --goal 1,2,3,4,5/6,7,8,9,0"] {
        assert_eq!(refused(line, "", "needs a whole table"), "");
    }
}
