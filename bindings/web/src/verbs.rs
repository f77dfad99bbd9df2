//! Each call, from its arguments to its reply.

use std::ops::RangeInclusive;

use puzzlebase::any::Move;
use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Error, Instance, Plan, Position, Replay, Request, extract_answer};

use crate::choices::{Choices, whole};
use crate::plans;
use crate::replies::{Bounds, Case, Failure, Grade, Neighbor, Parsed, Reply, json};

/// A million ring boards have this many. Far more would not fit in the memory.
const MOST_GENERATED_CELLS: u64 = 24_000_000;

pub fn answer(arguments: &[&str]) -> Reply {
    match *arguments {
        ["plan", id, notation, ref question @ ..] => {
            plans::about(whole(id, "plan")?, notation.parse()?, question)
        }
        ["options", puzzle, size, goal, means, effort, ref subject @ ..] => {
            with_options(&Choices { puzzle, size, goal, means, effort }, subject)
        }
        _ => Err(Failure::new("no such call")),
    }
}

fn with_options(choices: &Choices, subject: &[&str]) -> Reply {
    match *subject {
        ["board", board, notation, ref question @ ..] => {
            let (board, answers) = choices.board(board)?;
            if choices.is_quick() && answers.table().is_none() && question == ["distance"] {
                return distance_by_bounds(&answers, &board);
            }
            about_board(&answers, board, notation.parse()?, question)
        }
        ["case", text] => {
            let (_, Instance { board, goal, .. }) =
                choices.read(|setup| Instance::parse(text, setup.size()))?;
            Ok(json(&Case { board, goal }))
        }
        ["stats"] => {
            // No search can stand in for a whole table, so the failure does not suggest one.
            let (_, answers) = choices.answers()?;
            let puzzle = answers.shape();
            let cause = format!("this needs a whole table, and a {puzzle} is too large for one");
            Ok(json(&answers.table().ok_or(Failure::new(cause))?.stats()))
        }
        ["goal"] => Ok(json(&choices.answers()?.1.goal_board())),
        ["generate", ref request @ ..] => generate(choices, request),
        _ => Err(Failure::new("no such call")),
    }
}

fn about_board(answers: &Answers, board: Position, notation: Notation, question: &[&str]) -> Reply {
    let in_turn = |moves: Vec<Move>| Vec::from_iter(board.name_moves(&moves, notation));
    let name = |step: Move| board.name_move(step, notation);
    Ok(match *question {
        ["parse"] => json(&Parsed { puzzle: board.shape(), board }),
        ["isSolvable"] => json(&answers.is_solvable(&board)?),
        ["distance"] => json(&answers.distance(&board)?),
        ["bounds"] => json(&answers.bounds(&board)?.map(Bounds::from)),
        ["solve"] => json(&answers.solve(&board)?.map(|solution| in_turn(solution.into_moves()))),
        ["hint"] => {
            let moves = answers.best_moves(&board)?;
            json(&moves.map(|moves| Vec::from_iter(moves.into_iter().map(name))))
        }
        ["count"] => json(&answers.count_solutions(&board)?),
        ["solutions", limit] => {
            let solutions = answers.solutions(&board)?.into_iter().flatten();
            let named = solutions.take(whole(limit, "limit")?).map(|moves| moves.map(in_turn));
            json(&named.collect::<Result<Vec<_>, _>>()?)
        }
        ["neighbors"] => {
            let neighbor = |(step, board)| Neighbor { r#move: name(step), board };
            json(&Vec::from_iter(board.neighbors().map(neighbor)))
        }
        // As released, one move of the other puzzle cannot be played, where a list is an error.
        ["play", moves] => match board.small().map(|board| board.play_text(moves)) {
            Some(Ok(next)) if notation == Notation::Blank => json(&next),
            _ => json(&Replay::read(&board, moves, notation)?.outcome()?),
        },
        ["check", reply, extract] => {
            let moves = if extract == "true" { &extract_answer(reply)? } else { reply };
            json(&Grade::from(answers.grade_text(&board, moves, notation)?))
        }
        ["plan", id] => plans::keep(whole(id, "plan")?, Plan::new(answers, &board)?)?,
        ["plan", id, moves] => {
            let replay = Replay::read(&board, moves, notation)?;
            if let Some(number) = replay.illegal() {
                return Err(Failure::new(format!("move {number} cannot be played")));
            }
            plans::keep(whole(id, "plan")?, Plan::with_moves(answers, &board, replay.played())?)?
        }
        _ => return Err(Failure::new("no such question")),
    })
}

fn distance_by_bounds(answers: &Answers, board: &Position) -> Reply {
    match answers.bounds(board)? {
        Some(bounds) if bounds.distance().is_none() => Err(Failure::new(format!(
            "a quick answer proves only that the distance is {bounds}: use bounds"
        ))),
        bounds => Ok(json(&bounds.map(|bounds| bounds.at_most()))),
    }
}

fn generate(choices: &Choices, request: &[&str]) -> Reply {
    let [seed, count, unique, unsolvable, walk, exclusions, ref lists @ ..] = *request else {
        return Err(Failure::new("no such call"));
    };
    let (setup, answers) = choices.answers()?;
    let (count, shape) = (whole(count, "count")?, answers.shape());
    let most = MOST_GENERATED_CELLS / shape.cells() as u64;
    if count > most {
        return Err(Failure::new(format!("count must be at most {most} for {shape} boards")));
    }
    let (excluded, bounds) = lists.split_at(whole(exclusions, "exclude")?);
    let excluded: Result<Vec<_>, _> = excluded.iter().map(|board| setup.parse(board)).collect();
    let mut request = Request::new(whole(seed, "seed")?).count(count).exclude_positions(excluded?);
    request = request.unique(unique == "true").unsolvable(unsolvable == "true");
    if !bounds.is_empty() {
        request = request.distances(ranges(bounds)?);
    }
    let boards: Result<Vec<_>, Error> = match walk {
        "" => answers.generate(&request)?.collect(),
        moves => answers.walks(&request, whole(moves, "walk")?)?.collect(),
    };
    Ok(json(&boards?))
}

fn ranges(bounds: &[&str]) -> Result<Vec<RangeInclusive<u32>>, Failure> {
    let range =
        |[least, most]: &[&str; 2]| Ok(whole(least, "distance")?..=whole(most, "distance")?);
    bounds.as_chunks().0.iter().map(range).collect()
}
