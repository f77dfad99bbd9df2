//! Goals with any tile, equal tiles and letters, and the multi-tile metric, up to nine cells.

use proptest::prelude::*;
use puzzlebase::slide::{Limits, Notation};
use puzzlebase::{
    Answers, ErrorKind, Metric, Plan, Position, Replay, Request, Sample, Setup, Shape, Target,
};

use crate::generate::assert_uniform;
use crate::reference::{Reference, cells, orders};
use crate::{position, seeded};

pub fn setup(goal: &str, metric: Metric) -> Setup {
    Setup::new(None, Some(goal)).unwrap().with_metric(metric)
}

fn answers(goal: &str, metric: Metric) -> Answers {
    let setup = setup(goal, metric);
    setup.answers(setup.shape()).unwrap()
}

pub fn metrics() -> impl Strategy<Value = Metric> {
    proptest::sample::select(vec![Metric::Single, Metric::Multi])
}

/// A goal, and the tiles for its `?`: numbers, equal tiles or letters, with any of them left open.
pub fn puzzles(sizes: &[(usize, usize)]) -> impl Strategy<Value = (String, String)> + use<> {
    let sizes = proptest::sample::select(sizes.to_vec());
    (sizes, 0..3usize, 2..6u8).prop_flat_map(|((rows, columns), style, kinds)| {
        let tile = move |number: usize| match style {
            0 if number <= 9 => b'0' + number as u8,
            0 => b'*',
            1 => b'a' + number as u8,
            _ => b'a' + number as u8 % kinds,
        };
        let tiles = Vec::from_iter((1..rows * columns).map(tile).chain([b'0']));
        let open = (0..4usize).prop_flat_map(move |share| {
            prop::collection::vec((0..4usize).prop_map(move |roll| roll < share), rows * columns)
        });
        (Just(tiles).prop_shuffle(), open).prop_map(move |(mut tiles, open)| {
            let mut spare = Vec::new();
            for (tile, is_open) in tiles.iter_mut().zip(open) {
                if is_open || *tile == b'*' {
                    spare.push(std::mem::replace(tile, b'?'));
                }
            }
            // With no letter left the goal reads as a numbered one, and so must its boards.
            if style > 0 && !tiles.iter().any(u8::is_ascii_alphabetic) {
                spare.iter_mut().filter(|tile| **tile != b'0').for_each(|tile| *tile = b'*');
            }
            let rows = Vec::from_iter(tiles.chunks(columns).map(String::from_utf8_lossy));
            (rows.join("/"), String::from_utf8(spare).unwrap())
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_board_of_a_small_puzzle_matches_the_plain_search(
        (goal, spare) in puzzles(&[(2, 2), (2, 3), (3, 2)]),
        metric in metrics(),
    ) {
        let (reference, answers) = (Reference::new(&goal, &spare, metric, usize::MAX), answers(&goal, metric));
        for (number, state) in orders(reference.states()[0]).iter().enumerate() {
            let board = reference.board(&answers, state);
            let distance = reference.distances.get(state).copied();
            prop_assert_eq!(answers.distance(&board), Ok(distance), "{}", board);
            prop_assert_eq!(answers.is_solvable(&board), Ok(distance.is_some()));
            prop_assert_eq!(answers.is_solved(&board), distance == Some(0));
            if distance.is_some() && number % 13 == 0 {
                reference.assert_answers(&answers, state);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn boards_of_eight_and_nine_cells_match_the_plain_search(
        (goal, spare) in puzzles(&[(3, 3), (2, 4), (4, 2)]),
        metric in metrics(),
    ) {
        let (reference, answers) = (Reference::new(&goal, &spare, metric, 20_000), answers(&goal, metric));
        let states = reference.states();
        for state in states.iter().rev().step_by(1 + states.len() / 40) {
            reference.assert_answers(&answers, state);
        }
        let table = setup(&goal, metric).make_table(&Limits::new()).unwrap();
        prop_assert_eq!(table.verify(), Ok(table.stats().iter().sum()));
    }
}

#[test]
fn every_3x3_board_has_the_multi_tile_distance_of_the_plain_search() {
    let boards = orders(&cells("012345678"));
    for goal in ["123/456/780", "102/345/678", "123/804/765"] {
        let reference = Reference::new(goal, "", Metric::Multi, usize::MAX);
        let answers = answers(goal, Metric::Multi);
        for state in &boards {
            let tiles = Vec::from_iter(state.iter().map(|cell| u16::from(cell - b'0')));
            let board = Position::new(Shape::EIGHT, &tiles).unwrap();
            assert_eq!(answers.distance(&board), Ok(reference.distances.get(state).copied()));
        }
    }
}

#[test]
fn known_answers() {
    let multi = answers("123/456/780", Metric::Multi);
    #[rustfmt::skip]
    let counts = [1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739, 26558, 31485, 30985, 23494, 11751, 3390, 589, 41, 1];
    assert_eq!(multi.stats().unwrap(), counts);
    assert_eq!(multi.distance(&position("841/067/523")), Ok(Some(16)));
    let rows = answers("111/222/330", Metric::Single);
    assert_eq!(rows.distance(&rows.parse("332/221/110").unwrap()), Ok(Some(24)));
}

#[test]
fn a_made_table_gives_the_answers_and_the_seeds_of_the_embedded_one() {
    for (size, goal) in [("3x3", "blank-last"), ("3x3", "spiral"), ("4x2", "blank-first")] {
        let setup = Setup::new(size.parse().ok(), Some(goal)).unwrap();
        let embedded = setup.answers(setup.shape()).unwrap();
        let made = setup.answers_without_embedded_tables(setup.shape()).unwrap();
        assert!(made.entries().unwrap().eq(embedded.entries().unwrap()));
        for request in
            [Request::new(3), Request::new(3).distance(4..=6), Request::new(3).distance(20..=22)]
        {
            let request = request.count(20).unique(true);
            assert!(made.generate(&request).unwrap().eq(embedded.generate(&request).unwrap()));
        }
    }
}

#[test]
fn goals_and_their_boards_in_every_spelling() {
    for (text, printed) in [
        ("1 2 3\n? ? ?\n? ? ?", "123/???/???"),
        ("123??????", "123/???/???"),
        ("123/456/78?", "123/456/780"),
        ("1111 2222 3333 4440", "1111/2222/3333/4440"),
        ("[[1, 1, 1], [2, 2, 2], [3, 3, 0]]", "111/222/330"),
        ("1,1,2,0", "11/20"),
        ("10 10 ?/? ? ?", "10 10 ?/? ? ?"),
        ("RATE your mind pal.", "rate/your/mind/pal_"),
        ("ДО/м_", "до/м_"),
        ("Top row", "top-row"),
    ] {
        let goal: Target = text.parse().unwrap();
        assert_eq!((goal.to_string(), printed.parse()), (printed.into(), Ok(goal)));
    }
    assert_eq!(Target::FRINGE.cells(Shape::EIGHT).unwrap().concat(), "1234??7??");
    let sea = setup("sea/sea/sk_", Metric::Single);
    for text in [
        "esa/ska/es_",
        "ESASKAES0",
        "e s a\r\ns k a\r\ne s .\r\n",
        "esa ska es_",
        "e,s,a,s,k,a,e,s,_",
    ] {
        assert_eq!(sea.parse(text).unwrap().to_string(), "esa/ska/es_", "{text}");
    }
}

#[test]
fn bad_goals_and_boards_name_their_cause() {
    for (goal, cause) in [
        ("111/222/333", "no blank"),
        ("110/220/???", "several blanks"),
        ("19?/???/???", "tile 9 is too large"),
        ("1#?/???/???", "walls"),
        ("ab/cde/f_", "rows differ"),
        ("123/456/790", "tile 9 is too large"),
        ("spirl", "is not a goal"),
    ] {
        let error = goal.parse::<Target>().unwrap_err().to_string();
        assert!(error.contains(cause), "{goal}: {error}");
    }
    for (goal, board, cause) in [
        ("111/222/330", "111/122/330", "3 tiles marked 2, and the board has 2"),
        ("111/222/330", "111/222/333", "the blank is missing"),
        ("???/rgr/???", "r_g/r_b/bbb", "several blanks"),
        ("???/rgr/???", "r_g/r?b/bbb", "only a goal"),
        ("111/222/330", "11/20", "size is 2x2"),
        ("123/???/???", "123/455/780", "tile 5 repeats"),
    ] {
        let error = setup(goal, Metric::Single).parse(board).unwrap_err().to_string();
        assert!(error.contains(cause), "{board}: {error}");
    }
    let rows = answers("111/222/330", Metric::Single);
    let board = rows.parse("111/222/303").unwrap();
    let moves = rows.solve(&board).unwrap().unwrap().into_moves();
    assert!(board.write_moves(&moves, Notation::Numbers).is_err());
    assert!(rows.distance(&position("123/456/780")).is_err());
    assert!(answers("123/456/780", Metric::Single).distance(&board).is_err());
    assert!(answers("123/456/780", Metric::Multi).distance(&board).is_err());
    let untold = answers("???/rgr/???", Metric::Single).generate(&Request::new(1)).err();
    assert_eq!(untold.unwrap().kind(), ErrorKind::Impossible);
    assert!(Setup::default().with_metric(Metric::Multi).answers(Shape::RING).is_err());
}

#[test]
fn random_boards_are_uniform_whether_rare_or_common() {
    for (goal, metric, distance, boards_per_state) in [
        ("12?/???", Metric::Single, 9, 6),
        ("123/4??/7??", Metric::Single, 1, 6),
        ("112/230", Metric::Multi, 5, 1),
        ("abc/def/gh_", Metric::Multi, 3, 1),
    ] {
        let answers = answers(goal, metric);
        let boards = answers.stats().unwrap()[distance as usize] * boards_per_state;
        let request = Request::new(2).distance(distance..=distance).count(40 * boards);
        let is_there = |board: &Position| assert_eq!(answers.distance(board), Ok(Some(distance)));
        assert_uniform(answers.generate(&request).unwrap().flatten().inspect(is_there), boards);
    }
    let top_row = answers("123/???/???", Metric::Single);
    assert!(top_row.generate(&Request::new(1).unsolvable(true)).is_err());
    let mut walks = top_row.walks(&Request::new(1).count(50), 4).unwrap();
    assert!(walks.all(|board| top_row.distance(&board.unwrap()).unwrap() <= Some(4)));
}

#[test]
fn grades_and_reviews_count_runs() {
    let (multi, start) = (answers("123/456/780", Metric::Multi), position("023/156/478"));
    for (moves, grade) in [
        ("ddrr", "optimal: 2 moves, best 2"),
        ("1 4 7 8", "optimal: 2 moves, best 2"),
        ("duddrr", "longer: 4 moves, best 2; move 1 is the first wasted"),
        ("ddr", "unsolved: 2 moves, best 2, 1 left; move 2 is the first wasted"),
        ("ddrrru", "illegal: 3 moves, best 2, 0 left; move 2 cannot be played"),
        ("1 4 3", "illegal: 2 moves, best 2, 1 left; move 2 cannot be played"),
    ] {
        let graded = multi.grade_text(&start, moves, Notation::Blank).unwrap();
        assert_eq!(graded.to_string(), grade);
        let replay = Replay::read(&start, moves, Notation::Blank).unwrap();
        let mut steps = multi.review(&replay).unwrap().map(Result::unwrap);
        assert_eq!(
            steps.find(|step| step.is_mistake()).map(|step| step.number),
            graded.first_mistake()
        );
    }
    // A spare blank can move without changing the distance.
    let (top_row, start) = (answers("123/???/???", Metric::Single), position("123/405/786"));
    let replay = Replay::read(&start, "rdl", Notation::Blank).unwrap();
    assert!(top_row.review(&replay).unwrap().all(|step| step.unwrap().distance == Some(0)));
    assert_eq!(
        top_row.grade(&replay).unwrap().to_string(),
        "longer: 3 moves, best 0; move 1 is the first wasted"
    );
}

#[test]
fn a_plan_counts_down_in_its_metric() {
    for goal in ["123/456/780", "111/222/330", "123/???/???"] {
        let answers = answers(goal, Metric::Multi);
        for start in answers.generate(&Request::new(5).count(20)).unwrap().flatten() {
            let mut plan = Plan::new(&answers, &start).unwrap();
            plan.play(start.neighbors().last().unwrap().0);
            while let Some(run) = plan.hint_run().unwrap() {
                assert_eq!(Ok(plan.bounds().distance()), answers.distance(plan.board()));
                assert!(run.moves().into_iter().all(|step| plan.play(step)));
            }
            assert!(answers.is_solved(plan.board()));
        }
    }
}

#[test]
fn an_audit_knows_the_goals_boards_and_the_metrics_neighbours() {
    let audit = |metric| {
        let (answers, single) = (answers("112/230", metric), answers("112/230", Metric::Single));
        let mut sample = Sample::default();
        for (board, distance) in answers.entries().unwrap().flatten() {
            sample.add(
                &answers,
                &board,
                distance,
                single.distance(&board).unwrap().unwrap().into(),
            );
        }
        let audit = sample.finish();
        (audit.boards(), audit.is_proof(), audit.admissible(), audit.consistent())
    };
    assert_eq!(audit(Metric::Single), (180, true, true, true));
    assert_eq!(audit(Metric::Multi), (180, true, false, false));
}
