//! CSV and JSON records, in and out.

use crate::{output, refused, run};

const FOURTEEN: &str = "813402765";

#[test]
fn a_file_gives_the_same_answers_however_it_was_saved() {
    for text in [
        "id,board\n1,813402765\n2,867254301\n",
        "\u{feff}ID; Board \r\n1;813402765\r\n\r\n;\r\n2;867254301",
        "My boards\n\nid\tpuzzle\n1\t8 1 3/4 0 2/7 6 5\n2\t8 6 7/2 5 4/3 0 1\n",
        "id,state\n1,\"8,1,3\n4,0,2\n7,6,5\"\n2,\"[[8, 6, 7], [2, 5, 4], [3, 0, 1]]\"\n",
        "a,813402765\nb,867254301\n",
        "id,board\n1,8.13402765E+08\n2,8.672543010000000000e+08\n",
        "id,board\n1,813402765\nid,board\n2,867254301\n",
        "id,c0,c1,c2,c3,c4,c5,c6,c7,c8\na,8,1,3,4,0,2,7,6,5\nb,8,6,7,2,5,4,3,0,1\n",
        "c8,c1,c2,c3,id,c4,c5,c6,c7,c0\n5,1,3,4,a,0,2,7,6,8\n1,6,7,2,b,5,4,3,0,8\n",
        "{\"board\": \"813402765\"}\n\n{\"id\": 2, \"board\": [8, 6, 7, 2, 5, 4, 3, 0, 1]}\n",
        "```json\n{\"board\": \"813402765\"}\n{\"board\": \"867254301\"}\n```\n",
        "[\n {\"start\": [[8,1,3],[4,0,2],[7,6,5]]},\n {\"start\": \"867/254/301\"}\n]",
        "{\"a\": {\"board\": \"813402765\"}, \"b\": {\"board\": \"867254301\"}}",
        "[[\"813402765\", 14], [\"867254301\", 31]]",
        "[\"813402765\", \"867254301\"]",
        ",0\n0,813402765\n1,867254301\n",
        "0,1\n813402765,a\n867254301,b\n",
        "Student ID,Your board\n201345678,813402765\n201345699,867254301\n",
        "studentId,q\n201345678,813402765\n201345699,867254301\n",
        "board,final,end\n813402765,87,2026-03-01\n867254301,B+,1230\n",
        "solved_state,d\n813402765,14\n867254301,31\n",
        "board,note\n813402765,\"say\n\"\"a\"\", b\" \n867254301,\"\n\"\"\"\n",
    ] {
        assert_eq!(output("distance", text), "14\n31\n", "{text}");
    }
    assert_eq!(output("distance", "id,board\n1,GWGGWW/BBBBBW/GBBBGW/WGGGWW\n"), "2\n");
    assert_eq!(output("distance", "a,b,c\n8,1,3\n4,0,2\n7,6,5\n"), "14\n");
    assert_eq!(output("distance", "Board,,\n2,3/1,-\nBoard,,\n3,1/2,-\n"), "4\n4\n");
}

#[test]
fn a_record_has_its_own_goal_or_else_the_flags() {
    let text = "start,goal state\n283104765,spiral\n102345678,\n123456708,123456078\n";
    assert_eq!(output("distance --goal blank-first", text), "4\n1\n1\n");
}

#[test]
fn a_goal_under_a_looser_name_counts_wherever_it_holds_one() {
    for name in ["end", "Your goal", "desiredState", "goal_name"] {
        let ran = run("distance", format!("start,{name}\n123456708,\n283104765,123804765\n"));
        assert_eq!(ran.out, "1\n4\n");
        assert!(ran.err.contains(&format!("took \"{name}\" for the goal")), "{ran:?}");
    }
    refused("distance", "start,end\n283104765,12380476\n", "in \"end\"");
    refused("distance", "start,target\n283104765,spirl\n", "in \"target\"");
}

