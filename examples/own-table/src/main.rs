use puzzlebase::{Error, custom::Table};

static PICTURE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/picture.table"));

fn main() -> Result<(), Error> {
    let answers = Table::from_bytes(PICTURE)?.answers();
    let par = answers.distance(&answers.parse("_edc/sbas/ssss")?)?;
    println!("par {}", par.expect("with equal tiles, every board is solvable"));
    Ok(())
}
