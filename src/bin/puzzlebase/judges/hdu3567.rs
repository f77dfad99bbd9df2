//! HDU 3567: a count, then a start and a goal for each case, with `X` for the blank. The answer is
//! `Case k: d`, and the shortest path that is first in the alphabet.

use puzzlebase::slide::{Board, Limits, Move, Table};
use puzzlebase::{Error, Position, Request, Setup, Shape};

use super::case::{Level, Order, TestCase, sliding_moves};
use super::format::{Format, Judge, distance_line};
use super::reading::Dialogue;
use super::reading::{Words, each_counted_case};
use super::spelling::Spelling;
use crate::problem::{Problem, Stop};
use crate::random::SplitMix64;

const ALPHABETICAL: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];
const TILES: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

pub struct Hdu3567;

impl Judge for Hdu3567 {
    fn answer(&self, input: Dialogue, _: Limits) -> Result<(), Stop> {
        let mut number = 0;
        each_counted_case(input, read_start_and_goal, |(start, goal), out| {
            number += 1;
            out.text(self.output(&case_of(start, goal)?, number)?);
            Ok(())
        })
    }
}

impl Format for Hdu3567 {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        // Each case has its own goal, so no level runs out.
        let distances = 0..Table::eight().stats().len() as u32;
        let level = |distance| Level { distance: Some(distance), boards: order.total };
        let levels: Vec<Level> = distances.clone().map(level).collect();
        let mut random = SplitMix64(order.seed);
        let mut cases = Vec::new();
        for (distance, count) in distances.zip(order.shares(&levels)) {
            // Stored seeds depend on one number being drawn for each level.
            random.next();
            if count > 0 {
                cases.extend(with_own_goals(distance, count, &mut random)?);
            }
        }
        Ok(cases)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn input(&self, cases: &[TestCase]) -> String {
        let boards = cases.iter().flat_map(|case| [Some(&case.board), case.answers.goal_board()]);
        let lines = boards.flatten().map(|board| Spelling::Digits.write(board, "X"));
        format!("{}\n{}", cases.len(), lines.collect::<String>())
    }

    fn output(&self, case: &TestCase, number: usize) -> Result<String, Error> {
        let mut board = case.board.clone();
        let path = std::iter::from_fn(|| {
            let best = sliding_moves(case.answers.best_moves(&board).ok()??);
            let step = ALPHABETICAL.into_iter().find(|step| best.contains(step))?;
            board = board.play(step.into())?;
            Some(step.to_string())
        });
        Ok(format!("Case {number}: {}{}\n", distance_line(case.distance), path.collect::<String>()))
    }
}

fn read_start_and_goal(words: &mut Words) -> Result<Option<(Board, Board)>, Stop> {
    let Some(start) = words.board(3, 3)? else {
        return Ok(None);
    };
    let line = words.line();
    let no_goal = || Problem::new("this start has no goal after it").at(line);
    Ok(Some((start, words.board(3, 3)?.ok_or_else(no_goal)?)))
}

fn case_of(start: Board, goal: Board) -> Result<TestCase, Error> {
    let (board, goal) = (Position::from(start), Position::from(goal));
    let answers = Setup::default().with_goal(goal.try_into()?).answers(Shape::EIGHT)?;
    Ok(TestCase { distance: answers.distance(&board)?, board, answers })
}

/// Cases whose goals have their blank in each cell in turn, and their tiles renamed at random.
fn with_own_goals(
    distance: u32,
    count: u64,
    random: &mut SplitMix64,
) -> Result<Vec<TestCase>, Error> {
    /// The first goal's blank moves on by this many cells at each distance, and so visits them all.
    const STRIDE: usize = 4;

    let cells = (0..TILES.len()).map(|cell| (cell + STRIDE * distance as usize) % TILES.len());
    let mut sources = Vec::new();
    for cell in cells.take(count as usize + 1) {
        let mut tiles = TILES;
        tiles.swap(0, cell);
        let table = Table::for_goal(Board::new(Shape::EIGHT, &tiles)?)?;
        let request = Request::new(random.next()).distance(distance..=distance);
        // No board is 31 moves from a goal with its blank in the centre.
        if let Ok(boards) = table.generate(&request.count(count)) {
            sources.push((table.goal(), boards));
        }
    }
    let mut cases = Vec::new();
    for turn in (0..sources.len()).cycle().take(count as usize) {
        let mut names = TILES;
        random.shuffle(&mut names[1..]);
        let renamed = |board: Board| {
            let tiles: Vec<u8> = board.tiles().map(|tile| names[usize::from(tile)]).collect();
            Board::new(Shape::EIGHT, &tiles)
        };
        let (goal, boards) = &mut sources[turn];
        if let Some(start) = boards.next() {
            cases.push(case_of(renamed(start)?, renamed(*goal)?)?);
        }
    }
    Ok(cases)
}
