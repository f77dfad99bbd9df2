//! The plan's rules, and records at the limits.

use puzzlebase::{Position, Shape};

use crate::reading::{Reading, Value};
use crate::writing::line_by_line;
use crate::{read, read_file, row, wanting, with_moves};

fn with_boards(text: &str) -> String {
    text.replace("<A>", "152740863").replace("<B>", "412387506").replace("<C>", "123456780")
}

#[test]
fn a_plan_is_told_as_flags_with_a_note_for_a_loose_name() {
    for (text, flags, note) in [
        ("Start,Goal\n<A>,<B>", "--board-column Start --goal-column Goal", ""),
        ("Week 3\nid;board\n1;<A>", "--skip 1 --board-column board", "skipped 1 title"),
        ("2024\nid,board\n1,<A>", "--skip 1 --board-column board", "skipped 1 title"),
        ("rows,size,board\n3,8,<A>\n3,3x3,<B>", "--board-column board", ""),
        (",board\n0,<A>", "--board-column board", ""),
        ("id,Your puzzle\n1,<A>", "--board-column 'Your puzzle'", "took \"Your puzzle\""),
        ("id,scrambled,solved\n1,<A>,<C>", "--board-column scrambled --goal-column solved", "took"),
        ("who,what\nS1,<A>", "--board-column what", "took \"what\""),
        ("board,end\n<A>,later", "--board-column board", ""),
        ("a,1.0,5.0,2.0,7.0,4.0,0.0,8.0,6.0,3.0", "--board-column 2-10", "took columns 2-10"),
    ] {
        let mut outcome =
            read_file(&with_boards(text), &Reading { explain: true, ..Reading::default() });
        assert_eq!(outcome.notes.remove(0), format!("--from csv {flags}"), "{text}");
        assert!(outcome.notes.concat().contains(note), "{text}: {outcome:?}");
        assert_eq!(outcome.notes.is_empty(), note.is_empty(), "{text}: {outcome:?}");
    }
}

#[test]
fn rivals_are_refused_with_both_names_and_the_flag() {
    for (text, part) in [
        ("current,next_state\n<A>,<B>", "board"),
        ("start,puzzle\n<A>,<B>", "board"),
        ("puzzle,layout\n1023,<A>\n1032,<B>", "board"),
        ("start,input\n12:30,<A>", "board"),
        ("goal,target,board\n<B>,<C>,<A>", "goal"),
        ("Student answer,Solution,Board\ndl,dllururdd,<A>", "moves"),
        ("moves,Pat,board\ndllururdd,\"down, left\",<A>", "moves"),
        ("Solution,Q1,Board\nrd,dr,<A>\nrd,idk,<A>", "moves"),
        ("Solution,Pupil,Board\ndllururdd,Dllur,<A>", "moves"),
        ("Solution,Pupil,Board\ndllururdd,idk,<A>\ndllururdd,?,<A>\ndllururdd,dllur,<A>", "moves"),
        ("Student answer,Solution,Board\n,dllururdd,<A>\ndl,dllururdd,<A>", "moves"),
    ] {
        let names = Vec::from_iter(text.split([',', '\n']).take(2));
        let cause = format!("the {part} could be in any of {names:?} (use --{part}-column)");
        let reading = if part == "moves" { with_moves() } else { Reading::default() };
        let rows = read_file(&with_boards(text), &reading).rows;
        assert_eq!(rows, vec![Err(cause.replace(['[', ']'], "")); text.lines().count() - 1]);
    }
}

