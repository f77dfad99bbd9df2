use std::fmt::Debug;

use puzzlebase::{Error, Instance, Move, Position, Shape, Target, ring, slide};

#[test]
fn serde_uses_the_text() {
    fn round_trip<T>(text: &str)
    where
        T: serde::Serialize
            + serde::de::DeserializeOwned
            + std::str::FromStr<Err = Error>
            + PartialEq
            + Debug,
    {
        let (value, json) = (text.parse::<T>().unwrap(), format!("\"{text}\""));
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
        assert!(serde_json::from_str::<T>("\"nonsense\"").is_err());
    }
    round_trip::<slide::Board>("867/254/301");
    round_trip::<slide::Board>("01/23");
    round_trip::<slide::Move>("u");
    round_trip::<Shape>("2x4");
    round_trip::<Target>("spiral");
    round_trip::<slide::Notation>("tile");
    round_trip::<ring::Board>("GWGGWW/BBBBBW/GBBBGW/WGGGWW");
    round_trip::<ring::Move>("D5");
    round_trip::<Position>("21/43/05");
    round_trip::<Move>("L2");
    round_trip::<Shape>("ring");
}

#[test]
fn from_str_takes_exactly_one_board_of_its_puzzle() {
    for text in ["", "813402765\n413726580", "813402765\nrubbish", "GWGGWW/BBBBBW/GBBBGW/WGGGWW"] {
        assert!(text.parse::<slide::Board>().is_err(), "{text}");
    }
    assert!("813402765".parse::<ring::Board>().is_err());
    assert_eq!("8 1 3\n4 0 2\n7 6 6".parse::<slide::Board>().unwrap_err().line(), Some(3));
}

#[test]
fn handles_and_iterators_cross_threads() {
    let table = crate::answers("3x3", "blank-last");
    let solutions = table.solutions(&"867254301".parse().unwrap()).unwrap().unwrap();
    let shared = &table;
    let answers = std::thread::scope(|s| {
        s.spawn(|| (solutions.count(), shared.stats().unwrap().len())).join()
    });
    assert_eq!(answers.unwrap(), (40, 32));
}

#[test]
fn a_text_holds_a_board_and_perhaps_its_goal() {
    let read = |text: &str| {
        let case = Instance::parse(text, None).map_err(|error| error.cause())?;
        Ok::<_, String>((case.board.to_string(), case.goal.map(|goal| goal.to_string())))
    };
    assert_eq!(read("283164705"), Ok(("283/164/705".into(), None)));
    for text in [
        "283164705\n123804765",
        "start = 283164705\ngoal = 123804765",
        "Goal:\n1 2 3\n8 0 4\n7 6 5\nStart:\n2 8 3\n1 6 4\n7 0 5",
    ] {
        assert_eq!(read(text), Ok(("283/164/705".into(), Some("123/804/765".into()))), "{text}");
    }
    assert!(read("283164705\n123804765\n123456780").unwrap_err().contains("more here"));
    assert!(read("283164705\n123804766").unwrap_err().contains("repeats"));
}
