//! From each call to its reply.

use puzzlebase::slide::Notation;
use puzzlebase::{
    Answers, Error, Instance, Move, Plan, Position, Replay, Request, Run, Setup, Shape, Target,
    extract_answer,
};

use crate::calls::{BoardQuestion, Choices, PlanQuestion, Shuffles, Solver, Subject};
use crate::kept::{self, KeptPlan};
use crate::replies::{Bounds, Failure, Grade, Guide, Neighbor, Pair, Parsed, Reply, Stage, json};

/// A million ring boards have this many. Far more would not fit in the memory.
const MOST_GENERATED_CELLS: u64 = 24_000_000;

pub fn about(choices: &Choices, subject: Subject) -> Reply {
    match subject {
        Subject::Board(board, question) => {
            let (setup, board) = choices.read(|setup| board.read(setup))?;
            about_board(choices, &choices.answers(setup, board.shape())?, board, question)
        }
        Subject::Parse(board) => {
            let (_, board) = choices.read(|setup| board.read(setup))?;
            Ok(json(&Parsed { puzzle: board.shape(), board }))
        }
        Subject::Play(board, moves) => {
            let (_, board) = choices.read(|setup| board.read(setup))?;
            Ok(json(&Replay::read(&board, &moves, choices.notation()?)?.outcome()?))
        }
        Subject::Pair(text) => {
            let (_, Instance { board, goal, .. }) =
                choices.read(|setup| Instance::parse(&text, setup.size()))?;
            Ok(json(&Pair { puzzle: board.shape(), board, goal }))
        }
        Subject::Stats => {
            let answers = puzzle_answers(choices)?;
            if !answers.is_lookup() {
                let puzzle = answers.shape();
                return Err(Failure::new(format!(
                    "this needs a whole table, and a {puzzle} has none"
                )));
            }
            Ok(json(&answers.stats()?))
        }
        Subject::Goal => Ok(json(&goal_text(&choices.setup()?)?)),
        Subject::Generate(shuffles) => generate(choices, shuffles),
    }
}

fn puzzle_answers(choices: &Choices) -> Result<Answers, Failure> {
    let setup = choices.setup()?;
    let shape = setup.shape();
    choices.answers(setup, shape)
}

/// Spelled as a board is. The ring has none.
fn goal_text(setup: &Setup) -> Result<Option<String>, Error> {
    let shape = setup.shape();
    if shape == Shape::RING && setup.goal().shape().is_none() {
        return Ok(None);
    }
    let cells = setup.goal().cells(shape)?;
    let rows = Vec::from_iter(cells.chunks(shape.columns()).map(|row| row.join(" ")));
    Ok(Some(Target::parse(&rows.join("/"), Some(shape))?.to_string()))
}

