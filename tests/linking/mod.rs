/// Whether this test's own program holds a table.
pub fn carries(table: &str) -> bool {
    let table = std::fs::read(format!("{}/{table}.table", env!("OUT_DIR"))).unwrap();
    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    program.windows(64).any(|bytes| *bytes == table[1000..1064])
}
