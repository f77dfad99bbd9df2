//! Boards of 10 to 16 cells, as far as they go without a search.

use puzzlebase::slide::{Move, Notation, Table};
use puzzlebase::{ErrorKind, Replay, Request, Shape, Target, Verdict, live};

use crate::generate::assert_uniform;
use crate::{answers, board, goal_board, position, sizes};

#[test]
fn the_live_search_is_lazy_and_gives_the_published_counts() {
    // OEIS A090036, A090166, A090167, A346736, A346737 and A089484.
    for (size, counts) in [
        ("2x5", [1, 2, 3, 6, 11, 19, 30, 44, 68, 112, 176, 271, 411, 602]),
        ("3x4", [1, 2, 4, 9, 20, 37, 63, 122, 232, 431, 781, 1392, 2494, 4442]),
        ("6x2", [1, 2, 3, 6, 11, 20, 36, 60, 95, 155, 258, 426, 688, 1106]),
        ("2x7", [1, 2, 3, 6, 11, 20, 37, 67, 117, 198, 329, 557, 942, 1575]),
        ("5x3", [1, 2, 4, 9, 21, 42, 89, 164, 349, 644, 1349, 2473, 5109, 9110]),
        ("4x4", [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544]),
    ] {
        let goal = goal_board(&Target::BLANK_LAST, size.parse().unwrap());
        let (answers, mut counted) = (answers(size, "blank-last"), [0; 14]);
        for (board, distance) in live::slide_distances(goal).take_while(|&(_, d)| d < 14) {
            counted[distance as usize] += 1;
            assert_eq!(answers.is_solvable(&board.into()), Ok(true));
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        assert_eq!(counted, counts);
    }
}

#[test]
fn the_live_search_gives_up_on_a_hard_board() {
    let hard = board("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
    let error =
        live::solve_slide(hard, goal_board(&Target::BLANK_LAST, Shape::FIFTEEN)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
}

#[test]
fn parity_agrees_with_the_tables() {
    for size in sizes() {
        let answers = answers(&size.to_string(), "spiral");
        for unsolvable in [false, true] {
            let boards = answers.generate(&Request::new(1).count(2000).unsolvable(unsolvable));
            assert!(
                boards
                    .unwrap()
                    .all(|board| answers.is_solvable(&board.unwrap()) == Ok(!unsolvable))
            );
        }
    }
}

#[test]
fn spirals_moves_and_text() {
    let spiral = |size: &str| Target::SPIRAL.board(size.parse().unwrap()).unwrap().to_string();
    assert_eq!(spiral("4x4"), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    assert_eq!(spiral("3x5"), "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7");
    assert_eq!(spiral("4x3"), "1 2 3/10 11 4/9 0 5/8 7 6");

    let start = position("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12");
    let moves = [Move::Right.into(), Move::Down.into()];
    assert_eq!(start.write_moves(&moves, Notation::Numbers).unwrap(), "11 12");
    let end = Replay::new(&start, moves).end().clone();
    assert_eq!(Ok(&end), Target::BLANK_LAST.board(Shape::FIFTEEN).as_ref());
    assert_eq!(Move::ALL.map(|step| end.play(step.into()).is_some()), [true, false, true, false]);
    assert_eq!(start.move_of(11), Some(moves[0]));
}

#[test]
fn nothing_searches_unless_asked() {
    let answers = answers("4x4", "blank-last");
    let easy = &position("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    let errors = [
        answers.distance(easy).err(),
        answers.solve(easy).err(),
        answers.best_moves(easy).err(),
        answers.solutions(easy).err(),
        answers.count_solutions(easy).err(),
        answers.grade_text(easy, "r", Notation::Blank).err(),
        answers.generate(&Request::new(1).distance(5..=5)).err(),
        answers.stats().err(),
        Table::for_goal(easy.as_slide().unwrap()).err(),
    ];
    assert_eq!(errors.map(|error| error.unwrap().kind()), [ErrorKind::NeedsSearch; 9]);

    let unsolvable = &position("13 1 2 4/5 0 3 7/9 6 10 12/15 8 11 14");
    assert_eq!(answers.distance(unsolvable), Ok(None));
    assert_eq!(answers.count_solutions(unsolvable), Ok(0));
    let claim = answers.grade_text(unsolvable, "unsolvable", Notation::Blank);
    assert_eq!(claim.unwrap().verdict(), Verdict::Optimal);
}

#[test]
fn shuffles_are_solvable_uniform_and_pinned() {
    let answers = answers("4x4", "blank-last");
    let places = answers.generate(&Request::new(1).count(20_000)).unwrap().map(|board| {
        let board = board.unwrap();
        assert_eq!(answers.is_solvable(&board), Ok(true));
        (board.blank(), board.tiles().iter().position(|&tile| tile == 15))
    });
    assert_uniform(places, 16 * 15);
    let first = answers.generate(&Request::new(7)).unwrap().next().unwrap().unwrap();
    assert_eq!(first.to_string(), "10 14 2 11/0 5 6 12/3 1 7 9/15 4 13 8");
}