fn about_board(
    choices: &Choices,
    answers: &Answers,
    board: Position,
    question: BoardQuestion,
) -> Reply {
    let notation = choices.notation()?;
    let in_turn = |moves: Vec<Move>| board.name_runs(&moves, answers.metric(), notation);
    let name = |run: Run| board.name_run(run, notation);
    let grade = |moves: &str| answers.grade_text(&board, moves, notation).map(Grade::from);
    Ok(match question {
        BoardQuestion::IsSolvable => json(&answers.is_solvable(&board)?),
        BoardQuestion::Distance if choices.solver == Solver::Exact => {
            json(&answers.distance(&board)?)
        }
        BoardQuestion::Distance => json(&distance_by_bounds(answers, &board)?),
        BoardQuestion::Bounds => json(&answers.bounds(&board)?.map(Bounds::from)),
        BoardQuestion::Solve => {
            json(&answers.solve(&board)?.map(|found| in_turn(found.into_moves())).transpose()?)
        }
        BoardQuestion::Hint => {
            let names = |runs: Vec<Run>| runs.into_iter().map(name).collect::<Result<Vec<_>, _>>();
            json(&answers.best_runs(&board)?.map(names).transpose()?)
        }
        BoardQuestion::Count => json(&answers.count_solutions(&board)?),
        BoardQuestion::Solutions(limit) => {
            let solutions = answers.solutions(&board)?.into_iter().flatten();
            let named = solutions.take(limit).map(|moves| moves.and_then(in_turn));
            json(&named.collect::<Result<Vec<_>, _>>()?)
        }
        BoardQuestion::Guide => json(&guide(answers, board, notation)?),
        BoardQuestion::Neighbors => {
            let neighbor = |(run, board)| name(run).map(|name| Neighbor { r#move: name, board });
            json(&answers.neighbors(&board).map(neighbor).collect::<Result<Vec<_>, _>>()?)
        }
        BoardQuestion::Check(moves) => json(&grade(&moves)?),
        BoardQuestion::CheckReply(Some(reply)) => json(&grade(&extract_answer(&reply)?)?),
        BoardQuestion::CheckReply(None) => json(&Grade::of_no_reply()),
        BoardQuestion::Plan(id, solution) => {
            let plan = new_plan(answers, &board, solution, notation)?;
            kept::keep_plan(id, KeptPlan { plan, metric: answers.metric(), notation });
            json(&())
        }
    })
}

fn distance_by_bounds(answers: &Answers, board: &Position) -> Result<Option<u32>, Failure> {
    match answers.bounds(board)? {
        Some(bounds) if bounds.distance().is_none() => Err(Failure::new(format!(
            "a quick answer proves only that the distance is {bounds}: use bounds"
        ))),
        bounds => Ok(bounds.map(|bounds| bounds.at_most())),
    }
}

fn guide(
    answers: &Answers,
    mut before: Position,
    notation: Notation,
) -> Result<Option<Guide>, Error> {
    let Some(stages) = answers.guide(&before)? else {
        return Ok(None);
    };
    let mut guide = Guide::default();
    for puzzlebase::Stage { aim, tiles, moves: steps, board, .. } in stages {
        let moves = before.name_runs(&steps, answers.metric(), notation)?;
        let words = before.word_moves(&steps);
        before = board.clone();
        guide.moves.extend(moves.iter().cloned());
        guide.stages.push(Stage { aim, tiles, moves, words, board });
    }
    Ok(Some(guide))
}

fn new_plan(
    answers: &Answers,
    board: &Position,
    solution: Option<String>,
    notation: Notation,
) -> Result<Plan, Failure> {
    let Some(solution) = solution else {
        return Ok(Plan::new(answers, board)?);
    };
    let replay = Replay::read(board, &solution, notation)?;
    if let Some(number) = replay.illegal() {
        return Err(Failure::new(format!("move {number} cannot be played")));
    }
    Ok(Plan::with_moves(answers, board, replay.played())?)
}

pub fn about_plan(
    KeptPlan { plan, metric, notation }: &mut KeptPlan,
    question: PlanQuestion,
) -> Reply {
    let notation = *notation;
    Ok(match question {
        PlanQuestion::Board => json(plan.board()),
        PlanQuestion::Bounds => json(&Bounds::from(plan.bounds())),
        PlanQuestion::Hint => {
            json(&plan.hint_run()?.map(|run| plan.board().name_run(run, notation)).transpose()?)
        }
        PlanQuestion::Moves => {
            let moves = Vec::from_iter(plan.moves());
            json(&plan.board().name_runs(&moves, *metric, notation)?)
        }
        PlanQuestion::Play(moves) => {
            let replay = Replay::read(plan.board(), &moves, notation)?;
            let is_legal = replay.outcome()?.is_some();
            json(&(is_legal && replay.played().iter().all(|&step| plan.play(step))))
        }
    })
}

fn generate(choices: &Choices, shuffles: Shuffles) -> Reply {
    let Shuffles { seed, count, unique, unsolvable, walk, distances, exclude } = shuffles;
    let (setup, answers) = (choices.setup()?, puzzle_answers(choices)?);
    let shape = answers.shape();
    let most = MOST_GENERATED_CELLS / shape.cells() as u64;
    if count > most {
        return Err(Failure::new(format!("count must be at most {most} for {shape} boards")));
    }
    let seed = seed.parse().map_err(|_| Failure::new("the seed is out of range"))?;
    let excluded: Result<Vec<_>, _> = exclude.iter().map(|board| board.read(&setup)).collect();
    let mut request =
        Request::new(seed).count(count).unique(unique).unsolvable(unsolvable).exclude(excluded?);
    if let Some(ranges) = distances {
        request = request.distances(ranges.into_iter().map(|(least, most)| least..=most));
    }
    let boards: Result<Vec<_>, Error> = match walk {
        None => answers.generate(&request)?.collect(),
        Some(moves) => answers.walks(&request, moves)?.collect(),
    };
    Ok(json(&boards?))
}
