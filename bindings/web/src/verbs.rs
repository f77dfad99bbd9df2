//! Each call, from its arguments to its reply.

use puzzlebase::any::{Board, Move, Oracle, Reader, Resolver};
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
        ["case", text] => Ok(json(&only_case(text, &resolver)?)),
        ["stats"] => Ok(json(&resolver.table()?.stats())),
        ["goal"] => Ok(json(&resolver.oracle(resolver.puzzle())?.goal())),
        ["generate", seed, count, unique, unsolvable, ref range @ ..] => {
            let request = Request::new(whole(seed, "seed")?).count(whole(count, "count")?);
            let mut request = request.unique(unique == "true").unsolvable(unsolvable == "true");
            if let [least, most] = range {
                request = request.distance(whole(least, "distance")?..=whole(most, "distance")?);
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

/// One board, and perhaps its goal: labelled, or simply second.
fn only_case(text: &str, resolver: &Resolver) -> Result<Case, Failure> {
    let mut reader = Reader::with_size(text.as_bytes(), resolver.size()).read_ahead(true);
    let cases = std::iter::from_fn(|| reader.next_case()).take(3);
    match cases.map(|case| case.map(|c| (c.board, c.goal))).collect::<Result<Vec<_>, _>>()?[..] {
        [] => Err(Failure::new("there is no board in this text")),
        [(board, goal)] => Ok(Case { board, goal }),
        [(board, None), (Board::Slide(goal), None)] => Ok(Case { board, goal: Some(goal) }),
        _ => Err(Failure::new("there is more here than one board and its goal")),
    }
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
