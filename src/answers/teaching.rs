//! The verbs for a person who holds the puzzle.

use super::verbs::Answers;
use crate::error::Error;
use crate::guide::{self, Stage};
use crate::model::position::Position;
use crate::model::tiles::{self, BLANK};

impl Answers {
    /// A solution in the stages that people learn, or `None` if the board is unsolvable. It needs
    /// neither a search nor quick answers to be allowed. The ring's one stage is its shortest
    /// solution.
    ///
    /// ```
    /// let setup = puzzlebase::Setup::default();
    /// let board = setup.parse("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2")?;
    /// let stages = setup.answers(board.shape())?.guide(&board)?.expect("it is solvable");
    /// assert_eq!(stages[2].aim, "Put 3 and 4 in place together, to finish row 1");
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    ///
    /// # Errors
    /// For a board past 10x10, and for a goal with `?`, letters or equal tiles.
    pub fn guide(&self, board: &Position) -> Result<Option<Vec<Stage>>, Error> {
        let Some(goal) = &self.goal else {
            let solution = self.solve(board)?;
            return Ok(solution.map(|solution| vec![Stage::of_ring(board, solution.moves)]));
        };
        let goal = goal.ordinary_board().ok_or_else(|| {
            Error::invalid("the guide needs a goal that gives every number a cell of its own")
        })?;
        guide::check_size(self.shape)?;
        Ok(self.is_solvable(board)?.then(|| guide::stages(board, goal)))
    }

    /// For an unsolvable board, two tiles that make it solvable if they are lifted out and swapped.
    /// Any two would. These put a tile in its place if that can be done, and are else the last two.
    pub fn tiles_to_swap(&self, board: &Position) -> Option<[String; 2]> {
        let goal = self.goal.as_ref().filter(|_| self.is_solvable(board) == Ok(false))?;
        let mut tiles = board.tiles().to_vec();
        let mut cells = goal.wanted().iter().copied().zip(tiles.iter().copied());
        let misplaced = cells.rfind(|&(due, found)| {
            due != found && found != BLANK && goal.named().any(|tile| tile == due)
        });
        tiles.retain(|&tile| tile != BLANK);
        let (one, other) = misplaced.unwrap_or((tiles[tiles.len() - 2], tiles[tiles.len() - 1]));
        Some([one.min(other), one.max(other)].map(tiles::label))
    }
}
