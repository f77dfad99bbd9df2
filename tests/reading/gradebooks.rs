//! Seeded gradebooks with a key, whose attempts are all wrong.

use serde_json::{Value as Json, json};

use crate::random::SplitMix64;
use crate::reading::Value;
use crate::writing::{Table, line_by_line};
use crate::{read, read_file, wanting};

/// The board's one right answer.
const KEY: &str = "dllururdd";
const KEY_NAMES: [&str; 9] =
    ["solution", "moves", "answer", "path", "Correct answer", "label", "gold", "target", "Lösung"];
const ATTEMPT_NAMES: [&str; 11] = [
    "best_attempt",
    "predicted_label",
    "response",
    "Your answer",
    "attempt",
    "text",
    "Q1",
    "Antwort",
    "model_generation",
    "Student work",
    "out",
];

#[test]
fn a_gradebook_whose_attempts_are_all_wrong_never_passes_one() {
    let attempts = [
        json!("u"),
        json!("Right"),
        json!("down, left"),
        json!("7 4"),
        json!(["d", "l"]),
        json!("I could not do this one."),
        json!("<think>Let me"),
        json!("<answer>ul</answer>"),
        json!("我不会做这道题"),
        json!(["<answer>u</answer>", "<answer>d</answer>"]),
    ];
    let mut graded = 0;
    for seed in 0..600 {
        let mut chance = SplitMix64(seed);
        let (count, kind) = (1 + chance.below(5), chance.below(attempts.len()));
        // One attempt is of that kind, and the others may be empty or a single word.
        let others = [attempts[kind].clone(), Json::Null, json!("idk")];
        let attempt =
            |row| others[if row == count - 1 { 0 } else { (seed as usize + row) % 3 }].clone();
        let mut columns = vec![
            ("board", vec![json!("152740863"); count]),
            (chance.pick(&KEY_NAMES), vec![json!(KEY); count]),
            (chance.pick(&ATTEMPT_NAMES), (0..count).map(attempt).collect()),
            ("name", vec![json!("S1"); count]),
        ];
        chance.shuffle(&mut columns);
        let row = |row: usize| columns.iter().map(|(_, values)| values[row].clone()).collect();
        let names = columns.iter().map(|(name, _)| name.to_string()).collect();
        let table = Table { names, rows: (0..count).map(row).collect() };
        let text = if chance.below(2) == 0 {
            table.json(&mut chance)
        } else {
            table.csv(Some(""), &mut chance)
        };
        let reading = wanting(chance.pick(&[Value::Moves, Value::Reply]));
        for outcome in [read_file(&text, &reading), read(line_by_line(&text), &reading)] {
            assert!(
                outcome.rows.iter().flatten().all(|[.., moves]| moves != KEY),
                "seed {seed}: {text}"
            );
            graded += outcome.rows.iter().flatten().count();
        }
    }
    assert!(graded > 300, "only {graded} attempts were graded");
}
