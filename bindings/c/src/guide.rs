//! The function that teaches: a solution in the stages that people learn.

use std::ffi::{CString, c_char, c_void};

use tables::slide::Notation;

use crate::boundary::{Failure, guard, solvable};
use crate::text::lookup;
use crate::types::Status;

/// One stage of a guide. Its pointers are valid only during the call that gets it.
#[repr(C)]
pub struct Stage {
    /// What to do, such as "Put 3 and 4 in place together, to finish row 1".
    pub aim: *const c_char,
    /// After the stage, these tiles and those of every earlier stage are home.
    pub tiles: *const u16,
    pub tile_count: usize,
    /// Where the blank goes, such as "ldr". It is empty if the tiles are home already.
    pub moves: *const c_char,
    /// The moves as a person would say them: "slide 8 right, slide 5 up".
    pub words: *const c_char,
    /// The board after them.
    pub board: *const c_char,
}

/// Calls `on_stage` with each stage of a solution, the way that people learn one. It takes no
/// search, and serves every ordinary goal up to 10x10.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_guide(
    board: *const c_char,
    goal: *const c_char,
    on_stage: Option<unsafe extern "C" fn(context: *mut c_void, stage: *const Stage)>,
    context: *mut c_void,
) -> Status {
    guard(|| {
        let on_stage = on_stage.ok_or_else(|| Failure::null("function"))?;
        let (answers, mut before) = unsafe { lookup(board, goal) }?;
        for stage in solvable(answers.guide(&before)?)? {
            let texts = [
                stage.aim,
                before.write_moves(&stage.moves, Notation::Blank)?,
                before.word_moves(&stage.moves).join(", "),
                stage.board.to_string(),
            ];
            let texts = texts.map(|text| CString::new(text).expect("none of these holds a NUL"));
            let [aim, moves, words, board] = texts.each_ref().map(|text| text.as_ptr());
            let (tiles, tile_count) = (stage.tiles.as_ptr(), stage.tiles.len());
            unsafe { on_stage(context, &Stage { aim, tiles, tile_count, moves, words, board }) };
            before = stage.board;
        }
        Ok(())
    })
}
