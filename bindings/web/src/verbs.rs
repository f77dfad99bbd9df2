//! Each call, from its arguments to its reply.

use std::ops::RangeInclusive;

use puzzlebase::any::{self, Board, Move, Oracle, Resolver};
use puzzlebase::slide::Notation;
use puzzlebase::{Error, ErrorKind, Request};

use crate::replies::{Case, Failure, Grade, Neighbor, Parsed, json};

type Reply = Result<String, Failure>;

/// An absent puzzle is empty text.
pub fn answer(arguments: &[&str]) -> Reply {
    let [puzzle, goal, ref subject @ ..] = *arguments else {
        return Err(Failure::new("no such call"));
    };
    let puzzle = (!puzzle.is_empty()).then(|| puzzle.parse()).transpose()?;
    let resolver = Resolver::new(puzzle, Some(goal))?;
    #[cfg(feature = "search")]
    let resolver = resolver.with_search(crate::search::limits());
    match *subject {
        ["board", board, notation, ref question @ ..] => {
            let board = resolver.parse(board)?;
            about_board(&resolver.oracle(board.puzzle())?, board, notation.parse()?, question)
        }
        ["case", text] => {
            let any::Case { board, goal, .. } = any::Case::parse(text, resolver.size())?;
            Ok(json(&Case { board, goal }))
        }
        ["stats"] => {
            // No search can stand in for a whole table, so the failure does not suggest one.
            let puzzle = resolver.puzzle();
            let cause = format!("this needs a whole table, and a {puzzle} is too large for one");
            Ok(json(&resolver.oracle(puzzle)?.table().ok_or(Failure::new(cause))?.stats()))
        }
        ["goal"] => Ok(json(&resolver.oracle(resolver.puzzle())?.goal())),
        ["generate", seed, count, unique, unsolvable, exclusions, ref lists @ ..] => {
            let (excluded, bounds) = lists.split_at(whole(exclusions, "exclude")?);
            let request = Request::new(whole(seed, "seed")?).count(whole(count, "count")?);
            let mut request = request.unique(unique == "true").unsolvable(unsolvable == "true");
            for board in excluded {
                request = request.exclude([resolver.parse(board)?]);
            }
            if !bounds.is_empty() {
                request = request.distances(ranges(bounds)?);
            }
            let boards = resolver.oracle(resolver.puzzle())?.generate(&request)?;
            Ok(json(&boards.collect::<Result<Vec<_>, _>>()?))
        }
        _ => Err(Failure::new("no such call")),
    }
}

fn about_board(oracle: &Oracle, board: Board, notation: Notation, question: &[&str]) -> Reply {
    let in_turn = |moves: Vec<Move>| board.name_moves(&moves, notation).collect::<Vec<_>>();
    let name = |step: Move| step.name(board, notation);
    Ok(match *question {
        ["parse"] => json(&Parsed { board, puzzle: board.puzzle() }),
        ["isSolvable"] => json(&oracle.is_solvable(board)?),
        ["distance"] => json(&unless_unsolvable(oracle.distance(board))?),
        ["solve"] => json(&unless_unsolvable(oracle.solve(board))?.map(in_turn)),
        ["hint"] => {
            let moves = unless_unsolvable(oracle.best_moves(board))?;
            json(&moves.map(|moves| moves.into_iter().map(name).collect::<Vec<_>>()))
        }
        ["count"] => json(&oracle.count_solutions(board)?),
        ["solutions", limit] => {
            let solutions = unless_unsolvable(oracle.solutions(board))?.into_iter().flatten();
            let named = solutions.take(whole(limit, "limit")?).map(|moves| moves.map(in_turn));
            json(&named.collect::<Result<Vec<_>, _>>()?)
        }
        ["neighbors"] => {
            let neighbor = |(step, board)| Neighbor { r#move: name(step), board };
            json(&board.neighbors().map(neighbor).collect::<Vec<_>>())
        }
        // One move of the other puzzle cannot be played, where a list of them is an error.
        ["play", moves] => json(&match board.play_text(moves) {
            Ok(next) if notation == Notation::Blank => next,
            _ => board.play_moves(moves, notation)?,
        }),
        ["check", moves] => json(&Grade::from(oracle.grade_text(board, moves, notation)?)),
        _ => return Err(Failure::new("no such question")),
    })
}

fn ranges(bounds: &[&str]) -> Result<Vec<RangeInclusive<u32>>, Failure> {
    let range =
        |[least, most]: &[&str; 2]| Ok(whole(least, "distance")?..=whole(most, "distance")?);
    bounds.as_chunks().0.iter().map(range).collect()
}

fn whole<T: std::str::FromStr>(text: &str, name: &str) -> Result<T, Failure> {
    let bits = 8 * size_of::<T>();
    let refusal = |_| Failure::new(format!("{name} must be a whole number from 0 to 2^{bits} - 1"));
    text.parse().map_err(refusal)
}

fn unless_unsolvable<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok(None),
        answer => answer.map(Some),
    }
}
