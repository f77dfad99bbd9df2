/// Whether this test's own program holds a table.
pub fn carries(table: &str) -> bool {
    carries_file(&format!("{table}.table"))
}

pub fn carries_file(name: &str) -> bool {
    let file = std::fs::read(format!("{}/{name}", env!("OUT_DIR"))).unwrap();
    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    program.windows(64).any(|bytes| *bytes == file[1000..1064])
}
