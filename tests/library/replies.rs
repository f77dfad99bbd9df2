//! Moves among words: labels, numbered steps, and replies that reason first.

use proptest::prelude::*;
use puzzlebase::slide::{Move, Notation, Table};
use puzzlebase::{Answers, Metric, Request, Setup, Shape, Verdict, extract_answer};

use crate::seeded;

/// For a board that `drurd` solves.
fn verdict(moves: &str) -> Option<Verdict> {
    let grade = crate::answers("3x3", "blank-last").grade_text(
        &crate::position("123085476"),
        moves,
        Notation::Blank,
    );
    grade.ok().map(|grade| grade.verdict())
}

#[test]
fn a_label_may_hold_a_word_that_looks_like_a_move() {
    for label in [
        "The right answer",
        "Right answer",
        "Here's what I'd do",
        "Here is what I came up with",
        "To sum up",
        "Let me write it down",
        "Solution (U/D/L/R)",
        "Moves (up, down, left or right)",
        "Student D",
        "5 moves",
    ] {
        assert_eq!(verdict(&format!("{label}: drurd")), Some(Verdict::Optimal), "{label}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn moves_before_a_colon_are_never_dropped(
        lead in prop::sample::select(&["", "Move ", "First I go ", "I slide the blank ", "Start with "]),
        moves in prop::collection::vec(
            prop::sample::select(&["left", "Up", "down", "right", "L", "u", "ld", "←", "5 left"]), 1..4),
        between in prop::sample::select(&[", ", " ", " then ", " -> "]),
        link in prop::sample::select(&[". Next", ", finally", " and after that", ", so the answer", " now"]),
        mark in prop::sample::select(&[": ", " = "]),
    ) {
        let text = format!("{lead}{}{link}{mark}drurd", moves.join(between));
        prop_assert_eq!(verdict(&text), None, "{}", text);
    }
}

#[test]
fn the_blank_may_be_named_by_its_zero() {
    assert_eq!(verdict("move 0 down, 0 right, 0 up, 0 right, 0 down"), Some(Verdict::Optimal));
    assert_eq!(verdict("0 down 1 right 2 up 3 right 4 down"), Some(Verdict::Optimal));
    assert_eq!(verdict("0 down, 7 left"), None);
}

#[test]
fn a_step_s_number_is_told_from_a_tile_that_ends_a_sentence() {
    let (table, answers) = (Table::eight(), crate::answers("3x3", "blank-last"));
    for start in table.generate(&Request::new(2).distance(1..=12).count(300)).unwrap() {
        let start = start.into();
        let solution = answers.solve(&start).unwrap().unwrap();
        let tiles = start.write_moves(solution.moves(), Notation::Numbers).unwrap();
        for (words, gap) in
            [("Move tile ", "\n"), ("Move tile ", " "), ("", "\n"), ("slide ", "\n\n")]
        {
            let steps = tiles.split(' ').zip(1..).map(|(tile, n)| format!("{n}. {words}{tile}."));
            let text = steps.collect::<Vec<_>>().join(gap);
            let grade = answers.grade_text(&start, &text, Notation::Blank);
            assert_eq!(grade.map(|grade| grade.verdict()), Ok(Verdict::Optimal), "{text}");
        }
    }
    let one_step =
        answers.grade_text(&crate::position("123450786"), "(1) down", Notation::Blank).unwrap();
    assert_eq!(one_step.verdict(), Verdict::Optimal);
    let many: Vec<String> = (1..=300).map(|n| format!("{n} {}", Move::ALL[2 + n % 2])).collect();
    assert_eq!(
        verdict(&(many.join(" ") + " 301 d 302 r 303 u 304 r 305 d")),
        Some(Verdict::Longer)
    );
}

const REASONING: [&str; 6] = [
    "",
    "First I tried left: no good. Then (up, up), which is worse.\n\n",
    "<think>\nMaybe <answer>up</answer>, or \\boxed{u}. Final answer: up? No.\n</think>\n",
    "**Step 1:** find the blank.\n1. up\n2. left\n",
    "My final answer will come last.\n\n",
    "Draft: down, right, up, right\n",
];

const ANSWERS: &[&str] = &[
    "<answer>down right up right down</answer>",
    "<answer>up</answer> No, wait.\n<ANSWER>\n[\"down\", \"right\", \"up\", \"right\", \"down\"]\n</ANSWER>\nMore?",
    "<answer>\\boxed{DRURD}</answer> That is my final answer.",
    "So $\\boxed{D, R, U, R, D}$.",
    "\\[\n\\boxed{\\text{down, right, up, right, down}}\n\\]",
    "$$\\boxed{D \\rightarrow R \\to U \\Rightarrow R \\longrightarrow D}$$",
    "\\boxed{\\downarrow\\,\\rightarrow\\,\\uparrow\\,\\rightarrow\\,\\downarrow}",
    "\\boxed{\\left[ \\mathrm{D}, \\textbf{R}, U, R, D \\right]}",
    "\\boxed{u} is wrong. So \\boxed{drurd \\text{ (5 moves)}} is right",
    "<answer>u</answer> No. **Answer:** drurd",
    "Final answer: u\n\nWait, that fails.\n\n\\fbox{drurd}",
    "<solution>drurd</solution>\nI put it in <answer></answer> tags, and not in \\boxed{}.",
    "Final answer: drurd\n\nThis solution works, and the answer is short.",
    "So the answer is **drurd**, which takes 5 moves.",
    "The final answer to this puzzle is: d, r, u, r, d. I hope it is correct.",
    "Here is the corrected answer: drurd",
    "Solution:\n- down\n- right\n- up\n- right\n- down\n\nAll done.",
    "## Answer\nThe blank moves like this:\n\ndown\nright\nup\nright\ndown\n\nIt takes 5 moves.",
    "Answer:\nStep 1: down\nStep 2: right\nStep 3: up\nStep 4: right\nStep 5: down",
    "Final answer: 1. down 2. right 3. up 4. right 5. down",
    "Final answer: [\n  \"down\",\n  \"right\", \"up\", \"right\", \"down\"\n]",
    "Final answer:\n```text\ndrurd\n```\nDone.",
    "#### drurd",
    "{\"count\": 5, \"moves\": \"drurd\"}",
    "Final answer: $\\boxed{drurd}$, that is \\boxed{D, R, U, R, D}",
    "<answer>drurd</answer><thinking>or \\boxed{u}?</thinking></s>",
    "<|channel|>analysis<|message|>\\boxed{u}<|end|><|start|>assistant<|channel|>final<|message|>Answer: drurd<|return|>",
    "**Final Answer:** DRURD",
    "The final answer is drurd.",
    "FINAL ANSWER:\r\n\r\ndown -> right -> up -> right -> down (5 moves)\r\n\r\nThat solves it.",
    "Final answer: DRURD (down, right, up, right, down)",
    "Final answer: (4, up), (7, left), (8, down), (5, left), (6, up)",
    "### Final answer\n1. Move the blank down\n\n2. right\n\n3. up\n\n4. right\n\n5. down\n\nDone.",
    "Final answer:\n```\nd r u r d\n```",
    "Final answer: \\( \\text{DRURD} \\)",
    "Final answer:\nDown\n\nRight\n\nUp\n\nRight\n\nDown\n\nDone.",
    "Answer: 5 moves\nDown, Right, Up, Right, Down",
    "<answer>drurd</answer>\n\nExplanation of the answer: the blank goes to the corner.",
];

#[test]
fn the_final_answer_is_graded_whatever_came_before() {
    for reasoning in REASONING {
        for answer in ANSWERS {
            let reply = format!("{reasoning}{answer}");
            assert_eq!(
                verdict(&extract_answer(&reply).expect(&reply)),
                Some(Verdict::Optimal),
                "{reply}"
            );
        }
    }
    assert_eq!(extract_answer("drurd").unwrap(), "drurd");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_remark_among_the_steps_never_leaves_a_stump(
        mark in prop::sample::select(&["N. ", "N) ", "Step N: ", "- "]),
        (remark, is_harmless) in prop::sample::select(&[
            ("\n   Now the board is nearly done.", true),
            (". That was easy.", true),
            ("\nWait, one more:", true),
            ("\n   This moves 5 left.", false),
        ]),
        after in 1..7usize,
    ) {
        // The first five would solve the board.
        let steps = ["down", "right", "up", "right", "down", "up", "down"].iter().zip(1..);
        let lines = steps.map(|(step, number)| {
            let mark = mark.replace('N', &number.to_string());
            format!("{mark}{step}{}\n", if number == after { remark } else { "" })
        });
        let reply = format!("Answer:\n{}\nDone.", String::from_iter(lines));
        let graded = extract_answer(&reply).ok().and_then(|answer| verdict(&answer));
        prop_assert_eq!(graded, is_harmless.then_some(Verdict::Longer), "{}", reply);
    }
}

#[test]
fn a_run_may_be_written_as_its_farthest_tile_or_as_the_board_after_it() {
    let multi = Setup::default().with_metric(Metric::Multi).answers(Shape::EIGHT).unwrap();
    for start in multi.generate(&Request::new(1).count(100)).unwrap().flatten() {
        let solution = multi.solve(&start).unwrap().unwrap();
        let (mut board, mut texts) = (start.clone(), [String::new(), String::new(), String::new()]);
        for run in Metric::Multi.runs(solution.moves()) {
            let cell = board.taps(&Vec::from_iter(run.moves())).last().unwrap();
            let tile = board.tiles()[cell];
            board.advance(&Vec::from_iter(run.moves()));
            texts[0] += &format!("{board}\n");
            texts[1] += &format!("{tile} ");
            texts[2] += &format!("{tile} {}, ", run.step.inverse());
        }
        for text in texts {
            let grade =
                |answers: &Answers| answers.grade_text(&start, &text, Notation::Blank).unwrap();
            assert_eq!(grade(&multi).verdict(), Verdict::Optimal, "{text}");
            assert_eq!(
                grade(&crate::answers("3x3", "blank-last")).verdict(),
                Verdict::Illegal,
                "{text}"
            );
        }
    }
}

#[test]
fn a_reply_that_was_cut_off_is_refused_though_a_draft_is_right() {
    for reply in [
        "<answer>down, right, up, right, down",
        "<answer>drurd</answer> Or rather <answer>down",
        "<answer>drurd</answer> Or rather \\boxed{down",
        "\\boxed{drurd} Or rather \\boxed{\\text{down}",
        "\\boxed{drurd} No. Final answer:",
        "<think>So <answer>drurd</answer>, unless",
        "<think>So <answer>drurd</answer></think>\n",
        "Draft: drurd\n\n**Final answer:**\n",
        "Draft: drurd\n\nThe final answer is",
        "Final answer: down, right, up, right, down,",
        "Final answer: [\"down\", \"right\"",
    ] {
        assert!(extract_answer(reply).expect_err(reply).to_string().contains("cut off"), "{reply}");
    }
}

#[test]
fn an_earlier_mark_is_never_graded_in_place_of_the_last() {
    for last in [
        "Final answer: I give up.",
        "Answer: none of these",
        "<answer>I am not sure</answer>",
        "<answer></answer>",
        "\\boxed{?}",
        "Either \\boxed{drurd} or \\boxed{rd}",
        "Final answer: drurd or rd",
        "Final answer: drurd (or maybe up)",
        "{\"moves\": null}",
        "Answer: ~~drurd~~",
        "Answer: drurd (twice)",
        "Answer: d, r (x2), u, r, d",
        "Wrong answer: drurd",
        "## Final answer\n\nThere is not enough time.",
    ] {
        let reply = format!("<answer>drurd</answer>\nNo, wait.\n{last}");
        assert_eq!(extract_answer(&reply).ok().and_then(|answer| verdict(&answer)), None, "{last}");
    }
}

#[test]
fn a_message_names_the_word_as_it_was_typed_or_the_likely_mistake() {
    let answers = crate::answers("3x3", "blank-last");
    for (moves, words) in [
        ("down, Rotate", "\"Rotate\" is not a move"),
        ("1, 3, 0, 3, 1", "action codes"),
        ("[2, 3, 3]", "action codes"),
        ("down \u{fffd}", "did not decode"),
    ] {
        let error =
            answers.grade_text(&crate::position("123085476"), moves, Notation::Blank).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
