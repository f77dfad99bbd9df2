//! Every question about sliding boards and one goal.

mod frame;
mod lanes;
mod lookup;
mod shortcuts;

use std::fmt;
use std::sync::Arc;

use self::frame::Frame;
use self::lookup::Lookup;
use self::shortcuts::{Route, embedded_routes, remembered_count, remembered_routes};
use crate::error::Error;
use crate::generate::request::{RARE_ONE_IN, Request, shuffled};
use crate::grading::audit::{Audit, Tally};
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::live;
use crate::model::metric::Metric;
use crate::model::shape::Shape;
use crate::model::slide::{Board, Move, MoveSet};
use crate::rules::routes::WALK_MOVES;
use crate::rules::slide::State;
use crate::tables::descent::{Descent, Paths};
use crate::tables::recent::Recent;
use crate::tables::store::{self, Store};
use crate::tables::verify;

/// The answers for one goal: a cheap handle to an embedded table.
///
/// A method that takes a board fails with [`SizeMismatch`](crate::ErrorKind::SizeMismatch) if the
/// board's size is not the goal's.
#[derive(Clone, Copy)]
pub struct Table {
    goal: Board,
    lookup: Lookup,
}

impl Table {
    /// The 8-puzzle, with the goal `123/456/780`.
    #[inline]
    pub fn eight() -> Self {
        Self {
            goal: Board::from_nibbles(Shape::EIGHT, 0x0_8765_4321),
            lookup: Lookup { stored: &lookup::CORNER_3X3, frame: Frame::IDENTITY },
        }
    }

    /// The table for any goal. It takes no search: boards are mapped onto a stored goal.
    ///
    /// # Errors
    /// [`NeedsSearch`](crate::ErrorKind::NeedsSearch), if the goal has more than nine cells.
    pub fn for_goal(goal: Board) -> Result<Self, Error> {
        let lookup = lookup::ALL.iter().find_map(|&stored| {
            let frame = Frame::between(goal, stored.spec)?;
            Some(Lookup { stored, frame })
        });
        let lookup = lookup.ok_or_else(|| Error::needs_search(goal.shape()))?;
        Ok(Self { goal, lookup })
    }

    /// One for each embedded table. Verifying these verifies the tables of every goal.
    pub fn stored() -> impl Iterator<Item = Self> {
        lookup::ALL.iter().filter_map(|&stored| {
            let size =
                Shape::sliding(stored.spec.rows as usize, stored.spec.columns as usize).ok()?;
            let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
            tiles.insert(stored.spec.home as usize, 0);
            let (goal, frame) = (Board::pack(size, &tiles), Frame::IDENTITY);
            let lookup = Lookup { stored, frame };
            Some(Self { goal, lookup })
        })
    }

