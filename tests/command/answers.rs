use crate::{BINARY, output, refused, run, scratch};

const RING: &str = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";

#[test]
fn each_question_in_text() {
    for (line, expected) in [
        ("distance 867254301 123456780 213456780 412/503", "31\n0\nunsolvable\n5\n"),
        ("distance --goal blank-first 647850321", "25\n"),
        ("distance --goal -12/345/678 647850321", "25\n"),
        ("distance --goal 123450 --size 2x3 412503", "5\n"),
        ("distance --goal 12/34/50 214305", "21\n"),
        ("distance --colors WWWWWW/BGGGGB/WGGGGW/BBBBBB 813402765", "0 (W 10, B 10, G 0)\n14\n"),
        ("solve 23415x768 123456780 213456780", "ullddrurdllurdruldr\n\nunsolvable\n"),
        ("solve 413726580 --notation tile", "R2D2LU2L\n"),
        ("solve 413726580 --notation numbers", "8 5 7 4 1 2 5 8\n"),
        ("solve BWWWWW/GGGGBB/WGGGGW/WBBBBB", "R1\n"),
        ("solve --all 03/21", "druldr\nrdlurd\n"),
        ("hint 867254301 123456780 213456780", "u l r\n\nunsolvable\n"),
        ("hint 867254301 --notation numbers", "5 3 1\n"),
        ("hint 867254301 --notation tile", "D R L\n"),
        ("count 867254301 123456780 213456780 WBBWWG/GBBGGG/GWBWWW/WBBGGB", "40\n1\n0\n8317\n"),
    ] {
        assert_eq!(output(line, ""), expected, "{line}");
    }
    assert_eq!(output("solve --all 867254301", "").lines().count(), 40);
    assert_eq!(refused("solve --all 867254301 123456780", "", "one board"), "");
    refused("solve --all", "867254301\n123456780\n", "one board");
    refused(&format!("distance --goal 123456780 {RING}"), "", "size");
}

