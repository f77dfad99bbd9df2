//! Any text is a goal or an error, and a damaged table gives an error or the true distance.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use puzzlebase::custom::Table;
use puzzlebase::slide::Limits;
use puzzlebase::{Setup, Shape, Target};

const GOAL: &str = "11/22/30";
const BOARD: &str = "03/22/11";

/// A good file, and the board's distance.
static SAVED: LazyLock<(Vec<u8>, Option<u32>)> = LazyLock::new(|| {
    let table = Setup::new(None, Some(GOAL)).unwrap().make_table(&Limits::new()).unwrap();
    let mut bytes = Vec::new();
    table.save(&mut bytes, &Limits::new()).unwrap();
    (bytes, distance_in(&table).unwrap())
});

fn distance_in(table: &Table) -> Result<Option<u32>, puzzlebase::Error> {
    let answers = table.answers();
    answers.distance(&answers.parse(BOARD)?)
}

fn read_as_goal(text: &str, size: Option<Shape>) {
    let Ok(goal) = Target::parse(text, size) else {
        return;
    };
    assert_eq!(Target::parse(&goal.to_string(), size).as_ref(), Ok(&goal));
    let setup = Setup::default().with_goal(goal);
    if let Ok(board) = setup.parse(text) {
        assert_eq!(setup.parse(&board.to_string()), Ok(board));
    }
}

/// Each pair of bytes is a place and what to put there. An odd byte at the end cuts the file.
fn damage(bytes: &[u8]) {
    let (mut file, distance) = SAVED.clone();
    let (changes, cut) = bytes.as_chunks();
    for &[place, byte] in changes.iter().take(4) {
        let place = usize::from(place) % file.len();
        file[place] = byte;
    }
    file.truncate(cut.first().map_or(usize::MAX, |&length| length.into()));
    if let Ok(found) = Table::from_bytes(file).and_then(|table| distance_in(&table)) {
        assert_eq!(found, distance);
    }
}

/// No change of a few bytes gets past a checksum, so this packs a forged index properly.
fn forge(bytes: &[u8]) {
    const MOST_INDEX_BYTES: usize = 1000;
    let (rest, length) = SAVED.0.split_last_chunk().unwrap();
    let (blocks, index) = rest.split_at(rest.len() - u32::from_le_bytes(*length) as usize);
    let mut index = zstd::bulk::decompress(index, MOST_INDEX_BYTES).unwrap();
    for &[place, byte] in bytes.as_chunks().0 {
        let place = usize::from(place) % index.len();
        index[place] = byte;
    }
    let index = zstd::bulk::compress(&index, 1).unwrap();
    let file = [blocks, &index, &(index.len() as u32).to_le_bytes()].concat();
    if let Ok(table) = Table::from_bytes(file) {
        let answers = table.answers();
        let _ = answers.parse(BOARD).and_then(|board| answers.solve(&board));
        let _ = table.verify();
    }
}

fuzz_target!(|bytes: &[u8]| {
    for size in [None, Shape::sliding(2 + bytes.len() % 3, 2 + bytes.len() / 3 % 3).ok()] {
        read_as_goal(&String::from_utf8_lossy(bytes), size);
    }
    damage(bytes);
    forge(bytes);
});
