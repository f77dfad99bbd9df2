//! Each call, as JSON. No answer holds the caller's text, so nothing needs escaping.

use std::fmt::Display;

use puzzlebase::any::{Board, Puzzle, Table};
use puzzlebase::slide::{Goal, Size};
use puzzlebase::{Error, ErrorKind, Request};

type Reply = Result<String, Box<dyn std::error::Error>>;

/// An absent option is empty text.
pub fn answer(arguments: &[&str]) -> Reply {
    match *arguments {
        ["board", board, goal, size, ref question @ ..] => {
            let size: Option<Size> = (!size.is_empty()).then(|| size.parse()).transpose()?;
            let goal = Goal::parse(goal, size)?;
            let board = Board::parse(board, size.or(goal.size()))?;
            about_board(&Table::new(board.puzzle(), goal)?, board, question)
        }
        ["puzzle", puzzle, goal, ref question @ ..] => {
            let puzzle = (!puzzle.is_empty()).then(|| puzzle.parse()).transpose()?;
            let size = if let Some(Puzzle::Slide(size)) = puzzle { Some(size) } else { None };
            let goal = Goal::parse(goal, size)?;
            let puzzle = puzzle.unwrap_or(Puzzle::Slide(goal.size().unwrap_or(Size::EIGHT)));
            about_puzzle(&Table::new(puzzle, goal)?, question)
        }
        _ => Err("no such call".into()),
    }
}

fn about_board(table: &Table, board: Board, question: &[&str]) -> Reply {
    Ok(match *question {
        ["parse"] => format!(r#"{{"board":"{board}","puzzle":"{}"}}"#, board.puzzle()),
        ["distance"] => unless_unsolvable(table.distance(board))?,
        ["solve"] => unless_unsolvable(table.solve(board).map(strings))?,
        ["hint"] => unless_unsolvable(table.best_moves(board).map(strings))?,
        ["count"] => table.count_solutions(board)?.to_string(),
        ["play", step] => or_null(board.play(step.parse()?).map(string)),
        ["check", moves, notation] => {
            let grade = table.grade_text(board, moves, notation.parse()?)?;
            let fields = [
                ("verdict", string(grade.verdict())),
                ("passed", grade.passed().to_string()),
                ("length", grade.length().to_string()),
                ("distance", or_null(grade.distance())),
                ("remaining", or_null(grade.remaining())),
                ("firstMistake", or_null(grade.first_mistake())),
                ("message", string(grade)),
            ];
            format!("{{{}}}", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
        }
        _ => return Err("no such question".into()),
    })
}

fn about_puzzle(table: &Table, question: &[&str]) -> Reply {
    Ok(match (question, table) {
        (["stats"], _) => format!("{:?}", table.stats()),
        (["goal"], Table::Slide(table)) => string(table.goal()),
        (["goal"], Table::Ring(_)) => "null".into(),
        (&["generate", seed, count, unique, unsolvable, ref range @ ..], _) => {
            let request = Request::new(whole(seed, "seed")?).count(whole(count, "count")?);
            let mut request = request.unique(unique == "true").unsolvable(unsolvable == "true");
            if let [least, most] = range {
                request = request.distance(whole(least, "distance")?..=whole(most, "distance")?);
            }
            strings(table.generate(&request)?)
        }
        _ => return Err("no such question".into()),
    })
}

fn whole<T: std::str::FromStr>(text: &str, name: &str) -> Result<T, String> {
    let bits = 8 * size_of::<T>();
    text.parse().map_err(|_| format!("{name} must be a whole number from 0 to 2^{bits} - 1"))
}

fn unless_unsolvable(answer: Result<impl Display, Error>) -> Result<String, Error> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok("null".into()),
        answer => Ok(answer?.to_string()),
    }
}

fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".into(), |value| value.to_string())
}

fn string(value: impl Display) -> String {
    format!("\"{value}\"")
}

fn strings(values: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", values.into_iter().map(string).collect::<Vec<_>>().join(","))
}
