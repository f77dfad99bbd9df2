//! The multi-tile metric, beside slidy.

use std::path::Path;

use puzzlebase::Shape;

use crate::conversation::Conversation;
use crate::{Result, SLIDY, faster, figures, races, shuffles};

/// These boards each get a process of their own. Together, they also earn the largest table.
const FIRST: usize = 20;
const LATER: usize = 500;

pub fn run(binary: &Path) -> Result {
    races("The multi-tile metric");
    #[cfg(feature = "slidy")]
    eight_puzzle()?;

    let args = |threads| ["distance", "--search", "--metric", "multi", "--threads", threads];
    let boards = shuffles(Shape::FIFTEEN, "blank-last", (FIRST + LATER) as u64)?;
    let batches = [&boards[..1], &boards[1..FIRST], &boards[FIRST..]];
    let ours = Conversation::hold(binary, &args("1"), &batches)?;
    let later = |run: &Conversation| run.seconds[2] / LATER as f64;
    let slidy = ours.with_slidy("multi", &batches)?;
    if let Some(slidy) = &slidy {
        let mut alone = 0.0;
        for board in boards[..FIRST].chunks(1) {
            alone += Conversation::hold(binary, &args("1"), &[board])?.seconds[0] / FIRST as f64;
        }
        faster("a process for one multi-tile 4x4", alone, SLIDY, slidy.seconds[0]);
        faster("each later multi-tile 4x4", later(&ours), SLIDY, later(slidy));
    }
    let two = Conversation::hold(binary, &args("2"), &batches)?;
    faster("each later multi-tile 4x4, two threads", later(&two), "one thread", later(&ours));

    figures();
    ours.report_memory("multi-tile 4x4");
    slidy.inspect(|slidy| slidy.report_memory("slidy's multi-tile 4x4"));
    Ok(())
}

#[cfg(feature = "slidy")]
fn eight_puzzle() -> Result {
    use puzzlebase::{Metric, Setup};

    use crate::peers::slidy::{multi_tile_solver, puzzle};
    use crate::timing::{borrowing, over, race};

    let answers = Setup::default().with_metric(Metric::Multi).answers(Shape::EIGHT)?;
    let boards = shuffles(Shape::EIGHT, "blank-last", 20_000)?;
    let puzzles = Vec::from_iter(boards.iter().flat_map(|board| puzzle(board.as_slide()?)));
    let mut slidy = multi_tile_solver();
    let known = boards.iter().map(|board| answers.distance(board).ok().flatten());
    if !known.eq(puzzles.iter().map(|&puzzle| slidy(puzzle))) {
        return Err("the multi-tile table and slidy disagree".into());
    }
    let ours = borrowing(&boards, |board| answers.distance(board).ok());
    let [ours, theirs] = race(31, [ours, over(&puzzles, slidy)].map(crate::rivals::warmed));
    faster("`distance`, multi-tile 3x3", ours, SLIDY, theirs);
    Ok(())
}
