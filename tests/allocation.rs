//! A lookup allocates nothing once its block is decoded.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use puzzlebase::{Metric, Position, Setup, custom, ring, slide};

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

#[test]
fn nor_does_a_table_that_was_made_or_saved() {
    for (goal, metric, text, distance) in [
        ("111/222/330", Metric::Single, "332/221/110", Some(24)),
        ("123/???/???", Metric::Single, "103/425/786", Some(1)),
        ("123/456/780", Metric::Multi, "841/067/523", Some(16)),
        ("123/456/780", Metric::Multi, "213/456/780", None),
    ] {
        let (setup, limits) = (Setup::new(None, Some(goal)).unwrap(), slide::Limits::new());
        let (made, mut saved) = (setup.with_metric(metric).make_table(&limits).unwrap(), vec![]);
        made.save(&mut saved, &limits).unwrap();
        for answers in [made.answers(), custom::Table::from_bytes(saved).unwrap().answers()] {
            let board = answers.parse(text).unwrap();
            assert_eq!(answers.distance(&board), Ok(distance));
            let before = ALLOCATIONS.get();
            assert_eq!(answers.distance(&board), Ok(distance));
            assert_eq!(ALLOCATIONS.get(), before);
        }
    }
}