#[test]
fn a_doubt_about_the_columns_is_an_error_that_names_its_cause() {
    for (text, cause) in [
        ("board,after\n<A>,<B>", "more boards in \"after\" (use --goal-column"),
        ("x1y1,x1y2,x1y3,x2y1,x2y2,x2y3,x3y1,x3y2,x3y3\n1,5,2,7,4,0,8,6,3", "--board-column"),
        ("rows,board\n2,<B>", "\"rows\" says \"2\""),
        ("size,board\n4x4,<B>", "4x4"),
        ("p1,0,1,2,3,4,5,6,7,8\np2,1,5,2,7,4,0,8,6,3", "--skip"),
        ("board\tnote\n<A>\t\"so\n<B>\t6 ft\"", "stray quote"),
        ("board,id\n<A>,1,2", "the header has 2"),
        (r#"{"id":{"0":1,"1":2},"board":{"0":"<A>","1":"<B>"}}"#, "orient"),
        (r#"{"input":{"0":"<A>","1":"<B>"},"n":{"0":1,"1":2}}"#, "orient"),
        (r#"{"columns":["board"],"index":[0],"data":[["<A>"]]}"#, "orient"),
        (r#"{"schema":{"fields":[]},"data":[{"board":"<A>"},{"board":"<B>"}]}"#, "orient"),
    ] {
        let rows = read_file(&with_boards(text), &Reading::default()).rows;
        assert!(rows.iter().all(Result::is_err), "{text}: {rows:?}");
        assert!(rows[0].as_ref().is_err_and(|error| error.contains(cause)), "{text}: {rows:?}");
    }
    let header = format!("board{}\n{}", ",a".repeat(300_000), with_boards("<A>,1"));
    assert!(
        read_file(&header, &Reading::default()).rows[0]
            .as_ref()
            .is_err_and(|e| e.contains("300,000"))
    );
}

#[test]
fn tables_as_r_and_pandas_write_them() {
    for text in [
        "\"board\" \"moves\"\n\"1\" \"<A>\" \"ul\"\n\"2\" \"<B>\" \"d\"",
        "\"board\",\"moves\"\n\"1\",<A>,\"ul\"\n\"2\",<B>,\"d\"",
        "\"board\" \"moves\"\n<A> \"ul\"\n<B> \"d\"",
        r#"{"0":{"board":"<A>","moves":"ul"},"1":{"board":"<B>","moves":"d"}}"#,
        r#"[["<A>","ul"],["<B>","d"]]"#,
        "{\"doc\":{\"board\":\"<A>\"},\"reply\":{\"text\":\"ul\"}}\n{\"doc\":{\"board\":\"<B>\"},\"reply\":{\"text\":\"d\"}}",
    ] {
        let rows = read_file(&with_boards(text), &with_moves()).rows;
        assert_eq!(rows, [row("152/740/863", "", "ul"), row("412/387/506", "", "d")], "{text}");
    }
}

#[test]
fn a_json_list_is_one_answer_only_if_it_has_single_moves_or_one_text() {
    for (list, moves) in [
        (r#"["up", "Left"]"#, Some("up, Left")),
        ("[4, 7]", Some("4, 7")),
        (r#"["so:\nup"]"#, Some("so:\nup")),
        ("[]", Some("")),
        (r#"["ul", "dr"]"#, None),
        (r#"{"error": 500}"#, None),
    ] {
        let text = with_boards(&format!("{{\"board\":\"<A>\",\"moves\":{list}}}"));
        let rows = read_file(&text, &with_moves()).rows;
        assert_eq!(rows[0].as_ref().ok().map(|[.., moves]| moves.as_str()), moves, "{rows:?}");
    }
}

#[test]
fn a_goal_counts_though_it_first_comes_after_the_evidence() {
    let objects = "{\"start\":\"<A>\"}\n".repeat(150) + "{\"start\":\"<A>\",\"goal\":\"<B>\"}";
    let tables = [("end", ""), ("end", "n/a"), ("end", "-"), ("final", "")].map(|(name, early)| {
        format!("start,{name}\n{}<A>,<B>\n", format!("<A>,{early}\n").repeat(150))
    });
    for text in tables.into_iter().chain([objects]) {
        let rows = read_file(&with_boards(&text), &Reading::default()).rows;
        assert_eq!(
            rows[149..],
            [row("152/740/863", "", ""), row("152/740/863", "412/387/506", "")]
        );
    }
}

#[test]
fn a_rival_that_first_comes_after_the_evidence_ends_the_grading() {
    let text = format!("board,solution,Q\n{}<A>,ul,dr\n<A>,ul,\n", "<A>,ul,\n".repeat(150));
    let rows = read_file(&with_boards(&text), &with_moves()).rows;
    assert!(
        rows[150..].iter().all(|row| row.as_ref().is_err_and(|e| e.contains("--moves-column")))
    );
}

#[test]
fn on_a_pipe_only_an_unknown_name_makes_records_wait() {
    for (text, answered) in [
        ("id,name,board,moves\n1,Lee,<A>,ul\n", 1),
        ("{\"board\":\"<A>\",\"moves\":\"ul\"}\n", 1),
        ("<A>\tul\n", 1),
        ("Board,Solution,Pupil\n<A>,dllururdd,idk\n", 0),
    ] {
        let outcome = read(line_by_line(&with_boards(text)), &with_moves());
        assert_eq!(outcome.pauses.last(), Some(&answered), "{text}");
    }
}

#[test]
fn a_reply_with_a_marked_answer_is_a_rival_but_a_prompt_is_not() {
    let reading = wanting(Value::Reply);
    let rows = |name| {
        let text = format!("board,moves,{name}\n<A>,rd,Say <answer>dr</answer>");
        read_file(&with_boards(&text), &reading).rows
    };
    assert_eq!(rows("prompt"), [row("152/740/863", "", "rd")]);
    assert!(rows("generation")[0].as_ref().is_err_and(|error| error.contains("--moves-column")));
}

#[test]
fn bars_between_columns_are_named_as_the_cause() {
    for text in ["Name|Board|Answer\nS1|<A>|rd", "| Board | Answer |\n|---|---|\n| <A> | rd |"] {
        let rows = read_file(&with_boards(text), &with_moves()).rows;
        assert!(matches!(&rows[..], [Err(error)] if error.contains("parted by |")), "{rows:?}");
    }
}

#[test]
fn the_largest_boards_come_in_a_field_or_in_a_column_for_each_cell() {
    let tiles = Vec::from_iter((0..2500).map(|cell| ((cell * 7 + 3) % 2500) as u16));
    let board = Position::new(Shape::sliding(50, 50).unwrap(), &tiles).unwrap().to_string();
    let list = |cell: &dyn Fn(usize) -> String| Vec::from_iter((0..2500).map(cell)).join(",");
    let cells = list(&|cell| tiles[cell].to_string());
    let (starts, goals) = (list(&|cell| format!("c{cell}")), list(&|cell| format!("goal{cell}")));
    let by_rows = list(&|cell| format!("r{}c{}", cell / 50, cell % 50));
    for (text, goal) in [
        (format!("id,board\n1,\"{cells}\"\n"), ""),
        (format!("{{\"start\": [{cells}], \"goal\": \"{board}\"}}"), &*board),
        (format!("id,{starts}\n1,{cells}\n"), ""),
        (format!("{by_rows},time\n{cells},0.5\n"), ""),
        (format!("{goals},{starts}\n{cells},{cells}\n"), &board),
        (format!("first,{cells}\n"), ""),
    ] {
        let rows = read_file(&text, &Reading::default()).rows;
        assert!(rows == [row(&board, goal, "")], "{text:.50}: {:.200}", format!("{rows:?}"));
    }
}

#[test]
fn a_field_may_take_megabytes() {
    let reply = "Say \"up\",\nnot é".repeat(1 << 16);
    let replies = [reply.clone(), "up".into()];
    let csv = replies.each_ref().map(|text| format!("\"{}\",<A>\n", text.replace('"', "\"\"")));
    let json = replies.map(|text| format!("{{\"response\":{text:?},\"board\":\"<A>\"}}\n"));
    for text in [
        format!("response,board\n{}", csv.concat()),
        json.concat(),
        format!("[{}]", json.join(",")),
    ] {
        let rows = read_file(&with_boards(&text), &with_moves()).rows;
        let lengths = rows.iter().map(|row| row.as_ref().map(|[.., moves]| moves.len()).ok());
        assert_eq!(Vec::from_iter(lengths), [Some(reply.len()), Some(2)], "{text:.50}");
    }
}

#[test]
fn a_fault_in_a_long_json_record_is_named() {
    let list = "[1],".repeat(200);
    for (note, cause) in [("tru", "expected ident"), ("NaN", "no NaN"), ("'a'", "expected value")] {
        let text = with_boards(&format!("{{\"board\":\"<A>\",\"a\":[{list}0],\"b\":{note}}}"));
        let rows = read_file(&text, &Reading::default()).rows;
        assert!(matches!(&rows[..], [Err(error)] if error.contains(cause)), "{rows:?}");
    }
}
