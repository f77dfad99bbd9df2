//! The verbs about a puzzle's boards as a whole: counting them, listing them, and drawing some.

use super::solver::Lazy;
use super::verbs::Answers;
use crate::error::Error;
use crate::generate::request::Request;
use crate::model::position::Position;
use crate::model::tiles;
use crate::tables::custom::puzzle::MOST_STATES;

impl Answers {
    /// The number of boards at each distance, from 0. Boards that differ only in tiles that the goal
    /// does not name count as one. It takes a table, which is made in memory if a search is allowed.
    pub fn stats(&self) -> Result<Vec<u64>, Error> {
        self.solver.stats(self.shape)
    }

    /// Every solvable sliding board with its distance, sorted by its tiles. It takes a table, as
    /// [`Self::stats`] does.
    ///
    /// # Errors
    /// For the ring, whose [table](crate::ring::Table::entries) lists masks instead, for a goal that
    /// does not tell all the tiles, and for more than 1,000 million boards.
    pub fn entries(
        &self,
    ) -> Result<impl Iterator<Item = Result<(Position, u32), Error>> + use<>, Error> {
        let goal = self
            .goal
            .as_ref()
            .ok_or_else(|| Error::impossible("the ring has too many boards to list"))?;
        let mut next = Some(goal.all_tiles()?);
        if goal.solvable_boards().is_none_or(|boards| boards > MOST_STATES) {
            return Err(Error::impossible(
                "this puzzle has over 1,000 million boards: too many to list",
            ));
        }
        self.stats()?;
        let answers = self.clone();
        let boards = std::iter::from_fn(move || {
            let board = Position::of_labels(answers.shape, next.as_ref()?);
            next.take_if(|tiles| !tiles::next_order(tiles));
            Some(
                answers.distance(&board).map(|distance| distance.map(|distance| (board, distance))),
            )
        });
        Ok(boards.filter_map(Result::transpose))
    }

    /// Random boards. They are uniform if they come from a table or the request names no distance.
    /// A search makes boards at exactly the distances asked for, but not uniformly.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), if there are no such boards, or too few, or the
    /// goal does not tell all the tiles. Far from the goal, only the search can tell that there are
    /// too few, and the error comes as the last item.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        match self.goal.as_ref().filter(|_| self.slide_table().is_none()) {
            Some(goal) if request.distances.is_none() => {
                Ok(Box::new(request.shuffles(goal)?.map(Ok)) as Lazy<_>)
            }
            _ => {
                request.check_distances(u32::MAX)?;
                self.solver.generate(self.shape, request)
            }
        }
    }

    /// Sliding boards that are each made by `moves` random steps from a solved board, none undoing
    /// the one before. So none is farther than that. It takes no search.
    ///
    /// # Errors
    /// For the ring, for more than a million moves, and for a request that names a distance or
    /// unsolvable boards. If walk after walk gives no new board, an error is the last item.
    pub fn walks(
        &self,
        request: &Request,
        moves: u32,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        let goal = self.goal.as_ref();
        request.walks(
            goal.ok_or_else(|| Error::impossible("only sliding boards are made by a walk"))?,
            moves,
        )
    }
}
