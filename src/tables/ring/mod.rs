//! Every question about ring boards.

mod leaders;

use std::sync::Arc;

use self::leaders::{Leaders, distance as lookup};
use crate::error::Error;
use crate::generate::request::{Request, Wanted};
use crate::grading::audit::{Audit, Tally};
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::live;
use crate::model::metric::Metric;
use crate::model::ring::mask::{ALL_CELLS, deposit, eight_bit_sets};
use crate::model::ring::{Board, Color, Mask, Move};
use crate::random::SplitMix64;
use crate::tables::descent::Paths;
use crate::tables::recent::Recent;
use crate::tables::store::{RING, RING_MOVES};
use crate::tables::verify;

/// Boards at each distance. Too slow to count in the build; `tests/library/ring.rs` recounts them.
const BOARDS_PER_DISTANCE: [u64; 10] = [
    38_610,
    463_320,
    4_169_880,
    33_745_140,
    222_056_934,
    1_094_151_198,
    3_399_553_932,
    4_100_701_326,
    609_718_128,
    913_302,
];

/// The answers for the ring puzzle: a handle to the embedded table of masks. A board's distance is
/// the least of its three colours' distances, and every board is solvable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Table(());

impl Table {
    /// The table.
    pub const fn new() -> Self {
        Self(())
    }

    /// The fewest moves that solve the board. Three lookups; once their blocks are decoded, it
    /// allocates nothing.
    #[inline]
    pub fn distance(&self, board: Board) -> u32 {
        let [white, black, grey] = board.masks();
        lookup(white).min(lookup(black)).min(lookup(grey))
    }

    /// Replaces the contents of `out` with each board's distance.
    ///
    /// ```
    /// let boards = ["GWGGWW/BBBBBW/GBBBGW/WGGGWW".parse()?, "WBBWWG/GBBGGG/GWBWWW/WBBGGB".parse()?];
    /// let mut distances = Vec::new();
    /// puzzlebase::ring::Table::new().distances(&boards, &mut distances);
    /// assert_eq!(distances, [2, 9]);
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    pub fn distances(&self, boards: &[Board], out: &mut Vec<u32>) {
        out.clear();
        out.extend(boards.iter().map(|&board| self.distance(board)));
    }

    /// The fewest moves that bring one colour to the inner cells.
    #[inline]
    pub fn mask_distance(&self, mask: Mask) -> u32 {
        lookup(mask.0)
    }

    /// The shortest solution that is first in the order of [`Move::ALL`].
    pub fn solve(&self, board: Board) -> Vec<Move> {
        let mut moves = vec![Move::ALL[0]; leaders::LONGEST_SOLUTION];
        let length = leaders::first_solution(board, &mut moves);
        moves.truncate(length);
        moves
    }

    /// Gives `each` every board in turn with its [solution](Self::solve). It allocates nothing.
    #[inline]
    pub fn solve_each(&self, boards: &[Board], mut each: impl FnMut(Board, &[Move])) {
        let mut moves = [Move::ALL[0]; leaders::LONGEST_SOLUTION];
        for &board in boards {
            let length = leaders::first_solution(board, &mut moves);
            each(board, &moves[..length]);
        }
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved.
    pub fn best_moves(&self, board: Board) -> Vec<Move> {
        leaders::best_moves(board)
    }

    /// Every shortest solution, lazily and in order. A solved board has one, which is empty.
    pub fn solutions(&self, board: Board) -> impl Iterator<Item = Vec<Move>> + use<> {
        Paths::new(Leaders, Leaders::of(board))
    }

    /// The number of shortest solutions, without listing them: 1 if solved. Each mask's count is
    /// remembered when it is first found, in at most 3 MB for the whole process.
    pub fn count_solutions(&self, board: Board) -> u64 {
        leaders::count_solutions(board)
    }

    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Grade {
        let replay = Replay::new(&board.into(), moves.iter().map(|&step| step.into()));
        let Ok(grade) =
            Grade::exact::<std::convert::Infallible>(&replay, Metric::Single, |board| {
                Ok(board.as_ring().map(|board| self.distance(board)))
            });
        grade
    }

    /// Random boards, uniform among those that the request allows. Rare distances (under one board
    /// in 256) first take one pass over the table, which the thread remembers. A board at 9 takes
    /// about 5,700 tries.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), if there are no such boards, or too few.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Board> + use<>, Error> {
        let table = *self;
        let wanted = request.wanted(&BOARDS_PER_DISTANCE, 0, |board| {
            board.as_ring().map(|board| Some(table.distance(board)))
        })?;
        let listed = wanted.rare.then(|| Listed::of(wanted));
        Ok(request.draw(move |random| match &listed {
            Some(listed) => around_a_leader(random, listed),
            None => Some(shuffled(random)).filter(|&b| wanted.includes(Some(table.distance(b)))),
        }))
    }