#[test]
fn what_only_seems_to_be_the_board_is_never_answered() {
    for (text, cause) in [
        ("id,q\n201345678,813402766\n", "in \"q\""),
        ("id,Your board\n201345678,\n", "no board in \"Your board\""),
        ("State,Response\nFinished,813402765\n", "--board-column"),
        ("a,1,2,3,4,5,6,7,8,0,9,10,11\n", "larger board"),
        ("a,1,2,3,4,5,6,7,8,0,10,11,12,13,14,15,15\n", "larger board"),
        (r#"{"columns":[0,1,2,3,4,5,6,7,8],"index":[0],"data":[[8,1,3,4,0,2,7,6,5]]}"#, "orient"),
        (r#"{"id":{"0":1,"1":2},"board":{"0":"813402765","1":"867254301"}}"#, "orient"),
        (r#"{"version":1,"data":[{"board":"813402765"},{"board":"867254301"}]}"#, "nested"),
        ("board,note\n813402765,\"a\n867254301,\"b\n", "stray quote"),
    ] {
        assert_eq!(refused("distance", text, cause), "");
    }
}

#[test]
fn an_unclear_choice_lists_the_candidates_and_a_flag_settles_it() {
    let text = "before,after\n123456708,123456078\n";
    refused("distance", text, "\"before\"");
    refused("distance", text, "\"after\"");
    assert_eq!(output("distance --board-column AFTER", text), "2\n");
    assert_eq!(output("distance --board-column 1 --goal-column 2", text), "1\n");
    assert_eq!(output("distance --board-column 2-10", "7,8,1,3,4,0,2,7,6,5,3\n"), "14\n");
    refused("distance --board-column missing", text, "missing");
}

#[test]
fn a_bad_record_keeps_its_place() {
    for (text, line) in [
        ("id,board\n1,813402765\n2,\n3,867254301\n", "line 3"),
        ("id,board\n1,813402765\n2,813402766\n3,867254301\n", "line 3"),
        ("id,board\n1,813402765\n2,8.1340277E+08\n3,867254301\n", "line 3"),
        ("id,board\n1,813402765\n2\n3,867254301\n", "line 3"),
        ("{\"board\":\"813402765\"}\n{\"id\":2}\n{\"board\":\"867254301\"}\n", "line 2"),
        ("{\"board\":\"813402765\"}\n{\"board\":\n{\"board\":\"867254301\"}\n", "line 2"),
        ("[{\"board\":\"813402765\"},\nnull,\n{\"board\":\"867254301\"}]", "line 2"),
    ] {
        assert_eq!(refused("distance", text, line), "14\n");
        assert_eq!(refused("distance --keep-going", text, line), "14\ninvalid\n31\n");
    }
    for text in [r#"["813402765", "813402766"]"#, r#"{"p1": "813402765", "p2": "81340276"}"#] {
        assert_eq!(refused("distance --keep-going", text, "line 1"), "14\ninvalid\n");
    }
    let first_is_bad = "id,board\n1,n/a\n2,813402765\n";
    assert_eq!(refused("distance --keep-going", first_is_bad, "line 2"), "invalid\n14\n");
}

#[test]
fn other_fields_come_out_as_they_went_in() {
    let record = r#"{"z": 12345678901234567890.10, "board": "813402765", "a": {"b": ["x y"]}}"#;
    assert_eq!(
        output("distance --json", record),
        "{\"board\":\"813/402/765\",\"distance\":14,\
         \"input\":{\"z\":12345678901234567890.10,\"a\":{\"b\":[\"x y\"]}}}\n"
    );
    assert_eq!(
        output("distance --csv", "id;board;distance\n007;813402765;\"a, \"\"b\"\"\"\n"),
        "id,board,distance,pb_distance\n007,813402765,\"a, \"\"b\"\"\",14\n"
    );
    let twice = output("distance --json", "n,board,n,n_2\na,813402765,b,c\n");
    assert!(twice.ends_with("{\"n\":\"a\",\"n_3\":\"b\",\"n_2\":\"c\"}}\n"), "{twice}");
}

#[test]
fn lost_accents_are_not_written_out() {
    let ran = run("distance --csv", b"who,board\nplain,813402765\ncaf\xe9,867254301\n");
    assert!(
        ran.code == 2 && ran.err.contains("line 3") && ran.err.contains("--encoding"),
        "{ran:?}"
    );
}

#[test]
fn names_that_did_not_decode_are_never_merged() {
    let text = b"who;board;moves\n\xc8\xe2\xe0\xed;123456708;r\n\xcf\xe5\xf2\xf0;123456708;l\n";
    let ran = run("check --summary --by who", text);
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("--encoding"), "{ran:?}");
    let out = run("check --summary --by who --csv --encoding windows-1251", text).out;
    assert!(out.ends_with("Иван,1,1,0,0,0,0,0\nПетр,1,0,0,1,0,0,0\n"), "{out}");
}

#[test]
fn the_flags_that_explain_a_reading_give_it_again() {
    for text in [
        "Week 3\n\nid;Your puzzle;end\nx;152740863;123045786\n",
        "# note\nc8,c1,c2,c3,id,c4,c5,c6,c7,c0\n5,1,3,4,a,0,2,7,6,8\n",
        "a,8,1,3,4,0,2,7,6,5\n",
        "{\"id\": 1, \"input\": \"813402765\"}\n",
        "Board 1\n813402765\n",
    ] {
        let ran = run("distance --json --explain", text);
        let flags = ran.err.lines().next().unwrap().strip_prefix("puzzlebase: ").unwrap();
        let flags = flags.replace("'Your puzzle'", "2");
        assert_eq!(output(&format!("distance --json {flags}"), text), ran.out);
    }
}

#[test]
fn a_cell_that_a_spreadsheet_would_run_stays_text() {
    let text = "note,board\n=1+1,123456780\n@a,123456780\n-2,123456780\n-2+3,123456780\n";
    let out = output("distance --csv", text);
    let notes: Vec<_> = out.lines().flat_map(|line| line.split(',').next()).collect();
    assert_eq!(notes, ["note", "'=1+1", "'@a", "-2", "'-2+3"]);
    let inside = output("distance --csv", "note,board\na;=1;-2; \"@b\t+c,123456780\n");
    assert_eq!(inside.lines().nth(1), Some("\"a;'=1;-2;' \"\"@b\t'+c\",123456780,0"));
    let summary = output("check --summary --by who --csv", "who,board,moves\n=A1,123456708,r\n");
    assert_eq!(summary.lines().nth(1), Some("'=A1,1,1,0,0,0,0,0"));
}

#[test]
fn what_the_command_prints_reads_back_in() {
    for puzzle in ["3x3", "2x4", "ring"] {
        let boards = output(&format!("generate --puzzle {puzzle} -n 40 --seed 3 --json"), "");
        for format in ["--json", "--csv"] {
            let verdicts = output("check", &output(&format!("solve {format}"), &boards));
            assert_eq!(verdicts.matches("optimal:").count(), 40);
            for verb in ["distance", "hint", "count"] {
                let printed = output(&format!("{verb} {format}"), &boards);
                assert_eq!(output("distance --expect distance", &printed).lines().count(), 40);
            }
        }
    }
    let table = output("export --puzzle 2x3", "");
    assert_eq!(output("distance --expect distance", &table).lines().count(), 360);
}

#[test]
fn every_output_reads_back_with_the_same_meaning() {
    let goals =
        [("3x3", "spiral"), ("2x3", "blank-first"), ("3x3", "570/138/264"), ("3x2", "blank-last")];
    for (seed, (puzzle, goal)) in goals.into_iter().enumerate() {
        let made = |more| {
            output(
                &format!("generate --puzzle {puzzle} --goal {goal} -n 3 --seed {seed}{more}"),
                "",
            )
        };
        let boards = made("") + &made(" --unsolvable");
        let each = |form: &dyn Fn(&str) -> String| String::from_iter(boards.lines().map(form));
        let goal_board = made(" --distance 0").lines().next().unwrap().to_owned();
        let (flag, bare) = (format!(" --goal {goal}"), String::new());
        for (input, flag) in [
            (boards.clone(), &flag),
            ("id,board\n".to_owned() + &each(&|board| format!("7,{board}\n")), &flag),
            ("board,goal\n".to_owned() + &each(&|board| format!("{board},\n")), &flag),
            (each(&|board| format!("{{\"start\":\"{board}\",\"target\":\"{goal}\"}}\n")), &bare),
            (each(&|board| format!("start: {board}\ngoal: {goal_board}\n")), &bare),
            (made(" --json") + &made(" --json --unsolvable"), &bare),
        ] {
            let distances = output(&format!("distance --goal {goal}"), &boards);
            for form in ["--json", "--csv"] {
                let solved = output(&format!("solve {form}{flag}"), &input);
                assert_eq!(output("distance", &solved), distances, "{solved}");
                assert_eq!(output("check", &solved).matches("optimal:").count(), 6, "{solved}");
                assert_eq!(
                    output("distance", &output(&format!("check {form}"), &solved)),
                    distances
                );
            }
        }
    }
    for form in ["", " --json"] {
        output(
            "distance --expect distance",
            &output(&format!("export --puzzle 2x3 --goal spiral{form}"), ""),
        );
    }
    let late = output("distance --csv", "123456708\nstart: 283104765\ngoal: 123804765\n");
    assert_eq!(late, "board,distance,goal\n123/456/708,1,\n283/104/765,4,123/804/765\n");
}

#[test]
fn expect_lists_each_wrong_label_and_exits_1() {
    let text = "board,d\n813402765,14\n813402765,12\n213456780,-1\n213456780,\n213456780,3\n";
    let ran = run("distance --expect d", text);
    assert_eq!((ran.code, ran.out.lines().count()), (1, 5));
    let lines: Vec<_> = ran.err.lines().flat_map(|line| line.split(": ").nth(1)).collect();
    assert_eq!(lines, ["line 3", "line 6"]);
    output("distance --expect d", "board;d\n813402765;14,0\n213456780;NA\n213456780;-1,0\n");
}

fn verdicts(text: &str) -> String {
    let out = run("check --keep-going", text).out;
    out.lines().flat_map(|line| line.split(':').next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_missing_answer_never_scores() {
    assert_eq!(verdicts("board,moves\n213456780,\n123456708,\n"), "unsolvable unsolved");
    assert_eq!(verdicts(r#"{"board": "213456780", "answer": null}"#), "unsolvable");
    assert_eq!(verdicts("board,moves\n213456780,no solution\n123456708,-1\n"), "optimal unsolved");
}

#[test]
fn the_answer_is_told_from_the_key_and_from_a_count() {
    assert_eq!(verdicts("board,Correct answer,Your answer\n123405786,rd,r\n"), "unsolved");
    assert_eq!(verdicts("board,moves made,Response 1\n123405786,5,rd\n"), "optimal");
    refused("check", "id,board,num_moves\na,123456708,8\n", "--moves-column");
    refused("check", "123456708\n", "no moves follow the board");
}

#[test]
fn a_further_column_is_never_joined_to_the_moves() {
    assert_eq!(verdicts("board\tmoves\ttime\n123405786\trd\t5\n"), "optimal");
    assert_eq!(verdicts("123405786\trd\t5\n123405786\tr\td\n"), "invalid optimal");
    assert_eq!(verdicts("12340578Z\trd\n123405786\trd\n"), "invalid optimal");
    assert_eq!(output("check 123405786 -", "1. right\n2. down\n"), "optimal: 2 moves, best 2\n");
}

#[test]
fn a_summary_counts_every_record_in_order_of_appearance() {
    let text = "who,board,moves\nS2,123456708,r\nS1,123456708,d\nS2,12,r\nS2,123456708,lrr\n";
    let counts = |group, records, [optimal, longer, illegal, invalid]: [u32; 4]| {
        format!(
            "{{\"group\":{group},\"records\":{records},\"optimal\":{optimal},\"longer\":{longer},\
             \"unsolved\":0,\"illegal\":{illegal},\"unsolvable\":0,\"invalid\":{invalid}}}\n"
        )
    };
    assert_eq!(
        refused("check --keep-going --summary --json --by who", text, "line 4"),
        counts("\"S2\"", 3, [1, 1, 0, 1]) + &counts("\"S1\"", 1, [0, 0, 1, 0])
    );
    assert_eq!(run("check --keep-going --summary --json", text).out, counts("null", 4, [1; 4]));
}

#[test]
fn audit_exits_1_only_for_an_overestimate() {
    let audit = |estimate| {
        let text = format!("id,board,distance,mine\n1,123456780,0,0\n2,123456708,1,{estimate}\n");
        let ran = run("audit --json", text);
        let found: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        let fields = ["boards", "admissible", "overestimates", "consistent", "mean_ratio"];
        (ran.code, fields.map(|name| found[name].to_string()).join(" "))
    };
    assert_eq!(audit(0.5), (0, "2 true 0 true 0.5".into()));
    assert_eq!(audit(3.0), (1, "2 false 1 false 3.0".into()));
    refused("audit", "board,h\n123456708,low\n", "not a number");
}

#[test]
fn excluded_boards_never_come() {
    let taken = output("generate --distance 3 -n 5 --unique --seed 1 --json", "");
    let rest = output("generate --distance 3 -n 3 --unique --seed 1 --exclude -", &taken);
    assert_eq!(rest.lines().filter(|board| !taken.contains(board)).count(), 3);
    assert_eq!(refused("generate --distance 3 -n 4 --unique --exclude -", &taken, "3"), "");
}

#[test]
fn a_record_past_a_limit_is_refused() {
    let note = |bytes| "x".repeat(bytes);
    let json = |note: &str| format!("{{\"board\":\"{FOURTEEN}\",\"note\":{note}}}\n");
    let csv = |note: &str| format!("board,note\n{FOURTEEN},a\n{FOURTEEN},{note}\n");
    assert_eq!(output("distance", &json(&format!("\"{}\"", note(1_000_000)))), "14\n");
    assert_eq!(output("distance", &csv(&note(1_000_000))), "14\n14\n");
    refused("distance", &json(&format!("\"{}\"", note(17_000_000))), "16 MiB");
    assert_eq!(refused("distance", &csv(&note(17_000_000)), "16 MiB"), "14\n");
    assert_eq!(refused("distance", &csv("\"open"), "stray quote"), "14\n");
    assert_eq!(output("distance", &json(&("[".repeat(9999) + &"]".repeat(9999)))), "14\n");
}

#[test]
fn an_array_on_one_line_may_be_longer_than_any_record() {
    let items = vec![format!("{{\"board\":\"{FOURTEEN}\"}}"); 100_000];
    assert_eq!(output("distance", &format!("[{}]", items.join(","))), "14\n".repeat(100_000));
}

#[test]
fn a_table_of_another_layout_is_refused_by_its_cause() {
    for (text, cause) in [
        (r#"{"board":{"0":"123405786","1":"123405786"}}"#, "orient"),
        (r#"{"schema":{},"data":[{"board":"123405786"},{"board":"123405786"}]}"#, "orient"),
        ("\"V1\" \"V2\" \"V3\"\n\"1\" 1 2 3\n\"2\" 4 0 5\n\"3\" 7 8 6\n", "row.names"),
        ("id board\n1 123405786\n", "spaces"),
    ] {
        assert_eq!(refused("distance", text, cause), "");
    }
}

#[test]
fn a_time_beside_a_board_is_no_second_board() {
    assert_eq!(output("distance", r#"{"time":"12:30","x":"123405786"}"#), "2\n");
}

#[test]
fn a_reply_of_null_is_never_replaced_by_its_draft_or_its_key() {
    let reply =
        r#""choices":[{"message":{"content":null,"reasoning_content":"the answer is rd"}}]"#;
    let silence = r#""answer":"rd","choices":[{"message":{"content":null}}]"#;
    for fields in [reply, silence, r#""thinking":"the answer is rd""#] {
        refused(
            "check --extract",
            &format!(r#"{{"board":"123405786",{fields}}}"#),
            "--moves-column",
        );
    }
}

#[test]
fn what_is_no_attempt_is_never_graded_unasked() {
    for text in [
        "board,gt,pred\n123405786,rd,\n",
        "board,Solution,What is the optimal solution?\n123405786,rd,uu\n",
        "board,solution,student_input\n123405786,rd,up up and away\n",
        "board,prompt\n123405786,Solve it. Example answer: rd\n",
    ] {
        assert!(!run("check --extract", text).out.contains("optimal"), "{text}");
    }
}

#[test]
fn nested_fields_hide_no_record_and_no_setting() {
    refused("distance", r#"{"board":{"0":"123405786","1":"12340578"}}"#, "nested");
    refused("distance", r#"{"results":[{"board":"123405786"},{"board":null}]}"#, "nested");
    assert_eq!(output("distance", r#"{"board":"023156478","meta":{"metric":"multi"}}"#), "2\n");
    let reasons = r#""finish_reason":"stop","judge":{"finish_reason":"length"}"#;
    output("check --extract", &format!(r#"{{"board":"123405786","response":"rd",{reasons}}}"#));
    refused("distance", "board,goal\n123405786,#REF!\n", "goal");
}
