use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::piped;

#[test]
fn each_answer_comes_while_the_input_stays_open() {
    let ring = "GWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\n";
    let distances = [
        ("867254301\n", "31"),
        ("8 1 3\r4 0 2\r7 6 5\r", "14"),
        ("3\n1 2 3\n4 5 0\n7 8 6\n", "1"),
        ("[[8,1,3],\n[4,0,2],\n[7,6,5]]\n", "14"),
        (ring, "2"),
        ("81340276Z\n", "invalid"),
        ("8 1 3\n4 0 2\n7 6 6\n", "invalid"),
        ("412/503\n", "5"),
        ("4 1 2\n5 0 3\n\n", "5"),
    ];
    for (args, dialogue) in [
        (&["distance", "--keep-going"][..], &distances[..]),
        (&["judge", "hdu3278"], &[(&format!("2\n{ring}"), "Case 1: 2"), (ring, "Case 2: 2")]),
        (&["judge", "hdu1043"], &[("1 2 3 4 5 6 7 x 8\n", "r")]),
        (&["check"], &[("123405786\trd\n", "optimal: 2 moves, best 2")]),
    ] {
        let mut child = piped(args).spawn().unwrap();
        let (stdout, (sender, answers)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        for (question, answer) in dialogue {
            child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
            // Only a guard against hanging for ever.
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).as_deref(),
                Ok(*answer),
                "{question}"
            );
        }
        child.wait().unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["generate", "-n", "999999999999"][..], &["export"], &["distance"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = crate::finish(piped(args).stdout(writer), "867254301\n".repeat(1_000_000));
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn a_closed_pipe_never_passes_what_was_not_judged_or_failed() {
    let (good, bad) = ("123405786,rd\n", "123405786,r\n");
    for (input, code) in [(bad.repeat(99_999), 1), (good.repeat(99_999) + bad, 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(crate::finish(piped(&["check"]).stdout(writer), input).code, code);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let lines = [
        "distance 867254301",
        "distance --keep-going",
        "judge luogu1379",
        "export",
        "completions zsh",
        "--help",
    ];
    for line in lines {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran =
            crate::finish(piped(&line.split(' ').collect::<Vec<_>>()).stdout(full), "867254301\n");
        assert!(ran.code == 2 && ran.err.contains("cannot write"), "{line}: {ran:?}");
    }
}
