use std::fs;
use std::path::{Path, PathBuf};

use crate::{Ran, finish, output, piped, scratch};

fn write(flags: &str, folder: &Path) -> Ran {
    finish(piped(&["cases", "--out"]).arg(folder).args(flags.split(' ')), "")
}

fn fresh(name: &str) -> PathBuf {
    let folder = scratch("cases").join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn each_output_is_what_the_judge_answers() {
    let singly = ["boj1525", "alds1-13b", "alds1-13c", "poj1077", "luogu1379"].map(|j| (j, 7));
    let batched = ["hdu3278", "hdu1043", "hdu3567", "uva652", "uva10181"].map(|j| (j, 3));
    for (judge, pairs) in singly.into_iter().chain(batched) {
        let folder = fresh(judge);
        assert_eq!(write(&format!("{judge} --cases 7"), &folder).code, 0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * pairs);
        for number in 1..=pairs {
            let answer =
                output(&format!("judge {judge}"), &read(&folder, &format!("0{number}.in")));
            assert_eq!(answer, read(&folder, &format!("0{number}.out")));
        }
    }
}

#[test]
fn names_sort_in_order_and_custom_has_its_own_format() {
    let folder = fresh("custom");
    write("custom --cases 100 --spelling digits --answer moves --unsolvable", &folder);
    assert_eq!(read(&folder, "001.in"), "123456780\n");
    assert_eq!(read(&folder, "050.out"), output("solve", &read(&folder, "050.in")));
    assert_eq!(read(&folder, "100.out"), "unsolvable\n");
}

#[test]
fn nothing_is_overwritten() {
    let folder = fresh("taken");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("03.out"), "mine").unwrap();
    let ran = write("boj1525 --cases 5", &folder);
    assert!(ran.code == 2 && ran.err.contains("03.out exists"), "{ran:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(read(&folder, "03.out"), "mine");

    let ran = write("boj1525", &folder.join("03.out"));
    assert!(ran.code == 2 && ran.err.contains("cannot write"), "{ran:?}");
}
