//! The JSON records that several commands print.

use puzzlebase::any::Board;
use serde::Serialize;

#[derive(Serialize)]
pub struct MovesRecord {
    pub board: Board,
    pub distance: Option<u32>,
    pub moves: Option<Vec<&'static str>>,
}
