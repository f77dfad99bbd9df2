//! The plan's rules, and records at the limits.

use puzzlebase::records::{Reading, Value};
use puzzlebase::{Position, Shape};

use crate::{read, read_file, row, with_moves};

fn with_boards(text: &str) -> String {
    text.replace("<A>", "152740863").replace("<B>", "412387506").replace("<C>", "123456780")
}

#[test]
fn a_plan_is_told_as_flags_with_a_note_for_each_doubt() {
    for (text, flags, note) in [
        ("Start,Goal\n<A>,<B>", "--board-column Start --goal-column Goal", ""),
        ("Week 3\nid;board\n1;<A>", "--skip 1 --board-column board", "skipped 1 title"),
        ("2024\nid,board\n1,<A>", "--skip 1 --board-column board", "skipped 1 title"),
        ("rows,size,board\n3,8,<A>\n3,3x3,<B>", "--board-column board", ""),
        ("rows,board\n3,<A>\n2,<B>", "--board-column board", "though \"rows\" says \"2\""),
        (",board\n0,<A>", "--board-column board", ""),
        ("id,Your puzzle\n1,<A>", "--board-column 'Your puzzle'", "took \"Your puzzle\""),
        ("board,after\n<A>,<B>", "--board-column board", "did not use the boards in \"after\""),
        ("id,scrambled,solved\n1,<A>,<C>", "--board-column scrambled --goal-column solved", "took"),
        ("who,what\nS1,<A>", "--board-column what", "line 1 was taken for the header"),
        ("board,end\n<A>,later", "--board-column board", "found no goal in \"end\""),
        ("a,1.0,5.0,2.0,7.0,4.0,0.0,8.0,6.0,3.0", "--board-column 2-10", "took columns 2-10"),
        (
            "x1y1,x1y2,x1y3,x2y1,x2y2,x2y3,x3y1,x3y2,x3y3\n1,5,2,7,4,0,8,6,3",
            "--board-column 1-9",
            "file's order",
        ),
    ] {
        let outcome = read_file(&with_boards(text), &Reading::default());
        assert_eq!(outcome.flags, Some(format!("--from csv {flags}")), "{text}");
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
fn a_goal_counts_though_it_first_comes_after_the_evidence() {
    for (name, early) in [("end", ""), ("end", "n/a"), ("end", "-"), ("final", ""), ("final", "87")]
    {
        let early = format!("<A>,{early}\n").repeat(150);
        let text = with_boards(&format!("start,{name}\n{early}<A>,<B>\n"));
        for is_file in [true, false] {
            let rows = read(text.as_bytes(), &Reading::default(), is_file).rows;
            assert_eq!(
                rows[149..],
                [row("152/740/863", "", ""), row("152/740/863", "412/387/506", "")]
            );
        }
    }
}

#[test]
fn on_a_pipe_a_bad_first_record_hides_no_board_and_no_answer() {
    let on_pipe = |text: &str, reading| read(with_boards(text).as_bytes(), &reading, false).rows;
    for bad in ["", "oops", "1234", "82173645"] {
        let rows =
            on_pipe(&format!("id,solved,scrambled\n1,<C>,{bad}\n2,<C>,<A>"), Reading::default());
        assert!(rows[0].is_err() && rows[1] == row("152/740/863", "123/456/780", ""), "{rows:?}");
    }
    let rows =
        on_pipe("Board,Solution,Pupil\n<A>,dllururdd,idk\n<A>,dllururdd,dllur", with_moves());
    assert!(rows[1].as_ref().is_err_and(|error| error.contains("--moves-column")), "{rows:?}");
}

#[test]
fn a_reply_with_a_marked_answer_is_a_rival_but_a_prompt_is_not() {
    let mut reading = Reading::default();
    reading.wanted.value = Some(Value::Reply(None));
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
        for is_file in [true, false] {
            let rows = read(text.as_bytes(), &Reading::default(), is_file).rows;
            assert!(rows == [row(&board, goal, "")], "{text:.50}: {:.200}", format!("{rows:?}"));
        }
    }
}

#[test]
fn a_field_may_take_a_mebibyte_and_a_longer_one_spoils_only_its_record() {
    let reply = "Say \"up\",\nnot é".repeat(1 << 16);
    assert_eq!(reply.len(), 1 << 20);
    let replies = [reply.clone(), reply.clone() + "!", "up".into()];
    let csv = replies.each_ref().map(|text| format!("\"{}\",<A>\n", text.replace('"', "\"\"")));
    let json = replies.map(|text| format!("{{\"response\":{text:?},\"board\":\"<A>\"}}\n"));
    for text in [
        format!("response,board\n{}", csv.concat()),
        json.concat(),
        format!("[{}]", json.join(",")),
    ] {
        let rows = read_file(&with_boards(&text), &with_moves()).rows;
        let lengths = rows.iter().map(|row| row.as_ref().map(|[.., moves]| moves.len()).ok());
        assert_eq!(Vec::from_iter(lengths), [Some(reply.len()), None, Some(2)], "{text:.50}");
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
