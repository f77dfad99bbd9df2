//! Goals of one's own, their saved tables, and the multi-tile metric.

use std::fs;

use serde_json::Value;

use crate::{finish, output, piped, refused, run, scratch};

const GOALS: [&str; 5] = ["111/222/330", "sea/sea/sk_", "abc/def/gh_", "123/???/???", "12/13/_3"];

/// An empty folder, and a way to run the command there.
fn folder(name: &str) -> (std::path::PathBuf, impl Fn(&str) -> crate::Ran) {
    let path = scratch(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    (path.clone(), move |line: &str| {
        finish(piped(&Vec::from_iter(line.split(' '))).current_dir(&path), "")
    })
}

#[test]
fn a_board_is_one_line_or_its_rows_in_any_format() {
    for (seed, goal) in GOALS.into_iter().enumerate() {
        let boards = output(&format!("generate --goal {goal} -n 4 --seed {seed}"), "");
        let expected = output(&format!("distance --goal {goal}"), &boards);
        let each = |form: &str, gap: &str, rows: &str| {
            let apart = |row: &str| Vec::from_iter(row.matches(|_| true)).join(gap);
            let text = |board: &str| Vec::from_iter(board.split('/').map(apart)).join(rows);
            String::from_iter(boards.lines().map(|board| form.replace('@', &text(board))))
        };
        for text in [
            each("@\n", "", "\n"),
            each("```\n@\n```\n", ";", "\n"),
            each("@\r\n\r\n", " ", "\r\n"),
            each("Puzzle:\n# a long comment\n@\n", ",", "\n"),
            each("@\n", ",", ",").to_uppercase(),
            "Name;Your board\n".to_owned() + &each("x;@\n", " ", "/"),
            each("7\t@\n", "", "/"),
            each("{\"id\": 1, \"state\": [[\"@\"]]}\n", "\", \"", "\"], [\""),
        ] {
            assert_eq!(output(&format!("distance --goal {goal}"), &text), expected, "{text}");
        }
    }
}

#[test]
fn a_missing_row_joins_no_two_boards() {
    let text = "111\n222\n330\n\n222\n330\n111\n222\n303\n\n111\n222\n033\n";
    let printed = refused("distance --goal 111/222/330 --keep-going", text, "line 5: 5 rows");
    assert_eq!(printed, "0\ninvalid\n2\n");
}

#[test]
fn every_output_reads_back_with_its_goal_and_metric() {
    for (goal, metric) in GOALS.into_iter().chain(["fringe"]).zip(["multi", "single"].repeat(3)) {
        let flags = format!("--goal {goal} --metric {metric}");
        let made = output(&format!("generate {flags} -n 4 --seed 1 --distance 3-9 --json"), "");
        let boards = output(&format!("generate {flags} -n 4 --seed 1 --distance 3-9"), "");
        let distances = output("distance --expect distance", &made);
        for form in ["--json", "--csv"] {
            let plain = output(&format!("solve {form} {flags}"), &boards);
            for solved in [plain, output(&format!("solve {form}"), &made)] {
                assert_eq!(output("distance", &solved), distances, "{solved}");
                assert_eq!(output("check", &solved).matches("optimal:").count(), 4, "{solved}");
            }
        }
    }
    let table = output("export --goal 11/22/30 --metric multi", "");
    assert!(table.starts_with("board,distance,metric,goal\n01/12/23,"), "{table}");
    assert_eq!(output("distance --expect distance", &table).lines().count(), 180);
}

#[test]
fn what_has_no_meaning_is_refused_by_name() {
    for (line, cause) in [
        ("solve --goal 111/222/330 --notation numbers 111/222/303", "--notation numbers"),
        ("hint --goal 111/222/330 --notation numbers 111/222/303", "--notation numbers"),
        ("check --goal 111/222/330 111/222/303 3", "equal tile"),
        ("distance --goal 111/222/300 111/222/300", "several blanks"),
        ("distance --goal 111/2#2/330 111/222/330", "walls"),
        ("distance --goal 111/222/330 111/2#2/330", "walls"),
        ("generate --goal ???/rgr/???", "does not tell"),
        ("distance --metric multi GWGGWW/BBBBBW/GBBBGW/WGGGWW", "ring"),
        ("solve --guide --goal top-row 867254301", "guide"),
        ("stats --puzzle 4x4 --search", "states"),
    ] {
        assert_eq!(refused(line, "", cause), "");
    }
    for input in [
        "board,aim\n024315867,123/???/???\n",
        "024315867\ngoal: top-row\n",
        "goal: 123/???/???\n024315867\n",
    ] {
        assert_eq!(refused("distance", input, "goal"), "");
    }
    let record = "board,metric\n023/156/478,manhattan\n";
    refused("distance", record, "--metric");
    assert_eq!(output("distance --metric multi", record), "2\n");
}

#[test]
fn a_file_name_is_never_read_as_letters() {
    let (path, run) = folder("goal-names");
    let ran = run("generate --goal goals.txt");
    assert!(ran.code == 2 && ran.err.contains("no such file"), "{ran:?}");
    fs::write(path.join("goals.txt"), "1 1 1\n2 2 2\n3 3 0\n").unwrap();
    assert_eq!(run("distance --goal goals.txt 332/221/110").out, "24\n");
    fs::write(path.join("board.txt"), "o_x/xxx/xxx\n").unwrap();
    assert_eq!(run("distance --goal ?o?/???/??? board.txt").out, "1\n");
}

#[test]
fn runs_are_hinted_reviewed_and_shown_as_one_move() {
    let multi = |line: &str| output(&format!("{line} --metric multi"), "");
    let hints =
        ["blank", "tile", "numbers"].map(|n| multi(&format!("hint 023/156/478 --notation {n}")));
    assert_eq!(hints, ["dd\n", "U2\n", "1,4\n"]);
    assert!(multi("check 023/156/478 ddrr --steps").ends_with("2  rr          0           rr\n"));
    assert!(multi("solve 023/156/478 --show").contains("move 1: slide 1 up, slide 4 up, 1 to go"));
    assert!(multi("solve 023/156/478 --all --json").contains("\"distance\":2,"));
    assert!(multi("draw 023/156/478 --solution").contains("solved in 2 moves"));
    assert_eq!(multi("generate --distance 0 --neighbors").lines().count(), 5);
    assert_eq!(multi("stats --json").lines().count(), 25);
}

#[test]
fn a_saved_table_gives_its_goal_and_metric() {
    let (path, run) = folder("saved-tables");
    let make = "table --goal top-row --puzzle 3x4 --metric multi --out t";
    assert_eq!(run(make).code, 0);
    let saved = fs::read(path.join("t")).unwrap();
    assert!(run(make).err.contains("exists already"));
    let board = "4,3,2,1/5,6,7,8/9,10,11,0";
    for verb in ["solve --json", "hint", "count", "stats"] {
        let board = if verb == "stats" { String::new() } else { format!(" {board}") };
        let searched =
            run(&format!("{verb} --search --goal top-row --size 3x4 --metric multi{board}"));
        let looked_up = run(&format!("{verb} --table t{board}"));
        assert_eq!((looked_up.code, looked_up.out), (0, searched.out), "{verb}");
    }
    let verified: Value = serde_json::from_str(&run("verify --table t --json").out).unwrap();
    assert_eq!(verified["entries"], 95_040);
    for other in ["--metric single", "--goal spiral", "--size 4x3"] {
        let ran = run(&format!("distance --table t {other} {board}"));
        assert!(ran.code == 2 && ran.err.contains("the table is for"), "{ran:?}");
    }
    fs::write(path.join("cut"), &saved[..saved.len() - 1]).unwrap();
    assert!(run(&format!("distance --table cut {board}")).err.contains("damaged"));
}

#[test]
fn a_table_that_is_not_finished_leaves_no_file() {
    let (path, run) = folder("no-tables");
    assert!(run("table --goal 1111/2222/3333/4440 --timeout 0.01 --out t").err.contains("time"));
    assert!(run("table --out missing/t").err.contains("cannot write"));
    #[cfg(unix)]
    {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -f 1; \"$0\" table --out t", crate::BINARY]);
        assert_eq!(shell.current_dir(&path).output().unwrap().status.code(), Some(2));
    }
    assert_eq!(fs::read_dir(path).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn stress_takes_a_goal_and_a_metric() {
    let flags = "--goal sea/sea/sk_ --metric multi";
    let stress = |own: &str| {
        let solver = format!("{} solve --goal sea/sea/sk_{own}", crate::BINARY);
        run(&format!("stress custom {flags} --cases 12 --answer moves --optimal -- {solver}"), "")
            .code
    };
    assert_eq!([stress(" --metric multi"), stress(" --notation tile")], [0, 1]);
}