    /// The goal.
    #[inline]
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// The fewest moves that solve the board. One lookup; once its block is decoded, it allocates
    /// nothing.
    ///
    /// # Errors
    /// [`Unsolvable`](crate::ErrorKind::Unsolvable), if the board cannot reach the goal.
    #[inline(always)]
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        Ok(self.start(board)?.1)
    }

    /// Replaces the contents of `out` with each board's distance, or `None` if it is unsolvable.
    /// For many 3x3 boards this is quicker than [`Self::distance`] on each.
    ///
    /// ```
    /// let boards = ["867254301".parse()?, "213456780".parse()?];
    /// let mut distances = Vec::new();
    /// puzzlebase::slide::Table::eight().distances(&boards, &mut distances)?;
    /// assert_eq!(distances, [Some(31), None]);
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    pub fn distances(&self, boards: &[Board], out: &mut Vec<Option<u32>>) -> Result<(), Error> {
        out.clear();
        if self.is_eight() && lanes::distances(&self.lookup, boards, out) {
            return Ok(());
        }
        boards[out.len()..]
            .iter()
            .try_for_each(|&board| self.fits(board).map(|()| out.push(self.find(board))))
    }

    /// The shortest solution that is first in the order up, down, left, right.
    ///
    /// # Errors
    /// [`Unsolvable`](crate::ErrorKind::Unsolvable), if the board cannot reach the goal.
    #[inline]
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        let start = self.start(board)?;
        if self.is_eight() {
            return Ok(self.routes([start])[0][..start.1 as usize].to_vec());
        }
        Ok(self.lookup.first_solution(start))
    }

    /// Gives `each` every board in turn with its [solution](Self::solve), or `None` if it is
    /// unsolvable. For many 3x3 boards this is quicker, and allocates nothing.
    ///
    /// ```
    /// let boards = ["123456708".parse()?, "213456780".parse()?];
    /// let mut lengths = Vec::new();
    /// let table = puzzlebase::slide::Table::eight();
    /// table.solve_each(&boards, |_, moves| lengths.push(moves.map(<[_]>::len)))?;
    /// assert_eq!(lengths, [Some(1), None]);
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a board has another size, before any is given.
    pub fn solve_each(
        &self,
        boards: &[Board],
        mut each: impl FnMut(Board, Option<&[Move]>),
    ) -> Result<(), Error> {
        const AT_ONCE: usize = 8;
        boards.iter().try_for_each(|&board| self.fits(board))?;
        let (groups, rest) =
            if self.is_eight() { boards.as_chunks::<AT_ONCE>() } else { (&[][..], boards) };
        let solved = self.start(self.goal)?;
        for group in groups {
            let starts = group.map(|board| self.lookup.locate(board));
            let routes = self.routes(starts.map(|start| start.unwrap_or(solved)));
            for ((&board, start), route) in group.iter().zip(starts).zip(&routes) {
                each(board, start.map(|(_, distance)| &route[..distance as usize]));
            }
        }
        rest.iter().for_each(|&board| each(board, self.solve(board).ok().as_deref()));
        Ok(())
    }

    /// The first solution from each start. Only the 3x3 has routes.
    #[inline]
    fn routes<const N: usize>(&self, starts: [(State, u32); N]) -> [Route; N] {
        if self.lookup.has_routes() {
            embedded_routes(&store::ROUTES, starts)
        } else {
            remembered_routes(&self.lookup, self.goal.blank(), starts)
        }
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved.
    ///
    /// # Errors
    /// [`Unsolvable`](crate::ErrorKind::Unsolvable), if the board cannot reach the goal.
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        Ok(self.best_move_set(board)?.iter().collect())
    }

    /// The same moves as a set, which takes no allocation.
    ///
    /// # Errors
    /// [`Unsolvable`](crate::ErrorKind::Unsolvable), if the board cannot reach the goal.
    #[inline]
    pub fn best_move_set(&self, board: Board) -> Result<MoveSet, Error> {
        Ok(self.lookup.best_moves(self.start(board)?))
    }

    /// Every shortest solution, lazily and in order. A solved board has one, which is empty.
    ///
    /// # Errors
    /// [`Unsolvable`](crate::ErrorKind::Unsolvable), if the board cannot reach the goal.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Vec<Move>> + use<>, Error> {
        Ok(Paths::new(self.lookup, self.start(board)?))
    }

    /// The number of shortest solutions, without listing them: 1 if solved, 0 if unsolvable.
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        self.fits(board)?;
        Ok(match self.lookup.locate(board) {
            None => 0,
            Some(start) if self.is_eight() => {
                remembered_count(&self.lookup, self.goal.blank(), start).into()
            }
            Some(start) => self.lookup.count_paths(start),
        })
    }

    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        self.fits(board)?;
        let replay = Replay::new(&board.into(), moves.iter().map(|&step| step.into()));
        Grade::exact(&replay, Metric::Single, |board| {
            Ok(board.as_slide().and_then(|board| self.find(board)))
        })
    }

    /// Random boards, uniform among those that the request allows. Rare distances (under one board
    /// in 256) first take one pass over the table, which the thread remembers.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), if there are no such boards, or too few.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Board> + use<>, Error> {
        let (table, size, histogram) = (*self, self.goal.shape(), self.stats());
        let wanted = request.wanted(&histogram, histogram.iter().sum(), |board| {
            board.as_slide().filter(|board| board.shape() == size).map(|board| table.find(board))
        })?;
        let is_wanted = move |board: &Board| wanted.includes(table.find(*board));
        let listed: Option<Vec<Board>> = wanted.rare.then(|| {
            let rare = self.rare_boards(&histogram);
            rare.iter().filter(|&&(_, d)| wanted.includes(Some(d))).map(|&(b, _)| b).collect()
        });
        Ok(request.draw(move |random| match &listed {
            Some(boards) => Some(random.pick(boards)),
            None => Some(shuffled(size, random)).filter(&is_wanted),
        }))
    }

    /// The boards of every distance that is rare, sorted by their text.
    fn rare_boards(&self, histogram: &[u64]) -> Arc<[(Board, u32)]> {
        thread_local!(static BY_GOAL: Recent<Board, [(Board, u32)]> = const { Recent::new() });
        let all = 2 * histogram.iter().sum::<u64>();
        let is_rare =
            |&(_, distance): &(Board, u32)| histogram[distance as usize] * RARE_ONE_IN < all;
        BY_GOAL.with(|recent| recent.get(self.goal, || self.entries().filter(is_rare).collect()))
    }

    /// Holds a heuristic against the distance of every solvable board, which proves it admissible
    /// and consistent, or finds the easiest boards where it is not. It is called once for each
    /// board, in the order of [`Self::entries`].
    pub fn audit<N: Into<f64>>(&self, mut heuristic: impl FnMut(Board) -> N) -> Audit<Board> {
        let mut tally = Tally::new();
        self.entries().for_each(|(board, d)| tally.add((), board, d, heuristic(board).into()));
        tally.finish(|(), board| Move::ALL.into_iter().filter_map(move |step| board.play(step)))
    }

    /// Every solvable board with its distance, sorted by the board's text.
    pub fn entries(&self) -> impl Iterator<Item = (Board, u32)> + use<> {
        let table = *self;
        Board::all(self.goal.shape()).filter_map(move |board| Some((board, table.find(board)?)))
    }

    /// The number of boards at each distance, from 0.
    pub fn stats(&self) -> Vec<u64> {
        self.lookup.stored.store.histogram()
    }

    /// Compares every entry with the [`live`] search, and returns how many there are.
    ///
    /// # Errors
    /// [`Damaged`](crate::ErrorKind::Damaged), with the first difference.
    pub fn verify(&self) -> Result<u64, Error> {
        let (store, live) = (self.lookup.stored.store, live::slide_distances(self.goal));
        let entries = verify::compare(store, live, |board| self.find(board))?;
        if self.lookup.has_routes() {
            self.verify_routes(&store::ROUTES)?;
        }
        Ok(entries)
    }

    /// Holds the stored routes against the distances, which the live search has just confirmed.
    fn verify_routes(&self, routes: &Store) -> Result<(), Error> {
        routes.decode_all()?;
        self.entries().try_for_each(|(board, distance)| {
            let (state, _) = self.start(board)?;
            let length = distance.min(WALK_MOVES as u32);
            let [route] = embedded_routes(routes, [(state, length)]);
            let descended = self.lookup.first_solution((state, distance));
            if !descended.starts_with(&route[..length as usize]) {
                return Err(routes.damaged(format!("its moves for {board} are wrong")));
            }
            Ok(())
        })
    }

    #[inline]
    fn is_eight(&self) -> bool {
        self.goal.shape() == Shape::EIGHT
    }

    #[inline]
    fn fits(&self, board: Board) -> Result<(), Error> {
        board.shape().must_be(self.goal.shape())
    }

    #[inline(always)]
    fn start(&self, board: Board) -> Result<(State, u32), Error> {
        self.fits(board)?;
        self.lookup.locate(board).ok_or(Error::UNSOLVABLE)
    }

    /// The distance of a board of the right size.
    #[inline(always)]
    fn find(&self, board: Board) -> Option<u32> {
        self.lookup.locate(board).map(|(_, distance)| distance)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("goal", &self.goal).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::rules::slide as rules;

    #[test]
    fn verify_finds_a_wrong_entry() {
        let spec = &rules::CORNER_3X3;
        let store = store::CORNER_3X3.with_wrong_entry(spec.layout, 100_000);
        let mut table = Table::eight();
        table.lookup.stored = Box::leak(Box::new(lookup::Stored::new(spec, store)));
        let error = table.verify().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Damaged);
        assert!(error.to_string().contains("the search gives"), "{error}");
    }

    #[test]
    fn verify_finds_a_wrong_route() {
        let routes = store::ROUTES.with_wrong_entry(crate::rules::routes::LAYOUT, 100_000);
        let error = Table::eight().verify_routes(routes).unwrap_err();
        assert!(error.to_string().contains("are wrong"), "{error}");
    }
}
