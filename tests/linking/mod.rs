/// Whether this test's own program holds a table.
pub fn carries(table: &str) -> bool {
    carries_file(&format!("{table}.table"))
}

pub fn carries_file(name: &str) -> bool {
    holds(&std::fs::read(format!("{}/{name}", env!("OUT_DIR"))).unwrap()[1000..1064])
}

/// It looks for a message of the maker's, which is written backwards here so as not to be found.
#[allow(dead_code, reason = "not every program asks")]
pub fn carries_the_maker() -> bool {
    let backwards = std::hint::black_box("devlos eb nac elzzup a fo etats yreve");
    holds(&Vec::from_iter(backwards.bytes().rev()))
}

fn holds(wanted: &[u8]) -> bool {
    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    program.windows(wanted.len()).any(|bytes| bytes == wanted)
}