    /// Holds a heuristic for one colour against the distance of every **mask**, in the order of
    /// [`Self::entries`]. If it is admissible, so is its least value over a board's three colours.
    pub fn audit<N: Into<f64>>(&self, mut heuristic: impl FnMut(Mask) -> N) -> Audit<Mask> {
        let mut tally = Tally::new();
        self.entries().for_each(|(mask, d)| tally.add((), mask, d, heuristic(mask).into()));
        tally.finish(|(), mask| Move::ALL.map(|step| Mask(step.turn().apply(mask.0))))
    }

    /// Every **mask** with its distance, sorted by the mask's text.
    pub fn entries(&self) -> impl Iterator<Item = (Mask, u32)> + use<> {
        Mask::all().map(|mask| (mask, lookup(mask.0)))
    }

    /// The number of **boards** at each distance, from 0.
    pub fn stats(&self) -> Vec<u64> {
        BOARDS_PER_DISTANCE.to_vec()
    }

    /// The number of **masks** at each distance, from 0.
    pub fn mask_stats(&self) -> Vec<u64> {
        RING.histogram()
    }

    /// Compares every entry with the [`live`] search, and returns how many there are.
    ///
    /// # Errors
    /// [`Damaged`](crate::ErrorKind::Damaged), with the first difference.
    pub fn verify(&self) -> Result<u64, Error> {
        let entries = verify::compare(&RING, live::ring_distances(), |mask| Some(lookup(mask.0)))?;
        leaders::verify_moves(&RING_MOVES)?;
        Ok(entries)
    }
}

fn shuffled(random: &mut SplitMix64) -> Board {
    let mut cells: [Color; 24] = std::array::from_fn(|cell| Color::ALL[cell / 8]);
    random.shuffle(&mut cells);
    Board::pack(&cells)
}

/// What rare boards are built from.
struct Listed {
    /// Those at a wanted distance.
    masks: Vec<(Mask, u32)>,
    /// The ways to give half of the other 16 cells to a second colour.
    halves: Vec<u32>,
}

impl Listed {
    fn of(wanted: Wanted) -> Arc<Self> {
        thread_local!(static RECENT: Recent<Wanted, Listed> = const { Recent::new() });
        let list = || {
            let masks = Table::new().entries().filter(|&(_, d)| wanted.includes(Some(d))).collect();
            Arc::new(Self { masks, halves: eight_bit_sets(16).collect() })
        };
        RECENT.with(|recent| recent.get(wanted, list))
    }
}

/// Gives one colour a mask at a wanted distance, and splits the other cells at random. The board
/// counts only if that colour is its first nearest one, so each board has exactly one way to arise.
fn around_a_leader(random: &mut SplitMix64, Listed { masks, halves }: &Listed) -> Option<Board> {
    let (Mask(leader), distance) = random.pick(masks);
    let color = random.below(3);
    let second = deposit(random.pick(halves), ALL_CELLS ^ leader);
    let mut colors = [leader, second, ALL_CELLS ^ leader ^ second];
    colors.rotate_right(color);
    let trails = |other: usize| lookup(colors[other]) >= distance + u32::from(other < color);
    let [white, black, _] = colors;
    (trails((color + 1) % 3) && trails((color + 2) % 3)).then_some(Board { white, black })
}