#[test]
fn each_question_in_json() {
    for (line, expected) in [
        ("distance 867254301", r#"{"board":"867/254/301","distance":31}"#),
        ("distance 213456780", r#"{"board":"213/456/780","distance":null}"#),
        (
            "distance WWWWWW/BGGGGB/WGGGGW/BBBBBB",
            r#"{"board":"WWWWWW/BGGGGB/WGGGGW/BBBBBB","distance":0,"colors":{"W":10,"B":10,"G":0}}"#,
        ),
        (
            "solve 123456078 --notation tile",
            r#"{"board":"123/456/078","distance":2,"moves":["L","L"]}"#,
        ),
        (
            "solve 123456078 --all --notation numbers",
            r#"{"board":"123/456/078","distance":2,"moves":["7","8"]}"#,
        ),
        ("solve 213456780", r#"{"board":"213/456/780","distance":null,"moves":null}"#),
        ("hint 867254301", r#"{"board":"867/254/301","distance":31,"moves":["u","l","r"]}"#),
        ("count 867254301", r#"{"board":"867/254/301","distance":31,"solutions":40}"#),
        (
            "check 123405786 rudd",
            r#"{"board":"123/405/786","distance":2,"verdict":"longer","length":4,"remaining":0,"first_mistake":2}"#,
        ),
        ("generate --distance 0", r#"{"board":"123/456/780","distance":0}"#),
        ("export --puzzle 2x2", r#"{"board":"01/32","distance":2}"#),
        ("stats --puzzle ring", r#"{"distance":0,"masks":1,"boards":38610}"#),
    ] {
        assert_eq!(output(&format!("{line} --json"), "").lines().next(), Some(expected), "{line}");
    }
    let ran = run("distance --json --keep-going", "123456780\n\n\"\\\x07z\n");
    let bad: serde_json::Value = serde_json::from_str(ran.out.lines().nth(1).unwrap()).unwrap();
    assert!(ran.code == 2 && bad["line"] == 3 && bad["error"].is_string());
}

#[test]
fn a_single_unsolvable_board_gets_advice() {
    for ran in [run("distance 126405837", ""), run("solve", "1 2 6\n4 0 5\n8 3 7\n")] {
        assert_eq!((ran.code, ran.out.as_str()), (0, "unsolvable\n"));
        assert!(
            ran.err.contains("parity") && ran.err.contains("16 moves (--goal spiral)"),
            "{ran:?}"
        );
    }
    assert!(run("hint --goal spiral 867254301", "").err.contains("31 moves (--goal blank-last)"));
    assert!(run("count 123/540", "").err.contains("--goal"));
    assert_eq!(run("distance 126405837 867254301", "").err, "");
}

#[test]
fn show_marks_what_moved_without_colour() {
    let steps = "r\n\nstart: 1 move to go\n  1  2\n  .  3\n\nmove 1: slide 3 left, 0 to go\n  1  2\n [3] .\n\n";
    assert_eq!(output("solve --show 12/03", ""), steps);
    assert!(
        output("solve --show BWWWWW/GGGGBB/WGGGGW/WBBBBB", "").contains("\n [B][G][G][G][G][B]\n")
    );
}

#[test]
fn check_exits_by_its_verdicts() {
    for (moves, code, start) in [
        ("r d", 0, "optimal:"),
        ("rudd", 0, "longer:"),
        ("r", 1, "unsolved:"),
        ("rr", 1, "illegal:"),
        ("rx", 2, ""),
    ] {
        let ran = run(&format!("check 123405786 {moves}"), "");
        assert!(ran.code == code && ran.out.starts_with(start), "{ran:?}");
    }
    assert!(run("check 123405786 LU", "").out.contains("solves the board in tile notation"));
    let lines = "board\tmoves\r\n123405786\trd\n\n# note\n123456780\t\n1 2 3 4 5 6 7 0 8\tr\n213456780\tunsolvable\n";
    assert_eq!(output("check", lines).matches("optimal: ").count(), 4);
    assert_eq!(run("check", "123405786\tr\n123405786\trd\n").code, 1);
    let kept = refused("check --keep-going", "123405786 rd\n123405786\tr\n", "line 1");
    assert!(kept.starts_with("invalid\nunsolved:"));
    refused("check", "", "no board");
    refused("check", "\trd\n123405786\trd\n", "line 1");
    refused("check 1 2 3 4 0 5 7 8 6 rd", "", "quotes");
}

#[test]
fn generate_stats_and_export() {
    let boards =
        output("generate --puzzle 2x4 --goal spiral --distance 30 -n 5 --unique --seed 3", "");
    assert_eq!(output("distance --goal spiral", &boards), "30\n".repeat(5));
    assert_eq!(
        output("distance", &output("generate --unsolvable -n 3", "")),
        "unsolvable\n".repeat(3)
    );
    assert_ne!(output("generate -n 5", ""), output("generate -n 5", ""));
    assert_eq!(refused("generate --distance 32", "", "31"), "");
    assert_eq!(refused("generate --distance 31 -n 3 --unique", "", "only 2"), "");

    let stats = output("stats --puzzle ring", "");
    assert!(
        ["per mask", "219597", "per board", "4100701326", "█"]
            .iter()
            .all(|part| stats.contains(part))
    );
    let export = output("export", "");
    assert!(
        export.starts_with("board,distance\n012/345/678,22\n") && export.lines().count() == 181_441
    );
    let export = output("export --puzzle ring", "");
    assert!(
        export.starts_with("mask,distance\n")
            && export.contains("\n....../.XXXX./.XXXX./......,0\n")
    );
}

#[test]
fn verify_passes_and_finds_damage() {
    let report = output("verify", "");
    assert_eq!((report.lines().count(), report.matches(": ok, ").count()), (9, 9));

    // Other systems refuse to start a program whose signature no longer matches.
    if cfg!(target_os = "linux") {
        let table = std::fs::read(concat!(env!("OUT_DIR"), "/ring.table")).unwrap();
        let mut program = std::fs::read(BINARY).unwrap();
        let at = program.windows(64).position(|bytes| *bytes == table[1000..1064]).unwrap();
        program[at] ^= 1;
        // Copied by a child, so that no other test's fork holds the program open for writing.
        let (bytes, damaged) = (scratch("damaged-bytes"), scratch("damaged"));
        std::fs::write(&bytes, program).unwrap();
        assert!(
            std::process::Command::new("install")
                .args([&bytes, &damaged])
                .status()
                .unwrap()
                .success()
        );
        let run = |args: &[&str]| std::process::Command::new(&damaged).args(args).output().unwrap();
        let verify = run(&["verify"]);
        assert_eq!(verify.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&verify.stdout).contains("ring: FAILED"));
        let lookup = run(&["distance", "WWWWWW/WWBBBB/BBBBGG/GGGGGG"]);
        assert_eq!((lookup.status.code(), &lookup.stdout[..]), (Some(3), &b""[..]));
    }
}

#[test]
fn every_command_has_an_example_and_completions() {
    let script = output("completions bash", "");
    for name in
        "distance solve hint count check generate stats export judge stress verify completions"
            .split(' ')
    {
        assert!(output(&format!("{name} --help"), "").contains(&format!("\n  puzzlebase {name} ")));
        assert!(script.contains(name));
    }
    assert!(script.contains("--keep-going"));
    refused("distance --size 51x4", "", "not supported");
    refused("distance --goal sprial 123456780", "", "spiral");
}
