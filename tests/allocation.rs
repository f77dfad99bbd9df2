//! A lookup allocates nothing once its block is decoded.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use puzzlebase::{Position, Setup, ring, slide};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: both calls go unchanged to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The tests share the decoded blocks, so a test's first lookup may allocate nothing either.
#[test]
fn the_counter_counts() {
    let before = ALLOCATIONS.get();
    black_box(Box::new(0_u8));
    assert_eq!(ALLOCATIONS.get(), before + 1);
}

#[test]
fn distance_allocates_nothing() {
    let boards = ["867254301", "213456780", "12/30"].map(|text| text.parse().unwrap());
    let ring_board = "GWGGWW/BBBBBW/GBBBGW/WGGGWW".parse().unwrap();
    let ask = || {
        (
            boards.map(|b| slide::Table::eight().distance(b).ok()),
            ring::Table::new().distance(ring_board),
        )
    };
    ask();
    let after_first_use = ALLOCATIONS.get();
    assert_eq!(ask(), ([Some(31), None, None], 2));
    assert_eq!(ALLOCATIONS.get(), after_first_use);
}

#[test]
fn nor_do_the_answers() {
    for (text, distance) in [("867254301", Some(31)), ("213456780", None), ("12/30", Some(0))]
        .into_iter()
        .chain([("GWGGWW/BBBBBW/GBBBGW/WGGGWW", Some(2))])
    {
        let board: Position = text.parse().unwrap();
        let answers = Setup::default().answers(board.shape()).unwrap();
        assert_eq!(answers.distance(&board), Ok(distance));
        let before = ALLOCATIONS.get();
        assert_eq!(answers.distance(&board.clone()), Ok(distance));
        assert_eq!(answers.bounds(&board).unwrap().map(|bounds| bounds.at_most()), distance);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
