use crate::{output, refused};

fn judged(name: &str, input: &str) -> String {
    output(&format!("judge {name}"), &input.replace('/', "\n")).replace('\n', "/")
}

#[test]
fn published_samples_and_edge_cases() {
    for (name, input, expected) in [
        ("boj1525", "1 0 3/4 2 5/7 8 6", "3/"),
        ("boj1525", "3 6 0/8 1 2/7 4 5/", "-1/"),
        ("alds1-13b", "1 3 0/4 2 5/7 8 6/", "4/"),
        (
            "hdu3278",
            "3/GWGGWW/BBBBBW/GBBBGW/WGGGWW/GWGGWW/BWBBBB/GBBBGW/WGGGWW/WWWWWW/BGGGGB/WGGGGW/BBBBBB/",
            "Case 1: 2/Case 2: 3/Case 3: 0/",
        ),
        ("hdu3278", "0/", ""),
        ("hdu1043", " 2  3  4  1  5  x  7  6  8 /", "ullddrurdllurdruldr/"),
        ("poj1077", "1 2 3 4 5 6 7 8 x/2 1 3 4 5 6 7 8 x/", "/unsolvable/"),
        ("hdu1043", "", ""),
        (
            "hdu3567",
            "2/12X453786/12345678X/564178X23/7568X4123/",
            "Case 1: 2/dd/Case 2: 8/urrulldr/",
        ),
        ("hdu3567", "1/23415X768/12345678X/", "Case 1: 19/dlurullddrurdllurdr/"),
        ("hdu3567", "2/21345678X 12345678X/12345678X 12345678X", "Case 1: -1//Case 2: 0//"),
        ("luogu1379", "283104765", "4/"),
        ("luogu1379", "123456780", "-1/"),
        ("uva652", "2//1 2 3 4 x 5 7 8 6//2 1 3 4 5 6 7 8 x/", "rd//unsolvable/"),
        ("UVa652", "2 1 2 3 4 5 6 7 8 x/1 2 3/4 5 6/7 x 8", "//r/"),
        ("alds1-13c", "1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15/", "8/"),
        ("alds1-13c --search", "2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0/", "-1/"),
        (
            "uva10181",
            "2/2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15/13 1 2 4 5 0 3 7 9 6 10 12 15 8 11 14",
            "LLLDRDRDR/This puzzle is not solvable./",
        ),
    ] {
        assert_eq!(judged(name, input), expected, "{name}: {input}");
    }
}

#[test]
fn a_long_input_is_numbered_and_answered_alike_in_either_case() {
    let boards = output("generate --puzzle ring -n 10100 --seed 1", "");
    let distances = output("distance", &boards);
    let expected: String =
        distances.lines().zip(1..).map(|(d, k)| format!("Case {k}: {d}/")).collect();
    assert_eq!(judged("hdu3278", &format!("10100/{boards}")), expected);
    assert_eq!(judged("hdu3278", &format!("10100/{}", boards.to_lowercase())), expected);
    for between in ["\r\n", "\r", " ", " \n\n"] {
        let input = format!("10100/{boards}").replace(['/', '\n'], between);
        assert_eq!(judged("hdu3278", &input), expected, "{between:?}");
    }
}

#[test]
fn bad_input_is_refused_after_the_answers_before_it() {
    let case = "GWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\n";
    for (input, cause) in [
        (format!("1\n{case}{case}"), "line 6: the count promises 1 case"),
        (format!("18446744073709551615\n{case}"), "but the input has 1"),
        (format!("2\n{case}GWGGWW\nBBBBBW\n"), "line 6: the input ends after 12"),
        (format!("2\n{case}GWGGW\nWBBBBBW\nGBBBGW\nWGGGWW\n"), "line 6: \"GWGGW\" has 5 cells"),
        (format!("2\n{case}BWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\n"), "8 W, 9 B and 7 G"),
    ] {
        assert_eq!(refused("judge hdu3278", &input, cause), "Case 1: 2\n");
    }
    refused("judge hdu3278", case, "count");
    refused("judge hdu3567", "1\n12X453786\n", "no goal");
    refused("judge uva652", "2\n\n1 2 3 4 x 5 7 8 6\n", "but the input has 1");
    refused("judge uva10181", "1\n1 2 3 4\n5 6 7 y\n", "line 3: \"y\" is not a tile");
    refused("judge uva10181", "1\n1 2 3 4\n5 6 7 0\n", "line 2: the input ends after 8");
    refused("judge alds1-13c", "1 2 3\n4 5 6\n7 8 0\n", "4x4");
    let hardest = "0 12 9 13\n15 11 10 14\n3 7 2 5\n4 8 6 1\n";
    refused("judge alds1-13c --timeout 0.01", hardest, "line 1: the search ran out of time");
    refused("judge boj1525", "", "no board");
    refused("judge boj1525", "1 2 3\n4 5 0\n", "size");
    refused("judge boj1525", case, "hdu3278");
}
